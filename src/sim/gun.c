// Where the edges wrap, a flight is cut at the moments when the target changes tile. The target's
// segment in each tile is an ordinary flight, with the bullet moved into that tile.
#include "sim/gun.h"

#include "aim/judge.h"
#include "sim/bounds.h"
#include "sim/curved.h"
#include "sim/wrap_segment.h"

enum { MAX_INTERCEPTS = 16 };

Body gun_shooter(const Rules *rules, double frame) {
    const Body start = rules->shooter;
    return (Body){vec_along(start.position, start.velocity, frame), start.velocity};
}

static Vec2 inherited(const Rules *rules) {
    return rules->bullet.inherit && !bullet_is_guided(&rules->bullet) ? rules->shooter.velocity
                                                                      : vec(0, 0);
}

Vec2 gun_velocity(const Rules *rules, double degrees) {
    return vec_along(inherited(rules), vec_at_angle(degrees), rules->bullet.speed);
}

double gun_angle(const Rules *rules, Vec2 velocity) {
    return vec_angle(vec_sub(velocity, inherited(rules)));
}

static Problem problem_at(const Rules *rules, Path *path, double now) {
    Body shooter = gun_shooter(rules, now);
    shooter.position = vec_add(shooter.position, wrap_tile_at(rules, path, now));
    return problem_make(shooter, rules->bullet, &rules->solver, path, now);
}

Problem gun_truth(const Rules *rules, Path *path, double now) {
    Problem truth = problem_at(rules, path, now + rules_wait(rules));
    truth.settings.predict = PREDICT_PATH;
    return truth;
}

Problem gun_problem(const Rules *rules, Path *path, double now) {
    Problem problem = problem_at(rules, path, now);
    // A recording must replay as it was played, when its future did not exist.
    if (path->type->recorded && problem.settings.predict == PREDICT_PATH)
        problem.settings.predict = PREDICT_STRAIGHT;
    const double wait = rules_wait(rules);
    if (wait == 0)
        return problem;
    // The solver knows no more of the wait than it does of the flight.
    const Problem assumed = solver_assumptions(&problem);
    if (assumed.settings.predict == PREDICT_PATH)
        return gun_truth(rules, path, now);
    problem.target =
        (Body){problem_predicted(&assumed, wait), problem_predicted_velocity(&assumed, wait)};
    problem.shooter.position = vec_along(problem.shooter.position, problem.shooter.velocity, wait);
    problem.now += wait;
    return problem;
}

// How long until a bullet that starts `height` above the ground would go below it.
static double time_to_ground(double height, double down, double gravity) {
    if (height < 0)
        return 0;
    const double landing = sqrt(down * down + 2 * gravity * height);
    if (down > 0)
        return landing > 0 ? 2 * height / (down + landing) : INFINITY;
    return gravity > 0 ? (landing - down) / gravity : INFINITY;
}

double gun_life(const Rules *rules, Body muzzle) {
    const double lifetime = rules->bullet.lifetime > 0 ? rules->bullet.lifetime : INFINITY;
    if (!rules->ground.solid || bullet_is_guided(&rules->bullet))
        return lifetime;
    if (air_drags(&rules->bullet.air))
        return fmin(lifetime, flight_landing(&rules->bullet, muzzle.velocity,
                                             rules->ground.y - muzzle.position.y));
    return fmin(lifetime, time_to_ground(rules->ground.y - muzzle.position.y, muzzle.velocity.y,
                                         rules->bullet.gravity));
}

// Adds the part of a flight from `start` to `end`, during which the target stays in `tile`.
static void fly_part(Shot *shot, Path *path, Vec2 tile, double start, double end) {
    Body bullet = shot_body(shot, start);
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
        const Vec2 target = path_at(path, to).position;
        const double spare =
            vec_distance(vec_sub(target, tile), shot_position(shot, to)) - shot->miss;
        from = to + fmax(floor(spare / closing) - 1, 0);
    } while (from < end);
}

static Shot fly_in_parts(const Rules *rules, Path *path, Body muzzle, double fired,
                         double duration) {
    const double gravity = rules->bullet.gravity;
    Shot shot = {.fired = fired,
                 .muzzle = muzzle,
                 .gravity = gravity,
                 .contact = NAN,
                 .closest = fired,
                 .miss = INFINITY,
                 .ends = INFINITY,
                 .lost = NAN};
    const double limit = fired + fmin(duration, MAX_FRAMES);
    double start = fired;
    for (int i = 0; i < MAX_WRAP_SEGMENTS; i++) {
        const WrapSegment segment = wrap_segment_from(rules, path, start, limit);
        (path->type->recorded ? fly_recorded : fly_part)(&shot, path, segment.tile, start,
                                                         segment.end);
        start = segment.next;
        if (segment.end >= limit ||
            bounds_left_behind(&rules->arena, shot_body(&shot, start), gravity, shot.miss))
            return shot;
    }
    shot.lost = start;
    return shot;
}

Shot gun_fly(const Rules *rules, Path *path, Vec2 velocity, double fired, double duration) {
    return gun_follow(rules, path, velocity, fired, duration, NULL);
}

Shot gun_follow(const Rules *rules, Path *path, Vec2 velocity, double fired, double duration,
                Track *track) {
    const Body muzzle = {gun_shooter(rules, fired).position, velocity};
    if (bullet_curves(&rules->bullet))
        return curved_fly(rules, path, muzzle, fired,
                          (Following){duration, FLIGHT_FINE, track, false});
    const double life = gun_life(rules, muzzle), followed = fmin(duration, life);
    Shot shot = rules->arena.wrap || path->type->recorded
                    ? fly_in_parts(rules, path, muzzle, fired, followed)
                    : shot_fly(muzzle, rules->bullet.gravity, fired, path, followed);
    shot.ends = fired + life;
    return shot;
}

static Solution nth_intercept(const Problem *problem, int nth, double limit, Solution answer) {
    const Problem assumed = solver_assumptions(problem);
    double roots[MAX_INTERCEPTS];
    if (judge_roots(&assumed, limit, roots, min_int(nth, COUNT(roots))) < nth)
        return answer;
    const double time = roots[nth - 1];
    const Solver *solver = solver_at(problem->settings.solver);
    if (solver->solve_from) {
        const Solution corrected = solver->solve_from(problem, time);
        return corrected.fires ? corrected : answer;
    }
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
