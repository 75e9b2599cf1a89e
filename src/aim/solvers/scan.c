// Try one time after another until bdif is small. As published: it can step over its window, stop
// early, or accept a near miss where there is no root.
#include "aim/search.h"
#include "aim/solvers/all.h"
#include "base/words/language.h"

static Solution solve(const Problem *problem, Trace *trace) {
    const double step = problem->settings.scan.step, tolerance = problem->settings.scan.tolerance;
    Search state = search_start(problem, trace, tolerance), *search = &state;
    state.fixed = problem->settings.arithmetic == ARITHMETIC_FIXED;
    // shown: scan
    for (int i = 0; i < 1000; i++) {
        double t = i * step;
        TRACE_MOVE(search, MOVE_STEP, t);
        double gap = bdif(search, t);
        TRACE_PROBE(search, t, gap);
        if (fabs(gap) < tolerance)
            return solved_at(search, t);
    }
    return give_up(search);
    // end shown
}

static double first_step(const SolverSettings *settings) {
    return settings->scan.step;
}

const Solver scan_solver = {
    .name = "scan",
    .title = N_("Scanning"),
    .description = N_("Try one time after another, in equal steps. Stop when the gap is small."),
    .summary = N_("Try one time after another until the gap is small."),
    .family = FAMILY_SEARCH,
    .arithmetic = ARITHMETIC_FIXED,
    .step_key = "scan.step",
    .tolerance_key = "scan.tolerance",
    .has_lua = true,
    .source = "aim/solvers/scan.c",
    .tries = SCAN_TRIES,
    .even_steps = true,
    .step = first_step,
    .solve = solve,
};
