// The lesson in hand as a document: where it came from, its undo, and the copy that is kept while
// it is unsaved.
#pragma once

#include "app/files/store.h"
#include "app/state/document.h"
#include "scene/lesson/lesson.h"

enum { LESSON_UNDO_DEPTH = 100 };

// A lesson, and the slide that was on show.
typedef struct Draft {
    Lesson lesson;
    int slide;
    int edited; // the slide that was on show when it was made, to which Redo returns
} Draft;

typedef struct Drafts {
    Draft *at;
    int count, capacity;
} Drafts;

// Starts as {0}, holding no lesson.
typedef struct LessonFile {
    Draft now;
    Lesson saved; // what would be there again if it were opened afresh
    DocumentInfo info;
    bool changed;     // since its copy was last brought up to date
    uint64_t gesture; // in which words were last typed; 0 after any other change
    Drafts undo, redo;
} LessonFile;

void lesson_file_free(LessonFile *file);
bool lesson_file_unsaved(const LessonFile *file);
// Takes the draft, as one step of undo.
void lesson_file_edit(LessonFile *file, Draft draft);
void lesson_file_travel(LessonFile *file, Travel way);

// Brings the copy of unsaved work up to date.
void lesson_file_keep(LessonFile *file, Store *store);
// A name to suggest for a file that is made from the lesson, with this ending.
Label lesson_file_name(const LessonFile *file, const char *ending);
