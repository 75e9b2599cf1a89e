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

void cli_warn_of_boxes(const Measure *measure) {
    if (measure->lacking.count > 0)
        fprintf(stderr, "leadshot: warning: %s\n", lacking_warning(&measure->lacking).text);
}
