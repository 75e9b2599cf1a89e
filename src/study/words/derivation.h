// A method's working as a pupil would write it, from the values as they were posed to the answer
// that was asked for. Each line says in words what is done, and then does it with the numbers.
#pragma once

#include "study/shot/study.h"

enum { DERIVATION_MAX_LINES = 24 };

// Short of room, the lines that matter least are left out first. No later line uses one that
// is NEED_IN_PASSING, so that goes as soon as the answer is reached.
typedef enum Need { NEED_ALWAYS, NEED_ARITHMETIC, NEED_IN_PASSING } Need;

typedef struct DerivedLine {
    int step; // from which it is shown; 0 for those that the rest follow from
    Need need;
    bool flown;       // it tells what became of the shot, so it waits for that
    Sentence note;    // empty when the line goes on from the one before
    Sentence maths;   // in base/words/notation.h
    const char *more; // a template, for whoever asks
} DerivedLine;

typedef struct Derivation {
    int count;
    DerivedLine lines[DERIVATION_MAX_LINES];
} Derivation;

// A formula's lines. A search has none.
void derivation_of(const Study *study, Derivation *derivation);

// A number as the working rounds it, for the sentences and the plots that stand beside that.
Quantity derivation_number(const Terms *terms, Quantity quantity);
