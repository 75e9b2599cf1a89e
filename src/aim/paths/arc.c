// A fall that is worked out a frame at a time, and so drops a little less than a parabola.
#include "aim/paths/legs.h"
#include "base/words/language.h"

// The frames in which it gains its forward speed again, downwards.
static double fall_time(const Ship *ship) {
    return 100 * ship->beat;
}

double arc_fall(const Ship *ship) {
    return fabs(ship->velocity.x) / fall_time(ship);
}

ALWAYS_INLINE void begin_leg(const Path *path, Leg *leg, double elapsed) {
    (void)elapsed;
    if (leg->index == 0)
        return;
    double x = leg->moved.x, y = leg->moved.y;
    double vx = leg->velocity.x, vy = leg->velocity.y;
    const double slowness = fall_time(&path->ship);
    // shown: arc
    // Each frame: move, then fall faster.
    x += vx;
    y += vy;
    vy += fabs(vx) / slowness; // usually 100
    TRACE_RAN();
    // end shown
    leg->moved = vec(x, y);
    leg->velocity = vec(vx, vy);
}

static void walk(const Path *path, Leg *leg, double t, int last) {
    legs_walk(path, leg, t, last, begin_leg);
}

static double top_speed(Path *path, double from, double to) {
    const Ship *ship = &path->ship;
    return steady_top_speed(ship->velocity, vec(0, arc_fall(ship)),
                            lesser(from - 1, PATH_LAST_FRAME), lesser(to, PATH_LAST_FRAME));
}

// Gaining speed in steps, it is never a whole step from a ship that gains it smoothly.
static PathBound bound(Path *path, double t) {
    const double fall = arc_fall(&path->ship);
    return (PathBound){.velocity = path_motion(path, t).velocity,
                       .acceleration = {0, fall},
                       .across = {0, 1},
                       .sway = fall};
}

// The sprite rolls at its own rate, whichever way the ship is moving.
static double heading(Path *path, double t) {
    return angle_wrap(vec_angle(path->ship.velocity) - 0.4 * greater(t, 0) / path->ship.beat);
}

const PathType arc_path = {
    .name = "arc",
    .title = N_("Falling"),
    .description = N_("It falls faster and faster as it flies, like a thrown stone."),
    .source = "aim/paths/arc.c",
    .walk = walk,
    .top_speed = top_speed,
    .bound = bound,
    .turn_rate = motion_turn_in_frame,
    .heading = heading,
    .work = motion_work_by_frame,
};
