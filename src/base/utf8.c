#include "base/utf8.h"

#include <string.h>

static bool continues(char byte) {
    return ((unsigned char)byte & 0xC0U) == 0x80U;
}

Utf8 utf8_decode(const char *text) {
    static const uint32_t least[] = {0, 0, 0x80, 0x800, 0x10000};
    const Utf8 broken = {0xFFFD, 1, false};
    const unsigned first = (unsigned char)text[0];
    if (first < 0x80)
        return (Utf8){first, 1, true};
    if (first < 0xC0 || first > 0xF4)
        return broken;
    const int size = 2 + (first >= 0xE0) + (first >= 0xF0);
    uint32_t code = first & (0x7FU >> size);
    for (int i = 1; i < size; i++) {
        if (!continues(text[i]))
            return broken;
        code = code << 6 | ((unsigned char)text[i] & 0x3FU);
    }
    if (code < least[size] || code > 0x10FFFF || (code >= 0xD800 && code <= 0xDFFF))
        return broken;
    return (Utf8){code, size, true};
}

Utf8Bytes utf8_encode(uint32_t code) {
    static const unsigned first[] = {0, 0, 0xC0, 0xE0, 0xF0};
    const int size = 1 + (code >= 0x80) + (code >= 0x800) + (code >= 0x10000);
    Utf8Bytes bytes = {{0}};
    for (int i = size - 1; i > 0; i--, code >>= 6)
        bytes.text[i] = (char)(0x80U | (code & 0x3FU));
    bytes.text[0] = (char)(first[size] | code);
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
