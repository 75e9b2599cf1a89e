// What the flights' own files share. Private to `aim`.
#pragma once

#include "aim/flight.h"
#include "aim/paths/motion.h"

extern const FlightType free_flight, linear_flight, quadratic_flight, pursuit_flight,
    proportional_flight;

// A target that keeps to `motion`, t frames later.
static inline Motion motion_after(const Motion *motion, double t) {
    if (t == 0)
        return *motion;
    Motion later = motion->turn == 0 ? motion_line(motion->velocity, motion->acceleration, t)
                                     : motion_circle(motion->velocity, motion->turn, t);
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
