#include "base/text.h"

#include "base/memory.h"
#include "base/utf8.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

void text_add(Text *text, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const int count = vsnprintf(NULL, 0, format, arguments);
    va_end(arguments);
    GROW(text->bytes, text->capacity, text->length + count + 1);
    va_start(arguments, format);
    vsnprintf(text->bytes + text->length, (size_t)count + 1, format, arguments);
    va_end(arguments);
    text->length += count;
}

void text_add_bytes(Text *text, const char *bytes, size_t count) {
    GROW(text->bytes, text->capacity, text->length + (int)count + 1);
    if (count > 0)
        memcpy(text->bytes + text->length, bytes, count);
    text->length += (int)count;
    text->bytes[text->length] = '\0';
}

const char *text_string(const Text *text) {
    return text->bytes ? text->bytes : "";
}

bool text_starts_with(const char *text, const char *start) {
    while (*start && *text == *start) {
        text++;
        start++;
    }
    return !*start;
}

void text_free(Text *text) {
    free(text->bytes);
    *text = (Text){0};
}

// Whether a format only joins texts, with "%s" and "%.*s". Most of a frame's formats do.
static bool only_joins(const char *format) {
    for (const char *at = format; *at; at++)
        if (*at == '%' && at[1] != 's' && !text_starts_with(at + 1, ".*s"))
            return false;
    return true;
}

// As vsnprintf, which is several times slower, except that the length returned stops at `size`.
static int join_into(char *to, int size, const char *format, va_list arguments) {
    int length = 0;
    for (const char *at = format; *at && length < size; at++) {
        if (*at != '%') {
            to[length++] = *at;
            continue;
        }
        const bool limited = at[1] == '.';
        const int most = limited ? va_arg(arguments, int) : -1, room = size - length;
        const char *text = va_arg(arguments, const char *);
        const size_t count = strnlen(text, (size_t)(most < 0 ? room : min_int(most, room)));
        memcpy(to + length, text, count);
        length += (int)count;
        at += limited ? 3 : 1;
    }
    to[min_int(length, size - 1)] = '\0';
    return length;
}

// Text that does not fit is cut between letters, and says so with an ellipsis.
PRINTF_LIKE(3, 0)
static void format_into(char *to, int size, const char *format, va_list arguments) {
    static const char ellipsis[] = "…";
    const int length = only_joins(format) ? join_into(to, size, format, arguments)
                                          : vsnprintf(to, (size_t)size, format, arguments);
    if (length >= size)
        memcpy(to + utf8_previous(to, size - COUNT(ellipsis) + 1), ellipsis, sizeof ellipsis);
}

Label label(const char *format, ...) {
    Label result;
    result.mention = (Mention){0};
    va_list arguments;
    va_start(arguments, format);
    format_into(result.text, COUNT(result.text), format, arguments);
    va_end(arguments);
    return result;
}

Sentence sentence(const char *format, ...) {
    Sentence result;
    result.mention_count = 0;
    va_list arguments;
    va_start(arguments, format);
    format_into(result.text, COUNT(result.text), format, arguments);
    va_end(arguments);
    return result;
}

Label text_trimmed(const char *text, size_t length) {
    while (length > 0 && strchr(BLANK, *text))
        text++, length--;
    while (length > 0 && strchr(BLANK, text[length - 1]))
        length--;
    return label("%.*s", (int)length, text);
}
