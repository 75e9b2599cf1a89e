#include "base/path.h"

#include "platform/places.h"

#include <string.h>
#include <strings.h>

const char *file_name(const char *path) {
    const char *name = path + storage_root_length(path);
    for (const char *at = name; *at; at++)
        if (storage_is_separator(*at))
            name = at + 1;
    return name;
}

bool file_has_extension(const char *path, const char *extension) {
    const char *dot = strrchr(file_name(path), '.');
    return dot && strcasecmp(dot + 1, extension) == 0;
}

void path_join(const char *folder, const char *name, Text *path) {
    text_add(path, "%s", folder);
    if (folder[0] && !storage_is_separator(folder[strlen(folder) - 1]))
        text_add(path, "%c", storage_separator());
    text_add(path, "%s", name);
}

static size_t trimmed_length(const char *folder, size_t length) {
    const size_t root = storage_root_length(folder);
    while (length > root && storage_is_separator(folder[length - 1]))
        length--;
    return length;
}

void path_trim(const char *folder, Text *path) {
    text_add_bytes(path, folder, trimmed_length(folder, strlen(folder)));
}

void path_parent(const char *folder, Text *path) {
    const size_t root = storage_root_length(folder);
    size_t length = trimmed_length(folder, strlen(folder));
    if (length == root && storage_has_drives())
        length = 0;
    while (length > root && !storage_is_separator(folder[length - 1]))
        length--;
    text_add_bytes(path, folder, trimmed_length(folder, length));
}

void path_resolve(const char *folder, const char *typed, Text *path) {
    const size_t length = strlen(typed);
    const size_t quoted = length > 2 && typed[0] == '"' && typed[length - 1] == '"';
    Text bare = {0};
    text_add_bytes(&bare, typed + quoted, length - 2 * quoted);
    const char *name = text_string(&bare);
    const char *home = places_home();
    if (name[0] == '~' && (!name[1] || storage_is_separator(name[1])) && home)
        text_add(path, "%s%s", home, name + 1);
    else
        path_join(storage_root_length(name) > 0 ? "" : folder, name, path);
    text_free(&bare);
}
