#include "app/lesson/edit.h"

#include "app/commands/command.h"

#include <string.h>

static Draft draft_of(const App *app) {
    const Draft *now = &app->classroom.file.now;
    return (Draft){.lesson = lesson_copy(&now->lesson), .slide = now->slide};
}

static void commit(App *app, Draft draft) {
    lesson_file_edit(&app->classroom.file, draft);
    lesson_file_keep(app);
    if (app->classroom.open)
        document_forget(&app->document);
    app->stale = true;
}

static bool insert(App *app, Draft draft, Slide *slide) {
    Error error;
    if (!lesson_insert(&draft.lesson, draft.slide, slide, &error)) {
        lesson_release(&draft.lesson);
        app_complain(app, &error);
        return false;
    }
    commit(app, draft);
    return true;
}

static bool replace(App *app, Slide *slide) {
    Draft draft = draft_of(app);
    lesson_remove(&draft.lesson, draft.slide);
    return insert(app, draft, slide);
}

static void show_again(App *app) {
    classroom_show(app, app->classroom.file.now.slide);
}

// A slide that is caught playing, or at its very end, starts from the beginning.
static Scene present_scene(const App *app) {
    const Playback *playback = &app->playback;
    Scene scene = classroom_snapshot(app);
    if (playback->playing || playback->moment.frame >= playback->timeline.frames) {
        scene.view.step = -1;
        scene.view.frame = 0;
    }
    return scene;
}

void lesson_edit_add(App *app) {
    const Classroom *room = &app->classroom;
    // A built-in lesson that was only looked at is not what the user is writing.
    if (!room->open && (room->file.now.lesson.count == 0 ||
                        (room->file.built_in && !lesson_file_unsaved(&room->file))))
        lesson_file_start(app);
    const Scene scene = present_scene(app);
    Slide *slide = slide_new(&scene);
    Text words = {0};
    if (room->open) {
        memcpy(slide->panels, classroom_slide(app)->panels, sizeof slide->panels);
        slide_set_words(slide, WORDING_TITLE, "New slide");
    } else {
        placeholder_escape_unknown(app->document.source->name.text, &slide->words[WORDING_TITLE]);
        placeholder_escape_unknown(scene.caption, &words);
        slide_set_words(slide, WORDING_TEXT, text_string(&words));
    }
    text_free(&words);
    Draft draft = draft_of(app);
    if (draft.lesson.count == 0)
        draft.lesson = (Lesson){.title = label("My lesson"), .seed = 1};
    draft.slide = min_int(draft.slide + 1, draft.lesson.count);
    if (!insert(app, draft, slide))
        return;
    app->classroom.sidebar = SIDEBAR_WORDS;
    show_again(app);
}

void lesson_edit_update(App *app) {
    const Scene scene = present_scene(app);
    Slide *slide = slide_clone(classroom_slide(app));
    // What was expected of another scene says nothing of this one.
    if (!scene_same(&slide->scene, &scene))
        slide->claim_count = 0;
    scene_assign(&slide->scene, &scene);
    if (replace(app, slide))
        show_again(app);
}

void lesson_edit_delete(App *app) {
    Draft draft = draft_of(app);
    lesson_remove(&draft.lesson, draft.slide);
    draft.slide = min_int(draft.slide, draft.lesson.count - 1);
    commit(app, draft);
    show_again(app);
}

void lesson_edit_move(App *app, int direction) {
    Draft draft = draft_of(app);
    Slide **slides = draft.lesson.slides;
    Slide *moved = slides[draft.slide];
    slides[draft.slide] = slides[draft.slide + direction];
    draft.slide += direction;
    slides[draft.slide] = moved;
    commit(app, draft);
}

void lesson_edit_title(App *app, const char *title) {
    Draft draft = draft_of(app);
    draft.lesson.title = label("%s", title);
    commit(app, draft);
    if (strlen(title) >= sizeof draft.lesson.title.text)
        app_notify(app, "A lesson’s title holds %d bytes, so its end was cut.",
                   (int)sizeof draft.lesson.title.text - 1);
}

// The choices stay in a row with no gap, and the answer follows its choice.
static void set_choice(Slide *slide, int index, const char *text) {
    const int count = slide_choices(slide);
    Text *choices = &slide->words[WORDING_CHOICE];
    index = min_int(index, count);
    const bool right =
        strcmp(text_string(&choices[index]), slide_words(slide, WORDING_ANSWER)) == 0;
    slide_set_words(slide, wording_choice(index), text);
    for (int i = index; i + 1 < MAX_CHOICES && !*text; i++) {
        const Text empty = choices[i];
        choices[i] = choices[i + 1];
        choices[i + 1] = empty;
    }
    if (right)
        slide_set_words(slide, WORDING_ANSWER, *text ? text : text_string(choices));
}

void lesson_edit_words(App *app, Wording wording, const char *text) {
    Slide *slide = slide_clone(classroom_slide(app));
    Text accepted = {0};
    Error error;
    // Refusing would throw the typing away, so a slip is kept as text and pointed out.
    if (!placeholder_check(text, &error)) {
        error_prefix(&error, "Kept as plain text");
        app_complain(app, &error);
    }
    placeholder_escape_unknown(text, &accepted);
    if (wording >= WORDING_CHOICE)
        set_choice(slide, (int)wording - WORDING_CHOICE, text_string(&accepted));
    else
        slide_set_words(slide, wording, text_string(&accepted));
    text_free(&accepted);
    replace(app, slide);
}

void lesson_edit_question(App *app, Question question) {
    const Scene scene = classroom_snapshot(app);
    Scene dragged = scene_copy(&scene);
    Slide *slide = slide_clone(classroom_slide(app));
    slide->question = question;
    if (question == QUESTION_CHOICE && slide_choices(slide) < 2) {
        slide_set_words(slide, WORDING_CHOICE, "Yes");
        slide_set_words(slide, WORDING_CHOICE + 1, "No");
        slide_set_words(slide, WORDING_ANSWER, "Yes");
    }
    dragged.view.step = slide->scene.view.step;
    dragged.view.frame = slide->scene.view.frame;
    if (replace(app, slide)) {
        show_again(app);
        classroom_vary(app, &dragged);
    }
    scene_release(&dragged);
}

void lesson_edit_slide(App *app, Slide *slide) {
    replace(app, slide);
}

void lesson_edit_undo(App *app, bool redo) {
    if ((redo ? app->document.redo : app->document.undo).count > 0) {
        command_run(app, redo ? "redo" : "undo");
        return;
    }
    (redo ? lesson_file_redo : lesson_file_undo)(&app->classroom.file);
    lesson_file_keep(app);
    show_again(app);
}
