#include "platform/clipboard.h"

#include "base/words/language.h"
#include "platform/web/host.h"

#include <stddef.h>

const char *clipboard_write(const char *text) {
    return host_copy(text) ? NULL : tr("the browser does not let this page use the clipboard");
}

char *clipboard_read(void) {
    host_paste();
    return NULL;
}
