#include "base/utf8.h"

#include <string.h>
#include <utf8proc.h>

static bool continues(char byte) {
    return ((unsigned char)byte & 0xC0U) == 0x80U;
}

Utf8 utf8_decode(const char *text) {
    utf8proc_int32_t code;
    const int size = (int)utf8proc_iterate((const utf8proc_uint8_t *)text, -1, &code);
    return size > 0 ? (Utf8){(uint32_t)code, size, true} : (Utf8){0xFFFD, 1, false};
}

Utf8Bytes utf8_encode(uint32_t code) {
    Utf8Bytes bytes = {{0}};
    utf8proc_encode_char((utf8proc_int32_t)code, (utf8proc_uint8_t *)bytes.text);
    return bytes;
}

bool utf8_valid(const char *text) {
    while (*text) {
        const Utf8 letter = utf8_decode(text);
        if (!letter.valid)
            return false;
        text += letter.size;
    }
    return true;
}

int utf8_length(const char *text) {
    int letters = 0;
    for (; *text; text++)
        letters += !continues(*text);
    return letters;
}

int utf8_previous(const char *text, int at) {
    while (at > 0 && continues(text[--at])) {
    }
    return at;
}

void utf8_copy(char *to, size_t size, const char *from) {
    size_t length = strnlen(from, size - 1);
    while (length > 0 && continues(from[length]))
        length--;
    memmove(to, from, length);
    to[length] = '\0';
}
