// What the flights' own files share. Private to `aim`.
#pragma once

#include "aim/flight.h"
#include "aim/paths/motion.h"

extern const FlightType free_flight, linear_flight, quadratic_flight, pursuit_flight,
    proportional_flight;

// A target that keeps to `motion`, t frames later.
ALWAYS_INLINE Motion motion_after(const Motion *motion, double t) {
    const Vec2 v = motion->velocity, a = motion->acceleration;
    if (motion->turn == 0)
        return (Motion){vec_along(motion->moved, vec_along(v, a, t / 2), t), vec_along(v, a, t), a,
                        0, INFINITY};
    Motion later = motion_circle(v, motion->turn, t);
    later.moved = vec_add(motion->moved, later.moved);
    return later;
}

// The target, t frames into the present stride.
Body guided_target(const Flight *flight, double t);
// How fast the line of sight turns, in radians a frame.
double guided_swing(Body own, Body target);
// In radians a frame; may be infinite.
double guided_limit(const Bullet *bullet);
// Restores the speed, and returns a stride that can neither pass the target nor turn far.
double guided_begin(Flight *flight);
