// The table of flights, and the choice of strides for those with no formula.
#include "aim/flight.h"

#include "aim/flights/all.h"

#include <assert.h>

static const FlightType *const types[] = {&free_flight, &linear_flight, &quadratic_flight,
                                          &pursuit_flight, &proportional_flight};
static_assert(COUNT(types) == FLIGHT_COUNT, "every flight has a row");

const FlightType *guidance_type(Guidance guidance) {
    static const FlightKind kinds[] = {FLIGHT_FREE, FLIGHT_PURSUIT, FLIGHT_PROPORTIONAL};
    static_assert(COUNT(kinds) == GUIDANCE_COUNT, "every guidance has a flight");
    return types[kinds[guidance]];
}

const FlightType *flight_type(const Bullet *bullet) {
    if (bullet_is_guided(bullet) || !air_drags(&bullet->air))
        return guidance_type(bullet->guidance);
    return types[bullet->air.quadratic > 0 ? FLIGHT_QUADRATIC : FLIGHT_LINEAR];
}

static inline void blend(double p, double v, double a, double rise, double dv, double da, double h,
                         double s, double out[3]) {
    // What is left to make up after the parabola of the first knot.
    const double per = 1 / h, x = (rise * per - v) * per - a / 2, y = dv * per - a;
    const double c3 = 10 * x - 4 * y + da / 2, c4 = 7 * y - 15 * x - da,
                 c5 = 6 * x - 3 * y + da / 2;
    const double t = s * h;
    out[0] = p + t * (v + t * (a / 2 + s * (c3 + s * (c4 + s * c5))));
    out[1] = v + t * (a + s * (3 * c3 + s * (4 * c4 + s * 5 * c5)));
    out[2] = a + s * (6 * c3 + s * (12 * c4 + s * 20 * c5));
}

Knot knot_between(const Knot *from, const Knot *to, double t) {
    if (t <= from->t || t >= to->t)
        return t <= from->t ? *from : *to;
    const double h = to->t - from->t, s = (t - from->t) / h;
    const Vec2 rise = vec_sub(to->moved, from->moved), dv = vec_sub(to->velocity, from->velocity),
               da = vec_sub(to->acceleration, from->acceleration);
    double x[3], y[3];
    blend(from->moved.x, from->velocity.x, from->acceleration.x, rise.x, dv.x, da.x, h, s, x);
    blend(from->moved.y, from->velocity.y, from->acceleration.y, rise.y, dv.y, da.y, h, s, y);
    return (Knot){t, {x[0], y[0]}, {x[1], y[1]}, {x[2], y[2]}};
}

void flight_start(Flight *flight, const Bullet *bullet, Vec2 launch, double precision) {
    // Member by member, as in approach_start.
    flight->type = flight_type(bullet);
    flight->bullet = *bullet;
    flight->launch = launch;
    flight->precision = precision;
    flight->from = flight->to = (Knot){.velocity = launch};
    flight->next = INFINITY;
    flight->strides = flight->side = 0;
    flight->target = (Motion){0};
}

static void make_stride(Flight *flight, double most) {
    flight->from = flight->to;
    flight->strides++;
    Knot *from = &flight->from;
    const double safe = flight->type->begin_stride(flight);
    if (safe == 0) {
        from->acceleration = vec(0, 0);
        flight->to = (Knot){.t = INFINITY};
        return;
    }
    // Unless it steers, it goes on with the acceleration that the last stride ended with.
    if (flight->strides == 1 || bullet_is_guided(&flight->bullet))
        from->acceleration =
            flight->type->accelerate(flight, 0, (Body){from->moved, from->velocity});
    if (flight->strides == 1)
        flight->next = 3.5 * sqrt(sqrt(flight->precision)) *
                       vec_length(flight_through(flight, from->velocity)) /
                       vec_length(from->acceleration);
    // A stride must move the clock on, whatever its error.
    const double least = 1e-13 * from->t + 1e-40;
    most = lesser(lesser(safe, most), FLIGHT_LONGEST);
    for (;;) {
        const double h = greater(lesser(flight->next, most), least),
                     error = flight->type->try_stride(flight, h);
        // The fourth root is quicker to take than the fifth, and steers as well.
        const double factor = lesser(greater(0.85 / sqrt(sqrt(error)), 0.2), 5);
        const bool good = error <= 1 || h == least;
        flight->next = good && h == most ? greater(flight->next, h * factor) : h * factor;
        if (good)
            break;
    }
    if (flight->type->cut_stride)
        flight->type->cut_stride(flight);
}

void flight_steer(Flight *flight, Motion target, double frames) {
    flight->target = target;
    make_stride(flight, frames);
}

void flight_advance(Flight *flight, double t) {
    while (!flight->type->formula && !bullet_is_guided(&flight->bullet) &&
           (t > flight->to.t || flight->strides == 0))
        make_stride(flight, INFINITY);
}

Motion flight_motion(Flight *flight, double t) {
    if (flight->type->formula)
        return flight->type->formula(&flight->bullet, flight->launch, t);
    t = lesser(t, FLIGHT_LONGEST);
    flight_advance(flight, t);
    if (isinf(flight->to.t)) {
        Motion steady = motion_line(flight->from.velocity, vec(0, 0), t - flight->from.t);
        steady.moved = vec_add(flight->from.moved, steady.moved);
        return steady;
    }
    const Knot knot = knot_between(&flight->from, &flight->to, t);
    return (Motion){knot.moved, knot.velocity, knot.acceleration, 0, flight->to.t - t};
}

double flight_turning_radius(const Bullet *bullet) {
    return bullet->speed / guided_limit(bullet);
}
