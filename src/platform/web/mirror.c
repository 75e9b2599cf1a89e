#include "platform/mirror.h"

#include "platform/web/host.h"

bool mirror_exists(void) {
    return true;
}

void mirror_show(const char *json) {
    host_reflect(json);
}
