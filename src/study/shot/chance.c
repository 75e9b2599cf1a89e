#include "study/shot/chance.h"

#include "aim/judge.h"
#include "base/number.h"
#include "sim/bounds.h"
#include "sim/fleet.h"
#include "sim/gun.h"

enum { MOST_STEPS = 20000, STEPS_WITHIN = 1000, MOST_DECIMALS = 9 };
// The gap changes by no more than this share of the radius between two looks at its least.
static const double FINE = 0.02;

double chance_angle(const Rules *rules, Path *path, const Result *result) {
    const double t = result_earliest(result);
    if (isnan(t) || !isnan(result->true_angle))
        return result->true_angle;
    const Problem truth = gun_truth(rules, path, 0);
    const Vec2 drift = vec_sub(problem_reach_centre(&truth, t), truth.shooter.position);
    const Vec2 place = bounds_wrap(&rules->arena, path_at(path, truth.now + t).position);
    return vec_angle(vec_sub(place, vec_add(gun_shooter(rules, truth.now).position, drift)));
}

Chance chance_of_meeting(const Rules *rules, const Result *known) {
    Rules exact = *rules;
    exact.allow_delay = true;
    exact.by_hand = false;
    exact.goal = GOAL_MEET;
    exact.intercept = 0;
    exact.solver.solver = solver_for(ROLE_SAFE_FORMULA);
    const bool reused = known && rules->delay == rules_wait(rules);
    const Result result = reused ? *known : result_unflown(&exact);
    Chance chance = {.kind = isnan(result.searched_to) ? CHANCE_NO_MEETING : CHANCE_NOT_FOUND,
                     .time = result.searched_to,
                     .angle = NAN,
                     .work = reused ? 0 : result.work};
    if (isnan(result_earliest(&result)))
        return chance;
    Path path;
    fleet_target_path(&exact, &path);
    chance.kind = CHANCE_MEETING;
    chance.time = result_earliest(&result);
    chance.angle = chance_angle(&exact, &path, &result);
    return chance;
}

// No less than how fast bdif changes between two times.
static double steepest(const Problem *truth, double from, double to) {
    const Bullet *bullet = &truth->bullet;
    return path_top_speed(truth->path, truth->now + from, truth->now + to) + bullet->speed +
           vec_length(truth->shooter.velocity) + vec_length(bullet->air.wind) +
           vec_length(bullet->air.current) + fabs(bullet->gravity) * to;
}

typedef struct Dip {
    double gap, time; // the least |bdif| that was seen
    bool complete;    // it was followed to the limit
} Dip;

// Walks by steps too short for |bdif| to come within the radius unseen, and stops at the bottom of
// the first dip that does.
static Dip first_dip(const Problem *truth, double radius, double limit) {
    Dip dip = {.gap = INFINITY};
    double t = 0;
    for (int left = MOST_STEPS; left > 0; left--) {
        const double gap = fabs(problem_bdif(truth, t));
        if (gap < dip.gap)
            dip = (Dip){gap, t, false};
        else if (dip.gap < radius)
            break;
        dip.complete = t >= limit;
        if (dip.complete)
            break;
        if (gap < radius)
            left = min_int(left, STEPS_WITHIN);
        const double spare = fmax(gap - radius, FINE * radius);
        const double most = fmin(spare / truth->bullet.speed, t + 16);
        t = fmin(t + fmin(spare / steepest(truth, t, t + most), most), limit);
    }
    return dip;
}

// The angle has as few decimals as will hit, so that it can be typed as it is shown.
static void try_clipping(const Rules *rules, const Problem *truth, double t, Chance *chance) {
    const double exact = gun_angle(rules, problem_aim(truth, t));
    for (int decimals = 0; decimals <= MOST_DECIMALS; decimals++) {
        const double angle = number_round(exact, decimals);
        const Shot shot =
            gun_fly(rules, truth->path, gun_velocity(rules, angle), rules->delay, 2 * t + 1);
        if (shot.hit) {
            *chance = (Chance){CHANCE_CLIP, shot.closest - shot.fired, angle, shot.miss, 0};
            return;
        }
    }
}

Chance chance_of_hit(const Rules *rules, const Result *known) {
    Chance chance = chance_of_meeting(rules, known);
    const Bullet aimed = bullet_as_aimed(rules->bullet);
    if (chance.kind != CHANCE_NO_MEETING || rules->arena.wrap || !flight_type(&aimed)->round_reach)
        return chance;
    Rules straight = *rules;
    straight.allow_delay = true;
    straight.bullet = aimed;
    Path path;
    fleet_target_path(rules, &path);
    const Problem truth = gun_truth(&straight, &path, 0);
    const double radius = rules->target.radius, life = gun_lifetime(rules).frames;
    const double limit = judge_settled(&truth, radius, fmin(life, JUDGE_FAR));
    const Dip dip = first_dip(&truth, radius, limit);
    if (dip.gap < radius)
        try_clipping(rules, &truth, dip.time, &chance);
    else if (dip.complete && dip.gap > (1 + FINE) * radius && (limit < JUDGE_FAR || limit == life))
        chance.kind = CHANCE_NO_HIT;
    return chance;
}
