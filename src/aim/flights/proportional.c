// Pure proportional navigation. Two things whose line of sight keeps its direction while they
// close must meet, so the bullet turns until that line stops turning.
#include "aim/flights/stride.h"
#include "base/words/language.h"

static double demand(const Bullet *bullet, Body own, Body target) {
    return bullet->navigation * guided_swing(own, target);
}

ALWAYS_INLINE Vec2 accelerate(const Flight *flight, double t, Body own) {
    const Body target = guided_target(flight, t);
    const Vec2 forward = flight_through(flight, own.velocity);
    const double n = flight->bullet.navigation, limit = guided_limit(&flight->bullet);
    // shown: proportional
    // How fast the line of sight turns.
    double swing = guided_swing(own, target);
    // Turn N times as fast, if it can.
    double turn = n * swing;
    turn = clamp(turn, -limit, limit);
    // Push sideways: the speed holds.
    Vec2 sideways = vec_perp(forward);
    return vec_scale(sideways, turn);
    // end shown
}

static double try_stride(Flight *flight, double frames) {
    return stride_try(flight, frames, accelerate);
}

const FlightType proportional_flight = {
    .name = "proportional",
    .title = N_("Hold the bearing"),
    .description = N_("{The bullet} turns until the line from it to {the target} stops turning. "
                      "This is proportional navigation."),
    .source = "aim/flights/proportional.c",
    .keys = {"bullet.navigation", "bullet.turn"},
    .holds_bearing = true,
    .accelerate = accelerate,
    .try_stride = try_stride,
    .begin_stride = guided_begin,
    .demand = demand};
