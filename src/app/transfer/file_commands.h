// Opening and saving scenes and lessons.
#pragma once

#include "app/dialogs/picker.h"
#include "app/dialogs/query.h"
#include "app/homework/marks_dialog.h"

typedef struct FileCommands {
    Recipient opening, saving_scene, saving_lesson;
    Query replacing;

    // Borrowed
    Classroom *room;
    Dialogs *dialogs;
    Picker *picker;
    MarksDialog *marking;
} FileCommands;

FileCommands files_new(Classroom *room, Dialogs *dialogs, Picker *picker, MarksDialog *marking);

// Opens any file that the program can read. A failure leaves everything as it was.
bool files_open(FileCommands *files, const char *path, Error *error);
// The same, closing any dialog; a failure becomes a notice.
void files_drop(FileCommands *files, const char *path);
// The same for files that were dropped together, each path ended by a NUL. If any is a hand-in, all
// but lessons are taken for hand-ins, so that a damaged one is named among the marks.
void files_drop_all(FileCommands *files, const Text *paths);
// Takes pasted or dropped text, which is a scene, a lesson, a link, a log or a hand-in, in the same
// way.
void files_take_text(FileCommands *files, const char *pasted);
void files_paste(FileCommands *files);
// Asks which file to open.
void files_pick(FileCommands *files);

// Each asks for a name if it has none, or if `as`, and asks before it replaces a file that has
// changed since it was read.
void files_save_scene(FileCommands *files, bool as);
void files_save_lesson(FileCommands *files, bool as);
// Saves what is open over its file, changed or not.
void files_replace(FileCommands *files);

// Offers the work that the last run left unsaved, if there is any.
void files_offer_unsaved(FileCommands *files);
// Opens the work that was offered.
void files_restore(FileCommands *files);
