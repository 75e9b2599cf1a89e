#include "cli/commands.h"
#include "platform/process.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

// ASCII reads the same in every code page, and some CSV has its mark already.
static bool lacks_mark(const char *text) {
    const char *at = text;
    while (*at && (unsigned char)*at < 0x80)
        at++;
    return *at && !text_starts_with(text, BYTE_ORDER_MARK);
}

bool cli_print(Text *text, Error *error) {
    if (lacks_mark(text_string(text)) && process_output_needs_mark())
        fputs(BYTE_ORDER_MARK, stdout);
    fwrite(text_string(text), 1, (size_t)text->length, stdout);
    const bool ok = (fflush(stdout) == 0 && !ferror(stdout)) ||
                    error_system(error, "cannot write to standard output: {cause}",
                                 AS_TEXT("cause", strerror(errno)));
    text_free(text);
    return ok;
}

void cli_warn(Sentence warning) {
    if (*warning.text)
        fprintf(stderr, VERBATIM("leadshot: %s: %s\n"), tr("warning"), warning.text);
}
