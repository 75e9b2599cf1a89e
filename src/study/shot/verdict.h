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
    VERDICT_IMPOSSIBLE, // the judge finds no intercept (see `searched_to`), and it claims none
    VERDICT_COUNT,      // of those above, which are what a method can earn
    // The goal is not to meet, and they do not. No map or race has it.
    VERDICT_PASSES = VERDICT_COUNT
} Verdict;

typedef struct Result {
    Solution solution; // what is fired: the answer, or the aim by hand or at the nth intercept
    Solution answer;   // the solver's own
    double true_time;  // the judge's earliest intercept; NaN when there is none
    double true_angle; // the barrel's for it, where the reach is no circle to work that out from
    double late_time;  // in its place, one that lies beyond the horizon; else NaN
    // With neither: how far the judge looked, or NaN when it proved that there is no intercept.
    double searched_to;
    double duration; // how far the shot is followed
    bool claimed;    // `solution` says that it is an intercept; a guess never does
    Shot shot;       // when solution.fires
    Verdict verdict;
    int64_t work;           // what all this cost, in evaluations and readings of the path
    int64_t script_work;    // the part of that which went on scripts
    ScriptError path_error; // that ends the target's path while the shot is followed
} Result;

// One shot from frame 0. Only a script allocates; `trace` may be NULL.
Result result_of(const Rules *rules, Trace *trace);
// Only the aim, the earliest intercept and the work: it has no shot and no verdict.
Result result_unflown(const Rules *rules);

// The verdict of result_of, without working out what does not bear on it. Sets `work` as in Result.
Verdict verdict_alone(const Rules *rules, int64_t *work);

// "hit", "later root", "false hit", "missed a possible shot", "impossible", "passes"
const char *verdict_name(Verdict verdict);

// The earliest intercept, on either side of the horizon; NaN when no shot is possible.
double result_earliest(const Result *result);
// What stopped the solver or the target's path, if anything did. The verdict is then not told.
ScriptFault result_fault(const Result *result);
// Whether a shot is fired and hits.
bool result_hit(const Result *result);
// Whether it has not hit, but is still closing on the target where it stops being followed.
bool result_cut_short(const Result *result);
// Whether the verdict is a failure: a later root, a false hit or a possible shot missed.
bool verdict_fails(Verdict verdict);
