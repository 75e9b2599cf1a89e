// Numbered files that arrive all together or not at all.
#pragma once

#include "base/file.h"

// Starts as {0}, with `pattern` then filled in.
typedef struct Numbered {
    char pattern[FILE_MAX_PATH];
    FileBatch *waiting;
    int count;
} Numbered;

// Whether the file's own name has a run of two or more # for the number to take.
bool numbered_is_pattern(const char *path);
// Appends the name of that file, from 0.
void numbered_name(const char *pattern, int number, Text *path);

// Refuses a series of `count` files when the next number is taken: a video tool would play on into
// what a longer series left.
bool numbered_check_end(const Numbered *files, int count, Error *error);
bool numbered_add(Numbered *files, const Text *contents, Error *error);
// Gives the waiting files their names.
bool numbered_finish(Numbered *files, Error *error);
// Removes any that are still waiting.
void numbered_abandon(Numbered *files);
