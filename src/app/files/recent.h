// The lesson files that were lately saved or opened, listed in "lessons.json" in the data folder.
// The list is read afresh for each change, since several windows share it.
#pragma once

#include "base/text.h"

enum { RECENT_MOST = 40 };

// Whole paths, the newest first.
typedef struct Recent {
    Text paths[RECENT_MOST];
    int count;
} Recent;

// `home` is the data folder with its final slash, or NULL. A damaged list is an empty one.
Recent recent_read(const char *home);
void recent_free(Recent *recent);
// Puts a file at the top. Where the system keeps no files for us, as in a browser, a copy of
// `contents` in the data folder is listed in its place. A failure loses only the listing.
void recent_add(const char *home, const char *path, const Text *contents);
