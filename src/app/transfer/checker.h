// The dialog "Check my code": how to bring one's own output, and the answers that failed.
#pragma once

#include "app/transfer/file_commands.h"

typedef struct Checker {
    Dialog dialog;
    FileCommands *files; // borrowed
} Checker;

Checker checker_new(FileCommands *files);
