// A sinusoid with no sine in it: each frame pulls the ship towards its centre line.
#include "aim/paths/legs.h"
#include "base/words/language.h"

ALWAYS_INLINE void begin_leg(const Path *path, Leg *leg, double elapsed) {
    (void)elapsed;
    const bool first = leg->index == 0;
    const double a = path->ship.sine.amplitude, T = path->ship.sine.scale, v = path->speed;
    double d = first ? path->ship.sine.offset : leg->side, w = leg->drift;
    // shown: sine
    // d: distance from the centre line
    // w: sideways speed
    if (first) {
        w = a / T * cos(asin(d / a)) * v;
        TRACE_RAN();
    } else {
        d += w;
        w -= d * (v * v / (T * T));
        TRACE_RAN();
    }
    // end shown
    leg->side = d;
    leg->drift = w;
    // Catches the arcsine's NaN as well as an unstable recurrence.
    if (__builtin_expect(!(fabs(d + w) < SINE_RUNAWAY), 0))
        leg->end = INFINITY;
}

static void walk(const Path *path, Leg *leg, double t, int last) {
    legs_walk(path, leg, t, last, begin_leg);
}

static void place_leg(const Path *path, Leg *leg) {
    motion_sway(path, leg, path->ship.sine.offset);
}

// The recurrence conserves w² + k·d·w + k·d², an ellipse while k < 4.
static double top_drift(const Path *path) {
    const Leg *first = &path->marks[0];
    if (isinf(first->end))
        return 0;
    const double rate = path->speed / path->ship.sine.scale, k = rate * rate;
    const double d = first->side, w = first->drift;
    return k < 3.99 ? 1.000001 * sqrt((w * w + k * d * w + k * d * d) / (1 - k / 4)) : INFINITY;
}

bool sine_is_nan_spawn(const Ship *ship) {
    return ship->path == PATH_SINE && fabs(ship->sine.offset) > fabs(ship->sine.amplitude);
}

bool sine_is_unstable(const Ship *ship) {
    return ship->path == PATH_SINE && !sine_is_nan_spawn(ship) && ship->sine.amplitude != 0 &&
           vec_length(ship->velocity) >= 2 * ship->sine.scale;
}

Sway sine_closed_form(const Ship *ship, double t) {
    const double a = ship->sine.amplitude, rate = vec_length(ship->velocity) / ship->sine.scale;
    const double phase = asin(ship->sine.offset / a) + rate * t;
    if (!isfinite(phase))
        return (Sway){ship->sine.offset, 0};
    return (Sway){a * sin(phase), within_far(a * rate * cos(phase))};
}

const PathType sine_path = {
    .name = "sine",
    .title = N_("Weaving"),
    .description = N_("It swings smoothly from side to side as it flies."),
    .keys = {"target.sine.amplitude", "target.sine.scale", "target.sine.offset"},
    .source = "aim/paths/sine.c",
    .weaves = true,
    .walk = walk,
    .place_leg = place_leg,
    .top_drift = top_drift,
    .top_speed = motion_sway_speed,
    .bound = motion_sway_bound,
    .turn_rate = motion_turn_in_frame,
    .work = motion_work_by_frame,
};
