// Opening and saving scenes and lessons.
#pragma once

#include "app/dialogs/picker.h"
#include "app/dialogs/query.h"
#include "app/homework/marker.h"

typedef struct Filer {
    Recipient opening, saving_scene, saving_lesson;
    Query replacing;

    // Borrowed
    Classroom *room;
    Dialogs *dialogs;
    Picker *picker;
    Marker *marker;
} Filer;

Filer filer_new(Classroom *room, Dialogs *dialogs, Picker *picker, Marker *marker);

// Opens any file that the program can read. A failure leaves everything as it was.
bool filer_open(Filer *filer, const char *path, Error *error);
// The same, closing any dialog; a failure becomes a notice.
void filer_drop(Filer *filer, const char *path);
// The same for files that were dropped together, each path ended by a NUL. If any is a hand-in, all
// but lessons are taken for hand-ins, so that a damaged one is named among the marks.
void filer_drop_all(Filer *filer, const Text *paths);
// Takes pasted or dropped text, which is a scene, a lesson, a link, a log or a hand-in, in the same
// way.
void filer_take_text(Filer *filer, const char *pasted);
void filer_paste(Filer *filer);
// Asks which file to open.
void filer_pick(Filer *filer);

// Each asks for a name if it has none, or if `as`, and asks before it replaces a file that has
// changed since it was read.
void filer_save_scene(Filer *filer, bool as);
void filer_save_lesson(Filer *filer, bool as);
// Saves what is open over its file, changed or not.
void filer_replace(Filer *filer);

// Offers the work that the last run left unsaved, if there is any.
void filer_offer_unsaved(Filer *filer);
// Opens the work that was offered.
void filer_restore(Filer *filer);
