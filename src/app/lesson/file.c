#include "app/lesson/file.h"

#include "app/core/app.h"
#include "app/files/open.h"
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

void lesson_file_keep(App *app) {
    LessonFile *file = &app->classroom.file;
    Workspace *workspace = &app->workspace;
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
        app_complain(app, &error);
    }
    text_free(&json);
}

void lesson_file_start(App *app) {
    LessonFile *file = &app->classroom.file;
    classroom_leave(app);
    const bool unsaved = lesson_file_unsaved(file);
    lesson_file_free(file);
    file->stem = label("lesson");
    app->workspace.notice = (Notice){0};
    if (unsaved)
        app_notify(app, "Your unsaved lesson is kept, and is listed under Scenes.");
}

static void take(App *app, const Lesson *lesson) {
    LessonFile *file = &app->classroom.file;
    lesson_file_start(app);
    file->now.lesson = *lesson;
    file->saved = lesson_copy(lesson);
}

void lesson_file_open_builtin(App *app, int index) {
    const Lesson lesson = lesson_builtin(index);
    take(app, &lesson);
    app->classroom.file.built_in = true;
    app->classroom.file.stem = lesson_builtin_name(index);
    classroom_show(app, 0);
}

static void set_path(LessonFile *file, const char *path) {
    const char *name = file_name(path);
    const char *dot = strrchr(name, '.');
    file->stem = label("%.*s", dot ? (int)(dot - name) : (int)strlen(name), name);
    if (path != file->path)
        snprintf(file->path, sizeof file->path, "%s", path);
}

bool lesson_file_open(App *app, const char *path, Error *error) {
    LessonFile *file = &app->classroom.file;
    if (open_builtin(path) >= 0) {
        lesson_file_open_builtin(app, open_builtin(path));
        return true;
    }
    // The file may be the copy of this very lesson.
    classroom_finish_typing(app);
    Lesson lesson;
    if (!open_lesson(path, &lesson, error))
        return false;
    take(app, &lesson);
    if (keeper_owns(app->workspace.home, path)) {
        lesson_release(&file->saved);
        snprintf(file->keeper.path, sizeof file->keeper.path, "%s", path);
    } else {
        set_path(file, path);
    }
    classroom_show(app, 0);
    return true;
}

bool lesson_file_save(App *app, const char *path, Error *error) {
    LessonFile *file = &app->classroom.file;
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
    if (classroom_dragged(app)) {
        app_notify(app, "Saved %s, without the change to this slide’s scene.", path);
        app->workspace.notice.command = "slide.update";
        app->workspace.notice.until += 8;
    } else {
        app_notify(app, "Saved %s", path);
    }
    return true;
}
