// The table of solvers. Adding one is a file in solvers/ and a row in solver.c.
#pragma once

#include "aim/problem.h"
#include "aim/trace.h"

// The method's own claim. Whether it is true is for the judge to say.
typedef enum Outcome { OUTCOME_SOLVED, OUTCOME_UNREACHABLE, OUTCOME_GAVE_UP } Outcome;

typedef struct Solution {
    Outcome outcome;
    double time;     // NaN when it names none
    bool fires;      // some methods give up and fire anyway
    Vec2 velocity;   // the bullet's, in the world, as it leaves
    int evaluations; // of bdif; a formula makes none
} Solution;

typedef enum SolverFamily { FAMILY_GUESS, FAMILY_SEARCH, FAMILY_FORMULA } SolverFamily;

typedef struct Solver {
    const char *name;    // "quadratic-naive"
    const char *label;   // for a small button: "naive"
    const char *summary; // one plain sentence
    SolverFamily family;
    Arithmetic arithmetic;     // what it offers besides double; double when nothing
    const char *step_key;      // the scene key of its step, or NULL
    const char *tolerance_key; // the scene key of its tolerance, or NULL
    bool uses_horizon;
    const char *source; // the asset that holds its code, in a shown region of its name
    Solution (*solve)(const Problem *problem, Trace *trace);
} Solver;

enum { SOLVER_COUNT = 13 };

// The evaluations after which a search gives up.
enum { SCAN_TRIES = 1000, HALVING_TRIES = 52, TEXTBOOK_TRIES = 200, EARLIEST_TRIES = 100000 };

const Solver *solver_at(int row);
// The row of that name, or −1.
int solver_find(const char *name);
// Runs the solver that the problem's settings name. `trace` may be NULL, and is started afresh.
Solution solver_run(const Problem *problem, Trace *trace);
// The arithmetic that is really used: double where the solver does not offer the one asked for.
Arithmetic solver_arithmetic(const SolverSettings *settings);
// The problem as its solver sees it: one that is not a search predicts straight and ignores
// gravity, and may make its own assumption about inherited velocity.
Problem solver_assumptions(const Problem *problem);

// The core of `quadratic`: the earliest t ≥ 0 with |r + v·t| = speed·t, or NaN.
double quadratic_time(Vec2 r, Vec2 v, double speed);

// "solved", "unreachable", "gave-up"
const char *outcome_name(Outcome outcome);
