// places_pick is in imports.js.
#include "platform/places.h"

#include "platform/web/host.h"

const char *places_home(void) {
    return NULL;
}

// The user never sees this folder, so names are given without it.
void places_working(char path[STORAGE_MAX_PATH]) {
    path[0] = '\0';
}

void places_address(char address[STORAGE_MAX_PATH]) {
    host_address(address, STORAGE_MAX_PATH);
}

int places_deliver(const char *finished, const char *path) {
    host_download(finished, path);
    return storage_remove(finished);
}
