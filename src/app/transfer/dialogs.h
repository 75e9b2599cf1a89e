// The dialogs through which work comes in and goes out, each in a file of its own. A struct here
// starts as {0}, but for the file commands that it borrows.
#pragma once

#include "app/transfer/file_commands.h"
#include "app/transfer/thumbnails.h"
#include "study/code/takeaway.h"
#include "ui/search.h"

// "Scenes": a card for each preset, by shelf or by search.
typedef struct Gallery {
    FileCommands *files;
    Dialog dialog;
    int shelf; // the place of its first card among them all
    Search search;
    Thumbnails *thumbnails;
} Gallery;

// Opens it at the shelf where it was left.
void gallery_show(Gallery *gallery);
// Makes the pictures that are in view, until the deadline. Returns whether there were any to make.
bool gallery_work(Gallery *gallery, Deadline deadline);

// What a card says of a lesson.
typedef struct Cover {
    Label title;
    Sentence summary;
    int slides; // 0 when it could not be read
} Cover;

// "Lessons": the built-in lessons, the user's saved ones, and a way to start another.
typedef struct LessonsDialog {
    FileCommands *files;
    Dialog dialog;
    Cover *built_in; // once they have been listed
    WorkList work;
    Cover *saved; // for each piece of that work; it has slides only for a saved lesson
} LessonsDialog;

void lessons_dialog_show(LessonsDialog *lessons);
void lessons_dialog_free(LessonsDialog *lessons);

// "Your work": all that the store lists, to open or to delete.
typedef struct WorkDialog {
    FileCommands *files;
    Dialog dialog;
    WorkList work;
    Label deleting; // the id that the user is being asked about
} WorkDialog;

// It first deletes what the user has just agreed to.
void work_dialog_show(WorkDialog *dialog);
Label work_title(const Store *store, const Work *work);
// What it is, and where it is or when it was changed.
Sentence work_details(const Work *work);

// "Homework": giving the open lesson out as a link or a file, and trying it first.
typedef struct AssignDialog {
    FileCommands *files;
    Dialog dialog;
    Recipient saving;
    bool rewritten; // it would be taken for a homework that was given out with other words
} AssignDialog;

void assign_dialog_show(AssignDialog *assigning);

// "Check my code": how to bring one's own output, and the answers that failed.
typedef struct Checker {
    FileCommands *files;
    Dialog dialog;
} Checker;

void checker_show(Checker *checker);

// "Code for your game".
typedef struct Snippets {
    FileCommands *files;
    Dialog dialog;
    int language;
    Takeaway which;
} Snippets;

void snippets_show(Snippets *snippets);
