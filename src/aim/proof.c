// A scene is not impossible just because its answer comes late. The judge looks twice as far again
// and again, until it finds a root or can prove from the path's bound that none is left.
#include "aim/chase.h"
#include "aim/judge.h"
#include "aim/rounding.h"

// A formula costs no more to follow for longer, but bdif's digits run out.
#define FORMULA_FAR 1e12

// A distance is never less than its part along `way`, which is a unit vector. `sway` is how much
// of the bound's sway lies along it.
static bool escapes_along(Vec2 way, double sway, Vec2 offset, const PathBound *bound, double speed,
                          double t) {
    const double lead = vec_dot(way, offset) - bound->wander - speed * t;
    const double gain = vec_dot(way, bound->velocity) - sway - bound->stray - speed;
    const double bend = vec_dot(way, bound->acceleration);
    return lead > 0 && bend >= 0 && (gain >= 0 || gain * gain < 2 * bend * lead);
}

static bool escapes(Vec2 offset, const PathBound *bound, double speed, double t) {
    const Vec2 ways[] = {offset, bound->velocity, bound->acceleration};
    for (int i = 0; i < COUNT(ways); i++) {
        const Vec2 way = vec_unit(ways[i]);
        const double sway = bound->sway * fabs(vec_dot(way, bound->across));
        if (escapes_along(way, sway, offset, bound, speed, t))
            return true;
    }
    // Straight ahead no sway counts, even one with no bound.
    const Vec2 ahead = vec_perp(bound->across);
    return escapes_along(ahead, 0, offset, bound, speed, t) ||
           escapes_along(vec_scale(ahead, -1), 0, offset, bound, speed, t);
}

// Whether the bullet's reach has passed the target, which is too slow ever to get out again.
static bool is_overtaken(Vec2 offset, const PathBound *bound, double speed, double t) {
    return vec_length(bound->acceleration) == 0 && vec_length(offset) + bound->wander < speed * t &&
           vec_length(bound->velocity) + bound->sway + bound->stray <= speed;
}

// Under linear drag the reach tends to a circle of radius speed / k that drifts steadily. What is
// still to fade counts as the target's wandering.
static bool ruled_out_by_drag(const Problem *problem, double t, Vec2 place, PathBound bound) {
    const Bullet *bullet = &problem->bullet;
    const double k = bullet->air.linear;
    const Motion frame = chase_frame(problem, t);
    const Vec2 drift = vec_add(air_velocity(&bullet->air), vec(0, bullet->gravity / k));
    const Vec2 offset = vec_sub(vec_sub(place, problem->shooter.position), frame.moved);
    bound.velocity = vec_sub(bound.velocity, drift);
    bound.wander += vec_length(frame.acceleration) / k / k;
    const bool inside =
        vec_length(offset) + bound.wander < problem_reach(problem, t) &&
        vec_length(bound.velocity) + vec_length(bound.acceleration) + bound.sway + bound.stray == 0;
    bound.wander += bullet->speed / k;
    return inside || escapes(offset, &bound, 0, t);
}

bool judge_rules_out(const Problem *problem, double t, Vec2 place, PathBound bound) {
    if (problem->bullet.air.linear > 0)
        return ruled_out_by_drag(problem, t, place, bound);
    const Motion frame = motion_line(problem_carry(problem), vec(0, problem->bullet.gravity), t);
    const Vec2 offset = vec_sub(vec_sub(place, problem->shooter.position), frame.moved);
    bound.velocity = vec_sub(bound.velocity, frame.velocity);
    bound.acceleration = vec_sub(bound.acceleration, frame.acceleration);
    const double speed = problem->bullet.speed;
    return escapes(offset, &bound, speed, t) || is_overtaken(offset, &bound, speed, t);
}

static PathBound bound_at(const Chase *chase, double t) {
    const Problem *problem = chase->problem;
    if (problem->settings.predict == PREDICT_PATH)
        return path_bound(problem->path, problem->now + t);
    if (chase->course == COURSE_TURN)
        return (PathBound){.wander =
                               2 * vec_length(problem->target.velocity) / fabs(problem->turn)};
    return (PathBound){.velocity = problem->target.velocity};
}

double judge_settled(const Problem *problem, double margin, double limit) {
    const Chase chase = chase_make(problem, problem->settings.predict);
    for (double t = 0; t < lesser(limit, JUDGE_FAR) && chase_bdif(&chase, t) > margin;) {
        PathBound bound = bound_at(&chase, t);
        bound.wander += margin;
        if (judge_rules_out(problem, t, problem_predicted(problem, t), bound))
            return t;
        t = 1.5 * t + 32;
    }
    return limit;
}

// A search would not do here: at equal speeds bdif can tend to 0 for ever and never get there.
static double steady_root(const Chase *chase) {
    const Vec2 sight = vec_unit(chase->r);
    const double speed = chase->speed, pace = vec_length(chase->v);
    const double away = zero_if_tiny(vec_dot(sight, chase->v), pace);
    const double across = fabs(vec_cross(sight, chase->v));
    const double forward = sqrt(spare_speed(speed, across, pace)) * sqrt(speed + across);
    // forward − away, written so that it is exactly 0 when a receding target matches the bullet.
    const double closing =
        away > 0 ? zero_if_tiny(speed - pace, pace) * ((speed + pace) / (forward + away))
                 : forward - away;
    // A closing speed that is only rounding error is none.
    return closing > 1e-14 * speed ? vec_length(chase->r) / closing : NAN;
}

// No proof can end the look along a path whose rule may run out, so it is kept short.
static double farthest_step(const Problem *problem) {
    const Path *path = problem->path;
    const double usual = greater(problem->settings.horizon, JUDGE_SCRIPT_BEATS * path->ship.beat);
    return path->type->known_until ? lesser(usual, JUDGE_FAR) : JUDGE_FAR;
}

Ruling judge_onwards(const Problem *problem, double from, double limit) {
    const Chase chase = chase_make(problem, problem->settings.predict);
    if (chase.course == COURSE_STRAIGHT) {
        const double root = steady_root(&chase);
        if (isnan(root))
            return (Ruling){NAN, INFINITY};
        if (root > from)
            return root <= lesser(limit, 1e100) ? (Ruling){root, 0}
                                                : (Ruling){NAN, lesser(limit, 1e100)};
    }
    const bool stepped = chase.course == COURSE_PATH && !problem->path->type->formula;
    const double far = lesser(limit, stepped ? farthest_step(problem) : FORMULA_FAR);
    for (double t = from;;) {
        // Much later, a path made of legs flies straight, which proves nothing about its rule.
        if ((t <= JUDGE_FAR || !stepped) &&
            judge_rules_out(problem, t, problem_predicted(problem, t), bound_at(&chase, t)))
            return (Ruling){NAN, INFINITY};
        if (t >= far)
            return (Ruling){NAN, t};
        const double next = lesser(2 * t + 1, far);
        const Ruling ruling = judge_between(problem, t, next);
        if (!isnan(ruling.time) || ruling.clear_to < next)
            return ruling;
        t = next;
    }
}
