#include "aim/goal.h"

#include "aim/record.h"
#include "base/words/language.h"

#include <assert.h>

// A part of a velocity that is less than this share of it is only rounding, as is left when a
// course is given square to a bearing or straight down it.
static const double ROUNDING = 1e-12;

static bool draws_nearer(Vec2 r, Vec2 v, Vec2 u) {
    return vec_length(r) > 0 &&
           vec_dot(vec_unit(r), vec_sub(v, u)) < -ROUNDING * (vec_length(u) + vec_length(v));
}

// What comes of sending the bullet with velocity u.
static GoalPlan sent(GoalPlanKind kind, Body target, Vec2 u) {
    const Vec2 r = target.position, v = target.velocity;
    GoalPlan plan = {.kind = kind, .r = r, .v = v, .sent = true, .u = u};
    // shown: pass
    // If they only part, the nearest is now.
    double t = 0, distance = vec_length(r);
    if (draws_nearer(r, v, u)) {
        // How the bullet sees the target move.
        Vec2 w = vec_sub(v, u);
        Vec2 way = vec_unit(w);
        t = -vec_dot(r, way) / vec_length(w);
        distance = fabs(vec_cross(r, way));
    }
    // end shown
    plan.meets = distance <= 1e3 * ROUNDING * vec_length(r);
    plan.time = t;
    plan.distance = plan.meets ? 0 : distance;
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
static GoalPlan tangent(GoalPlanKind kind, Body target, double speed) {
    const double sign = kind == PLAN_FURTHEST ? 1 : -1;
    const Vec2 along = vec_unit(target.velocity), right = vec_scale(vec_perp(along), -1);
    const double cosine = fmin(speed / vec_length(target.velocity), 1);
    const double sine = sqrt((1 - cosine) * (1 + cosine));
    const Vec2 base = vec_scale(along, speed * cosine);
    GoalPlan one = sent(kind, target, vec_along(base, right, speed * sine));
    const GoalPlan other = sent(kind, target, vec_along(base, right, -speed * sine));
    one.tied = sine > 0 && fabs(other.distance - one.distance) <= ROUNDING * one.distance;
    one.other = other.u;
    return sign * (other.distance - one.distance) > ROUNDING * one.distance ? other : one;
}

static GoalPlan given(Body target, Vec2 u) {
    GoalPlan plan = sent(PLAN_GIVEN, target, u);
    if (plan.time == 0)
        plan.kind = PLAN_GIVEN_PARTS;
    return plan;
}

static GoalPlan meeting(Body target, double speed, double time) {
    const Vec2 place = vec_along(target.position, target.velocity, time);
    GoalPlan plan = sent(PLAN_MEETS, target, vec_scale(vec_unit(place), speed));
    plan.meets = true;
    plan.time = time;
    plan.distance = 0;
    // The two times of meeting multiply to |r|² / (|v|² − s²).
    const double pace = vec_length(target.velocity),
                 later = vec_dot(target.position, target.position) /
                         ((pace - speed) * (pace + speed) * time);
    if (isfinite(later) && later > time) {
        plan.other = vec_scale(vec_unit(vec_along(target.position, target.velocity, later)), speed);
        plan.tied = vec_distance(plan.other, plan.u) > 1e-6 * speed;
    }
    return plan;
}

// On the target's own heading it makes no progress, and on any other it is left behind.
static GoalPlan never_quite(Body target) {
    const double ahead = vec_dot(target.position, vec_unit(target.velocity));
    return unsent(PLAN_NEVER_QUITE, target,
                  ahead > ROUNDING * vec_length(target.position) ? ahead : 0);
}

static GoalPlan nearest(Body it, double s) {
    const Vec2 r = it.position, v = it.velocity;
    const double pace = vec_length(v);
    // shown: nearest
    // If they can meet, meet.
    double t = quadratic_time(r, v, s);
    if (!isnan(t))
        return meeting(it, s, t);
    // Can any heading shrink the range?
    Vec2 u = vec_scale(vec_unit(r), s);
    if (!draws_nearer(r, v, u))
        return sent(PLAN_OUTRUN, it, u);
    if (pace - s <= ROUNDING * pace)
        return never_quite(it);
    // Head square to v - u.
    return tangent(PLAN_NEAREST, it, s);
    // end shown
}

static GoalPlan furthest(Body it, double s) {
    const Vec2 r = it.position, v = it.velocity;
    // shown: avoid
    // Is running straight away enough?
    Vec2 u = vec_scale(vec_unit(r), -s);
    if (!draws_nearer(r, v, u))
        return sent(PLAN_ESCAPES, it, u);
    // Head square to v - u.
    return tangent(PLAN_FURTHEST, it, s);
    // end shown
}

static GoalPlan slowest(Body it) {
    const Vec2 r = it.position, v = it.velocity, still = {0, 0};
    const double tiny = ROUNDING * vec_length(v);
    if (vec_length(r) == 0)
        return sent(PLAN_WAITS, it, still);
    // shown: slowest
    // It must be coming closer by itself.
    if (!draws_nearer(r, v, still))
        return unsent(PLAN_NO_SLOWEST, it, NAN);
    Vec2 across = vec_perp(vec_unit(r));
    double sideways = vec_dot(across, v);
    if (fabs(sideways) <= tiny)
        return sent(PLAN_WAITS, it, still);
    // Only keep up with it sideways.
    Vec2 u = vec_scale(across, sideways);
    return sent(PLAN_SLOWEST, it, u);
    // end shown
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

void goal_trace(Trace *trace) {
    if (!trace)
        return;
    *trace = (Trace){
        .steps = trace->steps, .capacity = trace->capacity, .construction = CONSTRUCTION_GOAL};
    record_step(trace, STEP_RANGE, 0);
    record_step(trace, STEP_TURN, 0);
    record_step(trace, STEP_ANSWER, 0);
}

const Solver *goal_method(Goal goal) {
#define WORKED_HERE .family = FAMILY_FORMULA, .source = "aim/goal.c"
    static const Solver goals[] = {
        {"meet", N_("How to meet"), N_("Find the aim with which {the bullet} meets {the target}.")},
        {"pass", N_("How near they pass"),
         N_("{The bullet}’s heading is given. Find how near the two come, and when."), WORKED_HERE},
        {"nearest", N_("How near it can get"),
         N_("Find the heading that brings {the bullet} nearest to {the target}."), WORKED_HERE},
        {"avoid", N_("How to keep away"),
         N_("Find the heading that keeps {the bullet} furthest from {the target}."), WORKED_HERE},
        {"slowest", N_("The least speed"),
         N_("Find the least speed at which {the bullet} can meet {the target}."), WORKED_HERE}};
    static_assert(COUNT(goals) == GOAL_COUNT, "every goal has a row");
    return &goals[goal];
}
