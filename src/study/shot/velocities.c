#include "study/shot/velocities.h"

#include "sim/gun.h"

// A line that is within rounding of touching the circle touches it.
static const double TOUCHING = 1e-12;

bool velocities_are_working(const Study *study) {
    return study->trace.construction == CONSTRUCTION_POLAR ||
           study->trace.construction == CONSTRUCTION_TRIANGLE;
}

// The line runs from the target's corner along the line of sight. Returns its nearest point to the
// circle's centre.
static Vec2 find_aims(Velocities *all) {
    const Vec2 passing = vec_sub(all->target, all->carry);
    const double away = vec_dot(all->sight, passing);
    const double share = vec_cross(all->sight, passing) / all->speed, spare = 1 - share * share;
    const int crossings = spare < -TOUCHING ? 0 : spare <= TOUCHING ? 1 : 2;
    const double forward = crossings == 2 ? all->speed * sqrt(spare) : 0;
    for (int i = 0; i < crossings; i++) {
        const double closing = (i == 0 ? forward : -forward) - away;
        if (closing > TOUCHING * all->speed)
            all->aims[all->aim_count++] = vec_along(all->target, all->sight, closing);
    }
    return vec_along(all->target, all->sight, crossings == 0 ? -away : forward - away);
}

Velocities velocities_of(const Study *study) {
    const Problem *problem = &study->problem;
    const Rules *rules = &study->scene.rules;
    const Solution *solution = &study->result.solution;
    const Bullet bullet =
        velocities_are_working(study) ? problem->bullet : bullet_as_aimed(rules->bullet);
    Velocities all = {.target = problem->target.velocity,
                      .carry = bullet_carry(&bullet, problem->shooter.velocity),
                      .inherited = bullet.inherit,
                      .speed = problem->bullet.speed,
                      .aimed = solution->fires,
                      .sight =
                          vec_unit(vec_sub(problem->target.position, problem->shooter.position))};
    const Vec2 best = find_aims(&all);
    const Vec2 heading = solution->fires ? vec_at_angle(gun_angle(rules, solution->velocity))
                                         : vec_unit(vec_sub(best, all.carry));
    all.bullet = vec_along(all.carry, heading, all.speed);
    return all;
}

double velocities_fastest(const Velocities *velocities) {
    return fmax(fmax(velocities->speed, vec_length(velocities->target)),
                fmax(vec_length(velocities->carry), vec_length(velocities->bullet)));
}
