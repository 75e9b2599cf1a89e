// The unit at the end of a typed value. Private to this folder.
#pragma once

#include "base/words/units.h"

// How many of the scene's own unit make one of `suffix`, which is in lower case, with ' for a
// degree sign and ^2 for a square. Returns NULL, or else why not: a template with what was {typed}
// and the {unit} that was expected.
const char *suffix_size(const Units *units, Dimension dimension, const char *suffix, double *size);
