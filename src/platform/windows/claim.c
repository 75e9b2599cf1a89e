// The lock is a hidden file beside the one that is claimed, which nobody else may open and which
// Windows removes when the process ends.
#include "platform/claim.h"

#include "platform/windows/wide.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

struct Claim {
    HANDLE file;
};

static HANDLE lock(const char *path, DWORD creation) {
    const char *name = path + strlen(path);
    while (name > path && !storage_is_separator(name[-1]))
        name--;
    char beside[STORAGE_MAX_PATH];
    if (snprintf(beside, sizeof beside, "%.*s.%s.lock", (int)(name - path), path, name) >=
        STORAGE_MAX_PATH)
        beside[0] = '\0';
    return CreateFileW(wide_of(beside).text, GENERIC_WRITE, 0, NULL, creation,
                       FILE_ATTRIBUTE_HIDDEN | FILE_FLAG_DELETE_ON_CLOSE, NULL);
}

Claim *claim_take(const char *path) {
    Claim *claim = malloc(sizeof *claim);
    if (claim && (claim->file = lock(path, OPEN_ALWAYS)) != INVALID_HANDLE_VALUE)
        return claim;
    free(claim);
    return NULL;
}

void claim_release(Claim *claim) {
    if (claim)
        CloseHandle(claim->file);
    free(claim);
}

bool claim_is_held(const char *path) {
    HANDLE file = lock(path, OPEN_EXISTING);
    if (file == INVALID_HANDLE_VALUE)
        return GetLastError() == ERROR_SHARING_VIOLATION;
    CloseHandle(file);
    return false;
}
