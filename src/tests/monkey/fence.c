// The product makes no links, so a path that resolves to somewhere inside stays inside.
#include "tests/monkey/fence.h"

#include "base/file.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

static char *yard;

void fence_raise(void) {
    yard = realpath(".", NULL);
    if (!yard)
        abort();
}

void fence_lift(void) {
    free(yard);
    yard = NULL;
}

// A file that does not exist yet is judged by its folder.
static char *resolve(const char *path) {
    char *real = realpath(path, NULL);
    if (real || errno != ENOENT)
        return real;
    Text folder = {0};
    text_add(&folder, "%.*s.", (int)(file_name(path) - path), path);
    real = realpath(folder.bytes, NULL);
    text_free(&folder);
    return real;
}

// Sets errno when it refuses.
static bool allowed(const char *path) {
    if (!yard)
        return true;
    char *real = resolve(path);
    if (!real)
        return false;
    const size_t length = strlen(yard);
    const bool inside =
        strncmp(real, yard, length) == 0 && (real[length] == '/' || real[length] == '\0');
    free(real);
    errno = EACCES;
    return inside;
}

#define WRAPS(type, name, parameters)                                                              \
    type __real_##name parameters;                                                                 \
    type __wrap_##name parameters;                                                                 \
    type __wrap_##name parameters

WRAPS(int, open, (const char *path, int flags, ...)) {
    va_list arguments;
    va_start(arguments, flags);
    const int mode = flags & O_CREAT ? va_arg(arguments, int) : 0;
    va_end(arguments);
    return allowed(path) ? __real_open(path, flags, mode) : -1;
}

WRAPS(FILE *, fopen, (const char *path, const char *mode)) {
    return allowed(path) ? __real_fopen(path, mode) : NULL;
}

WRAPS(DIR *, opendir, (const char *path)) {
    return allowed(path) ? __real_opendir(path) : NULL;
}

WRAPS(int, mkdir, (const char *path, mode_t mode)) {
    return allowed(path) ? __real_mkdir(path, mode) : -1;
}

WRAPS(int, rename, (const char *from, const char *to)) {
    return allowed(from) && allowed(to) ? __real_rename(from, to) : -1;
}

WRAPS(int, remove, (const char *path)) {
    return allowed(path) ? __real_remove(path) : -1;
}
