// A round is flown to its end as soon as it is aimed: bullets affect nothing, so the world need
// not carry them from frame to frame.
#include "sim/modes/shooter.h"

#include "base/memory.h"
#include "sim/bounds.h"
#include "sim/gun.h"
#include "sim/work.h"

// A curved shot may always come near again, so in live play it has to be given up at some time:
// the sooner, the more of them there are.
static double longest_live_curve(const Rules *rules, double aimed_time) {
    return fmin(fmax(250 * sqrt(fmax(rules->reload, 1)), 1.5 * aimed_time), 1000);
}

static void spend_on_following(const Turn *turn, double frames) {
    turn->frame->work += work_to_follow(turn->rules, vec_length(turn->target.velocity), frames);
}

// The articles' searches count their tries, and pay no heed to the horizon.
static double farthest_probe(const Rules *rules, const Firing *firing) {
    const SolverSettings *settings = &rules->solver;
    const Solver *solver = solver_at(settings->solver);
    const double step = solver->step ? solver->step(settings) : 0;
    return fmax(firing->duration, step * firing->answer.evaluations);
}

static const Solution no_shot = {.outcome = OUTCOME_GAVE_UP, .time = NAN};

// Only a solver that runs a script can end in an error, which a trace with no steps then holds.
static Trace *watch(const Turn *turn, Trace *trace) {
    if (!solver_at(turn->rules->solver.solver)->script_key)
        return NULL;
    *trace = (Trace){0};
    return trace;
}

static void pay_for(const Turn *turn, Solution answer, const Trace *trace) {
    turn->frame->work += work_to_aim(turn->rules, answer);
    if (answer.fault == SCRIPT_FINE)
        return;
    turn->world->error = trace->error;
    turn->world->error_frame = turn->now;
}

Solution shooter_aim(const Turn *turn) {
    const Rules *rules = turn->rules;
    if (turn->world->error.fault != SCRIPT_FINE)
        return no_shot;
    // A search along a stepped path reads far ahead. It does so on a copy, so that the world's
    // own path need not walk back to the present in the next frame.
    Path ahead;
    Path *path = &turn->world->path;
    if (rules->solver.predict == PREDICT_PATH && !path->type->formula) {
        path_copy(&ahead, path);
        path = &ahead;
    }
    Trace trace;
    const Firing firing = gun_aim(rules, path, turn->now, watch(turn, &trace));
    pay_for(turn, firing.answer, &trace);
    const bool stopped_early = firing.answer.outcome == OUTCOME_SOLVED && rules->intercept == 0;
    if (rules->solver.predict == PREDICT_PATH && !path->type->recorded)
        spend_on_following(turn, stopped_early ? fmax(firing.answer.time, 0)
                                               : farthest_probe(rules, &firing));
    return firing.solution;
}

Solution shooter_aim_between(const Turn *turn, Body shooter, Body target) {
    if (turn->world->error.fault != SCRIPT_FINE)
        return no_shot;
    const double wait = rules_wait(turn->rules);
    shooter.position = vec_along(shooter.position, shooter.velocity, wait);
    const Ship ship = {.position = vec_along(target.position, target.velocity, wait),
                       .velocity = target.velocity};
    Path line;
    path_start(&line, &ship, shooter, 0);
    const Problem problem =
        problem_make(shooter, turn->rules->bullet, &turn->rules->solver, &line, 0);
    Trace trace;
    const Solution solution = solver_run(&problem, watch(turn, &trace));
    pay_for(turn, solution, &trace);
    return solution;
}

static Vec2 target_at(const Rules *rules, Path *path, double time) {
    return bounds_wrap(&rules->arena, path_at(path, time).position);
}

// The first whole frame at which the target is behind the bullet. Unlike the nearest approach,
// that can be known without knowing what the player does next.
static double passing(const Rules *rules, Path *path, const Round *round) {
    const Shot *shot = &round->shot;
    const double end = fmin(shot->fired + fmin(round->duration, MAX_FRAMES), shot->ends);
    // While the heading holds and nothing jumps, the bullet gains on the target no faster than
    // this.
    const double closing =
        shot->gravity != 0 || vec_length(air_velocity(&shot->air)) > 0 || rules->arena.wrap
            ? INFINITY
            : path_top_speed(path, shot->fired, end) + vec_length(shot->muzzle.velocity);
    Flight cursor;
    cursor.type = NULL;
    for (int frame = (int)shot->fired + 1; frame < end; frame++) {
        const Body bullet = shot_follow(shot, &cursor, frame);
        const Vec2 heading = vec_unit(bullet.velocity);
        const Vec2 gap = vec_sub(target_at(rules, path, frame), bullet.position);
        const double ahead = vec_dot(gap, heading) + rules->target.radius;
        // One that the air has all but stopped will pass nothing.
        if (ahead < 0 || (shot->gravity == 0 &&
                          vec_length(bullet.velocity) < 0.02 * vec_length(shot->muzzle.velocity)))
            return frame;
        frame += (int)clamp(ahead / closing - 1, 0, MAX_FRAMES);
    }
    return end;
}

static Shot flown(const Rules *rules, Path *path, const Round *round, double duration) {
    return gun_fly(rules, path, round->shot.muzzle.velocity, round->due + rules->delay, duration);
}

void shooter_fly(const Rules *rules, const Path *path, Round *round) {
    Path ahead;
    path_copy(&ahead, path);
    round->shot = gun_follow(rules, &ahead, round->shot.muzzle.velocity, round->due + rules->delay,
                             round->duration, round->track);
    Shot known = round->shot;
    round->decided = known.hit ? known.contact : known.closest;
    if (round->track) {
        // It may always come round again.
        if (!known.hit)
            round->decided = fmin(fmin(known.fired + round->duration, known.ends), known.lost);
    } else if (path->type->recorded) {
        round->decided = fmin(known.contact, passing(rules, &ahead, round));
        known = flown(rules, &ahead, round, round->decided - known.fired);
    }
    round->passed_by = round->surprise = 0;
    if (round->shot.hit && round->shot.contact <= round->decided)
        return;
    const Vec2 expected =
        vec_along(round->believed.position, round->believed.velocity, known.closest - round->due);
    round->passed_by = known.miss;
    round->surprise = vec_distance(target_at(rules, &ahead, known.closest), expected);
}

static Vec2 aim_point(const Rules *rules, const Round *round) {
    const Bullet aimed = bullet_as_aimed(rules->bullet);
    const Shot meant = {.muzzle = {gun_shooter(rules, round->due + rules_wait(rules)).position,
                                   round->shot.muzzle.velocity},
                        .gravity = aimed.gravity,
                        .air = aimed.air};
    const double range = vec_distance(meant.muzzle.position, round->believed.position);
    const double time = round->time > 0 ? round->time : range / rules->bullet.speed;
    return shot_position(&meant, fmin(time, MAX_FRAMES));
}

Round *shooter_load(const Turn *turn, Solution solution, int due, Body believed) {
    World *world = turn->world;
    const Rules *rules = turn->rules;
    GROW(world->rounds, world->round_capacity, world->round_count + 1);
    Round *round = &world->rounds[world->round_count++];
    *round = (Round){.aimed = turn->now,
                     .due = due,
                     .angle = gun_angle(rules, solution.velocity),
                     .time = solution.time,
                     .believed = believed,
                     .duration = gun_duration(rules, solution),
                     .shot.muzzle.velocity = solution.velocity};
    if (bullet_curves(&rules->bullet) && world->path.type->recorded)
        round->duration = fmin(round->duration, longest_live_curve(rules, solution.time));
    round->aim = aim_point(rules, round);
    if (bullet_is_guided(&rules->bullet))
        round->track = NEW(Track, 1);
    shooter_fly(rules, &world->path, round);
    spend_on_following(turn, due - turn->now + rules->delay + round->duration);
    turn->frame->work += WORK_OF_A_SWEEP * round->shot.work;
    return round;
}
