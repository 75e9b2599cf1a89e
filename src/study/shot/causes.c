// The shot is flown three times: in the solver's own picture of the world, in the true world
// without the delay, and as it really goes. Each flight has a closest approach, and each cause is
// what one of them adds to the one before. So the causes add up, and an absent cause is zero.
#include "study/shot/study.h"

#include "sim/bounds.h"
#include "sim/gun.h"

enum { MAX_REFINEMENTS = 24 };

static Vec2 true_gap(const Study *study, const Shot *shot) {
    const Vec2 target = path_at(study->path, shot->closest).position;
    return vec_sub(shot_position(shot, shot->closest),
                   bounds_wrap(&study->scene.rules.arena, target));
}

static Vec2 believed_gap(const Study *study, double t) {
    const Rules *rules = &study->scene.rules;
    const Bullet *bullet = &study->problem.bullet;
    if (!air_drags(&bullet->air)) {
        const Vec2 barrel = vec_sub(study->result.solution.velocity, gun_carry(rules));
        return vec_sub(vec_along(study_reach_centre(study, t), barrel, t),
                       study_predicted(study, t));
    }
    const Vec2 carried = vec_sub(bullet_carry(bullet, rules->shooter.velocity), gun_carry(rules));
    const Shot believed = {.muzzle = {study->problem.shooter.position,
                                      vec_add(study->result.solution.velocity, carried)},
                           .gravity = bullet->gravity,
                           .air = bullet->air};
    return vec_sub(shot_position(&believed, t), study_predicted(study, t));
}

// Gauss–Newton from the time that the solver named; one step is exact on a straight line.
static Vec2 believed_miss(const Study *study) {
    double t = clamp(study->result.solution.time, 0, study->result.duration);
    Vec2 gap = believed_gap(study, t);
    for (int i = 0; i < MAX_REFINEMENTS; i++) {
        const double h = 1e-3 * fmax(t, 1);
        const Vec2 rate = vec_scale(vec_sub(believed_gap(study, t + h), gap), 1 / h);
        const double next =
            clamp(t - vec_dot(gap, rate) / vec_dot(rate, rate), 0, study->result.duration);
        const Vec2 better = believed_gap(study, next);
        if (!(vec_length(better) < vec_length(gap)))
            break;
        t = next;
        gap = better;
    }
    // What is left of an exact answer is rounding.
    return vec_length(gap) < 1e-12 * study->problem.bullet.speed * t ? vec(0, 0) : gap;
}

Causes causes_of(const Study *study) {
    const Rules *rules = &study->scene.rules;
    const Result *result = &study->result;
    if (!result->solution.fires || study_steers(study) || study->goal != GOAL_MEET)
        return (Causes){0};
    const Vec2 actual = true_gap(study, &result->shot);
    Vec2 prompt = actual;
    if (rules->delay != rules_wait(rules)) {
        const Shot shot =
            gun_fly(rules, study->path, result->solution.velocity, 0, result->duration);
        prompt = true_gap(study, &shot);
    }
    // An aim by hand has no model to blame.
    const bool by_hand = rules_by_hand(rules);
    const Vec2 own = study_prediction_differs(study) && !by_hand ? believed_miss(study) : prompt;
    return (Causes){.solver = own, .model = vec_sub(prompt, own), .delay = vec_sub(actual, prompt)};
}
