// Step as far as bdif provably stays above 0, so that no root is ever passed. Two lower bounds
// compete: a line from the top speed, which holds across jumps in velocity, and a parabola from
// the slope and the acceleration, which closes in as fast as Newton's method.
#include "aim/search.h"
#include "aim/solvers/all.h"
#include "base/words/language.h"

// How fast bdif could fall: the target's top speed and the bullet's together.
ALWAYS_INLINE double top_rate(const Search *search, Probe f) {
    return chase_top_speed(&search->chase, &f) + search->chase.speed;
}

// Where the parabola under bdif meets the axis, or the velocity jumps.
ALWAYS_INLINE double parabola_step(Probe f) {
    return lesser(f.safe, f.left);
}

// On a straight course the parabola is the tangent, whose step is never the shorter. Not waiting
// for the comparison there saves a tenth of the time.
ALWAYS_INLINE double longer(const Search *search, double line, double curve) {
    return search->chase.course == COURSE_STRAIGHT ? curve : greater(line, curve);
}

// For the trace: which of the two bounds gave the step.
ALWAYS_INLINE bool line_wins(const Search *search, Probe f) {
    return longer(search, f.gap / top_rate(search, f), parabola_step(f)) > parabola_step(f);
}

ALWAYS_INLINE Probe lower_bound(const Search *search, Probe f) {
    return line_wins(search, f) ? (Probe){.slope = -top_rate(search, f)} : f;
}

// A step too small to change t would spend the whole budget in one place.
ALWAYS_INLINE double advance(double t, double step) {
    return t + greater(step, t * 0x1p-52);
}

ALWAYS_INLINE Solution run(Search *search, double tolerance, double horizon) {
    double t = 0;
    // shown: earliest
    for (int i = 0; i < 100000; i++) {
        Probe f = probe(search, t);
        TRACE_PROBE(search, t, f.gap);
        if (f.gap <= tolerance)
            return solved_at(search, t);
        // Neither step can pass a root.
        double rate = top_rate(search, f);
        double line = f.gap / rate;
        TRACE_MOVE_IF(search, line_wins(search, f), MOVE_SAFE_SPEED, advance(t, line));
        double curve = parabola_step(f);
        TRACE_MOVE(search, MOVE_SAFE_CURVE, advance(t, curve));
        TRACE_CURVE(search, lower_bound(search, f).slope, lower_bound(search, f).bend);
        double h = longer(search, line, curve);
        t = advance(t, h);
        if (t > horizon)
            return out_of_reach(search);
    }
    return give_up(search);
    // end shown
}

static Solution solve(const Problem *problem, Trace *trace) {
    const double tolerance = problem->settings.tolerance, horizon = problem->settings.horizon;
    Search search = search_start(problem, trace, tolerance);
    if (trace || search.chase.course != COURSE_STRAIGHT)
        return run(&search, tolerance, horizon);
    // The same loop, compiled again with no trace and no curves in it.
    Search straight = {.chase = search.chase};
    straight.chase.course = COURSE_STRAIGHT;
    return run(&straight, tolerance, horizon);
}

const Solver earliest_solver = {
    .name = "earliest",
    .title = N_("Safe steps"),
    .description = N_("Take the longest step that cannot jump past a meeting. It finds the first "
                      "one, on any path."),
    .summary = N_("Take the longest step that cannot pass an intercept."),
    .family = FAMILY_SEARCH,
    .tolerance_key = "solver.tolerance",
    .uses_horizon = true,
    .source = "aim/solvers/earliest.c",
    .tries = EARLIEST_TRIES,
    .marches = true,
    .careful = true,
    .races = true,
    .solve = solve,
};
