// Naming what went wrong. A fault is diagnosed from the trace and the truth, so it is named
// whenever it strikes, even if the target is wide enough to be hit anyway.
#pragma once

#include "study/shot/study.h"

// Needs all the rest of the study. A failing verdict always gets a fault, unless the user chose
// the aim.
Fault fault_find(const Study *study);

// The rest is shared between the files that diagnose.

typedef enum Remedy {
    REMEDY_NONE,
    REMEDY_EARLIEST,
    REMEDY_QUADRATIC,
    REMEDY_TRIANGLE,
    REMEDY_DOUBLE,
    REMEDY_TURN,
    REMEDY_PATH,
    REMEDY_HORIZON,
    REMEDY_NO_DELAY
} Remedy;

typedef struct Finding {
    const char *name; // NULL for none
    Sentence why;
    Remedy remedy; // the first to try
    bool slight;   // the answer is rough or wasteful rather than wrong
} Finding;

// An error below this many pixels is not worth a word, as long as the shot hits.
#define FAULT_VISIBLE 0.5

// What the solver got wrong about its own picture of the future.
Finding fault_in_method(const Study *study);

// Tries the finding's remedy and then the general ones, and stores the first that mends the scene.
void fault_find_repair(const Study *study, Remedy remedy, Fault *fault);
