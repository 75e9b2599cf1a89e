#include "app/lesson/edit.h"

#include "scene/follow.h"

#include <string.h>

static Draft draft_of(const Classroom *room) {
    const Draft *now = &room->file.now;
    return (Draft){.lesson = lesson_copy(&now->lesson), .slide = now->slide};
}

static void commit(Classroom *room, Draft draft) {
    lesson_file_edit(&room->file, draft);

    if (classroom_is_open(room))
        document_forget(&room->editor->document);
}

// A built-in lesson becomes the user's own with the first words of theirs.
static bool insert(Classroom *room, Draft draft, Slide *slide) {
    Error error;
    if (!slide->built_in)
        lesson_adopt(&draft.lesson);
    if (!lesson_insert(&draft.lesson, draft.slide, slide, &error)) {
        lesson_release(&draft.lesson);
        notices_complain(room->editor->notices, &error);
        return false;
    }
    commit(room, draft);
    return true;
}

bool lesson_edit_slide(Classroom *room, Slide *slide) {
    Draft draft = draft_of(room);
    lesson_remove(&draft.lesson, draft.slide);
    return insert(room, draft, slide);
}

// Makes the changes that are typed in one gesture a single step of undo, by taking back the last.
static void take_back_typing(Classroom *room) {
    if (room->file.gesture != 0 && room->file.gesture == room->editor->ui->gesture)
        lesson_file_travel(&room->file, TRAVEL_UNDO);
}

static void show_again(Classroom *room) {
    classroom_show(room, room->file.now.slide);
}

// A slide that is caught playing, or at its very end, starts from the beginning.
static Scene present_scene(const Classroom *room) {
    const Playback *playback = &room->editor->playback;
    Scene scene = classroom_snapshot(room);
    if (playback->playing || playback->moment.frame >= playback->timeline.frames) {
        scene.view.step = -1;
        scene.view.frame = 0;
    }
    return scene;
}

static uint32_t new_seed(const Classroom *room) {
    return 1 + store_new_serial(room->editor->store) % 999999;
}

void lesson_edit_new_seed(Classroom *room) {
    Draft draft = draft_of(room);
    draft.lesson.seed = new_seed(room);
    commit(room, draft);
}

bool lesson_edit_add(Classroom *room) {
    // A built-in lesson that was only looked at is not what the user is writing.
    if (!classroom_is_open(room) &&
        (room->file.now.lesson.count == 0 ||
         (room->file.info.built_in && !lesson_file_unsaved(&room->file))))
        classroom_take(room, &(Lesson){0}, (DocumentInfo){0});
    const Scene scene = present_scene(room);
    Slide *slide = slide_new(&scene);
    Text words = {0};
    if (classroom_is_open(room)) {
        memcpy(slide->panels, classroom_slide(room)->panels, sizeof slide->panels);
        slide_set_words(slide, WORDING_TITLE, tr("New slide"));
    } else {
        placeholder_escape(tr_in("built in", room->editor->document.source->info.name.text),
                           &slide->words[WORDING_TITLE]);
        placeholder_escape_unknown(tr_in("built in", scene.caption), &words);
        slide_set_words(slide, WORDING_TEXT, text_string(&words));
    }
    text_free(&words);
    Draft draft = draft_of(room);
    if (draft.lesson.count == 0)
        // Its own seed keeps it from being taken for another teacher's homework.
        draft.lesson = (Lesson){.title = say_plain_label("My lesson"),
                                .language = language_now(),
                                .seed = new_seed(room)};
    draft.slide = min_int(draft.slide + 1, draft.lesson.count);
    if (!insert(room, draft, slide))
        return false;
    room->sidebar = SIDEBAR_WORDS;
    return true;
}

void lesson_edit_update(Classroom *room) {
    const Scene scene = present_scene(room);
    Slide *slide = slide_clone(classroom_slide(room));
    // What was expected of another scene says nothing of this one.
    if (!scene_same(&slide->scene, &scene))
        slide->claim_count = 0;
    scene_assign(&slide->scene, &scene);
    if (lesson_edit_slide(room, slide))
        show_again(room);
}

void lesson_edit_delete(Classroom *room) {
    Draft draft = draft_of(room);
    lesson_remove(&draft.lesson, draft.slide);
    draft.slide = min_int(draft.slide, draft.lesson.count - 1);
    commit(room, draft);
    show_again(room);
}

void lesson_edit_move(Classroom *room, int direction) {
    Draft draft = draft_of(room);
    Slide **slides = draft.lesson.slides;
    Slide *moved = slides[draft.slide];
    slides[draft.slide] = slides[draft.slide + direction];
    draft.slide += direction;
    slides[draft.slide] = moved;
    commit(room, draft);
}

void lesson_edit_title(Classroom *room, const char *title) {
    take_back_typing(room);
    Draft draft = draft_of(room);
    lesson_adopt(&draft.lesson);
    draft.lesson.title = label("%s", title);
    commit(room, draft);
    room->file.gesture = room->editor->ui->gesture;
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

static Slide *with_words(const Slide *original, Wording wording, const char *text) {
    Slide *slide = slide_adopt(original);
    Text accepted = {0};
    placeholder_escape_unknown(text, &accepted);
    if (wording >= WORDING_CHOICE)
        set_choice(slide, (int)wording - WORDING_CHOICE, text_string(&accepted));
    else
        slide_set_words(slide, wording, text_string(&accepted));
    text_free(&accepted);
    return slide;
}

void lesson_edit_words(Classroom *room, Wording wording, const char *text, bool unfinished) {
    // The choices close up their gaps, which must not happen under the caret.
    if (unfinished && wording >= WORDING_CHOICE &&
        (!*text || (int)wording - WORDING_CHOICE > slide_choices(classroom_slide(room))))
        return;
    Error error;
    // Refusing would throw the typing away, so a slip is kept as text and pointed out.
    if (!unfinished && !placeholder_check(text, &error)) {
        error_prefix(&error, "%s", tr("Kept as plain text"));
        notices_complain(room->editor->notices, &error);
    }
    take_back_typing(room);
    Slide *slide = with_words(classroom_slide(room), wording, text);
    Draft draft = draft_of(room);
    bool same = true;
    for (Wording each = 0; each < WORDING_COUNT; each++)
        same &= strcmp(slide_words(slide, each), slide_shown(classroom_slide(room), each)) == 0;
    lesson_adopt(&draft.lesson);
    lesson_remove(&draft.lesson, draft.slide);
    const bool valid = lesson_insert(&draft.lesson, draft.slide, slide, &error);
    if (valid && !same) {
        commit(room, draft);
        room->file.gesture = room->editor->ui->gesture;
    } else {
        lesson_release(&draft.lesson);
        if (!valid && !unfinished)
            notices_complain(room->editor->notices, &error);
    }
}

// Any change that the user has made to the scene stays on show. A slide that is aimed by eye gets a
// wider hit radius, which must not count as such a change.
static void replace_on_show(Classroom *room, Slide *slide, bool by_eye) {
    const Scene scene = classroom_snapshot(room);
    Scene dragged = scene_copy(&scene);
    dragged.view.step = slide->scene.view.step;
    dragged.view.frame = slide->scene.view.frame;
    if (by_eye)
        scene_fit_aiming_by_eye(&dragged);
    if (lesson_edit_slide(room, slide)) {
        scene_assign(&room->editor->document.scene, &room->editor->document.source->saved);
        show_again(room);
        classroom_vary(room, &dragged);
    }
    scene_release(&dragged);
}

void lesson_edit_question(Classroom *room, Question question) {
    const Units *units = &room->editor->document.scene.terms.units;
    Slide *slide = slide_adopt(classroom_slide(room));
    const Question was = slide->question;
    slide->question = question;
    if (question == QUESTION_NUMBER) {
        slide_set_words(slide, WORDING_ANSWER, "{true_time}");
        slide_set_words(slide, WORDING_UNIT, units_name(units, DIM_TIME).text);
    }
    if (question == QUESTION_CHOICE && slide_choices(slide) >= 2 && was == QUESTION_NUMBER)
        slide_set_words(slide, WORDING_ANSWER, slide_words(slide, WORDING_CHOICE));
    if (question == QUESTION_CHOICE && slide_choices(slide) < 2) {
        const Language *before = language_use(slide->language);
        slide_set_words(slide, WORDING_CHOICE, tr("Yes"));
        slide_set_words(slide, WORDING_CHOICE + 1, tr("No"));
        slide_set_words(slide, WORDING_ANSWER, tr("Yes"));
        language_use(before);
    }
    replace_on_show(room, slide, question == QUESTION_AIM);
}

void lesson_edit_task(Classroom *room, Task task) {
    enum { USUAL_MARKS = 20 };
    if (task == TASK_NUMBER && classroom_slide(room)->question != QUESTION_NUMBER)
        lesson_edit_question(room, QUESTION_NUMBER);
    Slide *slide = slide_clone(classroom_slide(room));
    slide->level = (Level){.task = task, .marks = task == TASK_FIRE ? USUAL_MARKS : 0};
    replace_on_show(room, slide, task != TASK_NONE);
}

void lesson_edit_settings(Classroom *room, bool practice, int attempts) {
    Draft draft = draft_of(room);
    draft.lesson.no_practice = !practice;
    draft.lesson.attempts = attempts;
    commit(room, draft);
}

void lesson_edit_travel(Classroom *room, Travel way) {
    const Document *document = &room->editor->document;
    if ((way == TRAVEL_UNDO ? document->undo.count : document->redo.count) > 0) {
        editor_travel(room->editor, way);
        return;
    }
    lesson_file_travel(&room->file, way);
    show_again(room);
}
