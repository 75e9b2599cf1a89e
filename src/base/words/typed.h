// A number as people type it: "26 sin 40°", "50 km/h", "9 knots", "1 h 12 min", "7,4".
//
// It may have + − × ÷, brackets, ², sqrt, pi, and sin, cos and tan in degrees, and end in one
// unit. A decimal comma is read where it can mean nothing else.
#pragma once

#include "base/error.h"
#include "base/words/units.h"

enum { TYPED_MAX_BYTES = 400 };

typedef struct Typed {
    double shown; // in the given units, and finite
    bool has_unit;
} Typed;

// A unit must suit the dimension, and lengths cannot cross between pixels and real ones.
bool typed_read(const Units *units, Dimension dimension, const char *text, Typed *typed,
                Error *error);

// How many of the scene's own unit make one of `suffix`, which is in lower case, with ' for a
// degree sign and ^2 for a square. Returns NULL, or else why not: a template with what was {typed}
// and the {unit} that was expected.
const char *suffix_size(const Units *units, Dimension dimension, const char *suffix, double *size);
