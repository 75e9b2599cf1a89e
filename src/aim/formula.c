// Aiming and tracing for the formulas, kept out of the code that the panel shows.
#include "aim/formula.h"

Solution formula_meet_or_guess(const Problem *problem, Body target, double time) {
    return isnan(time) ? formula_fire(problem, OUTCOME_GAVE_UP, NAN, target.position)
                       : formula_meet(problem, target, time);
}

void formula_record_answer(Trace *trace, int line) {
    // A quadratic that leaves before working out a root still shows what its roots are.
    if (trace->count > 0 && trace->steps[trace->count - 1].kind == STEP_D)
        record_step(trace, STEP_ROOTS, line);
    record_step(trace, STEP_ANSWER, line);
}

Solution formula_finish(const Problem *problem, Trace *trace, Solution solution) {
    if (!trace || trace->count == 0 || trace->steps[trace->count - 1].kind != STEP_ANSWER)
        return solution;
    TraceStep *step = &trace->steps[trace->count - 1];
    step->move = solution.outcome == OUTCOME_SOLVED        ? MOVE_ACCEPT
                 : solution.outcome == OUTCOME_UNREACHABLE ? MOVE_UNREACHABLE
                                                           : MOVE_GIVE_UP;
    step->move_line = step->line;
    step->t = solution.time;
    if (!isnan(solution.time)) {
        const Problem assumed = solver_assumptions(problem);
        step->bdif = problem_bdif(&assumed, solution.time);
    }
    return solution;
}

void sight_begin(Trace *trace, Construction construction, Body target, double speed) {
    if (!trace)
        return;
    const Vec2 sight = vec_unit(target.position);
    trace->construction = construction;
    trace->sight = (SightWork){.r = target.position,
                               .v = target.velocity,
                               .speed = speed,
                               .range = vec_length(target.position),
                               .bearing = vec_angle(sight),
                               .radial = vec_dot(sight, target.velocity),
                               .sideways = vec_cross(sight, target.velocity),
                               .forward = NAN,
                               .lead = NAN,
                               .time = NAN};
}

void quadratic_begin(Trace *trace, const Problem *problem, Body target, bool expanded) {
    if (!trace)
        return;
    trace->construction = CONSTRUCTION_QUADRATIC;
    trace->quadratic = (QuadraticWork){.r = target.position,
                                       .v = target.velocity,
                                       .speed = problem->bullet.speed,
                                       .expanded = expanded,
                                       .shooter = problem->shooter.position,
                                       .target = problem->target.position,
                                       .taken = -1};
}

// A float can overflow where a double does not.
static double shown_term(double value) {
    return isnan(value) ? 0 : clamp(value, -1e308, 1e308);
}

void quadratic_record(Trace *trace, double a, double b, double c, double d) {
    QuadraticWork *work = &trace->quadratic;
    // With A = 0, D is B², so B too was only rounding.
    if (a == 0 && d == 0)
        b = 0;
    work->a = shown_term(a);
    work->b = shown_term(b);
    work->c = shown_term(c);
    work->d = shown_term(d);
    if (!(d >= 0) || (a == 0 && b == 0))
        return;
    if (a == 0) {
        work->root_count = 1;
        work->roots[0] = shown_term(-c / b) + 0.0;
        return;
    }
    const double q = -(b + copysign(sqrt(d), b)) / 2;
    const double one = shown_term(q / a), other = d == 0 ? one : shown_term(c / q);
    work->root_count = 2;
    // Adding 0 turns −0 into 0.
    work->roots[0] = lesser(one, other) + 0.0;
    work->roots[1] = greater(one, other) + 0.0;
}

void quadratic_take(Trace *trace, double time) {
    if (!trace || isnan(time) || trace->quadratic.root_count == 0)
        return;
    QuadraticWork *work = &trace->quadratic;
    const bool pair = work->root_count == 2;
    if (pair && work->roots[0] == work->roots[1])
        work->roots[0] = work->roots[1] = time;
    work->taken = pair && fabs(work->roots[1] - time) < fabs(work->roots[0] - time);
    work->roots[work->taken] = time;
}
