#include "sim/ground.h"

#include "aim/bound.h"

enum { HALVINGS = 60 };

// The last time in from..to at which the bullet is still above `depth`, or with a depth of NaN, at
// which it still falls.
static double last_time(Flight *flight, double from, double to, double depth) {
    for (int i = 0; i < HALVINGS; i++) {
        const double middle = mix(from, to, 0.5);
        const Motion motion = flight_motion(flight, middle);
        *((isnan(depth) ? motion.velocity.y > 0 : motion.moved.y <= depth) ? &from : &to) = middle;
    }
    return from;
}

double ground_landing_between(Flight *flight, double from, double to, double depth) {
    // Steering, or a wind from below, can turn it round between the two.
    const bool turns =
        flight_motion(flight, from).velocity.y > 0 && flight_motion(flight, to).velocity.y < 0;
    const double lowest = turns ? last_time(flight, from, to, NAN) : to;
    return flight_motion(flight, lowest).moved.y > depth ? last_time(flight, from, lowest, depth)
                                                         : INFINITY;
}

// The root of a quadratic, in the form that loses no digits.
static double parabola_landing(double down, double gravity, double depth) {
    const double landing = sqrt(down * down + 2 * gravity * depth);
    if (down > 0)
        return landing > 0 ? 2 * depth / (down + landing) : INFINITY;
    return gravity > 0 ? (landing - down) / gravity : INFINITY;
}

double ground_landing(const Bullet *bullet, Vec2 launch, double depth, double until) {
    if (depth < 0)
        return 0;
    if (!air_drags(&bullet->air))
        return parabola_landing(launch.y, bullet->gravity, depth);
    Flight flight;
    flight_start(&flight, bullet, launch, FLIGHT_FINE);
    for (double t = 0; t < lesser(until, FLIGHT_LONGEST);) {
        // Just past t, so that the stride is the one that follows.
        const double start = t * (1 + 1e-14);
        t = start + lesser(flight_motion(&flight, start).left, greater(t, 1));
        const double lands = ground_landing_between(&flight, start, t * (1 - 2e-15), depth);
        if (isfinite(lands))
            return lands;
    }
    return INFINITY;
}
