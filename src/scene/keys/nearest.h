// Finds the known word that a misspelt one was most likely meant to be.
#pragma once

#include "base/text.h"

// Starts as {.typed = word}.
typedef struct Nearest {
    const char *typed;
    Label best; // empty while nothing is near
    int distance;
} Nearest;

// Keeps `known` if it is near, and nearer than all before it. Letter case does not count.
void nearest_offer(Nearest *nearest, const char *known);
// The end of a refusal: `the nearest is "seed"`, or `otherwise` when nothing is near.
Label nearest_advice(const Nearest *nearest, const char *otherwise);
