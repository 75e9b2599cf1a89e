#include "app/lesson/classroom.h"

#include "scene/keys/field.h"
#include "view/lesson/build.h"

const Slide *classroom_slide(const Classroom *room) {
    return classroom_is_open(room) ? room->file.now.lesson.slides[room->file.now.slide]
                                   : room->stand_in;
}

Showing classroom_showing(const Classroom *room) {
    return (Showing){.slide = classroom_slide(room),
                     .revealed = room->revealed,
                     .guess = room->guess,
                     .projected = classroom_presents(room)};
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
    return classroom_is_open(room) &&
           (!scene_same(&scene, &slide->scene) || scene.view.page != slide->scene.view.page);
}

Stage classroom_stage(Classroom *room) {
    Stage stage = editor_stage(room->editor);
    stage.conceal = classroom_conceals(room);
    return stage;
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
    room->editor->document.source->fleeting = !worth_keeping;
    editor_keep(room->editor);
}

void classroom_keep(Classroom *room) {
    keep_scene(room, !room->own.source || differs(room, &room->editor->document.source->saved));
    lesson_file_keep(&room->file, room->editor->store);
}

// A change to the slide's scene stays among the unsaved work, unless the lesson has just taken it
// in.
static void close_slide(Classroom *room) {
    Editor *editor = room->editor;
    const Source *source = editor->document.source;
    const bool changed =
        differs(room, &source->saved) && differs(room, &classroom_slide(room)->scene);
    keep_scene(room, changed);
    if (changed) {
        scene_release(&room->left_change.scene);
        room->left_change = (LeftChange){true, scene_copy(&editor->document.scene),
                                         room->file.now.slide, source->info.copy};
    }
    // A class has no use for the message.
    if (changed && !classroom_presents(room)) {
        notices_say(editor->notices,
                    "Your change to the slide’s scene is kept under File, in Your work.");
        notices_offer(editor->notices, "slide.recall");
    }
    document_free(&editor->document);
}

void classroom_recall(Classroom *room) {
    LeftChange change = room->left_change;
    room->left_change = (LeftChange){0};
    notices_clear(room->editor->notices);
    classroom_show(room, change.slide);
    classroom_vary(room, &change.scene);
    room->editor->document.source->info.copy = change.copy;
    scene_release(&change.scene);
}

void classroom_take(Classroom *room, const Lesson *lesson, DocumentInfo info) {
    LessonFile *file = &room->file;
    Store *store = room->editor->store;
    const Lesson copy = lesson_copy(lesson);
    notices_clear(room->editor->notices);
    classroom_leave(room);
    lesson_file_keep(file, store);
    if (lesson_file_unsaved(file))
        notices_say(room->editor->notices, "Your unsaved lesson is kept under File, in Your work.");
    lesson_file_free(file);
    info.serial = info.serial ? info.serial : store_new_serial(store);
    *file = (LessonFile){
        .now.lesson = copy, .saved = lesson_copy(&copy), .info = info, .changed = true};
}

void classroom_show(Classroom *room, int slide) {
    editor_play_live(room->editor, false);
    if (room->own.source) {
        close_slide(room);
    } else {
        editor_keep(room->editor);
        room->own = room->editor->document;
        room->own_playback = room->editor->playback;
    }

    room->revealed = room->at_end = false;
    room->guess = (Guess){0};
    room->stop_at = 0;
    room->file.now.slide = clamp_int(slide, 0, room->file.now.lesson.count - 1);

    const Slide *shown = classroom_slide(room);
    Scene scene = shown->scene;
    pose(shown, &scene);
    room->aiming = shown->question == QUESTION_AIM;
    Document document = {0};
    document_open(&document, &scene,
                  &(DocumentInfo){.serial = store_new_serial(room->editor->store),
                                  .name = label("%s", lesson_title(&room->file.now.lesson))});
    document.source->fleeting = true;
    replace_document(room, &document);
    editor_start_playback(room->editor);
    playback_rest_at(&room->editor->playback, slide_start(shown, room->editor->playback.timeline));
}

void classroom_vary(Classroom *room, const Scene *scene) {
    const Slide *slide = classroom_slide(room);
    const View *written = &slide->scene.view;
    Scene varied = scene_copy(scene);
    pose(slide, &varied);
    editor_edit(room->editor, &varied);
    editor_start_playback(room->editor);
    const Timeline timeline = room->editor->playback.timeline;
    playback_rest_at(&room->editor->playback,
                     scene->view.step != written->step || scene->view.frame != written->frame
                         ? moment_of_view(timeline, &scene->view)
                         : slide_start(slide, timeline));
}

void classroom_leave(Classroom *room) {
    if (!room->own.source)
        return;
    editor_play_live(room->editor, false);
    close_slide(room);
    scene_release(&room->left_change.scene);
    room->left_change = (LeftChange){0};
    if (notices_offering(room->editor->notices, "slide.recall"))
        notices_offer(room->editor->notices, "work");
    replace_document(room, &room->own);
    room->own = (Document){0};
    room->editor->playback = room->own_playback;
    room->revealed = room->ran_on = false;
    room->stop_at = 0;
}

void classroom_free(Classroom *room) {
    classroom_leave(room);
    if (room->stand_in)
        slide_release(room->stand_in);
    lesson_file_free(&room->file);
}

void classroom_follow_presenting(Classroom *room) {
    if (room->stand_in)
        slide_release(room->stand_in);
    room->stand_in = NULL;
    if (classroom_presents(room) && !classroom_is_open(room)) {
        room->stand_in = slide_new(&room->editor->document.scene);
        room->stand_in->scene.view.step = -1;
        room->stand_in->scene.view.frame = 0;
    }
    notices_clear(room->editor->notices);
    ui_focus(room->editor->ui, "");
}
