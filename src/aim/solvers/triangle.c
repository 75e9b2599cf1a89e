// The sine rule on the triangle of velocities. A bullet that matches the target's sideways speed
// stays on the line of sight, and what is left of its speed closes the range.
#include "aim/formula.h"
#include "aim/rounding.h"
#include "aim/solvers/all.h"
#include "base/words/language.h"

// At equal speeds the gain should be 0, and rounding can leave a trace of it.
static bool outruns(Vec2 r, Vec2 v, double speed) {
    const double pace = vec_length(v);
    return zero_if_tiny(vec_dot(vec_unit(r), v), pace) >= 0 &&
           zero_if_tiny(pace - speed, pace) >= 0;
}

// The sine of the lead, which is exactly ±1 when the bullet is only just fast enough.
static double lead_sine(double sideways, Vec2 v, double speed) {
    const double k = sideways / speed;
    return spare_speed(speed, sideways, vec_length(v)) == 0 ? copysign(1, k) : k;
}

static double close_in(Vec2 r, Vec2 v, double speed, Trace *trace) {
    const Vec2 sight = vec_unit(r);
    // shown: triangle
    double range = vec_length(r);
    TRACE_STEP(STEP_RANGE);
    if (range == 0)
        return answer(0);
    double sideways = vec_cross(sight, v);
    TRACE_STEP(STEP_SIDEWAYS);
    // sin(lead) = sideways / speed
    double k = lead_sine(sideways, v, speed);
    if (fabs(k) > 1)
        return no_answer();
    TRACE_STEP(STEP_TURN);
    TRACE_SIGHT(lead, to_degrees(asin(k)));
    double forward = speed * sqrt(1 - k * k);
    TRACE_SIGHT(forward, forward);
    double gain = forward - vec_dot(sight, v);
    TRACE_STEP(STEP_CLOSING);
    if (gain <= 0 || outruns(r, v, speed))
        return no_answer();
    return answer(range / gain);
    // end shown
}

static Solution solve(const Problem *problem, Trace *trace) {
    const Body target = formula_target(problem, problem->bullet.inherit);
    sight_begin(trace, CONSTRUCTION_TRIANGLE, target, problem->bullet.speed);
    const double time = close_in(target.position, target.velocity, problem->bullet.speed, trace);
    TRACE_SIGHT(time, time);
    return formula_finish(problem, trace, formula_meet(problem, target, time));
}

const Solver triangle_solver = {
    .name = "triangle",
    .title = N_("Velocity triangle"),
    .description =
        N_("Match {the target}’s sideways speed. Use the rest of the speed to get closer."),
    .summary = N_("Match the target’s sideways speed, and close in with the rest."),
    .family = FAMILY_FORMULA,
    .source = "aim/solvers/triangle.c",
    .careful = true,
    .solve = solve,
};
