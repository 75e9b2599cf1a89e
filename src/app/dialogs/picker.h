// The in-window file picker, for opening and for saving.
#pragma once

#include "app/dialogs/dialogs.h"
#include "app/files/folder.h"
#include "app/state/notices.h"
#include "base/file.h"

// Takes the file that was picked. It is a member of the struct that `take` finds with OWNER_OF.
typedef struct Recipient Recipient;
struct Recipient {
    // An error is shown in the picker, which stays open. This may show another dialog.
    bool (*take)(Recipient *recipient, const char *path, Error *error);
};

typedef struct Pick {
    const char *title;
    const char *verb; // NULL for Save
    // Of the files to list, as in ".json,.png". In saving, the first is added to a name that has
    // none.
    const char *endings;
    const char *name; // the name to suggest for saving; NULL for opening
    Recipient *recipient;
    Dialog *back; // what to show if it is closed; may be NULL
} Pick;

// Starts as {0}, but for what it borrows. Free its folder.
typedef struct Picker {
    Dialogs *dialogs; // borrowed
    Notices *notices; // likewise
    Dialog dialog;
    Pick pick;
    char path[FILE_MAX_PATH]; // of the folder
    char name[FILE_MAX_PATH];
    Folder folder;
    Error error;
    char replacing[FILE_MAX_PATH]; // the existing file that the user is being asked about
} Picker;

// Starts in the folder that was last used, or else the working folder. Saving asks before it
// replaces a file.
void picker_show(Picker *picker, Pick pick);
