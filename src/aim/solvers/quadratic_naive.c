// The school formula, as published. It takes the right root whenever there is an intercept and
// A ≠ 0, but it never checks that the root lies in the future, and it gives up when A = 0.
//
// The file includes itself, so that the same lines are compiled for double and for float.
#ifdef real

static double solve_real(const Problem *problem, Trace *trace) {
    const Vec2 target = problem->target.position, shooter = problem->shooter.position;
    const Vec2 v = problem->target.velocity, inherited = problem_carry(problem);
    const real px = (real)target.x, py = (real)target.y, bx = (real)shooter.x, by = (real)shooter.y;
    const real vx = (real)v.x - (real)inherited.x, vy = (real)v.y - (real)inherited.y;
    const real s = (real)problem->bullet.speed;
    // shown: quadratic-naive
    real x = px - bx, y = py - by;
    real a = vx * vx + vy * vy - s * s;
    TRACE_STEP(STEP_A);
    real b = 2 * (x * vx + y * vy);
    TRACE_STEP(STEP_B);
    real c = x * x + y * y;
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
#include "aim/solvers/quadratic_naive.c" // NOLINT(bugprone-suspicious-include)
#undef real
#undef solve_real
#define real float
#define solve_real solve_float
#include "aim/solvers/quadratic_naive.c" // NOLINT(bugprone-suspicious-include)
#include "base/words/language.h"

static Solution solve(const Problem *problem, Trace *trace) {
    const Body target = formula_target(problem, problem->bullet.inherit);
    quadratic_begin(trace, problem, target, false);
    const bool single = problem->settings.arithmetic == ARITHMETIC_FLOAT;
    // Adding 0 turns −0 into 0.
    const double time = (single ? solve_float(problem, trace) : solve_double(problem, trace)) + 0.0;
    quadratic_take(trace, time);
    return formula_finish(problem, trace, formula_meet_or_guess(problem, target, time));
}

const Solver quadratic_naive_solver = {
    .name = "quadratic-naive",
    .title = N_("Unchecked quadratic"),
    .description =
        N_("Use the quadratic formula, and trust its answer even if that is in the past."),
    .summary = N_("Use the school formula, and trust the root that it gives."),
    .family = FAMILY_FORMULA,
    .arithmetic = ARITHMETIC_FLOAT,
    .source = "aim/solvers/quadratic_naive.c",
    .fires_anyway = true,
    .solve = solve,
};

#endif
