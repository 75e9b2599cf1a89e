#include "app/lesson/classroom.h"

#include "app/core/app.h"
#include "base/number.h"
#include "view/lesson/build.h"
#include "view/plots/bdif_window.h"

#include <stdlib.h>

const Slide *classroom_slide(const App *app) {
    const Classroom *room = &app->classroom;
    return room->open ? room->file.now.lesson.slides[room->file.now.slide] : room->stand_in;
}

Showing classroom_showing(const App *app) {
    const Classroom *room = &app->classroom;
    return (Showing){classroom_slide(app), !room->open, room->revealed, room->guess};
}

bool classroom_conceals(const App *app) {
    const Slide *slide = classroom_slide(app);
    return slide && slide_conceals(slide, app->playback.timeline, app->playback.moment,
                                   app->classroom.revealed);
}

Scene classroom_snapshot(const App *app) {
    const Slide *slide = classroom_slide(app);
    Scene scene = app_snapshot(app);
    if (slide && slide->question == QUESTION_AIM) {
        scene.rules.by_hand = slide->scene.rules.by_hand;
        scene.rules.hand_angle = slide->scene.rules.hand_angle;
    }
    return scene;
}

bool classroom_dragged(const App *app) {
    const Scene scene = classroom_snapshot(app);
    const Slide *slide = classroom_slide(app);
    return app->classroom.open &&
           (!scene_same(&scene, &slide->scene) || scene.view.page != slide->scene.view.page);
}

static void rest_at(App *app, Moment moment) {
    app->playback.moment = moment;
    app->playback.playing = false;
    app->stale = true;
}

// What is derived from a scene is cached by revision, so no two documents may share one.
static void replace_document(App *app, const Document *document) {
    const uint64_t revision = app->document.revision + 1;
    app->document = *document;
    app->document.revision = app->document.kept = revision;
    ui_let_go(&app->ui);
}

// The class starts from a straight aim, unless the slide has one of its own.
static void pose(const Slide *slide, Scene *scene) {
    if (slide->question != QUESTION_AIM || scene->rules.by_hand)
        return;
    scene->rules.by_hand = true;
    scene->rules.hand_angle = number_round(slide_bearing(scene), 1);
}

void classroom_show(App *app, int slide) {
    Classroom *room = &app->classroom;
    app_play_live(app, false);
    if (room->open) {
        document_free(&app->document);
    } else {
        app_keep(app);
        room->own = app->document;
        room->own_playback = app->playback;
    }
    room->open = true;
    room->revealed = room->at_end = false;
    room->guess = (Guess){0};
    room->stop_at = 0;
    room->file.now.slide = clamp_int(slide, 0, room->file.now.lesson.count - 1);

    const Slide *shown = classroom_slide(app);
    Scene scene = shown->scene;
    pose(shown, &scene);
    Document document = {0};
    document_open(&document, &scene, room->file.stem.text, NULL);
    document.source->fleeting = true;
    replace_document(app, &document);
    app_start_playback(app);
    rest_at(app, slide_start(shown, app->playback.timeline));
}

void classroom_vary(App *app, const Scene *scene) {
    const Slide *slide = classroom_slide(app);
    const View *written = &slide->scene.view;
    Scene varied = scene_copy(scene);
    pose(slide, &varied);
    app_edit(app, &varied);
    app_start_playback(app);
    const Timeline timeline = app->playback.timeline;
    rest_at(app, scene->view.step != written->step || scene->view.frame != written->frame
                     ? moment_of_view(timeline, &scene->view)
                     : slide_start(slide, timeline));
}

void classroom_leave(App *app) {
    Classroom *room = &app->classroom;
    classroom_present(app, false);
    if (!room->open)
        return;
    classroom_finish_typing(app);
    app_play_live(app, false);
    document_free(&app->document);
    replace_document(app, &room->own);
    app->playback = room->own_playback;
    room->open = room->revealed = room->ran_on = false;
    room->stop_at = 0;
    app->stale = true;
}

void classroom_free(App *app) {
    classroom_leave(app);
    lesson_file_free(&app->classroom.file);
    for (int i = 0; app->classroom.shelf && i < lesson_builtin_count(); i++)
        lesson_release(&app->classroom.shelf[i]);
    free(app->classroom.shelf);
}

// Handing the gun between the class and the solver is no step of undo.
static void aim_by_hand(App *app, bool by_hand) {
    playback_watch(&app->playback, app_stage(app).study);
    app_set(app, "hand.aim", by_hand);
    document_forget(&app->document);
    if (by_hand)
        app->playback.ghost_count = 0;
}

static void reveal(App *app, bool revealed) {
    app->classroom.revealed = revealed;
    // Where the solver fires nothing, the class's shot is all that there is to see.
    if (classroom_slide(app)->question != QUESTION_AIM ||
        (revealed && !app_stage(app).study->result.answer.fires))
        return;
    aim_by_hand(app, !revealed);
    if (revealed)
        playback_fire(&app->playback);
    else
        rest_at(app, moment_end(app->playback.timeline));
}

// True when the press only brought the picture back.
static bool wake(App *app) {
    const bool blank = app->classroom.blank;
    app->classroom.blank = false;
    app_play_live(app, false);
    return blank;
}

// The built-in lesson this far from the open one, or −1. An edited lesson has no neighbours.
static int neighbour(const Classroom *room, int offset) {
    if (!room->file.built_in || lesson_file_unsaved(&room->file))
        return -1;
    const int index = lesson_builtin_find(room->file.stem.text) + offset;
    return index < lesson_builtin_count() ? index : -1;
}

static void run_on(App *app, int lesson) {
    const bool presenting = app->classroom.presenting;
    lesson_file_open_builtin(app, lesson);
    classroom_present(app, presenting);
    app->classroom.ran_on = true;
}

// One press too many only says that the lesson is over.
static void pass_the_end(App *app) {
    Classroom *room = &app->classroom;
    const int next = neighbour(room, 1);
    if (next >= 0 && room->at_end) {
        run_on(app, next);
        return;
    }
    room->at_end = true;
    app_notify(app, "That is the end of the lesson.%s",
               next >= 0 ? " Press again for the next." : "");
}

void classroom_next(App *app) {
    Classroom *room = &app->classroom;
    Playback *playback = &app->playback;
    if (wake(app))
        return;
    const Slide *slide = classroom_slide(app);
    const Moment now = playback->moment;
    const Moment next = slide_next(slide, playback->timeline, now);
    if (!room->revealed && moment_before(now, next)) {
        const bool flying = playback->playing && now.step == playback->timeline.steps;
        const bool flies = next.frame > 0 && !flying &&
                           !moment_before(now, slide_start(slide, playback->timeline));
        room->stop_at = flies && slide->until > now.frame ? slide->until : 0;
        if (!flies)
            playback_seek(playback, next);
        else if (now.frame > 0)
            playback_play(playback);
        else
            playback_fire(playback);
    } else if (!room->revealed && slide_has_reveal(slide)) {
        reveal(app, true);
    } else if (room->open && room->file.now.slide + 1 < room->file.now.lesson.count) {
        classroom_show(app, room->file.now.slide + 1);
    } else if (room->open) {
        pass_the_end(app);
    } else {
        app_notify(app, "That is the end of this scene. The key 4 opens the lessons.");
    }
}

void classroom_follow(App *app) {
    Classroom *room = &app->classroom;
    Playback *playback = &app->playback;
    if (room->stop_at > 0 && playback->moment.frame >= room->stop_at)
        rest_at(app, moment_at(playback->timeline, playback->timeline.steps, room->stop_at));
    if (!playback->playing)
        room->stop_at = 0;
}

static void show_built(App *app, int index) {
    classroom_show(app, index);
    const Slide *slide = classroom_slide(app);
    reveal(app, slide_has_reveal(slide));
    rest_at(app, slide_end(slide, app->playback.timeline));
}

void classroom_back(App *app) {
    Classroom *room = &app->classroom;
    Playback *playback = &app->playback;
    if (wake(app))
        return;
    const Moment previous =
        slide_previous(classroom_slide(app), playback->timeline, playback->moment);
    room->at_end = false;
    if (room->revealed) {
        reveal(app, false);
    } else if (moment_before(previous, playback->moment)) {
        playback_seek(playback, previous);
    } else if (room->open && room->file.now.slide > 0) {
        show_built(app, room->file.now.slide - 1);
    } else if (room->ran_on && neighbour(room, -1) >= 0) {
        run_on(app, neighbour(room, -1));
        show_built(app, room->file.now.lesson.count - 1);
    }
}

void classroom_nudge(App *app, int direction) {
    const Slide *slide = classroom_slide(app);
    Guess *guess = &app->classroom.guess;
    const int stride = app->devices.shift ? 10 * direction : direction;
    if (slide->question == QUESTION_AIM) {
        app_set(app, "hand.angle",
                number_round(angle_wrap(app->document.scene.rules.hand_angle + stride), 1));
    } else if (slide->question == QUESTION_PROBE) {
        const Stage stage = app_stage(app);
        const TraceStep *last = stage_step(&stage, stage.moment.step);
        const Range times = bdif_window(&stage).t;
        const double notch = slide_probe_notch(&stage);
        const double from = guess->made ? guess->value : last ? last->t : 0;
        *guess =
            (Guess){true, clamp((round(from / notch) - stride) * notch, times.low, times.high)};
    } else {
        const int count = slide_choices(slide);
        const int from = guess->made ? (int)guess->value : direction > 0 ? -1 : 0;
        *guess = (Guess){true, (from + direction + count) % count};
    }
}

static Slide *stand_in_for(const Document *document) {
    Slide *slide = slide_new(&document->scene);
    slide->scene.view.step = -1;
    slide->scene.view.frame = 0;
    slide_set_words(slide, WORDING_TITLE, document->source->name.text);
    slide_set_words(slide, WORDING_TEXT, document->scene.caption);
    return slide;
}

void classroom_present(App *app, bool presenting) {
    Classroom *room = &app->classroom;
    room->blank = false;
    if (presenting == room->presenting)
        return;
    classroom_finish_typing(app);
    room->presenting = presenting;
    if (room->stand_in)
        slide_release(room->stand_in);
    room->stand_in = presenting && !room->open ? stand_in_for(&app->document) : NULL;
    if (presenting)
        room->was_full_screen = app->window_requests.full_screen;
    app->window_requests.full_screen = presenting || room->was_full_screen;
    app->workspace.notice = (Notice){0};
    ui_let_go(&app->ui);
    ui_focus(&app->ui, "");
    app->stale = true;
}
