// The lock is on a hidden file beside the one that is claimed. One that a killed process left is
// removed by whoever next asks about it.
#define _DEFAULT_SOURCE // flock, since the locks of POSIX do not exclude within a process
#include "platform/claim.h"

#include "platform/storage.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

struct Claim {
    int file;
    char path[STORAGE_MAX_PATH];
};

static bool still_named(const Claim *claim) {
    struct stat held;
    struct stat named;
    return fstat(claim->file, &held) == 0 && stat(claim->path, &named) == 0 &&
           held.st_ino == named.st_ino;
}

static int lock(Claim *claim, const char *path, int flags) {
    const char *slash = strrchr(path, '/');
    const char *name = slash ? slash + 1 : path;
    if (snprintf(claim->path, sizeof claim->path, "%.*s.%s.lock", (int)(name - path), path, name) >=
        STORAGE_MAX_PATH)
        return ENAMETOOLONG;
    // The last holder may remove the file between our opening and locking it.
    for (;;) {
        claim->file = open(claim->path, O_RDWR | O_CLOEXEC | flags, 0666);
        if (claim->file < 0)
            return errno;
        const int cause = flock(claim->file, LOCK_EX | LOCK_NB) == 0 ? 0 : errno;
        if (!cause && still_named(claim))
            return 0;
        close(claim->file);
        if (cause)
            return cause;
    }
}

static void unlock(const Claim *claim) {
    remove(claim->path);
    close(claim->file);
}

Claim *claim_take(const char *path) {
    Claim *claim = malloc(sizeof *claim);
    if (claim && lock(claim, path, O_CREAT) == 0)
        return claim;
    free(claim);
    return NULL;
}

void claim_release(Claim *claim) {
    if (claim)
        unlock(claim);
    free(claim);
}

bool claim_is_held(const char *path) {
    Claim claim = {.file = -1};
    const int cause = lock(&claim, path, 0);
    if (!cause)
        unlock(&claim);
    return cause == EWOULDBLOCK;
}
