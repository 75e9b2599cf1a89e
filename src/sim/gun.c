// Where the edges wrap, a flight is cut into legs at the moments when the target changes tile,
// and each leg is an ordinary flight with the bullet moved into that tile.
#include "sim/gun.h"

#include "aim/judge.h"
#include "sim/bounds.h"

// A target that wraps more often than MAX_LEGS during one flight is followed no further.
enum { MAX_LEGS = 256, MAX_INTERCEPTS = 16, EDGE_HALVINGS = 40 };

Body gun_shooter(const Rules *rules, double frame) {
    const Body start = rules->shooter;
    return (Body){vec_along(start.position, start.velocity, frame), start.velocity};
}

static Vec2 inherited(const Rules *rules) {
    return rules->bullet.inherit ? rules->shooter.velocity : vec(0, 0);
}

Vec2 gun_velocity(const Rules *rules, double degrees) {
    return vec_along(inherited(rules), vec_at_angle(degrees), rules->bullet.speed);
}

double gun_angle(const Rules *rules, Vec2 velocity) {
    return vec_angle(vec_sub(velocity, inherited(rules)));
}

static Vec2 tile_at(const Rules *rules, Path *path, double frame) {
    return rules->arena.wrap ? bounds_tile(&rules->arena, path_at(path, frame).position)
                             : vec(0, 0);
}

static Problem problem_in(const Rules *rules, Path *path, double now, Vec2 tile) {
    Body shooter = gun_shooter(rules, now);
    shooter.position = vec_add(shooter.position, tile);
    return problem_make(shooter, rules->bullet, &rules->solver, path, now);
}

Problem gun_problem(const Rules *rules, Path *path, double now) {
    Problem problem = problem_in(rules, path, now, tile_at(rules, path, now));
    // A recording must replay as it was played, when its future did not exist.
    if (path->ship.path == PATH_PLAYED && problem.settings.predict == PREDICT_PATH)
        problem.settings.predict = PREDICT_STRAIGHT;
    return problem;
}

typedef struct Leg {
    Vec2 tile;
    double end, next; // its last moment, and the first of the leg after
} Leg;

static bool in_tile(const Rules *rules, Path *path, double frame, Vec2 tile) {
    const Vec2 here = tile_at(rules, path, frame);
    return here.x == tile.x && here.y == tile.y;
}

static Leg leg_from(const Rules *rules, Path *path, double start, double limit) {
    Leg leg = {tile_at(rules, path, start), start, start};
    while (leg.end < limit && in_tile(rules, path, leg.next, leg.tile)) {
        leg.end = leg.next;
        leg.next = fmin(floor(leg.end) + 1, limit);
    }
    for (int i = 0; i < EDGE_HALVINGS && leg.end < leg.next; i++) {
        const double middle = (leg.end + leg.next) / 2;
        *(in_tile(rules, path, middle, leg.tile) ? &leg.end : &leg.next) = middle;
    }
    return leg;
}

Body gun_bullet(const Shot *shot, double time) {
    return (Body){shot_position(shot, time),
                  vec_along(shot->muzzle.velocity, vec(0, shot->gravity), time - shot->fired)};
}

Shot gun_fly(const Rules *rules, Path *path, Vec2 velocity, double fired, double duration) {
    const Body muzzle = {gun_shooter(rules, fired).position, velocity};
    const double gravity = rules->bullet.gravity;
    if (!rules->arena.wrap)
        return shot_fly(muzzle, gravity, fired, path, duration);

    Shot shot = {fired, muzzle, gravity, false, NAN, fired, INFINITY};
    const double limit = fired + fmin(duration, MAX_FRAMES);
    double start = fired;
    for (int i = 0; i < MAX_LEGS; i++) {
        Body bullet = gun_bullet(&shot, start);
        if (bounds_left_behind(&rules->arena, bullet, gravity, shot.miss))
            break;
        const Leg leg = leg_from(rules, path, start, limit);
        bullet.position = vec_add(bullet.position, leg.tile);
        const Shot part = shot_fly(bullet, gravity, start, path, leg.end - start);
        if (part.hit && !shot.hit) {
            shot.hit = true;
            shot.contact = part.contact;
        }
        if (part.miss < shot.miss) {
            shot.miss = part.miss;
            shot.closest = part.closest;
        }
        if (leg.end >= limit)
            break;
        start = leg.next;
    }
    return shot;
}

double gun_earliest(const Rules *rules, Path *path, double now, double limit) {
    if (!rules->arena.wrap) {
        const Problem problem = gun_problem(rules, path, now);
        return judge_earliest(&problem, limit);
    }
    const double last = now + fmin(limit, MAX_FRAMES);
    double start = now;
    for (int i = 0; i < MAX_LEGS; i++) {
        const Leg leg = leg_from(rules, path, start, last);
        Problem problem = problem_in(rules, path, now, leg.tile);
        problem.settings.predict = PREDICT_PATH;
        double roots[MAX_INTERCEPTS];
        const int count = judge_roots(&problem, leg.end - now, roots, COUNT(roots));
        for (int k = 0; k < count; k++)
            if (roots[k] >= start - now)
                return roots[k];
        if (leg.end >= last)
            break;
        start = leg.next;
    }
    return NAN;
}

static Solution nth_intercept(const Problem *problem, int nth, double limit, Solution answer) {
    const Problem assumed = solver_assumptions(problem);
    double roots[MAX_INTERCEPTS];
    if (judge_roots(&assumed, limit, roots, min_int(nth, COUNT(roots))) < nth)
        return answer;
    const double time = roots[nth - 1];
    return (Solution){OUTCOME_SOLVED, time, true, problem_aim(&assumed, time), answer.evaluations};
}

double gun_duration(const Rules *rules, Solution solution) {
    // fmax passes over a NaN, which is no claim.
    return fmax(rules->solver.horizon, solution.time);
}

Firing gun_aim(const Rules *rules, Path *path, double now, Trace *trace) {
    const Problem problem = gun_problem(rules, path, now);
    Firing firing = {.answer = solver_run(&problem, trace)};
    firing.solution = firing.answer;
    const double limit = gun_duration(rules, firing.answer);
    if (rules->mode == MODE_SINGLE && rules->by_hand)
        firing.solution =
            (Solution){OUTCOME_SOLVED, NAN, true, gun_velocity(rules, rules->hand_angle), 0};
    else if (rules->mode == MODE_SINGLE && rules->intercept > 0)
        firing.solution = nth_intercept(&problem, rules->intercept, limit, firing.answer);
    firing.duration = gun_duration(rules, firing.solution);
    return firing;
}

Firing gun_fire(const Rules *rules, Path *path, double now, Trace *trace) {
    Firing firing = gun_aim(rules, path, now, trace);
    if (firing.solution.fires)
        firing.shot =
            gun_fly(rules, path, firing.solution.velocity, now + rules->delay, firing.duration);
    return firing;
}
