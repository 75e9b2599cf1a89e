#include "platform/places.h"

#include "platform/web/host.h"

#include <stdio.h>
#include <string.h>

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

bool places_system_picks(void) {
    return true;
}

void places_pick(const char *const *extensions, int count) {
    char accepted[256] = "";
    for (int i = 0; i < count; i++) {
        const size_t length = strlen(accepted);
        snprintf(accepted + length, sizeof accepted - length, "%s.%s", i ? "," : "", extensions[i]);
    }
    host_pick(accepted);
}
