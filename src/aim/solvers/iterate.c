// Aim where the target will be when the last guess would have arrived. Each round multiplies the
// error by the target's radial speed over the bullet's, so a faster target can defeat it.
#include "aim/search.h"
#include "aim/solvers/all.h"
#include "base/words/language.h"

static Solution solve(const Problem *problem, Trace *trace) {
    const double tolerance = problem->settings.tolerance, horizon = problem->settings.horizon;
    const double start = problem->settings.start;
    const double speed = problem->bullet.speed;
    Search state = search_start(problem, trace, tolerance), *search = &state;
    // shown: iterate
    double t = start;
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

const Solver iterate_solver = {
    .name = "iterate",
    .title = N_("Guess again"),
    .description = N_("Work out how long {the bullet} takes to reach the last guess. Use that time "
                      "as the next guess."),
    .summary = N_("Work out the flight time to the last guess, and guess again."),
    .family = FAMILY_SEARCH,
    .start_key = "solver.start",
    .tolerance_key = "solver.tolerance",
    .uses_horizon = true,
    .has_lua = true,
    .source = "aim/solvers/iterate.c",
    .tries = TEXTBOOK_TRIES,
    .feeds_back = true,
    .races = true,
    .solve = solve,
};
