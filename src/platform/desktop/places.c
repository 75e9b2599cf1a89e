#include "platform/places.h"

#include <SDL.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

int places_data(char path[STORAGE_MAX_PATH]) {
    errno = 0;
    char *folder = SDL_GetPrefPath("", "leadshot");
    if (!folder)
        return errno ? errno : ENOENT;
    const bool fits = snprintf(path, STORAGE_MAX_PATH, "%s", folder) < STORAGE_MAX_PATH;
    SDL_free(folder);
    // SDL is content with a plain file of that name.
    return fits ? storage_check_writable(path) : ENAMETOOLONG;
}

const char *places_home(void) {
    return getenv(storage_has_drives() ? "USERPROFILE" : "HOME");
}

void places_working(char path[STORAGE_MAX_PATH]) {
    if (!getcwd(path, STORAGE_MAX_PATH))
        snprintf(path, STORAGE_MAX_PATH, ".");
}

void places_address(char address[STORAGE_MAX_PATH]) {
    address[0] = '\0';
}

int places_commit(const char *path) {
    (void)path;
    return 0;
}

bool places_system_picks(void) {
    return false;
}

void places_pick(const char *const *extensions, int count) {
    (void)extensions, (void)count;
}
