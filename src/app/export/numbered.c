#include "app/export/numbered.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

bool numbered_is_pattern(const char *path) {
    return strstr(file_name(path), "##") != NULL;
}

void numbered_name(const char *pattern, int number, Text *path) {
    const char *run = strstr(file_name(pattern), "##");
    const int digits = (int)strspn(run, "#");
    text_add(path, "%.*s%0*d%s", (int)(run - pattern), pattern, digits, number, run + digits);
}

typedef struct Names {
    Text hidden, real;
} Names;

static Names names_of(const Numbered *files, int number) {
    const char *pattern = files->pattern;
    Names names = {0};
    text_add(&names.hidden, "%.*s.leadshot-%ld-frame-%d.tmp", (int)(file_name(pattern) - pattern),
             pattern, (long)getpid(), number);
    numbered_name(pattern, number, &names.real);
    return names;
}

static void names_free(Names *names) {
    text_free(&names->hidden);
    text_free(&names->real);
}

static bool cannot_write(const Names *names, const char *cause, Error *error) {
    return error_set(error, ERROR_SYSTEM, "%s: cannot be written: %s", names->real.bytes, cause);
}

// A rename that would fail, or get round a file's being read-only, is found before any is made.
static bool check_place(const Names *names, Error *error) {
    struct stat old;
    if (stat(names->real.bytes, &old) != 0)
        return errno == ENOENT || cannot_write(names, strerror(errno), error);
    if (!S_ISREG(old.st_mode))
        return cannot_write(names, "it is not a plain file", error);
    return access(names->real.bytes, W_OK) == 0 || cannot_write(names, strerror(errno), error);
}

bool numbered_check_end(const Numbered *files, int count, Error *error) {
    Names names = names_of(files, count);
    const bool clear = access(names.real.bytes, F_OK) != 0 ||
                       error_set(error, ERROR_SYSTEM,
                                 "%s: a longer series is in the way, and would play on after these "
                                 "%d frames; remove it or choose another name",
                                 names.real.bytes, count);
    names_free(&names);
    return clear;
}

bool numbered_add(Numbered *files, const Text *contents, Error *error) {
    Names names = names_of(files, files->waiting);
    bool ok = check_place(&names, error);
    if (ok && !file_write(names.hidden.bytes, contents->bytes, (size_t)contents->length, error)) {
        // The message names the hidden file, which would mean nothing to the user.
        const Error told = *error;
        ok = cannot_write(&names, strrchr(told.message, ':') + 2, error);
    }
    files->waiting += ok;
    names_free(&names);
    return ok;
}

bool numbered_finish(Numbered *files, Error *error) {
    bool ok = true;
    while (ok && files->waiting > 0) {
        Names names = names_of(files, files->waiting - 1);
#ifdef _WIN32
        remove(names.real.bytes); // rename does not replace there
#endif
        ok = rename(names.hidden.bytes, names.real.bytes) == 0 ||
             cannot_write(&names, strerror(errno), error);
        files->waiting -= ok;
        names_free(&names);
    }
    return ok;
}

void numbered_abandon(Numbered *files) {
    while (files->waiting > 0) {
        Names names = names_of(files, --files->waiting);
        remove(names.hidden.bytes);
        names_free(&names);
    }
}
