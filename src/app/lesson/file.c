#include "app/lesson/file.h"

#include "app/files/open.h"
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
    Workspace *workspace = room->editor->workspace;
    if (!workspace->home)
        return;
    if (!lesson_file_unsaved(file)) {
        keeper_drop(&file->keeper);
        return;
    }
    const bool had = file->keeper.path[0];
    Text json = {0};
    Error error;
    lesson_write(&file->now.lesson, &json);
    bool kept = keeper_store(&file->keeper, workspace->home, "lesson", &json, &error);
    if (kept && !had) {
        memcpy(workspace->unsaved, file->keeper.path, sizeof workspace->unsaved);
        kept = workspace_store(workspace, &error);
    }
    if (!kept) {
        error_prefix(&error, "No copy of the unsaved lesson is being kept");
        notices_complain(room->editor->notices, &error);
    }
    text_free(&json);
}

void lesson_file_start(Classroom *room) {
    LessonFile *file = &room->file;
    classroom_leave(room);
    const bool unsaved = lesson_file_unsaved(file);
    lesson_file_free(file);
    file->stem = label("lesson");
    notices_clear(room->editor->notices);
    if (unsaved)
        notices_say(room->editor->notices,
                    "Your unsaved lesson is kept, and is listed under Scenes.");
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

static void set_path(LessonFile *file, const char *path) {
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
        snprintf(file->keeper.path, sizeof file->keeper.path, "%s", path);
    } else {
        set_path(file, path);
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
    set_path(file, path);
    file->built_in = false;
    lesson_release(&file->saved);
    file->saved = lesson_copy(&file->now.lesson);
    if (strcmp(file->keeper.path, path) == 0)
        file->keeper = (Keeper){0};
    keeper_drop(&file->keeper);
    if (classroom_dragged(room)) {
        notices_say(room->editor->notices, "Saved %s, without the change to this slide’s scene.",
                    path);
        notices_offer(room->editor->notices, "slide.update");
    } else {
        notices_say(room->editor->notices, "Saved %s", path);
    }
    return true;
}
