// How a solver did on a scene: its answer, flown against the truth, and the fault if one struck.
#pragma once

#include "aim/solver.h"
#include "sim/rules.h"
#include "sim/shot.h"

typedef enum Verdict {
    VERDICT_HIT,
    VERDICT_LATER_ROOT, // it hits, though an earlier intercept exists
    VERDICT_FALSE_HIT,  // it claims an intercept where none exists
    VERDICT_MISSED,     // a shot was possible, and it misses or fires nothing
    VERDICT_IMPOSSIBLE, // no intercept exists, and it claims none
    VERDICT_COUNT
} Verdict;

typedef struct Result {
    Solution solution;
    double true_time; // the judge's earliest intercept; NaN when there is none
    Shot shot;        // when solution.fires
    Verdict verdict;
} Result;

// One shot from frame 0. Allocates nothing; `trace` may be NULL.
Result result_of(const Rules *rules, Trace *trace);

// "hit", "later root", "false hit", "missed a possible shot", "impossible"
const char *verdict_name(Verdict verdict);
