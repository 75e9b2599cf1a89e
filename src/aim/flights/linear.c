// Drag in proportion to the speed through the air. The equation is linear, so the launch's share
// of the motion is the same multiple of it in every direction, and the reach is still a circle.
#include "aim/flights/all.h"
#include "base/words/language.h"

// exp(−k·t) − 1. Searches look into the past too, where it must stay finite.
static double decay(double k, double t) {
    return expm1(lesser(-k * t, 200));
}

double drag_spread(double k, double t) {
    return fabs(k * t) < 1e-17 ? t : within_far(-decay(k, t) / k);
}

// (t − spread) / k, which tends to t² / 2 as k does to 0 and would cancel there.
static double fall_time(double k, double t, double spread) {
    const double x = k * t;
    if (fabs(x) > 0.05)
        return within_far((t - spread) / k);
    double sum = 1;
    for (int n = 10; n > 2; n--)
        sum = 1 - sum * x / n;
    return within_far(t * t / 2 * sum);
}

Motion drag_motion(const Bullet *bullet, Vec2 launch, double t) {
    t = within_far(t);
    const double k = bullet->air.linear, fade = 1 + decay(k, t);
    const Vec2 wind = air_velocity(&bullet->air), g = vec(0, bullet->gravity);
    // shown: linear
    // e = (1 - exp(-k t)) / k is the time
    // that the launch speed is good for.
    double e = drag_spread(k, t);
    double f = fall_time(k, t, e);
    // The wind and gravity take over.
    Vec2 pull = vec_along(g, wind, k);
    Vec2 p = vec_scale(launch, e);
    p = vec_along(p, pull, f);
    Vec2 v = vec_scale(launch, fade);
    v = vec_along(v, pull, e);
    // end shown
    return (Motion){vec_within_far(p), v, vec_scale(vec_along(pull, launch, -k), fade), 0,
                    INFINITY};
}

const FlightType linear_flight = {
    .name = "linear",
    .title = N_("Linear drag"),
    .description = N_("The air slows {the bullet}, twice as hard when it goes twice as fast."),
    .source = "aim/flights/linear.c",
    .keys = {"wind.x", "wind.y"},
    .round_reach = true,
    .formula = drag_motion};
