// The gallery: the presets by group.
#pragma once

#include "app/transfer/file_commands.h"

typedef struct Gallery {
    Dialog dialog;
    FileCommands *files; // borrowed
} Gallery;

Gallery gallery_new(FileCommands *files);
