// What the libFuzzer targets share. A broken promise aborts, which libFuzzer reports.
#pragma once

#include "base/error.h"
#include "base/text.h"
#include "base/utf8.h"

#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static inline void fuzz_require(bool promise) {
    if (!promise)
        abort();
}

// With no room to spare after the NUL, so that reading past it is caught.
static inline Text fuzz_text(const uint8_t *data, size_t size) {
    char *bytes = calloc(size + 1, 1);
    fuzz_require(bytes != NULL);
    return (Text){memcpy(bytes, data, size), (int)size, (int)size + 1};
}

// A refusal is one line of text, and blames the input.
static inline void fuzz_check_refusal(const Error *error) {
    fuzz_require(error->kind == ERROR_INPUT && error->message[0] && utf8_valid(error->message) &&
                 !strchr(error->message, '\n'));
}
