// What the guided flights have in common.
#include "aim/flights/all.h"

Body guided_target(const Flight *flight, double t) {
    const Motion motion = motion_after(&flight->target, t);
    return (Body){motion.moved, motion.velocity};
}

double guided_limit(const Bullet *bullet) {
    return bullet->turn > 0 ? bullet->turn * PI / 180 : INFINITY;
}

double guided_begin(Flight *flight) {
    Knot *from = &flight->from;
    const Motion *target = &flight->target;
    from->velocity =
        vec_along(flight->bullet.air.current, vec_unit(flight_through(flight, from->velocity)),
                  flight->bullet.speed);
    const double distance = vec_distance(target->moved, from->moved);
    const double passing = distance / vec_distance(target->velocity, from->velocity);
    const double pushed = sqrt(distance / vec_length(target->acceleration));
    return greater(0.5 * lesser(lesser(passing, pushed), 1 / fabs(target->turn)), 1e-40);
}

double guided_swing(Body own, Body target) {
    const Vec2 r = vec_sub(target.position, own.position);
    const double square = vec_dot(r, r);
    return square > 0 ? vec_cross(r, vec_sub(target.velocity, own.velocity)) / square : 0;
}
