// Unsaved work is kept as ordinary files in the folder "unsaved" of the user's data folder, so
// that quitting, opening something else and a crash all lose nothing, and none of them nags.
// A copy is claimed while its work is open, so that no other window writes to it or removes it.
#pragma once

#include "base/file.h"
#include "platform/claim.h"

// One piece of work. Starts as {0}.
typedef struct Keeper {
    char path[FILE_MAX_PATH]; // empty until it is first stored
    Claim *claim;
    bool announced; // the settings name it, as the work to offer at the next start
    int debt;       // its number among the copies that could not be written; 0 for none
} Keeper;

// `home` is the data folder, with its final slash. `stem` is "scene" or "lesson".
bool keeper_store(Keeper *keeper, const char *home, const char *stem, const Text *contents,
                  Error *error);
// Carries on with a copy that exists, unless it is claimed. Then the work gets one of its own.
void keeper_adopt(Keeper *keeper, const char *path);
// The work is closed, and its copy stays.
void keeper_release(Keeper *keeper);
// The work was saved, or undone: removes the copy.
void keeper_drop(Keeper *keeper);
// Whether a file is one of these copies.
bool keeper_owns(const char *home, const char *path);
// Appends the folder's path.
void keeper_folder(const char *home, Text *path);
