// What is in a folder.
#pragma once

#include "base/error.h"

typedef struct Entry {
    char name[768]; // Windows allows 255 letters, of up to three bytes
    bool folder;
} Entry;

// Starts as {0}. Folders come first, then files, each by name. Hidden ones are left out.
typedef struct Folder {
    Entry *entries;
    int count, capacity;
} Folder;

// A failure leaves `folder` as it was.
bool folder_read(Folder *folder, const char *path, Error *error);

void folder_free(Folder *folder);
