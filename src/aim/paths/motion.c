// The parts of a rule that several paths have in common.
#include "aim/paths/motion.h"

double motion_set_speed(Path *path, double from, double to) {
    (void)from, (void)to;
    return vec_length(path->ship.velocity);
}

double motion_turn_in_frame(Path *path, double t) {
    const Vec2 before = path_motion(path, t).velocity, after = path_motion(path, t + 1).velocity;
    const double cross = vec_cross(before, after);
    return cross == 0 ? 0 : atan2(cross, vec_dot(before, after));
}

double motion_work_by_frame(const Ship *ship, double speed, double frames) {
    (void)ship, (void)speed;
    return lesser(frames, PATH_LAST_FRAME);
}

void motion_sway(const Path *path, Leg *leg, double first_side) {
    if (isinf(leg->end))
        leg->drift = 0;
    leg->moved =
        vec_along(vec_scale(path->ship.velocity, leg->start), path->across, leg->side - first_side);
    leg->velocity = vec_along(path->ship.velocity, path->across, leg->drift);
}

double motion_sway_speed(Path *path, double from, double to) {
    (void)from, (void)to;
    return path->top_sway_speed;
}

PathBound motion_sway_bound(Path *path, double t) {
    (void)t;
    return (PathBound){
        .velocity = path->ship.velocity, .across = path->across, .sway = path->top_drift};
}
