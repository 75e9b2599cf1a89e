// Runs a script's `solve`. Numbers here are in pixels and frames; the script sees its own units.
#pragma once

#include "script/error.h"
#include "script/script.h"

// The search that the script's `gap` and `slope` ask. It is defined by whoever calls.
typedef struct Search Search;

typedef struct ScriptQuestion {
    double speed, tolerance, horizon;
    Search *search;
    double (*gap)(Search *search, double t, int line);
    double (*slope)(Search *search, double t);
    bool wants_lines; // otherwise, lines may be 0 or wrong
} ScriptQuestion;

typedef struct ScriptAnswer {
    double time; // NaN for no shot, and after an error
    int line;    // of the `return`
    int instructions;
} ScriptAnswer;

ScriptAnswer script_solve(const Script *script, const ScriptQuestion *question, ScriptError *error);
