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
    return strncmp(text, start, strlen(start)) == 0;
}

void text_free(Text *text) {
    free(text->bytes);
    *text = (Text){0};
}

// As snprintf would with "%s", which is most of what a frame formats, and slow there.
static int copy_into(char *to, int size, const char *text) {
    const int length = (int)strnlen(text, (size_t)size);
    const int kept = length < size ? length : size - 1;
    memcpy(to, text, (size_t)kept);
    to[kept] = '\0';
    return length;
}

// Text that does not fit is cut between letters, and says so with an ellipsis.
PRINTF_LIKE(3, 0)
static void format_into(char *to, int size, const char *format, va_list arguments) {
    static const char ellipsis[] = "…";
    const int length = strcmp(format, "%s") == 0
                           ? copy_into(to, size, va_arg(arguments, const char *))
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
