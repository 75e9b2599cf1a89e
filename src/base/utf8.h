// All text in the program is UTF-8.
#pragma once

#include "base/common.h"

typedef struct Utf8 {
    uint32_t code; // U+FFFD when not valid
    int size;      // bytes used; 1 when not valid
    bool valid;
} Utf8;

// The letter that a NUL-terminated text starts with.
Utf8 utf8_decode(const char *text);
typedef struct Utf8Bytes {
    char text[5];
} Utf8Bytes;

Utf8Bytes utf8_encode(uint32_t code);
bool utf8_valid(const char *text);
// In letters, for setting text out in columns: printf counts bytes, and a minus sign is three.
int utf8_length(const char *text);
// Where the letter before byte `at` starts; 0 at the start.
int utf8_previous(const char *text, int at);
// Copies as many whole letters as fit, and always terminates.
void utf8_copy(char *to, size_t size, const char *from);
