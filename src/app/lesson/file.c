#include "app/lesson/file.h"

#include "app/files/open.h"
#include "app/files/recent.h"
#include "app/lesson/classroom.h"
#include "base/memory.h"

#include <stdio.h>
#include <string.h>

static void draft_free(Draft *draft) {
    lesson_release(&draft->lesson);
    free(draft);
}

static void clear(Drafts *drafts) {
    while (drafts->count > 0)
        draft_free(drafts->at[--drafts->count]);
}

static void push(Drafts *drafts, const Draft *draft) {
    if (drafts->count == LESSON_UNDO_DEPTH) {
        draft_free(drafts->at[0]);
        drafts->count--;
        for (int i = 0; i < drafts->count; i++)
            drafts->at[i] = drafts->at[i + 1];
    }
    drafts->at[drafts->count] = NEW(Draft, 1);
    *drafts->at[drafts->count++] = *draft;
}

void lesson_file_free(LessonFile *file) {
    clear(&file->undo);
    clear(&file->redo);
    lesson_release(&file->now.lesson);
    lesson_release(&file->saved);
    keeper_release(&file->keeper);
    *file = (LessonFile){0};
}

bool lesson_file_unsaved(const LessonFile *file) {
    return !lesson_same(&file->now.lesson, &file->saved);
}

void lesson_file_edit(LessonFile *file, Draft draft) {
    // A lesson is never taken back to having no slides.
    if (file->now.lesson.count > 0)
        push(&file->undo, &file->now);
    clear(&file->redo);
    file->now = draft;
    file->now.edited = draft.slide;
}

static void travel(LessonFile *file, Drafts *from, Drafts *to) {
    if (from->count == 0)
        return;
    Draft *draft = from->at[--from->count];
    push(to, &file->now);
    file->now = *draft;
    free(draft);
}

void lesson_file_undo(LessonFile *file) {
    travel(file, &file->undo, &file->redo);
}

void lesson_file_redo(LessonFile *file) {
    const bool moves = file->redo.count > 0;
    travel(file, &file->redo, &file->undo);
    if (moves)
        file->now.slide = file->now.edited;
}

void lesson_file_keep(Classroom *room) {
    LessonFile *file = &room->file;
    Vault *vault = room->editor->vault;
    room->typed = false;
    if (!vault_in_use(vault))
        return;
    Lesson lesson = classroom_as_typed(room);
    Text json = {0};
    if (lesson_same(&lesson, &file->saved)) {
        vault_drop(vault, &file->keeper);
    } else {
        lesson_write(&lesson, &json);
        vault_keep(vault, &file->keeper, "lesson", &json);
    }
    text_free(&json);
    lesson_release(&lesson);
}

void lesson_file_start(Classroom *room) {
    LessonFile *file = &room->file;
    notices_clear(room->editor->notices);
    classroom_leave(room);
    const bool unsaved = lesson_file_unsaved(file);
    lesson_file_free(file);
    file->stem = label("lesson");
    if (unsaved)
        notices_say(room->editor->notices,
                    "Your unsaved lesson is kept, and is listed under Scenes.");
}

void lesson_file_discard(Classroom *room) {
    classroom_leave(room);
    vault_drop(room->editor->vault, &room->file.keeper);
    lesson_file_free(&room->file);
}

static void take(Classroom *room, const Lesson *lesson) {
    LessonFile *file = &room->file;
    lesson_file_start(room);
    file->now.lesson = *lesson;
    file->saved = lesson_copy(lesson);
}

void lesson_file_open_builtin(Classroom *room, int index) {
    const Lesson lesson = lesson_builtin(index);
    take(room, &lesson);
    room->file.built_in = true;
    room->file.stem = lesson_builtin_name(index);
    classroom_show(room, 0);
}

void lesson_file_take(Classroom *room, const Lesson *lesson) {
    take(room, lesson);
    lesson_release(&room->file.saved);
    classroom_show(room, 0);
    lesson_file_keep(room);
}

void lesson_file_borrow(Classroom *room, const Lesson *lesson, int slide) {
    take(room, lesson);
    classroom_show(room, slide);
}

static void set_path(Classroom *room, const char *path) {
    LessonFile *file = &room->file;
    Text json = {0};
    lesson_write(&file->now.lesson, &json);
    recent_add(room->editor->workspace->home, path, &json);
    text_free(&json);
    file->stamp = file_stamp(path);
    const char *name = file_name(path);
    const char *dot = strrchr(name, '.');
    file->stem = label("%.*s", dot ? (int)(dot - name) : (int)strlen(name), name);
    if (path != file->path)
        snprintf(file->path, sizeof file->path, "%s", path);
}

bool lesson_file_open(Classroom *room, const char *path, Error *error) {
    LessonFile *file = &room->file;
    if (open_builtin(path) >= 0) {
        lesson_file_open_builtin(room, open_builtin(path));
        return true;
    }
    // The file may be the copy of this very lesson.
    classroom_finish_typing(room);
    Lesson lesson;
    if (!open_lesson(path, &lesson, error))
        return false;
    take(room, &lesson);
    if (keeper_owns(room->editor->workspace->home, path)) {
        lesson_release(&file->saved);
        keeper_adopt(&file->keeper, path);
        lesson_file_keep(room);
    } else {
        set_path(room, path);
    }
    classroom_show(room, 0);
    return true;
}

bool lesson_file_save(Classroom *room, const char *path, Error *error) {
    LessonFile *file = &room->file;
    Text json = {0};
    lesson_write(&file->now.lesson, &json);
    const bool written = file_write(path, json.bytes, (size_t)json.length, error);
    text_free(&json);
    if (!written)
        return false;
    set_path(room, path);
    file->built_in = false;
    lesson_release(&file->saved);
    file->saved = lesson_copy(&file->now.lesson);
    if (strcmp(file->keeper.path, path) == 0)
        keeper_release(&file->keeper);
    vault_drop(room->editor->vault, &file->keeper);
    if (classroom_dragged(room)) {
        notices_say(room->editor->notices, "Saved %s, without the change to this slide’s scene.",
                    path);
        notices_offer(room->editor->notices, "slide.update");
    } else {
        notices_say(room->editor->notices, "Saved %s", path);
    }
    return true;
}
