// Pretend that the target keeps its range, and turn by the angle that it sweeps while the bullet
// flies. As published: it takes an angle for its sine, ignores radial speed, and assumes that the
// bullet inherits the shooter's velocity.
#include "aim/formula.h"
#include "aim/solvers/all.h"
#include "base/words/language.h"

// `lead` is in radians, clockwise.
static double sweep(Vec2 r, Vec2 v, double speed, double *lead, Trace *trace) {
    // shown: polar
    double range = vec_length(r);
    TRACE_STEP(STEP_RANGE);
    double time = range / speed;
    TRACE_STEP(STEP_TIME);
    Vec2 sight = vec_unit(r);
    double sideways = vec_cross(sight, v);
    TRACE_STEP(STEP_SIDEWAYS);
    // An arc over its radius is an angle.
    if (range > 0)
        *lead = sideways * time / range;
    TRACE_STEP(STEP_TURN);
    return answer(time);
    // end shown
}

static Solution solve(const Problem *problem, Trace *trace) {
    const Body target = formula_target(problem, true);
    sight_begin(trace, CONSTRUCTION_POLAR, target, problem->bullet.speed);
    double lead = 0;
    const double time =
        sweep(target.position, target.velocity, problem->bullet.speed, &lead, trace);
    if (isnan(time) || !isfinite(to_degrees(lead)))
        return formula_finish(problem, trace, formula_meet_or_guess(problem, target, NAN));
    TRACE_SIGHT(lead, to_degrees(lead));
    TRACE_SIGHT(time, time);
    const Vec2 sight = vec_unit(target.position);
    const Vec2 direction = vec_along(vec_scale(sight, cos(lead)), vec_perp(sight), sin(lead));
    return formula_finish(problem, trace, formula_fire(problem, OUTCOME_SOLVED, time, direction));
}

const Solver polar_solver = {
    .name = "polar",
    .title = N_("Rough lead angle"),
    .description = N_("See how far {the target}’s direction changes during the trip. Turn "
                      "by that angle."),
    .summary = N_("Turn by the angle that the target sweeps while the bullet flies."),
    .family = FAMILY_GUESS,
    .source = "aim/solvers/polar.c",
    .inheritance = INHERITANCE_ALWAYS,
    .solve = solve,
};
