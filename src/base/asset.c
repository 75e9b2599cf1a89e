#include "base/asset.h"

#include <string.h>

const Asset *asset_find(const char *name) {
    for (const Asset *const *asset = asset_index; *asset; asset++)
        if (strcmp((*asset)->name, name) == 0)
            return *asset;
    return NULL;
}
