// Follow the tangent to the axis. Near a simple root the correct digits double each time; where
// bdif rises, the tangent points into the past.
#include "aim/search.h"
#include "aim/solvers/all.h"
#include "base/words/language.h"

static Solution solve(const Problem *problem, Trace *trace) {
    const double tolerance = problem->settings.tolerance, horizon = problem->settings.horizon;
    const double start = problem->settings.start;
    Search state = search_start(problem, trace, tolerance), *search = &state;
    // shown: newton
    double t = start;
    for (int i = 0; i < 200; i++) {
        Probe f = probe(search, t);
        TRACE_PROBE(search, t, f.gap);
        if (fabs(f.gap) <= tolerance)
            return solved_at(search, t);
        t -= f.gap / f.slope;
        TRACE_MOVE(search, MOVE_TANGENT, t);
        TRACE_CURVE(search, f.slope, 0);
        if (!(t >= 0 && t <= horizon))
            break;
    }
    return give_up(search);
    // end shown
}

const Solver newton_solver = {
    .name = "newton",
    .title = N_("Newton"),
    .description =
        N_("On the graph of the gap, follow the slope at the last try. Try where it reaches zero."),
    .summary = N_("Follow the tangent down to zero."),
    .family = FAMILY_SEARCH,
    .start_key = "solver.start",
    .tolerance_key = "solver.tolerance",
    .uses_horizon = true,
    .has_lua = true,
    .source = "aim/solvers/newton.c",
    .tries = TEXTBOOK_TRIES,
    .follows_slope = true,
    .races = true,
    .solve = solve,
};
