#include "app/files/folder.h"

#include "base/file.h"
#include "base/memory.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>

static int by_name(const void *first, const void *second) {
    const Entry *a = first;
    const Entry *b = second;
    return a->folder != b->folder ? b->folder - a->folder : strcasecmp(a->name, b->name);
}

typedef struct Listing {
    const char *path;
    Folder found;
} Listing;

static void add_entry(void *context, const char *name, bool hidden) {
    Listing *listing = context;
    Folder *folder = &listing->found;
    if (hidden)
        return;
    Text full = {0};
    path_join(listing->path, name, &full);
    const Stamp stamp = file_stamp(full.bytes);
    text_free(&full);
    if (stamp.kind != STORED_FOLDER && stamp.kind != STORED_FILE)
        return;
    GROW(folder->entries, folder->capacity, folder->count + 1);
    Entry *entry = &folder->entries[folder->count++];
    *entry = (Entry){.folder = stamp.kind == STORED_FOLDER};
    snprintf(entry->name, sizeof entry->name, "%s", name);
}

bool folder_read(Folder *folder, const char *path, Error *error) {
    Listing listing = {.path = path};
    const int cause = storage_list(path, add_entry, &listing);
    if (cause)
        return error_set(error, ERROR_INPUT, "%s: %s", path, strerror(cause));
    folder_free(folder);
    *folder = listing.found;
    if (folder->count > 0)
        qsort(folder->entries, (size_t)folder->count, sizeof(Entry), by_name);
    return true;
}

void folder_free(Folder *folder) {
    free(folder->entries);
    *folder = (Folder){0};
}
