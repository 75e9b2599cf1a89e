// A straight line, or with an acceleration, a parabola.
#include "aim/paths/motion.h"
#include "base/words/language.h"

Motion motion_line(Vec2 v, Vec2 a, double t) {
    // shown: line
    Vec2 mean = vec_along(v, a, t / 2);
    Vec2 moved = vec_scale(mean, t);
    Vec2 velocity = vec_along(v, a, t);
    // end shown
    return (Motion){vec_within_far(moved), vec_within_far(velocity), a, 0, INFINITY};
}

static Motion formula(const Ship *ship, double t) {
    return motion_line(ship->velocity, ship->acceleration, t);
}

static double top_speed(Path *path, double from, double to) {
    return steady_top_speed(path->ship.velocity, path->ship.acceleration, from, to);
}

static double turn_rate(Path *path, double t) {
    const Motion motion = path_motion(path, t);
    const double cross = vec_cross(motion.velocity, motion.acceleration);
    const double square = vec_dot(motion.velocity, motion.velocity);
    return cross == 0 || square == 0 ? 0 : clamp(cross / square, -1e100, 1e100);
}

const PathType line_path = {
    .name = "line",
    .title = N_("Straight"),
    .description = N_("It keeps the same speed and direction, unless you give it an acceleration."),
    .rare_keys = {"target.ax", "target.ay"},
    .source = "aim/paths/line.c",
    .parabolic = true,
    .formula = formula,
    .top_speed = top_speed,
    .turn_rate = turn_rate,
};
