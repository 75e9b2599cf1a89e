#include "aim/goal.h"

#include "aim/solver.h"

#include <assert.h>

// A part of a velocity that is less than this share of it is only rounding, as is left when a
// course is given square to a bearing or straight down it.
static const double ROUNDING = 1e-12;

static bool draws_nearer(Vec2 r, Vec2 w, double scale) {
    return vec_length(r) > 0 && vec_dot(vec_unit(r), w) < -ROUNDING * scale;
}

// What comes of sending the bullet with velocity u.
static GoalPlan sent(GoalPlanKind kind, Body target, Vec2 u) {
    const Vec2 r = target.position, v = target.velocity, w = vec_sub(v, u);
    const double range = vec_length(r);
    GoalPlan plan = {.kind = kind, .r = r, .v = v, .sent = true, .u = u, .distance = range};
    if (draws_nearer(r, w, vec_length(u) + vec_length(v))) {
        plan.time = -vec_dot(r, vec_unit(w)) / vec_length(w);
        plan.distance = fabs(vec_cross(r, vec_unit(w)));
    }
    plan.meets = plan.distance <= 1e3 * ROUNDING * range;
    if (plan.meets)
        plan.distance = 0;
    return plan;
}

static GoalPlan unsent(GoalPlanKind kind, Body target, double distance) {
    return (GoalPlan){.kind = kind,
                      .r = target.position,
                      .v = target.velocity,
                      .time = NAN,
                      .distance = distance};
}

// At a tangent u is square to w, so the cosine of its angle with v is s / |v|. Of two that are as
// good, as when the target comes head on, the bullet turns to its right.
static GoalPlan best_tangent(GoalPlanKind kind, Body target, double speed, double sign) {
    const Vec2 along = vec_unit(target.velocity), right = vec_scale(vec_perp(along), -1);
    const double cosine = fmin(speed / vec_length(target.velocity), 1);
    const double sine = sqrt((1 - cosine) * (1 + cosine));
    const Vec2 base = vec_scale(along, speed * cosine);
    const GoalPlan one = sent(kind, target, vec_along(base, right, speed * sine)),
                   other = sent(kind, target, vec_along(base, right, -speed * sine));
    return sign * (other.distance - one.distance) > ROUNDING * one.distance ? other : one;
}

static GoalPlan given(Body target, Vec2 u) {
    GoalPlan plan = sent(PLAN_GIVEN, target, u);
    if (plan.time == 0)
        plan.kind = PLAN_GIVEN_PARTS;
    return plan;
}

static GoalPlan nearest(Body target, double speed) {
    const Vec2 r = target.position, v = target.velocity, straight = vec_scale(vec_unit(r), speed);
    const double time = quadratic_time(r, v, speed), pace = vec_length(v);
    if (!isnan(time))
        return sent(PLAN_MEETS, target, vec_scale(vec_unit(vec_along(r, v, time)), speed));
    if (!draws_nearer(r, vec_sub(v, straight), speed + pace))
        return sent(PLAN_OUTRUN, target, straight);
    if (pace - speed <= ROUNDING * pace) {
        const double ahead = vec_dot(r, vec_unit(v));
        return unsent(PLAN_NEVER_QUITE, target, ahead > ROUNDING * vec_length(r) ? ahead : 0);
    }
    return best_tangent(PLAN_NEAREST, target, speed, -1);
}

static GoalPlan furthest(Body target, double speed) {
    const Vec2 r = target.position, v = target.velocity, away = vec_scale(vec_unit(r), -speed);
    return draws_nearer(r, vec_sub(v, away), speed + vec_length(v))
               ? best_tangent(PLAN_FURTHEST, target, speed, 1)
               : sent(PLAN_ESCAPES, target, away);
}

static GoalPlan slowest(Body target) {
    const Vec2 r = target.position, v = target.velocity, across = vec_perp(vec_unit(r));
    const double sideways = vec_dot(across, v), pace = vec_length(v);
    if (vec_length(r) > 0 && !draws_nearer(r, v, pace))
        return unsent(PLAN_NO_SLOWEST, target, NAN);
    return vec_length(r) == 0 || fabs(sideways) <= ROUNDING * pace
               ? sent(PLAN_WAITS, target, vec(0, 0))
               : sent(PLAN_SLOWEST, target, vec_scale(across, sideways));
}

GoalPlan goal_plan(Goal goal, Body target, double speed, double heading) {
    assert(goal != GOAL_MEET);
    return goal == GOAL_PASS      ? given(target, vec_scale(vec_at_angle(heading), speed))
           : goal == GOAL_NEAREST ? nearest(target, speed)
           : goal == GOAL_AVOID   ? furthest(target, speed)
                                  : slowest(target);
}

double goal_least_speed(Body target) {
    const GoalPlan plan = slowest(target);
    return plan.sent ? vec_length(plan.u) : NAN;
}
