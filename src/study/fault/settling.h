// How far the search for a shot's causes and its repair has got. Both fly the scene again many
// times, which can take seconds, so they stop when their work is spent and go on from here.
#pragma once

#include "study/fault/kind.h"

// How one experiment on the causes ended.
typedef struct CauseFinding {
    bool success;
    double miss, flight;
    int64_t script_work; // on the solver's script
} CauseFinding;

// From worst to best.
typedef enum Mending { MENDS_NOTHING, MENDS_BY_LUCK, MENDS_THE_MISS, MENDS_ALL } Mending;

// Starts as {0}.
typedef struct Repairing {
    int looks;           // made so far for a meeting that some edit could bring within reach
    int size;            // of the sets of edits that are being tried; 0 until a meeting is found
    uint32_t tried;      // the last of those sets, with a bit for each edit
    int64_t script_work; // on the solver's script
    Mending best;
    Fault fault; // with the first of the best repairs
} Repairing;

typedef struct Settling {
    int64_t work;           // since the study's sketch began, as Result counts it
    CauseFinding *findings; // in the order that they are asked for
    int finding_count, finding_capacity;
    Repairing repairing;
} Settling;
