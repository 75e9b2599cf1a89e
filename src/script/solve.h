// Runs a script's `solve`. Numbers here are in pixels and frames; the script sees its own units.
#pragma once

#include "script/error.h"

// The search that the script's `gap` and `slope` ask. It is defined by whoever calls.
typedef struct Search Search;

typedef struct ScriptQuestion {
    double speed, tolerance, horizon;
    Search *search;
    double (*gap)(Search *search, double t, int line);
    double (*slope)(Search *search, double t);
    const int64_t *readings; // the work that those two have done so far
    bool wants_lines;        // otherwise, lines may be 0 or wrong
} ScriptQuestion;

typedef struct ScriptAnswer {
    double time; // NaN for no shot, and after an error
    int line;    // of the `return`
    int work;
} ScriptAnswer;

ScriptAnswer script_solve(Script *script, const ScriptQuestion *question, ScriptError *error);
