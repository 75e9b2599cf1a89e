// A formula's working as it would go on a blackboard: each line says in words what is done, and
// then does it with the scene's own numbers. The quadratic is derived from Pythagoras.
#pragma once

#include "study/shot/study.h"

enum { DERIVATION_MAX_LINES = 12 };

typedef struct DerivedLine {
    int step; // from which it is shown; 0 for the line that the rest follow from
    Label note;
    Sentence maths; // in base/words/notation.h
    Sentence more;  // for whoever asks
} DerivedLine;

typedef struct Derivation {
    int count;
    DerivedLine lines[DERIVATION_MAX_LINES];
} Derivation;

// A search has no lines.
void derivation_of(const Study *study, Derivation *derivation);
