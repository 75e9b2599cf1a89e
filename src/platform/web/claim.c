#include "platform/claim.h"

#include "platform/web/host.h"

#include <stdlib.h>
#include <string.h>

struct Claim {
    char *path;
};

Claim *claim_take(const char *path) {
    Claim *claim = claim_is_held(path) ? NULL : malloc(sizeof *claim);
    if (!claim)
        return NULL;
    claim->path = strdup(path);
    host_claim(path, true);
    return claim;
}

void claim_release(Claim *claim) {
    if (!claim)
        return;
    host_claim(claim->path, false);
    free(claim->path);
    free(claim);
}

bool claim_is_held(const char *path) {
    return host_is_claimed(path);
}
