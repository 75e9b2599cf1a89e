// A page uses this too, on Emscripten's files in memory.
#include "platform/storage.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#ifdef __APPLE__
#define st_mtim st_mtimespec
#endif

enum { MAX_LINKS = 40 };

static int cause_of(int result) {
    return result < 0 ? errno : 0;
}

int storage_stamp(const char *path, Stamp *stamp) {
    struct stat status;
    *stamp = (Stamp){0};
    if (stat(path, &status) != 0)
        return errno;
    *stamp = (Stamp){.kind = S_ISREG(status.st_mode)   ? STORED_FILE
                             : S_ISDIR(status.st_mode) ? STORED_FOLDER
                                                       : STORED_DEVICE,
                     .size = status.st_size,
                     .seconds = status.st_mtim.tv_sec,
                     .nanoseconds = status.st_mtim.tv_nsec,
                     .permissions = status.st_mode & 0777};
    return 0;
}

int storage_check_writable(const char *path) {
    return cause_of(access(path, W_OK));
}

// realpath would fail on a link whose file does not exist yet.
void storage_follow_links(char path[STORAGE_MAX_PATH]) {
    char target[STORAGE_MAX_PATH];
    for (int i = 0; i < MAX_LINKS; i++) {
        const ssize_t count = readlink(path, target, sizeof target);
        if (count <= 0)
            return;
        const char *slash = strrchr(path, '/');
        const ssize_t kept = target[0] == '/' || !slash ? 0 : slash + 1 - path;
        if (kept + count >= STORAGE_MAX_PATH)
            return;
        memcpy(path + kept, target, (size_t)count);
        path[kept + count] = '\0';
    }
}

int storage_open(const char *path, Opening opening, Stream *stream) {
    const int flags = opening == OPEN_TO_READ  ? O_RDONLY
                      : opening == OPEN_DEVICE ? O_WRONLY
                                               : O_RDWR | O_CREAT | O_EXCL;
    stream->number = open(path, flags | O_CLOEXEC, 0666);
    if (stream->number < 0)
        return errno;
    if (opening == OPEN_SCRATCH)
        remove(path);
    return 0;
}

void storage_set_permissions(Stream stream, unsigned permissions) {
    (void)fchmod(stream.number, (mode_t)permissions);
}

// Some file systems cannot sync, and say so.
int storage_sync(Stream stream) {
    const int cause = cause_of(fsync(stream.number));
    return cause == EINVAL || cause == ENOTSUP ? 0 : cause;
}

int storage_rename(const char *from, const char *to) {
    return cause_of(rename(from, to));
}

int storage_remove(const char *path) {
    return cause_of(remove(path));
}

int storage_make_folder(const char *path) {
    return cause_of(mkdir(path, 0777));
}

int storage_list(const char *folder, StorageVisit visit, void *context) {
    DIR *listing = opendir(folder);
    if (!listing)
        return errno;
    for (const struct dirent *item = readdir(listing); item; item = readdir(listing))
        if (strcmp(item->d_name, ".") != 0 && strcmp(item->d_name, "..") != 0)
            visit(context, item->d_name, item->d_name[0] == '.');
    closedir(listing);
    return 0;
}

bool storage_is_separator(char character) {
    return character == '/';
}

char storage_separator(void) {
    return '/';
}

size_t storage_root_length(const char *path) {
    return path[0] == '/';
}

bool storage_has_drives(void) {
    return false;
}
