// What the solvers that do not search have in common: they see a straight course and no gravity,
// trace a fixed list of steps and end with an answer. Private to this folder.
#pragma once

#include "aim/chase.h"
#include "aim/record.h"
#include "aim/solver.h"

// The target in the frame of a bullet that inherits the shooter's velocity, or else drifts with the
// current.
static inline Body formula_target(const Problem *problem, bool inherit) {
    return (Body){vec_sub(problem->target.position, problem->shooter.position),
                  vec_sub(problem->target.velocity,
                          inherit ? problem->shooter.velocity : problem->bullet.air.current)};
}

// Fires along `direction` in the bullet's frame.
ALWAYS_INLINE Solution formula_fire(const Problem *problem, Outcome outcome, double time,
                                    Vec2 direction) {
    return (Solution){.outcome = outcome,
                      .time = time,
                      .fires = true,
                      .velocity = chase_fire(problem, direction)};
}

// Fires at the target's place at `time`; unreachable when that is NaN.
ALWAYS_INLINE Solution formula_meet(const Problem *problem, Body target, double time) {
    if (isnan(time))
        return (Solution){.outcome = OUTCOME_UNREACHABLE, .time = NAN};
    const Vec2 place = vec_within_far(vec_along(target.position, target.velocity, time));
    return formula_fire(problem, OUTCOME_SOLVED, time, place);
}

// The same, but NaN means giving up and aiming directly.
Solution formula_meet_or_guess(const Problem *problem, Body target, double time);

// Completes the STEP_ANSWER from the solution, and passes that on.
Solution formula_finish(const Problem *problem, Trace *trace, Solution solution);

void formula_record_answer(Trace *trace, int line);
// Ends a formula with its time. One too large for a double is no answer.
ALWAYS_INLINE double formula_answer(Trace *trace, double time, int line) {
    if (trace)
        formula_record_answer(trace, line);
    return fabs(time) < INFINITY ? time : NAN;
}

// Macros, so that the code panel can light the `return` itself. They use the caller's `trace`.
#define answer(time) formula_answer(trace, time, __LINE__)
#define no_answer() formula_answer(trace, NAN, __LINE__)
#define TRACE_STEP(kind) (trace ? (void)record_step(trace, kind, __LINE__) : (void)0)

// Sight lines

// Fills in all but `forward`, `lead` and `time`, which start as NaN.
void sight_begin(Trace *trace, Construction construction, Body target, double speed);
#define TRACE_SIGHT(field, value)                                                                  \
    (trace ? (void)(trace->sight.field = isfinite(value) ? (value) : NAN) : (void)0)

// Quadratics

void quadratic_begin(Trace *trace, const Problem *problem, Body target, bool expanded);
void quadratic_record(Trace *trace, double a, double b, double c, double d);
// Marks the root that the solver took, and gives it the solver's own digits.
void quadratic_take(Trace *trace, double time);
#define TRACE_TERMS(a, b, c, d) (trace ? quadratic_record(trace, a, b, c, d) : (void)0)
