// Stride forwards, and turn back with half the stride at each overshoot. As published: a stride can
// clear both roots, and it returns to times that it has already tried.
#include "aim/search.h"
#include "aim/solvers/all.h"
#include "base/words/language.h"

static Solution solve(const Problem *problem, Trace *trace) {
    const double tolerance = problem->settings.halving.tolerance;
    double t = 0, step = problem->settings.halving.step;
    Search state = search_start(problem, trace, tolerance), *search = &state;
    state.fixed = problem->settings.arithmetic == ARITHMETIC_FIXED;
    // shown: halving
    for (int tries = 0; tries < 52; tries++) {
        t += step;
        TRACE_MOVE(search, MOVE_STEP, t);
        double gap = bdif(search, t);
        TRACE_PROBE(search, t, gap);
        if (fabs(gap) < tolerance)
            return solved_at(search, t);
        bool overshot = step * gap < 0;
        if (overshot)
            step /= -2;
        TRACE_MOVE_IF(search, overshot, MOVE_REVERSE, t + step);
    }
    return fire_anyway(search, t);
    // end shown
}

static double first_step(const SolverSettings *settings) {
    return settings->halving.step;
}

const Solver halving_solver = {
    .name = "halving",
    .title = N_("Halving"),
    .description = N_("Step forward. After going too far, turn back with half the step."),
    .summary = N_("Stride ahead, and turn back with half the step at each overshoot."),
    .family = FAMILY_SEARCH,
    .arithmetic = ARITHMETIC_FIXED,
    .step_key = "halving.step",
    .tolerance_key = "halving.tolerance",
    .has_lua = true,
    .source = "aim/solvers/halving.c",
    .tries = HALVING_TRIES,
    .retraces = true,
    .fires_anyway = true,
    .races = true,
    .step = first_step,
    .solve = solve,
};
