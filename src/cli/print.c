#include "cli/commands.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

bool cli_print(Text *text, Error *error) {
    fwrite(text_string(text), 1, (size_t)text->length, stdout);
    const bool ok =
        (fflush(stdout) == 0 && !ferror(stdout)) ||
        error_set(error, ERROR_SYSTEM, "cannot write to standard output: %s", strerror(errno));
    text_free(text);
    return ok;
}
