#include "app/files/folder.h"

#include "base/memory.h"
#include "base/text.h"

#include <dirent.h>
#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>

static int by_name(const void *first, const void *second) {
    const Entry *a = first;
    const Entry *b = second;
    return a->folder != b->folder ? b->folder - a->folder : strcasecmp(a->name, b->name);
}

static int by_age(const void *first, const void *second) {
    const Entry *a = first;
    const Entry *b = second;
    return a->changed != b->changed ? (a->changed < b->changed ? 1 : -1) : strcmp(b->name, a->name);
}

bool folder_read(Folder *folder, const char *path, Error *error) {
    DIR *listing = opendir(path);
    if (!listing)
        return error_set(error, ERROR_INPUT, "%s: %s", path, strerror(errno));
    folder->count = 0;
    GROW(folder->entries, folder->capacity, 1);
    for (const struct dirent *item = readdir(listing); item; item = readdir(listing)) {
        Text full = {0};
        struct stat status;
        text_add(&full, "%s/%s", path, item->d_name);
        if (item->d_name[0] != '.' && stat(full.bytes, &status) == 0 &&
            (S_ISDIR(status.st_mode) || S_ISREG(status.st_mode))) {
            GROW(folder->entries, folder->capacity, folder->count + 1);
            Entry *entry = &folder->entries[folder->count++];
            *entry = (Entry){.folder = S_ISDIR(status.st_mode), .changed = status.st_mtime};
            snprintf(entry->name, sizeof entry->name, "%s", item->d_name);
        }
        text_free(&full);
    }
    closedir(listing);
    qsort(folder->entries, (size_t)folder->count, sizeof(Entry), by_name);
    return true;
}

void folder_sort_newest_first(Folder *folder) {
    if (folder->count > 0)
        qsort(folder->entries, (size_t)folder->count, sizeof(Entry), by_age);
}

void folder_free(Folder *folder) {
    free(folder->entries);
    *folder = (Folder){0};
}

void folder_make(const char *path) {
#ifdef _WIN32
    mkdir(path);
#else
    mkdir(path, 0777);
#endif
}
