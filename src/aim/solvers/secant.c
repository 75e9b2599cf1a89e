// Follow the chord through the last two probes to the axis. It needs no slope, and has no bracket
// to keep it near a root.
#include "aim/search.h"
#include "aim/solvers/all.h"
#include "base/words/language.h"

// The second try is a frame later, or else back within the horizon.
static double first_step(double start, double horizon) {
    return start == horizon ? -1 : lesser(1, horizon - start);
}

static Solution solve(const Problem *problem, Trace *trace) {
    const double tolerance = problem->settings.tolerance, horizon = problem->settings.horizon;
    const double start = problem->settings.start;
    double step = first_step(start, horizon), last = 0;
    Search state = search_start(problem, trace, tolerance), *search = &state;
    // shown: secant
    double t = start;
    for (int i = 0; i < 200; i++) {
        double gap = bdif(search, t);
        TRACE_PROBE(search, t, gap);
        if (fabs(gap) <= tolerance)
            return solved_at(search, t);
        TRACE_CURVE(search, i > 0 ? (gap - last) / step : 0, 0);
        if (i > 0) // a chord needs two probes
            step *= gap / (last - gap);
        TRACE_MOVE_IF(search, i > 0, MOVE_CHORD, t + step);
        t += step;
        TRACE_MOVE(search, MOVE_STEP, t);
        last = gap;
        if (!(t >= 0 && t <= horizon))
            break;
    }
    return give_up(search);
    // end shown
}

const Solver secant_solver = {
    .name = "secant",
    .title = N_("Secant"),
    .description = N_("On the graph of the gap, draw a line through the last two tries. Try where "
                      "it reaches zero."),
    .summary = N_("Follow the chord through the last two probes down to zero."),
    .family = FAMILY_SEARCH,
    .start_key = "solver.start",
    .tolerance_key = "solver.tolerance",
    .uses_horizon = true,
    .has_lua = true,
    .source = "aim/solvers/secant.c",
    .tries = TEXTBOOK_TRIES,
    .follows_slope = true,
    .solve = solve,
};
