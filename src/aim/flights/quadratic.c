// Drag that grows with the square of the speed through the air. It has no formula.
#include "aim/flights/stride.h"
#include "base/words/language.h"

// No legal flight comes near this before its velocity is steady.
enum { MOST_STRIDES = 20000 };

ALWAYS_INLINE Vec2 pull(const Flight *flight, Body body, Vec2 wind, double k1) {
    const Vec2 g = vec(0, flight->bullet.gravity);
    const double k2 = flight->bullet.air.quadratic;
    // shown: quadratic
    // u: the velocity through the air.
    Vec2 u = body.velocity;
    u = vec_sub(u, wind);
    double k = k1 + k2 * vec_length(u);
    // Gravity pulls, and drag resists u.
    // This is added up in small strides.
    return vec_along(g, u, -k);
    // end shown
}

ALWAYS_INLINE Vec2 accelerate(const Flight *flight, double t, Body body) {
    (void)t;
    return pull(flight, body, air_velocity(&flight->bullet.air), flight->bullet.air.linear);
}

// Adding −0 changes no number, so the compiler leaves out that sum as it does the wind.
ALWAYS_INLINE Vec2 accelerate_in_still_air(const Flight *flight, double t, Body body) {
    (void)t;
    return pull(flight, body, vec(0, 0), -0.0);
}

static double try_stride(Flight *flight, double frames) {
    const Air *air = &flight->bullet.air;
    const Vec2 wind = air_velocity(air);
    return air->linear == 0 && wind.x == 0 && wind.y == 0
               ? stride_try(flight, frames, accelerate_in_still_air)
               : stride_try(flight, frames, accelerate);
}

static double rough_length(Vec2 a) {
    return fabs(a.x) + fabs(a.y);
}

// However hard the drag, the velocity settles within some hundreds of strides. From there the
// flight is a straight line, so that a stiff equation costs no more than a mild one.
static double begin_stride(Flight *flight) {
    const Air *air = &flight->bullet.air;
    const Knot *from = &flight->from;
    const double through = vec_distance(from->velocity, air_velocity(air));
    const double rate = air->linear + 2 * air->quadratic * through;
    const Vec2 push = accelerate(flight, 0, (Body){from->moved, from->velocity});
    const double change = rough_length(push);
    const double unseen = flight->precision * (through + air->linear * rough_length(from->moved)) +
                          1e-14 * rough_length(from->velocity);
    return change <= rate * unseen || flight->strides > MOST_STRIDES ? 0 : 2 / rate;
}

const FlightType quadratic_flight = {
    .name = "quadratic",
    .title = N_("Quadratic drag"),
    .description = N_("The air slows {the bullet}, four times as hard when it goes twice as fast."),
    .source = "aim/flights/quadratic.c",
    .keys = {"wind.x", "wind.y"},
    .accelerate = accelerate,
    .try_stride = try_stride,
    .begin_stride = begin_stride};
