// A constant sideways speed that flips each half period. Any leg can be found without the others.
#include "aim/paths/motion.h"
#include "base/words/language.h"

static double zigzag_side(const Ship *ship, double frame, Leg *leg) {
    const double amplitude = ship->zigzag.amplitude, period = ship->zigzag.period;
    // shown: zigzag
    // Out, right across, and back.
    double gone = fmod(frame, period);
    double d = 4 * amplitude * gone / period;
    TRACE_RAN();
    if (gone > period * 3 / 4) {
        d -= 4 * amplitude;
        TRACE_RAN();
    } else if (gone > period / 4) {
        d = 2 * amplitude - d;
        TRACE_RAN();
    }
    // end shown
    return d;
}

static Leg leg_at(Path *path, double t) {
    const double period = path->ship.zigzag.period;
    if (path->speed == 0 || !(period > 0))
        return (Leg){.end = INFINITY, .velocity = path->ship.velocity};
    Leg leg = {.start = lesser(floor(t), PATH_LAST_FRAME), .end = INFINITY};
    leg.side = zigzag_side(&path->ship, leg.start, &leg);
    if (leg.start < PATH_LAST_FRAME) {
        // It runs on to the last whole frame before the next corner.
        const double corner = leg.start + period / 2 - fmod(leg.start + period / 4, period / 2);
        leg.end = clamp(floor(corner), leg.start + 1, PATH_LAST_FRAME);
        leg.drift = (zigzag_side(&path->ship, leg.end, &leg) - leg.side) / (leg.end - leg.start);
    }
    motion_sway(path, &leg, 0);
    return leg;
}

static double top_drift(const Path *path) {
    return fabs(4 * path->ship.zigzag.amplitude / greater(path->ship.zigzag.period, 2));
}

// Two legs to a period, each as dear as three of another path's.
static double work(const Ship *ship, double speed, double frames) {
    return 6 * motion_work_by_frame(ship, speed, frames) / ship->zigzag.period;
}

const PathType zigzag_path = {
    .name = "zigzag",
    .title = N_("Zigzag"),
    .description = N_("It moves from side to side in straight lines, with sharp corners."),
    .keys = {"target.zigzag.amplitude", "target.zigzag.period"},
    .source = "aim/paths/zigzag.c",
    .leg_at = leg_at,
    .top_drift = top_drift,
    .top_speed = motion_sway_speed,
    .bound = motion_sway_bound,
    .work = work,
};
