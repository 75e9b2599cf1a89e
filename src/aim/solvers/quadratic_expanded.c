// The naive quadratic with B and C multiplied out, as published. Far from the origin the terms
// are huge and nearly cancel, and a float has no digits left for the answer.
//
// The file includes itself, so that the same lines are compiled for double and for float.
#ifdef real

static double solve_real(const Problem *problem, Trace *trace) {
    const Vec2 target = problem->target.position, shooter = problem->shooter.position;
    const Vec2 v = problem->target.velocity, inherited = problem_carry(problem);
    const real px = (real)target.x, py = (real)target.y, bx = (real)shooter.x, by = (real)shooter.y;
    const real vx = (real)v.x - (real)inherited.x, vy = (real)v.y - (real)inherited.y;
    const real s = (real)problem->bullet.speed;
    // shown: quadratic-expanded
    real a = vx * vx + vy * vy - s * s;
    TRACE_STEP(STEP_A);
    real b = 2 * px * vx + 2 * py * vy;
    b = b - 2 * bx * vx - 2 * by * vy;
    TRACE_STEP(STEP_B);
    real c = px * px + bx * bx;
    c = c + py * py + by * by;
    c = c - 2 * bx * px - 2 * by * py;
    TRACE_STEP(STEP_C);
    real d = b * b - 4 * a * c;
    TRACE_STEP(STEP_D);
    TRACE_TERMS(a, b, c, d);
    if (a == 0 || d < 0)
        return no_answer(); // aim directly
    real t = (-b - sqrt(d)) / (2 * a);
    TRACE_STEP(STEP_ROOTS);
    return answer(t); // even if t < 0
    // end shown
}

#else

#include "aim/formula.h"
#include "aim/solvers/all.h"

#include <tgmath.h>

#define real double
#define solve_real solve_double
#include "aim/solvers/quadratic_expanded.c" // NOLINT(bugprone-suspicious-include)
#undef real
#undef solve_real
#define real float
#define solve_real solve_float
#include "aim/solvers/quadratic_expanded.c" // NOLINT(bugprone-suspicious-include)
#include "base/words/language.h"

static Solution solve(const Problem *problem, Trace *trace) {
    const Body target = formula_target(problem, problem->bullet.inherit);
    quadratic_begin(trace, problem, target, true);
    const bool single = problem->settings.arithmetic == ARITHMETIC_FLOAT;
    // Adding 0 turns −0 into 0.
    const double time = (single ? solve_float(problem, trace) : solve_double(problem, trace)) + 0.0;
    quadratic_take(trace, time);
    return formula_finish(problem, trace, formula_meet_or_guess(problem, target, time));
}

const Solver quadratic_expanded_solver = {
    .name = "quadratic-expanded",
    .title = N_("Multiplied-out quadratic"),
    .description = N_("Use the quadratic formula with its brackets multiplied out. Far from the "
                      "origin it loses digits."),
    .summary = N_("Use the school formula, multiplied out in absolute coordinates."),
    .family = FAMILY_FORMULA,
    .arithmetic = ARITHMETIC_FLOAT,
    .source = "aim/solvers/quadratic_expanded.c",
    .fires_anyway = true,
    .solve = solve,
};

#endif
