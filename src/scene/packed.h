// Bytes as letters that survive mail, chat and an address bar: zlib's format, in base64's URL
// alphabet without padding. They end in a checksum, so a loss or a change is known.
//
// A lesson is packed with an edition of a built-in lesson as zlib's preset dictionary (RFC 1950),
// so one that is the same or nearly so takes few letters. The data names the edition by its
// Adler-32.
#pragma once

#include "base/text.h"

typedef enum Unpacked {
    UNPACKED_WHOLE,
    UNPACKED_SHORT,
    UNPACKED_DAMAGED,
    UNPACKED_UNKNOWN_EDITION,
    UNPACKED_TOO_LARGE
} Unpacked;

// Appends the letters, on one line.
void packed_write(const Text *bytes, Text *letters);
// Takes them as mail leaves them: wrapped, quoted, and with anything after them. Appends what it
// can to `bytes`, and stops once that is past `most`.
Unpacked packed_read(const char *letters, int most, Text *bytes);
