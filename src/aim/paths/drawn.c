// Through the ship's `points` at its set speed. It stops at the last one.
#include "aim/paths/legs.h"
#include "base/words/language.h"

ALWAYS_INLINE void begin_leg(const Path *path, Leg *leg, double elapsed) {
    (void)elapsed;
    const Vec2 *points = path->ship.points.at;
    const int i = leg->index, count = path->ship.points.count;
    const double speed = path->speed;
    const Vec2 here = i > 0 ? points[i - 1] : vec(0, 0);
    Vec2 v = vec(0, 0);
    double frames = INFINITY;
    // shown: drawn
    // Head for the next point, if any.
    if (i < count && speed > 0) {
        Vec2 to = vec_sub(points[i], here);
        v = vec_scale(vec_unit(to), speed);
        frames = vec_length(to) / speed;
    }
    // end shown
    leg->moved = here;
    leg->velocity = v;
    leg->end = leg->start + frames;
}

static void walk(const Path *path, Leg *leg, double t, int last) {
    legs_walk(path, leg, t, last, begin_leg);
}

// At the end of the drawing, a ship faces the way it arrived.
static double heading(Path *path, double t) {
    const Vec2 velocity = path_motion(path, t).velocity;
    const Points points = path->ship.points;
    if (velocity.x != 0 || velocity.y != 0)
        return vec_angle(velocity);
    if (points.count > 1 && t > 0)
        return vec_angle(vec_sub(points.at[points.count - 1], points.at[points.count - 2]));
    return vec_angle(path->ship.velocity);
}

static double work(const Ship *ship, double speed, double frames) {
    return speed > 0 ? lesser(frames * speed, ship->points.count) : 0;
}

const PathType drawn_path = {
    .name = "drawn",
    .title = N_("Drawn"),
    .description = N_("It follows a line that you draw, and stops at the end."),
    .source = "aim/paths/drawn.c",
    .drawn = true,
    .walk = walk,
    .top_speed = motion_set_speed,
    .heading = heading,
    .work = work,
};
