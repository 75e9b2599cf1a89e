#include "app/lesson/classroom.h"

#include "base/number.h"
#include "scene/keys/field.h"
#include "view/lesson/build.h"

const Slide *classroom_slide(const Classroom *room) {
    return room->open ? room->file.now.lesson.slides[room->file.now.slide] : room->stand_in;
}

Showing classroom_showing(const Classroom *room) {
    return (Showing){.slide = classroom_slide(room),
                     .literal = !room->open,
                     .revealed = room->revealed,
                     .guess = room->guess,
                     .projected = room->presenting};
}

bool classroom_conceals(const Classroom *room) {
    const Slide *slide = classroom_slide(room);
    return slide && slide_conceals(slide, room->editor->playback.timeline,
                                   room->editor->playback.moment, room->revealed);
}

Scene classroom_snapshot(const Classroom *room) {
    const Slide *slide = classroom_slide(room);
    Scene scene = editor_snapshot(room->editor);
    if (slide && slide->question == QUESTION_AIM) {
        scene.rules.by_hand = slide->scene.rules.by_hand;
        scene.rules.hand_angle = slide->scene.rules.hand_angle;
    }
    return scene;
}

bool classroom_dragged(const Classroom *room) {
    const Scene scene = classroom_snapshot(room);
    const Slide *slide = classroom_slide(room);
    return room->open &&
           (!scene_same(&scene, &slide->scene) || scene.view.page != slide->scene.view.page);
}

Stage classroom_stage(Classroom *room) {
    Stage stage = editor_stage(room->editor);
    stage.conceal = classroom_conceals(room);
    return stage;
}

static void rest_at(Classroom *room, Moment moment) {
    room->editor->playback.moment = moment;
    room->editor->playback.playing = false;
}

// What is derived from a scene is cached by revision, so no two documents may share one.
static void replace_document(Classroom *room, const Document *document) {
    const uint64_t revision = room->editor->document.revision + 1;
    room->editor->document = *document;
    room->editor->document.revision = room->editor->document.kept = revision;
    ui_let_go(room->editor->ui);
}

// The class starts from a straight aim, unless the slide has one of its own.
static void pose(const Slide *slide, Scene *scene) {
    if (slide->question != QUESTION_AIM || scene->rules.by_hand)
        return;
    scene->rules.by_hand = true;
    scene->rules.hand_angle = number_round(slide_bearing(scene), 1);
}

static bool differs(const Classroom *room, const Scene *from) {
    Scene scene = room->editor->document.scene;
    if (room->aiming) {
        scene.rules.by_hand = from->rules.by_hand;
        scene.rules.hand_angle = from->rules.hand_angle;
    }
    // A slide's own sliders are there to be played with.
    const Slide *slide = classroom_slide(room);
    for (int i = 0; slide && i < slide->slider_count; i++) {
        Key key;
        Error ignored;
        if (key_parse(slide->sliders[i].text, &key, &ignored) &&
            key.item < field_items(from, key.param) && key.item < field_items(&scene, key.param))
            field_take_back(&scene, from, key);
    }
    return !scene_same(&scene, from);
}

static void keep_scene(Classroom *room, bool worth_keeping) {
    Document *document = &room->editor->document;
    if (document->source->fleeting == worth_keeping)
        document->kept = 0;
    document->source->fleeting = !worth_keeping;
    editor_keep(room->editor);
}

void classroom_keep(Classroom *room) {
    if (room->open)
        keep_scene(room, differs(room, &room->editor->document.source->saved));
    else
        editor_keep(room->editor);
    if (room->typed || room->file.keeper.debt)
        lesson_file_keep(room);
}

static void release_aside(Aside *aside) {
    if (aside->held)
        scene_release(&aside->scene);
    keeper_release(&aside->keeper);
    *aside = (Aside){0};
}

// Before the slide's document goes. A change that the lesson has just taken in is not left behind.
static void set_aside(Classroom *room) {
    Editor *editor = room->editor;
    Source *source = editor->document.source;
    const bool changed =
        differs(room, &source->saved) && differs(room, &classroom_slide(room)->scene);
    keep_scene(room, changed);
    if (!changed)
        return;
    release_aside(&room->aside);
    room->aside =
        (Aside){true, scene_copy(&editor->document.scene), room->file.now.slide, source->keeper};
    source->keeper = (Keeper){0};
    // A class has no use for the message.
    if (room->presenting)
        return;
    notices_say(editor->notices,
                "Your change to the slide’s scene is kept, and listed under Scenes.");
    notices_offer(editor->notices, "slide.recall");
}

void classroom_recall(Classroom *room) {
    Aside aside = room->aside;
    room->aside = (Aside){0};
    notices_clear(room->editor->notices);
    classroom_show(room, aside.slide);
    classroom_vary(room, &aside.scene);
    room->editor->document.source->keeper = aside.keeper;
    scene_release(&aside.scene);
}

void classroom_show(Classroom *room, int slide) {
    editor_play_live(room->editor, false);
    if (room->open) {
        set_aside(room);
        document_free(&room->editor->document);
    } else {
        editor_keep(room->editor);
        room->own = room->editor->document;
        room->own_playback = room->editor->playback;
    }
    room->open = true;
    room->revealed = room->at_end = false;
    room->guess = (Guess){0};
    room->stop_at = 0;
    room->file.now.slide = clamp_int(slide, 0, room->file.now.lesson.count - 1);

    const Slide *shown = classroom_slide(room);
    Scene scene = shown->scene;
    pose(shown, &scene);
    room->aiming = shown->question == QUESTION_AIM;
    Document document = {0};
    document_open(&document, &scene, room->file.stem.text, NULL);
    document.source->fleeting = true;
    replace_document(room, &document);
    editor_start_playback(room->editor);
    rest_at(room, slide_start(shown, room->editor->playback.timeline));
}

void classroom_vary(Classroom *room, const Scene *scene) {
    const Slide *slide = classroom_slide(room);
    const View *written = &slide->scene.view;
    Scene varied = scene_copy(scene);
    pose(slide, &varied);
    editor_edit(room->editor, &varied);
    editor_start_playback(room->editor);
    const Timeline timeline = room->editor->playback.timeline;
    rest_at(room, scene->view.step != written->step || scene->view.frame != written->frame
                      ? moment_of_view(timeline, &scene->view)
                      : slide_start(slide, timeline));
}

void classroom_leave(Classroom *room) {
    classroom_present(room, false);
    if (!room->open)
        return;
    classroom_finish_typing(room);
    editor_play_live(room->editor, false);
    set_aside(room);
    release_aside(&room->aside);
    if (notices_offering(room->editor->notices, "slide.recall"))
        notices_offer(room->editor->notices, "unsaved");
    document_free(&room->editor->document);
    replace_document(room, &room->own);
    room->editor->playback = room->own_playback;
    room->open = room->revealed = room->ran_on = false;
    room->stop_at = 0;
}

void classroom_open_scene(Classroom *room, const Scene *scene, const char *name, const char *path) {
    classroom_leave(room);
    editor_open(room->editor, scene, name, path);
}

void classroom_free(Classroom *room) {
    classroom_leave(room);
    classroom_keep(room);
    lesson_file_free(&room->file);
}

// Handing the gun between the class and the solver is no step of undo.
static void aim_by_hand(Classroom *room, bool by_hand) {
    playback_watch(&room->editor->playback, classroom_stage(room).study);
    editor_set(room->editor, "hand.aim", by_hand);
    document_forget(&room->editor->document);
    if (by_hand)
        room->editor->playback.ghost_count = 0;
}

static void reveal(Classroom *room, bool revealed) {
    room->revealed = revealed;
    // Where the solver fires nothing, the class's shot is all that there is to see.
    if (classroom_slide(room)->question != QUESTION_AIM ||
        (revealed && !classroom_stage(room).study->result.answer.fires))
        return;
    aim_by_hand(room, !revealed);
    if (revealed)
        playback_fire(&room->editor->playback);
    else
        rest_at(room, moment_end(room->editor->playback.timeline));
}

// True when the press only brought the picture back.
static bool wake(Classroom *room) {
    const bool blank = room->blank;
    room->blank = false;
    editor_play_live(room->editor, false);
    return blank;
}

// The built-in lesson this far from the open one, or −1. An edited lesson has no neighbours.
static int neighbour(const Classroom *room, int offset) {
    if (!room->file.built_in || lesson_file_unsaved(&room->file))
        return -1;
    const int index = lesson_builtin_find(room->file.stem.text) + offset;
    return index < lesson_builtin_find(BUILTIN_LEVELS) ? index : -1;
}

static void run_on(Classroom *room, int lesson) {
    const bool presenting = room->presenting;
    lesson_file_open_builtin(room, lesson);
    classroom_present(room, presenting);
    room->ran_on = true;
}

// One press too many only says that the lesson is over.
static void pass_the_end(Classroom *room) {
    const int next = neighbour(room, 1);
    if (next >= 0 && room->at_end) {
        run_on(room, next);
        return;
    }
    room->at_end = true;
    notices_say(room->editor->notices, "That is the end of the lesson.%s",
                next >= 0 ? " Press again for the next." : "");
}

// A wrong guess gets one press for its hint. The next goes on, changed or not.
static bool give_hint(Classroom *room) {
    const Stage stage = classroom_stage(room);
    Guess *guess = &room->guess;
    if (!stage.conceal || !guess->made || guess->hinted ||
        slide_correct(classroom_slide(room), stage.scene, stage.studies, *guess))
        return false;
    guess->hinted = true;
    return true;
}

void classroom_refuse_answer(Classroom *room, const char *text) {
    double value = 0;
    Error error;
    if (!slide_read_number(classroom_slide(room), text, &value, &error))
        notices_complain(room->editor->notices, &error);
}

void classroom_next(Classroom *room) {
    Playback *playback = &room->editor->playback;
    if (wake(room) || give_hint(room))
        return;
    const Slide *slide = classroom_slide(room);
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
        reveal(room, true);
    } else if (room->open && room->file.now.slide + 1 < room->file.now.lesson.count) {
        classroom_show(room, room->file.now.slide + 1);
    } else if (room->open) {
        pass_the_end(room);
    } else {
        notices_say(room->editor->notices,
                    "That is the end of this scene. The key 4 opens the lessons.");
    }
}

void classroom_follow(Classroom *room) {
    Playback *playback = &room->editor->playback;
    if (room->stop_at > 0 && playback->moment.frame >= room->stop_at)
        rest_at(room, moment_at(playback->timeline, playback->timeline.steps, room->stop_at));
    if (!playback->playing)
        room->stop_at = 0;
}

static void show_built(Classroom *room, int index) {
    classroom_show(room, index);
    const Slide *slide = classroom_slide(room);
    reveal(room, slide_has_reveal(slide));
    rest_at(room, slide_end(slide, room->editor->playback.timeline));
}

void classroom_back(Classroom *room) {
    Playback *playback = &room->editor->playback;
    if (wake(room))
        return;
    const Moment previous =
        slide_previous(classroom_slide(room), playback->timeline, playback->moment);
    room->at_end = false;
    if (room->revealed) {
        reveal(room, false);
    } else if (moment_before(previous, playback->moment)) {
        playback_seek(playback, previous);
    } else if (room->open && room->file.now.slide > 0) {
        show_built(room, room->file.now.slide - 1);
    } else if (room->ran_on && neighbour(room, -1) >= 0) {
        run_on(room, neighbour(room, -1));
        show_built(room, room->file.now.lesson.count - 1);
    }
}

void classroom_nudge(Classroom *room, int direction, bool far) {
    const Slide *slide = classroom_slide(room);
    const int stride = far ? 10 * direction : direction;
    if (slide->question == QUESTION_AIM) {
        editor_set(
            room->editor, "hand.angle",
            number_round(angle_wrap(room->editor->document.scene.rules.hand_angle + stride), 1));
    } else {
        const Stage stage = classroom_stage(room);
        room->guess = slide_nudge(&stage, slide, room->guess, stride);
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

void classroom_present(Classroom *room, bool presenting) {
    room->blank = false;
    if (presenting == room->presenting)
        return;
    classroom_finish_typing(room);
    room->presenting = presenting;
    if (room->stand_in)
        slide_release(room->stand_in);
    room->stand_in = presenting && !room->open ? stand_in_for(&room->editor->document) : NULL;
    notices_clear(room->editor->notices);
    ui_let_go(room->editor->ui);
    ui_focus(room->editor->ui, "");
}
