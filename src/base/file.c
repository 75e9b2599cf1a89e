// Bytes reach their final name only when they are all on the disk: they go to a hidden file in
// the same folder, which is then renamed. What Windows spells differently is at the top.
#include "base/file.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>
#include <unistd.h>

#ifdef _WIN32
#include <windows.h>
#define fsync _commit
#define fchmod(file, mode) 0
static int replace(const char *from, const char *to) {
    errno = EACCES;
    return MoveFileExA(from, to, MOVEFILE_REPLACE_EXISTING) ? 0 : -1;
}
#define readlink(path, to, size) (-1)
#else
#define O_BINARY 0
#define replace rename
#endif

enum { MAX_LINKS = 40, MAX_NUMBER = 999999 };

static bool cannot_read(const char *path, const char *cause, Error *error) {
    error_set(error, ERROR_INPUT, "cannot be read: %s", cause);
    return error_prefix(error, "%s", path);
}

static bool cannot_write(const char *path, int cause, Error *error) {
    error_set(error, ERROR_SYSTEM, "cannot be written: %s",
              cause == ENOENT   ? "its folder does not exist"
              : cause == EISDIR ? "it is a folder"
              : cause == ENOSPC ? "the disk is full"
                                : strerror(cause));
    return error_prefix(error, "%s", path);
}

// NULL, or why not. A pipe has no size to ask for, so the limit is held while reading too.
static const char *read_all(int file, Text *contents) {
    static const char too_large[] = "it is larger than the limit of 64 MiB";
    struct stat status;
    if (fstat(file, &status) != 0)
        return strerror(errno);
    if (S_ISDIR(status.st_mode))
        return "it is a folder";
    if (status.st_size > FILE_MAX_BYTES)
        return too_large;
    char block[1 << 16];
    for (size_t total = 0;;) {
        const ssize_t count = read(file, block, sizeof block);
        if (count < 0 && errno == EINTR)
            continue;
        if (count < 0)
            return strerror(errno);
        total += (size_t)count;
        if (total > FILE_MAX_BYTES)
            return too_large;
        text_add_bytes(contents, block, (size_t)count);
        if (count == 0)
            return NULL;
    }
}

bool file_read(const char *path, Text *contents, Error *error) {
    const int file = open(path, O_RDONLY | O_BINARY);
    if (file < 0)
        return cannot_read(path, errno == ENOENT ? "there is no such file" : strerror(errno),
                           error);
    const int before = contents->length;
    const char *cause = read_all(file, contents);
    close(file);
    if (!cause)
        return true;
    if (before == 0)
        text_free(contents);
    else
        contents->bytes[contents->length = before] = '\0';
    return cannot_read(path, cause, error);
}

// These return 0 or an errno value.
static int write_and_close(int file, const char *bytes, size_t size, bool sync) {
    int cause = 0;
    for (size_t done = 0; done < size && !cause;) {
        const ssize_t count = write(file, bytes + done, size - done);
        if (count >= 0)
            done += (size_t)count;
        else if (errno != EINTR)
            cause = errno;
    }
    // Some file systems cannot sync and say so; a late "disk full" is what matters.
    if (!cause && sync && fsync(file) != 0 && errno != EINVAL && errno != ENOTSUP)
        cause = errno;
    if (close(file) != 0 && !cause)
        cause = errno;
    return cause;
}

static int write_beside(const char *path, const struct stat *old, const char *bytes, size_t size) {
    Text temporary = {0};
    int file = -1;
    int cause = EEXIST;
    // mkstemp would ignore the umask.
    for (int i = 0; cause == EEXIST && i < MAX_NUMBER; i++) {
        temporary.length = 0;
        text_add(&temporary, "%.*s.leadshot-%ld-%d.tmp", (int)(file_name(path) - path), path,
                 (long)getpid(), i);
        file = open(text_string(&temporary), O_WRONLY | O_CREAT | O_EXCL | O_BINARY, 0666);
        cause = file < 0 ? errno : 0;
    }
    if (file >= 0) {
        // A FAT memory stick refuses this, and has no permissions to keep.
        if (old)
            (void)fchmod(file, old->st_mode & 0777);
        cause = write_and_close(file, bytes, size, true);
        if (!cause && replace(text_string(&temporary), path) != 0)
            cause = errno;
        if (cause)
            remove(text_string(&temporary));
    }
    text_free(&temporary);
    return cause;
}

// realpath would fail on a link whose file does not exist yet.
static void follow_links(Text *path) {
    char target[FILE_MAX_PATH];
    for (int i = 0; i < MAX_LINKS; i++) {
        const char *name = text_string(path);
        const ssize_t count = readlink(name, target, sizeof target);
        if (count <= 0)
            return;
        path->length = target[0] == '/' ? 0 : (int)(file_name(name) - name);
        text_add_bytes(path, target, (size_t)count);
    }
}

static int write_file(const char *path, const char *bytes, size_t size) {
    struct stat old;
    const bool exists = stat(path, &old) == 0;
    if (!exists && errno != ENOENT)
        return errno;
    // Renaming over a device or a pipe would destroy it.
    if (exists && !S_ISREG(old.st_mode)) {
        const int file = open(path, O_WRONLY | O_BINARY);
        return file < 0 ? errno : write_and_close(file, bytes, size, false);
    }
    // Renaming would get round a file's being read-only.
    if (exists && access(path, W_OK) != 0)
        return errno;
    Text real = {0};
    text_add(&real, "%s", path);
    follow_links(&real);
    const int cause = write_beside(text_string(&real), exists ? &old : NULL, bytes, size);
    text_free(&real);
    return cause;
}

bool file_write(const char *path, const char *bytes, size_t size, Error *error) {
    const int cause = write_file(path, bytes, size);
    return !cause || cannot_write(path, cause, error);
}

bool file_write_new(const char *folder, const char *stem, const char *extension,
                    const Text *contents, Text *path, Error *error) {
    const char *slash = *file_name(folder) ? "/" : "";
    Text name = {0};
    int file = -1;
    int cause = EEXIST;
    // O_EXCL claims the name, so that two programs cannot take the same one.
    for (int number = 1; cause == EEXIST && number <= MAX_NUMBER; number++) {
        name.length = 0;
        text_add(&name, "%s%s%s-%03d.%s", folder, slash, stem, number, extension);
        file = open(text_string(&name), O_WRONLY | O_CREAT | O_EXCL | O_BINARY, 0666);
        cause = file < 0 ? errno : 0;
    }
    if (file >= 0) {
        close(file);
        cause = write_beside(text_string(&name), NULL, contents->bytes, (size_t)contents->length);
        if (cause)
            remove(text_string(&name));
    }
    if (cause)
        cannot_write(text_string(&name), cause, error);
    else
        text_add(path, "%s", text_string(&name));
    text_free(&name);
    return !cause;
}

const char *file_name(const char *path) {
    const char *slash = strrchr(path, '/');
    const char *name = slash ? slash + 1 : path;
#ifdef _WIN32
    slash = strrchr(name, '\\');
    name = slash ? slash + 1 : name;
#endif
    return name;
}

bool file_has_extension(const char *path, const char *extension) {
    const char *dot = strrchr(file_name(path), '.');
    return dot && strcasecmp(dot + 1, extension) == 0;
}
