// The dialog "Homework": giving the open lesson out as a link or a file, and trying it first.
#pragma once

#include "app/transfer/file_commands.h"

typedef struct AssignDialog {
    Dialog dialog;
    Recipient saving;
    FileCommands *files; // borrowed
    bool rewritten;      // it would be taken for a homework that was given out with other words
} AssignDialog;

AssignDialog assign_dialog_new(FileCommands *files);
void assign_dialog_show(AssignDialog *assigning);
