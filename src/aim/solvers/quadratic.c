// The earliest root that is not in the past. Both roots come from q, a sum of two numbers of one
// sign, so no digits cancel; and C / q is also the root when A = 0, which is equal speeds.
// C / q is the root nearer to 0 and has q's sign, so only when q < 0 is the other one wanted.
//
// The file includes itself, so that the same lines are compiled for double and for float.
#ifdef real

ALWAYS_INLINE double solve_real(Vec2 r, Vec2 v, double speed, Trace *trace) {
    const real x = (real)r.x, y = (real)r.y, vx = (real)v.x, vy = (real)v.y, s = (real)speed;
    // shown: quadratic
    real a = vx * vx + vy * vy - s * s;
    TRACE_STEP(STEP_A);
    real b = 2 * (x * vx + y * vy);
    TRACE_STEP(STEP_B);
    real c = x * x + y * y;
    TRACE_STEP(STEP_C);
    real d = b * b - 4 * a * c;
    TRACE_STEP(STEP_D);
    // Rounding must not decide a tie.
    a = zero_if_tiny(a, s * s);
    d = zero_if_tiny(d, 4 * c * (a + s * s));
    TRACE_TERMS(a, b, c, d);
    if (c == 0) // already there
        return answer(0);
    if (d < 0 || (d == 0 && a == 0))
        return no_answer();
    real q = (b + copysign(sqrt(d), b)) / -2;
    // The roots are c / q and q / a.
    real t = q > 0 ? c / q : q / a;
    TRACE_STEP(STEP_ROOTS);
    return t > 0 ? answer(t) : no_answer();
    // end shown
}

#else

#include "aim/formula.h"
#include "aim/rounding.h"
#include "aim/solvers/all.h"

#include <tgmath.h>

// For either number type. A float's own rounding is that much coarser.
#define zero_if_tiny(difference, size)                                                             \
    (real) zero_if_tiny(difference, (size) * (sizeof(real) == sizeof(float) ? 5e7 : 1))

#define real double
#define solve_real solve_double
#include "aim/solvers/quadratic.c" // NOLINT(bugprone-suspicious-include)
#undef real
#undef solve_real
#define real float
#define solve_real solve_float
#include "aim/solvers/quadratic.c" // NOLINT(bugprone-suspicious-include)
#include "base/words/language.h"

// Whether every product in the formula is safely inside a float's range.
static bool is_moderate(Vec2 r, Vec2 v, double speed) {
    const double square = vec_dot(r, r);
    return lesser(square, speed * speed) > 1e-14 && square + vec_dot(v, v) + speed * speed < 1e16;
}

static void rescale_work(QuadraticWork *work, int length, int pace) {
    work->a = ldexp(work->a, 2 * pace);
    work->b = ldexp(work->b, length + pace);
    work->c = ldexp(work->c, 2 * length);
    work->d = lesser(ldexp(work->d, 2 * (length + pace)), 1e308);
    for (int i = 0; i < work->root_count; i++)
        work->roots[i] = clamp(ldexp(work->roots[i], length - pace), -1e308, 1e308);
}

// Changes the units by powers of two, which loses nothing, so that no square overflows or vanishes.
// It takes plain numbers because GCC would pack a caller's vectors through memory for it, at twice
// the cost of the whole formula.
__attribute__((noinline)) static double solve_scaled(double x, double y, double vx, double vy,
                                                     double speed, bool single, Trace *trace) {
    Vec2 r = vec(x, y), v = vec(vx, vy);
    int length, pace;
    frexp(vec_length(r), &length);
    frexp(greater(vec_length(v), speed), &pace);
    r = vec(ldexp(r.x, -length), ldexp(r.y, -length));
    v = vec(ldexp(v.x, -pace), ldexp(v.y, -pace));
    speed = ldexp(speed, -pace);
    const double scaled =
        single ? solve_float(r, v, speed, trace) : solve_double(r, v, speed, trace);
    if (trace)
        rescale_work(&trace->quadratic, length, pace);
    const double time = ldexp(scaled, length - pace);
    return isfinite(time) ? time : NAN;
}

ALWAYS_INLINE double time_to_meet(Vec2 r, Vec2 v, double speed, bool single, Trace *trace) {
    if (!is_moderate(r, v, speed))
        return solve_scaled(r.x, r.y, v.x, v.y, speed, single, trace);
    return single ? solve_float(r, v, speed, trace) : solve_double(r, v, speed, trace);
}

double quadratic_time(Vec2 r, Vec2 v, double speed) {
    return time_to_meet(r, v, speed, false, NULL);
}

static Vec2 float_difference(Vec2 a, Vec2 b) {
    return vec((float)a.x - (float)b.x, (float)a.y - (float)b.y);
}

__attribute__((noinline)) static Solution solve_in_full(const Problem *problem, Trace *trace) {
    const Body target = formula_target(problem, problem->bullet.inherit);
    const double speed = problem->bullet.speed;
    const bool single = problem->settings.arithmetic == ARITHMETIC_FLOAT;
    Vec2 r = target.position, v = target.velocity;
    if (single) {
        r = float_difference(problem->target.position, problem->shooter.position);
        v = float_difference(problem->target.velocity, problem_carry(problem));
    }
    quadratic_begin(trace, problem, target, false);
    const double time = time_to_meet(r, v, speed, single, trace);
    quadratic_take(trace, time);
    return formula_finish(problem, trace, formula_meet(problem, target, time));
}

// The usual case calls nothing and needs no clamps. Its digits are those of the full one.
static Solution solve(const Problem *problem, Trace *trace) {
    const Body target = formula_target(problem, problem->bullet.inherit);
    const double speed = problem->bullet.speed;
    if (trace || problem->settings.arithmetic == ARITHMETIC_FLOAT ||
        !is_moderate(target.position, target.velocity, speed))
        return solve_in_full(problem, trace);
    const double time = solve_double(target.position, target.velocity, speed, NULL);
    if (isnan(time))
        return formula_meet(problem, target, NAN);
    const Vec2 place = vec_along(target.position, target.velocity, time);
    const double square = vec_dot(place, place), length = sqrt(square);
    if (!(square > 1e-200 && square < 1e200))
        return solve_in_full(problem, NULL);
    const Vec2 velocity =
        vec_along(problem_carry(problem), vec(place.x / length, place.y / length), speed);
    return (Solution){OUTCOME_SOLVED, time, true, velocity, 0};
}

const Solver quadratic_solver = {
    .name = "quadratic",
    .title = N_("Quadratic"),
    .description = N_("Turn Pythagoras into an equation for the time. Take the first answer that "
                      "is not in the past."),
    .summary = N_("Solve for the time exactly, and take the first root in the future."),
    .family = FAMILY_FORMULA,
    .arithmetic = ARITHMETIC_FLOAT,
    .source = "aim/solvers/quadratic.c",
    .careful = true,
    .solve = solve,
};

#endif
