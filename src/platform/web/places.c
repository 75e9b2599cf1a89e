#include "platform/places.h"

#include "platform/web/host.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

#define DATA "/data/"

int places_data(char path[STORAGE_MAX_PATH]) {
    snprintf(path, STORAGE_MAX_PATH, DATA);
    storage_make_folder(DATA);
    return host_open_storage(DATA) ? 0 : ENOBUFS;
}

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

int places_commit(const char *path) {
    Stamp stamp;
    if (strncmp(path, DATA, strlen(DATA)) == 0)
        return host_store(path) ? 0 : ENOBUFS;
    if (storage_stamp(path, &stamp) == 0)
        host_download(path);
    return 0;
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
