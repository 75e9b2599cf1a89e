#include "platform/places.h"

#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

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

int places_deliver(const char *finished, const char *path) {
    return storage_rename(finished, path);
}

void places_pick(const char *endings) {
    (void)endings;
}
