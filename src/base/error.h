// Errors are for the user's mistakes and the machine's refusals; assertions are for ours.
// A function that can fail returns false and fills in an Error: one line that names the cause.
// A caller that does not need the cause passes NULL, unless the function says otherwise.
#pragma once

#include "base/common.h"

// The values are the exit statuses.
typedef enum ErrorKind { ERROR_NONE = 0, ERROR_SYSTEM = 1, ERROR_INPUT = 2 } ErrorKind;

typedef struct Error {
    ErrorKind kind;
    char message[1024];
} Error;

// For text that is finished: words go through error_input and error_system, in base/words/words.h.
// Both return false, so that `return error_set(...)` reads well. Control characters and bytes
// that are not UTF-8 become '?': a message may quote anything and is still one line of text.
bool error_set(Error *error, ErrorKind kind, const char *format, ...) PRINTF_LIKE(3, 4);
// Puts the place in front: "scene.json: " or "slide 3: ". The ": " is added here.
bool error_prefix(Error *error, const char *format, ...) PRINTF_LIKE(2, 3);
