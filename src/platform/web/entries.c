// The rest of entries.h is in imports.js.
#include "platform/entries.h"

#include "platform/web/host.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

int entries_put(const char *home, const char *id, const char *text) {
    (void)home;
    return host_put(id, text) ? 0 : ENOBUFS;
}

void entries_list(const char *home, const char *folder, EntryVisit visit, void *context) {
    (void)home;
    char *lines = host_list(folder), *rest = NULL;
    for (char *line = strtok_r(lines, "\n", &rest); line; line = strtok_r(NULL, "\n", &rest))
        visit(context, strchr(line, ' ') + 1, strtod(line, NULL) / 1000);
    free(lines);
}
