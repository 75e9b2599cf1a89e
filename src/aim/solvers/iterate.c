// Aim where the target will be when the last guess would have arrived. Each round multiplies the
// error by the target's radial speed over the bullet's, so a faster target can defeat it.
#include "aim/search.h"
#include "aim/solvers/all.h"

Solution iterate_solve(const Problem *problem, Trace *trace) {
    const double tolerance = problem->settings.tolerance, horizon = problem->settings.horizon;
    const double speed = problem->bullet.speed;
    Search state = search_start(problem, trace, tolerance), *search = &state;
    // shown: iterate
    double t = 0;
    for (int i = 0; i < 200; i++) {
        double gap = bdif(search, t);
        TRACE_PROBE(search, t, gap);
        if (fabs(gap) <= tolerance)
            return solved_at(search, t);
        double distance = gap + speed * t;
        t = distance / speed;
        TRACE_MOVE(search, MOVE_ITERATE, t);
        TRACE_CURVE(search, -speed, 0);
        if (t > horizon)
            break;
    }
    return give_up(search);
    // end shown
}
