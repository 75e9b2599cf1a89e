// Base64, in which an SVG holds its scene: no editor's wrapping or indenting can change it.
#pragma once

#include "base/text.h"

// Appends lines of 76 digits, each ended by a newline.
void base64_encode(Text *to, const char *bytes, size_t count);
// Appends the bytes, skipping white space. False if anything else is amiss.
bool base64_decode(Text *to, const char *digits, size_t count);
