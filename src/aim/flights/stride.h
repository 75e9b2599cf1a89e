// One stride of Dormand and Prince's pair of orders 5 and 4. Each flight compiles it round its own
// acceleration, since a call for each stage would double its cost. Private to `aim`.
#pragma once

#include "aim/flights/all.h"

enum { STAGES = 7 };

// Fills in `to`, and returns its error as a share of what is allowed.
ALWAYS_INLINE double stride_try(Flight *flight, double h, Accelerate *accelerate) {
    static const double times[STAGES] = {0, 1.0 / 5, 3.0 / 10, 4.0 / 5, 8.0 / 9, 1, 1};
    static const double weights[STAGES][STAGES - 1] = {
        {0},
        {1.0 / 5},
        {3.0 / 40, 9.0 / 40},
        {44.0 / 45, -56.0 / 15, 32.0 / 9},
        {19372.0 / 6561, -25360.0 / 2187, 64448.0 / 6561, -212.0 / 729},
        {9017.0 / 3168, -355.0 / 33, 46732.0 / 5247, 49.0 / 176, -5103.0 / 18656},
        {35.0 / 384, 0, 500.0 / 1113, 125.0 / 192, -2187.0 / 6784, 11.0 / 84}};
    static const double errors[STAGES] = {71.0 / 57600,      0,          -71.0 / 16695, 71.0 / 1920,
                                          -17253.0 / 339200, 22.0 / 525, -1.0 / 40};
    const Knot *from = &flight->from;
    Vec2 v[STAGES] = {from->velocity}, a[STAGES] = {from->acceleration};
    Body body = {0};
#pragma GCC unroll 7
    for (int stage = 1; stage < STAGES; stage++) {
        body = (Body){from->moved, from->velocity};
#pragma GCC unroll 7
        for (int i = 0; i < stage; i++) {
            body.position = vec_along(body.position, v[i], h * weights[stage][i]);
            body.velocity = vec_along(body.velocity, a[i], h * weights[stage][i]);
        }
        v[stage] = body.velocity;
        a[stage] = accelerate(flight, h * times[stage], body);
    }
    flight->to = (Knot){from->t + h, body.position, body.velocity, a[STAGES - 1]};
    Vec2 in_place = {0}, in_velocity = {0};
#pragma GCC unroll 7
    for (int i = 0; i < STAGES; i++) {
        in_place = vec_along(in_place, v[i], errors[i]);
        in_velocity = vec_along(in_velocity, a[i], h * errors[i]);
    }
    const Vec2 first = flight_through(flight, v[0]), last = flight_through(flight, body.velocity);
    // In a current that is far faster than the bullet, no stride can do better than rounding.
    const double size =
        greater(vec_dot(first, first) + vec_dot(last, last), 1e-12 * vec_dot(v[0], v[0]));
    return sqrt((vec_dot(in_place, in_place) + vec_dot(in_velocity, in_velocity)) / size) /
           flight->precision;
}
