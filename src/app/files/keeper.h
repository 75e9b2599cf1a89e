// Unsaved work is kept as ordinary files in the folder "unsaved" of the user's data folder, so
// that quitting, opening something else and a crash all lose nothing, and none of them nags.
#pragma once

#include "base/file.h"

// One piece of work. Starts as {0}.
typedef struct Keeper {
    char path[FILE_MAX_PATH]; // empty until it is first stored
} Keeper;

// `home` is the data folder, with its final slash. `stem` is "scene" or "lesson".
bool keeper_store(Keeper *keeper, const char *home, const char *stem, const Text *contents,
                  Error *error);
// The work was saved, or undone: removes the copy.
void keeper_drop(Keeper *keeper);
// Whether a file is one of these copies.
bool keeper_owns(const char *home, const char *path);
// Appends the folder's path.
void keeper_folder(const char *home, Text *path);
