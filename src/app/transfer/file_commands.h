// Opening and saving scenes and lessons.
#pragma once

#include "app/homework/marks_dialog.h"
#include "app/navigation/navigator.h"
#include "render/pixels.h"

// Starts as {0}, but for what it borrows.
typedef struct FileCommands {
    Recipient opening, saving;
    // Borrowed
    Navigator *navigator;
    Classroom *room;
    Dialogs *dialogs;
    Picker *picker;
    MarksDialog *marking;
} FileCommands;

// Opens any file that the program can read. A failure leaves everything as it was.
bool files_open(FileCommands *files, const char *path, Error *error);
// The same for dropped files, each path ended by a NUL. It closes any dialog, and a failure becomes
// a notice. If any is a hand-in, all but lessons are taken for hand-ins, so that a damaged one is
// named among the marks.
void files_drop_all(FileCommands *files, const Text *paths);
// Takes pasted or dropped text, which is a scene, a lesson, a link, a log or a hand-in, in the same
// way.
void files_take_text(FileCommands *files, const char *pasted);
// And something that the store lists.
void files_open_work(FileCommands *files, const Work *work);
void files_paste(FileCommands *files);
// Asks which file to open. It is the recipient itself.
void files_pick(FileCommands *files, Pick pick);

// In saving.c. Saves the lesson on show, or else the scene. It asks for a name if there is none, or
// if `as`, and asks before it replaces a file that has changed since it was read.
void files_save(FileCommands *files, bool as);
// Lists a lesson that has just been saved or opened under Lessons.
void files_list_lesson(Store *store, const Lesson *lesson, DocumentInfo *info);

// In user_output.c. What the user's own program printed: the log of a search, or answers to the
// cases. Whether the text can be nothing else: it is no picture, and no JSON unless that has a gap
// in it.
bool user_output_recognise(const Text *text);
// A log is drawn over our search, at the first try that differs. Answers are graded, and the first
// that fails is flown in the arena. A failure leaves everything as it was.
bool user_output_take(Navigator *navigator, const Text *text, Error *error);
// Flies one of the editor's answers.
void user_output_show_answer(Navigator *navigator, int index);

// In capture.c. Saves the window as a PNG that carries its scene, under a name that is free in the
// working folder, or else among the user's pictures.
void capture_save(Classroom *room, Pixels pixels);
