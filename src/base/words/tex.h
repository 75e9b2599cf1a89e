// Reads the maths that an author writes between dollar signs, which is a small part of TeX's:
// ^ and _, groups in braces, \frac, \sqrt, \vec, \text, Greek letters and the usual signs.
#pragma once

#include "base/error.h"
#include "base/text.h"

// Appends it as formulas in the sense of notation.h, with a space wherever a line may break between
// them. A refusal names the fault and appends nothing. `\val{name}` is set as its name, so the
// caller puts the values in first.
bool tex_read(const char *text, int length, Text *formulas, Error *error);
