#include "platform/clipboard.h"

#include "platform/web/host.h"

#include <stddef.h>

bool clipboard_write(const char *text) {
    return host_copy(text);
}

char *clipboard_read(void) {
    host_paste();
    return NULL;
}
