// Double t until bdif changes sign, then keep the half of the bracket in which it does. Once it
// has a bracket it cannot fail, but doubling can clear a pair of roots.
#include "aim/search.h"
#include "aim/solvers/all.h"
#include "base/words/language.h"

// 1, 2, 4, ... and last the horizon itself.
static double grown(double t, double horizon) {
    return lesser(greater(2 * t, 1), horizon);
}

static Solution solve(const Problem *problem, Trace *trace) {
    const double tolerance = problem->settings.tolerance, horizon = problem->settings.horizon;
    double t = 0, low = 0, high = INFINITY;
    Search state = search_start(problem, trace, tolerance), *search = &state;
    // shown: bisection
    for (int i = 0; i < 200; i++) {
        double gap = bdif(search, t);
        TRACE_PROBE(search, t, gap);
        if (fabs(gap) <= tolerance)
            return solved_at(search, t);
        low = gap > 0 ? t : low;
        high = gap < 0 ? t : high;
        if (low == horizon)
            return out_of_reach(search);
        t = (low + high) / 2;
        TRACE_MOVE_IF(search, isfinite(high), MOVE_BRACKET, t);
        if (isinf(high)) // no bracket yet
            t = grown(low, horizon);
        TRACE_MOVE(search, MOVE_GROW, t);
        TRACE_BRACKET(search, low, isinf(high) ? t : high);
    }
    return give_up(search);
    // end shown
}

const Solver bisection_solver = {
    .name = "bisection",
    .title = N_("Bisection"),
    .description = N_(
        "Find one time that is too early and one that is too late. Keep trying halfway between."),
    .summary = N_("Grow a bracket until the gap changes sign, then keep halving it."),
    .family = FAMILY_SEARCH,
    .tolerance_key = "solver.tolerance",
    .uses_horizon = true,
    .has_lua = true,
    .source = "aim/solvers/bisection.c",
    .tries = TEXTBOOK_TRIES,
    .races = true,
    .solve = solve,
};
