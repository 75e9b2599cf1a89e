// A constant speed and a constant rate of turn.
#include "aim/paths/motion.h"
#include "base/words/language.h"

Motion motion_circle(Vec2 v, double turn, double t) {
    // Dividing by less would overflow, and the curve could not be told from a line.
    if (fabs(turn) < 1e-100)
        return motion_line(v, vec(0, 0), t);
    t = within_far(t);
    // shown: circle
    // The chord points half way round.
    double half = turn * t / 2;
    double c = cos(half), s = sin(half);
    Vec2 chord = rotate(v, c, s);
    double k = 2 * s / turn;
    Vec2 moved = vec_scale(chord, k);
    Vec2 velocity = rotate(chord, c, s);
    // end shown
    return (Motion){moved, velocity, vec(0, 0), turn, INFINITY};
}

static Motion formula(const Ship *ship, double t) {
    return motion_circle(ship->velocity, to_radians(ship->circle.turn), t);
}

static double turn_rate(Path *path, double t) {
    return path_motion(path, t).turn;
}

// It never leaves its ring.
static PathBound bound(Path *path, double t) {
    const Motion motion = path_motion(path, t);
    return (PathBound){.wander = 2 * vec_length(motion.velocity) / fabs(motion.turn)};
}

static double lap(const Ship *ship) {
    return 360 / fabs(ship->circle.turn);
}

// Each lap has a closest approach to find.
static double work(const Ship *ship, double speed, double frames) {
    (void)speed;
    return lesser(frames * fabs(ship->circle.turn) / 360, 1000) * PATH_CURVE_WORK / 2;
}

const PathType circle_path = {
    .name = "circle",
    .title = N_("Circling"),
    .description = N_("It turns at a steady rate, so it flies round and round."),
    .keys = {"target.circle.turn"},
    .source = "aim/paths/circle.c",
    .turns_steadily = true,
    .formula = formula,
    .top_speed = motion_set_speed,
    .bound = bound,
    .turn_rate = turn_rate,
    .lap = lap,
    .work = work,
};
