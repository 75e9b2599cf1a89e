// The lesson in hand as a document: where it came from, its undo, and the copy that is kept while
// it is unsaved.
#pragma once

#include "app/files/keeper.h"
#include "scene/lesson/lesson.h"

enum { LESSON_UNDO_DEPTH = 100 };

typedef struct Classroom Classroom;

// A lesson, and the slide that was on show.
typedef struct Draft {
    Lesson lesson;
    int slide;
    int edited; // the slide that was on show when it was made, to which Redo returns
} Draft;

typedef struct Drafts {
    Draft *at[LESSON_UNDO_DEPTH];
    int count;
} Drafts;

// Starts as {0}, holding no lesson.
typedef struct LessonFile {
    Draft now;
    Lesson saved;             // what would be there again if it were opened afresh
    char path[FILE_MAX_PATH]; // what Save replaces; empty when there is none
    Stamp stamp;              // of that file, when it was read or written
    Label stem;               // to suggest in the names of files
    bool built_in;
    Keeper keeper;
    Drafts undo, redo;
} LessonFile;

void lesson_file_free(LessonFile *file);
bool lesson_file_unsaved(const LessonFile *file);
// Takes the draft, as one step of undo.
void lesson_file_edit(LessonFile *file, Draft draft);
void lesson_file_undo(LessonFile *file);
void lesson_file_redo(LessonFile *file);

// Opens a lesson file, or a built-in lesson by name, and shows its first slide. A failure leaves
// everything as it was.
bool lesson_file_open(Classroom *room, const char *path, Error *error);
void lesson_file_open_builtin(Classroom *room, int index);
// Takes a lesson that is in no file, and so is unsaved from the start.
void lesson_file_take(Classroom *room, const Lesson *lesson);
// Takes one that can be had again from where it came, as from a link, and shows this slide.
void lesson_file_borrow(Classroom *room, const Lesson *lesson, int slide);
// Puts down the lesson in hand, whose unsaved copy stays, and takes an empty one.
void lesson_file_start(Classroom *room);
// The same for a lesson that is not the user's own work, so that no copy stays.
void lesson_file_discard(Classroom *room);
bool lesson_file_save(Classroom *room, const char *path, Error *error);
// Brings the copy of unsaved work up to date, with any words that are being typed.
void lesson_file_keep(Classroom *room);
