#include "app/lesson/file.h"

#include "base/memory.h"
#include "platform/pane.h"

#include <string.h>

static void clear(Drafts *drafts) {
    while (drafts->count > 0)
        lesson_release(&drafts->at[--drafts->count].lesson);
}

static void push(Drafts *drafts, const Draft *draft) {
    if (drafts->count == LESSON_UNDO_DEPTH) {
        lesson_release(&drafts->at[0].lesson);
        memmove(drafts->at, drafts->at + 1, (size_t)--drafts->count * sizeof *drafts->at);
    }
    GROW(drafts->at, drafts->capacity, drafts->count + 1);
    drafts->at[drafts->count++] = *draft;
}

void lesson_file_free(LessonFile *file) {
    clear(&file->undo);
    clear(&file->redo);
    lesson_release(&file->now.lesson);
    lesson_release(&file->saved);
    free(file->undo.at);
    free(file->redo.at);
    *file = (LessonFile){0};
}

bool lesson_file_unsaved(const LessonFile *file) {
    return file->info.never_saved || !lesson_same(&file->now.lesson, &file->saved);
}

void lesson_file_edit(LessonFile *file, Draft draft) {
    // A lesson is never taken back to having no slides.
    if (file->now.lesson.count > 0)
        push(&file->undo, &file->now);
    clear(&file->redo);
    file->now = draft;
    file->now.edited = draft.slide;
    file->changed = true;
    file->gesture = 0;
}

void lesson_file_travel(LessonFile *file, Travel way) {
    Drafts *from = way == TRAVEL_UNDO ? &file->undo : &file->redo;
    if (from->count == 0)
        return;
    push(way == TRAVEL_UNDO ? &file->redo : &file->undo, &file->now);
    file->now = from->at[--from->count];
    if (way == TRAVEL_REDO)
        file->now.slide = file->now.edited;
    file->changed = true;
    file->gesture = 0;
}

void lesson_file_keep(LessonFile *file, Store *store) {
    file->changed = false;
    if (!store->home || !lesson_file_unsaved(file)) {
        store_remove(store, &file->info.copy);
        return;
    }
    Text json = {0};
    lesson_write(&file->now.lesson, &json);
    store_keep(store, &file->info.copy, WORK_LESSON, file->info.serial, file->now.lesson.title.text,
               json.bytes);
    text_free(&json);
}

Label lesson_file_name(const LessonFile *file, const char *ending) {
    const Label stem = file_stem(file->info.name.text);
    const char *title = lesson_title(&file->now.lesson);
    // A page has no dialog in which to type a better name.
    const bool by_title = pane_is_page() && title[0] && !file->info.built_in;
    return file_name_from(stem.text[0] && !by_title ? stem.text : title, ending);
}
