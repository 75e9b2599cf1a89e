// Pure pursuit. The rule jumps from turning at the limit to following the line of sight, so each
// stride keeps to one of the two and ends where the other takes over.
#include "aim/flights/stride.h"
#include "base/words/language.h"

// Within this many radians it faces the target.
static const double FACING = 1e-6;

static double demand(const Bullet *bullet, Body own, Body target) {
    (void)bullet;
    return guided_swing(own, target);
}

ALWAYS_INLINE Vec2 accelerate(const Flight *flight, double t, Body own) {
    const Body target = guided_target(flight, t);
    const Vec2 forward = flight_through(flight, own.velocity);
    const double limit = guided_limit(&flight->bullet);
    const int side = flight->side;
    // shown: pursuit
    // While it faces the target, it turns
    // as the line of sight does.
    double turn = guided_swing(own, target);
    turn = clamp(turn, -limit, limit);
    // If the target is off to one side,
    // it turns that way as hard as it can.
    if (side != 0)
        turn = side * limit;
    // Push sideways: the speed holds.
    Vec2 sideways = vec_perp(forward);
    return vec_scale(sideways, turn);
    // end shown
}

static double try_stride(Flight *flight, double frames) {
    return stride_try(flight, frames, accelerate);
}

static double begin_stride(Flight *flight) {
    Knot *from = &flight->from;
    const Vec2 sight = vec_unit(vec_sub(flight->target.moved, from->moved));
    const Vec2 forward = flight_through(flight, from->velocity);
    const double off = atan2(vec_cross(forward, sight), vec_dot(forward, sight));
    const double limit = guided_limit(&flight->bullet);
    flight->side = fabs(off) <= FACING || isinf(limit) ? 0 : off < 0 ? -1 : 1;
    if (flight->side == 0)
        from->velocity = vec_along(flight->bullet.air.current, sight, flight->bullet.speed);
    return lesser(guided_begin(flight), flight->side == 0 ? INFINITY : 0.5 / limit);
}

static bool still_to_that_side(const Flight *flight, Knot knot) {
    const Vec2 sight = vec_sub(guided_target(flight, knot.t - flight->from.t).position, knot.moved);
    return flight->side * vec_cross(flight_through(flight, knot.velocity), sight) >= 0;
}

static void cut_stride(Flight *flight) {
    if (still_to_that_side(flight, flight->to))
        return;
    double before = flight->from.t;
    Knot after = flight->to;
    for (int i = 0; i < 32; i++) {
        const Knot middle = knot_between(&flight->from, &flight->to, mix(before, after.t, 0.5));
        if (middle.t == before)
            break;
        if (still_to_that_side(flight, middle))
            before = middle.t;
        else
            after = middle;
    }
    flight->to = after;
}

const FlightType pursuit_flight = {
    .name = "pursuit",
    .title = N_("Chase it"),
    .description =
        N_("{The bullet} always turns to face where {the target} is now. This is pursuit."),
    .source = "aim/flights/pursuit.c",
    .keys = {"bullet.turn"},
    .accelerate = accelerate,
    .try_stride = try_stride,
    .begin_stride = begin_stride,
    .cut_stride = cut_stride,
    .demand = demand};
