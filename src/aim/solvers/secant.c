// Follow the chord through the last two probes to the axis. It needs no slope, and has no bracket
// to keep it near a root.
#include "aim/search.h"
#include "aim/solvers/all.h"

Solution secant_solve(const Problem *problem, Trace *trace) {
    const double tolerance = problem->settings.tolerance, horizon = problem->settings.horizon;
    double t = 0, step = lesser(1, horizon), last = 0;
    Search state = search_start(problem, trace, tolerance), *search = &state;
    // shown: secant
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
