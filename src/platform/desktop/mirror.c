#include "platform/mirror.h"

bool mirror_exists(void) {
    return false;
}

void mirror_show(const char *json) {
    (void)json;
}
