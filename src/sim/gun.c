// Where the edges wrap, a flight is cut at the moments when the target changes tile. The target's
// stay in each tile is an ordinary flight, with the bullet moved into that tile.
#include "sim/gun.h"

#include "aim/judge.h"
#include "sim/bounds.h"

// A target that wraps more often than MAX_STAYS during one flight is followed no further.
enum { MAX_STAYS = 256, MAX_INTERCEPTS = 16, EDGE_HALVINGS = 40 };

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

static Vec2 place_at(Path *path, double frame) {
    return vec_add(path->ship.position, path_motion(path, frame).moved);
}

static Vec2 tile_at(const Rules *rules, Path *path, double frame) {
    return rules->arena.wrap ? bounds_tile(&rules->arena, place_at(path, frame)) : vec(0, 0);
}

static Problem problem_in(const Rules *rules, Path *path, double now, Vec2 tile) {
    Body shooter = gun_shooter(rules, now);
    shooter.position = vec_add(shooter.position, tile);
    return problem_make(shooter, rules->bullet, &rules->solver, path, now);
}

Problem gun_problem(const Rules *rules, Path *path, double now) {
    Problem problem = problem_in(rules, path, now, tile_at(rules, path, now));
    // A recording must replay as it was played, when its future did not exist.
    if (path->type->recorded && problem.settings.predict == PREDICT_PATH)
        problem.settings.predict = PREDICT_STRAIGHT;
    return problem;
}

typedef struct Stay {
    Vec2 tile;
    double end, next; // its last moment, and the first of the stay after
} Stay;

static bool in_tile(const Rules *rules, Path *path, double frame, Vec2 tile) {
    const Vec2 here = tile_at(rules, path, frame);
    return here.x == tile.x && here.y == tile.y;
}

static Stay stay_from(const Rules *rules, Path *path, double start, double limit) {
    if (!rules->arena.wrap)
        return (Stay){vec(0, 0), limit, limit};
    Stay stay = {tile_at(rules, path, start), start, start};
    while (stay.end < limit && in_tile(rules, path, stay.next, stay.tile)) {
        stay.end = stay.next;
        stay.next = fmin(floor(stay.end) + 1, limit);
    }
    for (int i = 0; i < EDGE_HALVINGS && stay.end < stay.next; i++) {
        const double middle = (stay.end + stay.next) / 2;
        *(in_tile(rules, path, middle, stay.tile) ? &stay.end : &stay.next) = middle;
    }
    return stay;
}

Body gun_bullet(const Shot *shot, double time) {
    return (Body){shot_position(shot, time),
                  vec_along(shot->muzzle.velocity, vec(0, shot->gravity), time - shot->fired)};
}

// Adds the part of a flight from `start` to `end`, during which the target stays in `tile`.
static void fly_part(Shot *shot, Path *path, Vec2 tile, double start, double end) {
    Body bullet = gun_bullet(shot, start);
    bullet.position = vec_add(bullet.position, tile);
    const Shot part = shot_fly(bullet, shot->gravity, start, path, end - start);
    if (part.hit && !shot->hit) {
        shot->hit = true;
        shot->contact = part.contact;
    }
    if (part.miss < shot->miss) {
        shot->miss = part.miss;
        shot->closest = part.closest;
    }
}

// A recording is flown in whole frames, so that no digit of what happens in one depends on the
// input after it. Frames in which the two cannot come nearer than they have been are left out, and
// all that follows the recording is one straight piece.
static void fly_recorded(Shot *shot, Path *path, Vec2 tile, double start, double end) {
    const double closing = path_top_speed(path, start, end) + vec_length(shot->muzzle.velocity) +
                           fabs(shot->gravity) * (end - shot->fired);
    double from = start;
    do {
        const double to = from >= path->ship.input.count ? end : fmin(floor(from) + 1, end);
        fly_part(shot, path, tile, from, to);
        const Vec2 target = place_at(path, to);
        const double spare =
            vec_distance(vec_sub(target, tile), shot_position(shot, to)) - shot->miss;
        from = to + fmax(floor(spare / closing) - 1, 0);
    } while (from < end);
}

Shot gun_fly(const Rules *rules, Path *path, Vec2 velocity, double fired, double duration) {
    const Body muzzle = {gun_shooter(rules, fired).position, velocity};
    const double gravity = rules->bullet.gravity;
    const bool recorded = path->type->recorded;
    if (!rules->arena.wrap && !recorded)
        return shot_fly(muzzle, gravity, fired, path, duration);

    Shot shot = {fired, muzzle, gravity, false, NAN, fired, INFINITY};
    const double limit = fired + fmin(duration, MAX_FRAMES);
    double start = fired;
    for (int i = 0; i < MAX_STAYS; i++) {
        const Stay stay = stay_from(rules, path, start, limit);
        (recorded ? fly_recorded : fly_part)(&shot, path, stay.tile, start, stay.end);
        start = stay.next;
        if (stay.end >= limit ||
            bounds_left_behind(&rules->arena, gun_bullet(&shot, start), gravity, shot.miss))
            break;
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
    for (int i = 0; i < MAX_STAYS; i++) {
        const Stay stay = stay_from(rules, path, start, last);
        Problem problem = problem_in(rules, path, now, stay.tile);
        problem.settings.predict = PREDICT_PATH;
        const double root = judge_root_after(&problem, start - now, stay.end - now);
        if (!isnan(root))
            return root;
        if (stay.end >= last)
            break;
        start = stay.next;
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
    if (rules_by_hand(rules))
        firing.solution =
            (Solution){OUTCOME_SOLVED, NAN, true, gun_velocity(rules, rules->hand_angle), 0};
    else if (rules_picked_root(rules) > 0)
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
