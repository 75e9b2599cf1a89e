// Named texts that outlast the program: files in the data folder on a desktop, and items of the
// browser's storage in a page. An id is "NAME" or "FOLDER/NAME". `home` is the data folder with its
// final separator, or "" for the user's own; a page ignores it.
#pragma once

// Replaces the entry in one step. Returns 0 or an errno value.
int entries_put(const char *home, const char *id, const char *text);
// NULL when there is none. Release with free().
char *entries_get(const char *home, const char *id);
void entries_remove(const char *home, const char *id);

// `changed` is in seconds since 1970.
typedef void (*EntryVisit)(void *context, const char *id, double changed);
void entries_list(const char *home, const char *folder, EntryVisit visit, void *context);
