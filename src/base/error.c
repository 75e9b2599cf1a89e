#include "base/error.h"

#include "base/utf8.h"

#include <stdarg.h>
#include <stdio.h>

bool error_set(Error *error, ErrorKind kind, const char *format, ...) {
    if (!error)
        return false;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(error->message, sizeof error->message, format, arguments);
    va_end(arguments);
    error->kind = kind;
    for (char *at = error->message; *at;) {
        const Utf8 letter = utf8_decode(at);
        if (!letter.valid || letter.code < ' ' || letter.code == 127)
            *at = '?';
        at += letter.size;
    }
    return false;
}

bool error_prefix(Error *error, const char *format, ...) {
    if (!error)
        return false;
    // A very long path must leave room for the cause.
    char place[400];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(place, sizeof place, format, arguments);
    va_end(arguments);
    const Error cause = *error;
    return error_set(error, cause.kind, "%s: %s", place, cause.message);
}
