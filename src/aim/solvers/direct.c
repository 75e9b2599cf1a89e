// Aim at where the target is now. Its time is the bullet's flight to that place.
#include "aim/formula.h"
#include "aim/solvers/all.h"
#include "base/words/language.h"

static double flight(Vec2 r, double speed, Vec2 *direction, Trace *trace) {
    // shown: direct
    // r runs from the shooter to the target.
    double range = vec_length(r);
    TRACE_STEP(STEP_RANGE);
    *direction = vec_unit(r);
    TRACE_SIGHT(lead, 0.0);
    TRACE_SIGHT(time, range / speed);
    return answer(range / speed);
    // end shown
}

static Solution solve(const Problem *problem, Trace *trace) {
    const Body target = {vec_sub(problem->target.position, problem->shooter.position),
                         problem->target.velocity};
    sight_begin(trace, CONSTRUCTION_DIRECT, target, problem->bullet.speed);
    Vec2 direction;
    const double time = flight(target.position, problem->bullet.speed, &direction, trace);
    const Outcome outcome = isnan(time) ? OUTCOME_GAVE_UP : OUTCOME_SOLVED;
    return formula_finish(problem, trace, formula_fire(problem, outcome, time, direction));
}

const Solver direct_solver = {
    .name = "direct",
    .title = N_("Aim straight at it"),
    .description = N_("Aim at where {the target} is now, and not ahead of it."),
    .summary = N_("Aim at where the target is now."),
    .family = FAMILY_GUESS,
    .source = "aim/solvers/direct.c",
    .no_lead = true,
    .inheritance = INHERITANCE_NEVER,
    .solve = solve,
};
