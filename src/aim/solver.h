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
    int extra_work;  // what it cost besides those, counted as they are
    // What stopped it, if anything did. It then fires nothing, and a trace has the whole error.
    ScriptFault fault;
} Solution;

typedef enum SolverFamily { FAMILY_GUESS, FAMILY_SEARCH, FAMILY_FORMULA } SolverFamily;

// What a solver assumes about the bullet taking on the shooter's velocity. One that makes its own
// assumption knows of no current either.
typedef enum Inheritance { INHERITANCE_AS_SET, INHERITANCE_NEVER, INHERITANCE_ALWAYS } Inheritance;

// Code outside a solver's own file asks for a trait or a role, never for its name.
typedef struct Solver {
    const char *name;        // in files: "quadratic-naive"
    const char *title;       // its one name for people: "Unchecked quadratic"
    const char *description; // a plain sentence or two, as a template for say()
    const char *summary;     // for `list solvers`
    SolverFamily family;
    Arithmetic arithmetic;     // what it offers besides double; double when nothing
    const char *start_key;     // the scene key of its first try, or NULL
    const char *step_key;      // the scene key of its step, or NULL
    const char *tolerance_key; // the scene key of its tolerance, or NULL
    const char *script_key;    // the scene key of the Lua that it runs, or NULL
    bool uses_horizon;
    bool has_lua;       // assets/lua holds a version of it, under its name
    const char *source; // the asset that holds its code, in a shown region of its name; or NULL

    int tries; // after which a search gives up
    Inheritance inheritance;
    bool no_lead;    // it aims at where the target is
    bool even_steps; // every step is the same, so it is never nearer a root than it happens to land
    bool marches; // it passes no root, until the gap is within `tolerance` or the horizon is passed
    bool retraces;      // it comes back to times that it has tried
    bool feeds_back;    // the next try is the flight time to the last one's place
    bool follows_slope; // the next try is where a tangent or a chord reaches zero
    bool careful;       // it takes the earliest root wherever its number type has the digits
    bool fires_anyway;  // even when it has given up
    bool flies_trials;  // a try is a whole shot at some angle, so it needs no round reach
    bool races;         // until the user picks the racers

    double (*step)(const SolverSettings *settings); // the value of `step_key`, or NULL
    Solution (*solve)(const Problem *problem, Trace *trace);
    // For one that flies trials: the same, starting from the aim for a given root of bdif.
    Solution (*solve_from)(const Problem *problem, double root);
} Solver;

// The parts that the program needs some solver to play.
typedef enum SolverRole {
    ROLE_OPENING,      // in a scene that names none
    ROLE_SAFE_SEARCH,  // repairs a search
    ROLE_SAFE_FORMULA, // repairs a formula for the time, or a shot with no lead
    ROLE_SAFE_ANGLE,   // repairs a rule for the angle
    ROLE_TRIALS,       // repairs an aim that leaves out quadratic drag
    ROLE_COUNT
} SolverRole;

enum { SOLVER_COUNT = 15 };

// The evaluations after which a search gives up.
enum { SCAN_TRIES = 1000, HALVING_TRIES = 52, TEXTBOOK_TRIES = 200, EARLIEST_TRIES = 100000 };

const Solver *solver_at(int row);
// The row of that name, or −1.
int solver_find(const char *name);
// The row of the solver that plays a role.
int solver_for(SolverRole role);
// Runs the solver that the problem's settings name. `trace` may be NULL, and is started afresh.
Solution solver_run(const Problem *problem, Trace *trace);
// The arithmetic that is really used: double where the solver does not offer the one asked for.
Arithmetic solver_arithmetic(const SolverSettings *settings);
// The problem as its solver sees it: one that is not a search predicts straight and ignores
// gravity and drag, and may make its own assumption about inherited velocity. Only one that flies
// trials knows of quadratic drag.
Problem solver_assumptions(const Problem *problem);

// The core of `quadratic`: the earliest t ≥ 0 with |r + v·t| = speed·t, or NaN.
double quadratic_time(Vec2 r, Vec2 v, double speed);

// "solved", "unreachable", "gave-up"
const char *outcome_name(Outcome outcome);
