// Try one time after another until bdif is small. As published: it can step over its window, stop
// early, or accept a near miss where there is no root.
#include "aim/search.h"
#include "aim/solvers/all.h"

Solution scan_solve(const Problem *problem, Trace *trace) {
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
