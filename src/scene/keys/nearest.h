// Finds the known word that a misspelt one was most likely meant to be.
#pragma once

#include "base/text.h"

// Starts as {.typed = word}.
typedef struct Nearest {
    const char *typed;
    Label best;
    int distance;
} Nearest;

// Keeps `known` if it is nearer than all before it. Letter case does not count.
void nearest_offer(Nearest *nearest, const char *known);
