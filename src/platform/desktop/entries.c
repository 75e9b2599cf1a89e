#include "platform/entries.h"

#include "platform/process.h"
#include "platform/storage.h"

#include <SDL.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct EntryPath {
    char text[STORAGE_MAX_PATH]; // empty when the data folder cannot be made
} EntryPath;

static EntryPath path_of(const char *home, const char *id) {
    EntryPath path = {""};
    char *own = home[0] ? NULL : SDL_GetPrefPath("", "leadshot");
    if (home[0] || own)
        snprintf(path.text, sizeof path.text, "%s%s", own ? own : home, id);
    SDL_free(own);
    return path;
}

int entries_put(const char *home, const char *id, const char *text) {
    char name[64];
    snprintf(name, sizeof name, "%.*s", (int)strcspn(id, "/"), id);
    if (strchr(id, '/'))
        storage_make_folder(path_of(home, name).text);
    snprintf(name, sizeof name, ".writing-%ld.tmp", process_number());
    const EntryPath hidden = path_of(home, name);
    Stream stream;
    storage_remove(hidden.text);
    int cause = storage_open(hidden.text, OPEN_NEW, &stream);
    if (cause)
        return cause;
    cause = storage_write(stream, text, strlen(text));
    cause = cause ? cause : storage_sync(stream);
    const int closing = storage_close(stream);
    cause = cause ? cause : closing;
    cause = cause ? cause : storage_rename(hidden.text, path_of(home, id).text);
    storage_remove(hidden.text);
    return cause;
}

char *entries_get(const char *home, const char *id) {
    const EntryPath path = path_of(home, id);
    Stamp stamp;
    storage_stamp(path.text, &stamp);
    char *loaded = stamp.kind == STORED_FILE ? SDL_LoadFile(path.text, NULL) : NULL;
    char *text = loaded ? strdup(loaded) : NULL;
    SDL_free(loaded);
    return text;
}

void entries_remove(const char *home, const char *id) {
    storage_remove(path_of(home, id).text);
}

typedef struct Listing {
    const char *home, *folder;
    EntryVisit visit;
    void *context;
} Listing;

static void visit_file(void *context, const char *name, bool hidden) {
    const Listing *listing = context;
    char id[STORAGE_MAX_PATH];
    Stamp stamp;
    snprintf(id, sizeof id, "%s/%s", listing->folder, name);
    if (!hidden && storage_stamp(path_of(listing->home, id).text, &stamp) == 0)
        listing->visit(listing->context, id,
                       (double)stamp.seconds + (double)stamp.nanoseconds / 1e9);
}

void entries_list(const char *home, const char *folder, EntryVisit visit, void *context) {
    storage_list(path_of(home, folder).text, visit_file, &(Listing){home, folder, visit, context});
}
