// The dialog "Your work": all that the store lists, to open or to delete.
#pragma once

#include "app/transfer/file_commands.h"

typedef struct WorkDialog {
    Dialog dialog;
    FileCommands *files; // borrowed
    WorkList work;
    Label deleting; // the id that the user is being asked about
} WorkDialog;

// It first deletes what the user has just agreed to.
void work_dialog_show(WorkDialog *dialog);

Label work_title(const Store *store, const Work *work);
// What it is, and where it is or when it was changed.
Sentence work_details(const Work *work);
