#include "app/files/keeper.h"

#include "app/files/folder.h"

#include <stdio.h>
#include <string.h>

void keeper_folder(const char *home, Text *path) {
    text_add(path, "%sunsaved", home);
}

bool keeper_store(Keeper *keeper, const char *home, const char *stem, const Text *contents,
                  Error *error) {
    if (keeper->path[0] && file_exists(keeper->path))
        return file_write(keeper->path, contents->bytes, (size_t)contents->length, error);
    keeper_release(keeper);
    Text folder = {0};
    Text path = {0};
    keeper_folder(home, &folder);
    folder_make(home);
    folder_make(folder.bytes);
    const bool stored = file_write_new(folder.bytes, stem, "json", contents, &path, error);
    if (stored) {
        snprintf(keeper->path, sizeof keeper->path, "%s", path.bytes);
        keeper->claim = claim_take(path.bytes);
    }
    text_free(&folder);
    text_free(&path);
    return stored;
}

void keeper_adopt(Keeper *keeper, const char *path) {
    keeper_release(keeper);
    keeper->claim = claim_take(path);
    if (keeper->claim)
        snprintf(keeper->path, sizeof keeper->path, "%s", path);
}

void keeper_release(Keeper *keeper) {
    claim_release(keeper->claim);
    *keeper = (Keeper){.debt = keeper->debt};
}

void keeper_drop(Keeper *keeper) {
    if (keeper->path[0])
        file_remove(keeper->path);
    keeper_release(keeper);
}

bool keeper_owns(const char *home, const char *path) {
    if (!home)
        return false;
    Text folder = {0};
    keeper_folder(home, &folder);
    const bool inside = strncmp(path, folder.bytes, (size_t)folder.length) == 0 &&
                        storage_is_separator(path[folder.length]);
    text_free(&folder);
    return inside;
}
