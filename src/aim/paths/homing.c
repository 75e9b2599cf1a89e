// Flies on at its set velocity, and steers sideways towards the shooter until it has passed.
#include "aim/paths/legs.h"
#include "base/words/language.h"

double homing_push(const Ship *ship) {
    return 0.5 / (ship->beat * ship->beat);
}

ALWAYS_INLINE void begin_leg(const Path *path, Leg *leg, double elapsed) {
    (void)elapsed;
    const Vec2 to_shooter = vec_along(vec_sub(path->chased.position, path->ship.position),
                                      path->chased.velocity, leg->start);
    const double shooter = vec_dot(to_shooter, path->across);
    const double divisor = path->ship.homing.divisor, max = path->ship.homing.max_speed;
    const bool passed = vec_dot(to_shooter, path->forward) < path->speed * leg->start;
    if (leg->index == 0) {
        leg->wanted = passed ? 0 : within_far(shooter / divisor);
        return;
    }
    double d = leg->side, w = leg->drift;
    const double push = homing_push(&path->ship);
    // shown: homing
    d += w; // w: sideways speed
    double want = (shooter - d) / divisor;
    TRACE_RAN();
    if (passed) {
        w -= clamp(w, -push, push);
        TRACE_RAN();
    } else if (w < want && w < max) {
        w += push; // usually 0.5
        TRACE_RAN();
    } else if (w > want && w > -max) {
        w -= push;
        TRACE_RAN();
    }
    // end shown
    leg->side = d;
    leg->drift = w;
    leg->wanted = passed ? 0 : within_far(want);
}

static void walk(const Path *path, Leg *leg, double t, int last) {
    legs_walk(path, leg, t, last, begin_leg);
}

static void place_leg(const Path *path, Leg *leg) {
    motion_sway(path, leg, 0);
}

static double top_drift(const Path *path) {
    return fabs(path->ship.homing.max_speed) + homing_push(&path->ship);
}

const PathType homing_path = {
    .name = "homing",
    .title = N_("Homing"),
    .description = N_("It steers sideways towards {the shooter} until it has flown past."),
    .keys = {"target.homing.divisor", "target.homing.max_speed"},
    .source = "aim/paths/homing.c",
    .chases = true,
    .walk = walk,
    .place_leg = place_leg,
    .top_drift = top_drift,
    .top_speed = motion_sway_speed,
    .bound = motion_sway_bound,
    .turn_rate = motion_turn_in_frame,
    .work = motion_work_by_frame,
};
