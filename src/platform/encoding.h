// Text in other encodings.
#pragma once

#include <stdbool.h>
#include <stddef.h>

// Writes UTF-8 to `out`, which has room for `*written` bytes, and then sets that to how many it
// wrote. False when the text is not whole UTF-16.
bool encoding_from_utf16(const char *bytes, size_t size, bool big_endian, char *out,
                         size_t *written);
