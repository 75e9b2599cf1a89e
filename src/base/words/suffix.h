// The unit at the end of a typed value. Private to this folder.
#pragma once

#include "base/error.h"
#include "base/words/units.h"

// How many of the scene's own unit make one of `suffix`, which is in lower case, with ' for a
// degree sign and ^2 for a square. A refusal reads on from the value that was typed.
bool suffix_size(const Units *units, Dimension dimension, const char *suffix, double *size,
                 Error *error);
