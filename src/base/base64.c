#include "base/base64.h"

#include <ctype.h>
#include <string.h>

static const char DIGITS[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
enum { BYTES_A_LINE = 57 };

void base64_encode(Text *to, const char *bytes, size_t count) {
    for (size_t at = 0; at < count; at += 3) {
        uint32_t bits = 0;
        for (size_t i = 0; i < 3; i++)
            bits = bits << 8 | (at + i < count ? (unsigned char)bytes[at + i] : 0U);
        char group[] = "====\n";
        for (size_t i = 0; i < 4 && at + i <= count; i++)
            group[i] = DIGITS[bits >> (18 - 6 * i) & 63];
        text_add_bytes(to, group, at + 3 >= count || (at + 3) % BYTES_A_LINE == 0 ? 5 : 4);
    }
}

bool base64_decode(Text *to, const char *digits, size_t count) {
    uint32_t bits = 0;
    int held = 0;
    size_t seen = 0;
    bool padded = false;
    for (size_t at = 0; at < count; at++) {
        if (isspace((unsigned char)digits[at]))
            continue;
        seen++;
        if (digits[at] == '=') {
            padded = true;
            continue;
        }
        const char *digit = memchr(DIGITS, digits[at], sizeof DIGITS - 1);
        if (!digit || padded)
            return false;
        bits = bits << 6 | (uint32_t)(digit - DIGITS);
        held += 6;
        if (held >= 8) {
            held -= 8;
            const unsigned char byte = (unsigned char)(bits >> held);
            text_add_bytes(to, (const char *)&byte, 1);
        }
    }
    return seen % 4 == 0;
}
