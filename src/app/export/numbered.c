#include "app/export/numbered.h"

#include <string.h>

bool numbered_is_pattern(const char *path) {
    return strstr(file_name(path), "##") != NULL;
}

void numbered_name(const char *pattern, int number, Text *path) {
    const char *run = strstr(file_name(pattern), "##");
    const int digits = (int)strspn(run, "#");
    text_add(path, "%.*s%0*d%s", (int)(run - pattern), pattern, digits, number, run + digits);
}

bool numbered_check_end(const Numbered *files, int count, Error *error) {
    Text next = {0};
    numbered_name(files->pattern, count, &next);
    const bool clear = !file_exists(next.bytes) ||
                       error_set(error, ERROR_SYSTEM,
                                 "%s: a longer series is in the way, and would play on after these "
                                 "%d frames; remove it or choose another name",
                                 next.bytes, count);
    text_free(&next);
    return clear;
}

bool numbered_add(Numbered *files, const Text *contents, Error *error) {
    if (!files->waiting)
        files->waiting = file_batch_new();
    Text path = {0};
    numbered_name(files->pattern, files->count++, &path);
    const bool ok = file_batch_add(files->waiting, path.bytes, contents, error);
    text_free(&path);
    return ok;
}

bool numbered_finish(Numbered *files, Error *error) {
    return file_batch_finish(files->waiting, error);
}

void numbered_abandon(Numbered *files) {
    file_batch_free(files->waiting);
    files->waiting = NULL;
}
