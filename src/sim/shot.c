#include "sim/shot.h"

#include "aim/bound.h"

static Vec2 flown(const Shot *shot, double t) {
    const Vec2 v = shot->muzzle.velocity;
    return vec_within_far(vec(v.x * t, (v.y + shot->gravity * t / 2) * t));
}

bool shot_curves(const Shot *shot) {
    return shot->track || air_drags(&shot->air);
}

static Knot knot_at(const Shot *shot, Flight *flight, double t) {
    const Vec2 launch = shot->muzzle.velocity, g = vec(0, shot->gravity);
    if (shot->track && shot->track->count > 0)
        return track_at(shot->track, t);
    if (!air_drags(&shot->air) || t < 0)
        return (Knot){t, flown(shot, t), vec_along(launch, g, t), g};
    if (!flight->type)
        flight_start(flight, &(Bullet){.gravity = shot->gravity, .air = shot->air}, launch,
                     FLIGHT_FINE);
    const Motion motion = flight_motion(flight, t);
    return (Knot){t, motion.moved, motion.velocity, motion.acceleration};
}

Body shot_follow(const Shot *shot, Flight *cursor, double time) {
    const Knot knot = knot_at(shot, cursor, time - shot->fired);
    return (Body){vec_add(shot->muzzle.position, knot.moved), knot.velocity};
}

Body shot_body(const Shot *shot, double time) {
    // Clearing the whole of it would slow the straight case.
    Flight cursor;
    cursor.type = NULL;
    return shot_follow(shot, &cursor, time);
}

int shot_outline(const Shot *shot, double from, double to, double error, Vec2 *places,
                 int capacity) {
    Flight flight = {0};
    const double end = fmax(from, to) - shot->fired, span = fabs(to - from);
    // A guided bullet may begin to turn at any time.
    const double most = shot->track ? fmax(span / 96, fmin(span / 3, 1)) : span;
    double t = fmin(from, to) - shot->fired;
    for (int count = 1;; count++) {
        const Knot knot = knot_at(shot, &flight, t);
        places[count - 1] = vec_add(shot->muzzle.position, knot.moved);
        if (!(t < end) || count == capacity)
            return count;
        const double step = lesser(sqrt(8 * error / vec_length(knot.acceleration)), most);
        t = lesser(t + greater(step, (end - t) / (capacity - count)), end);
    }
}

Vec2 shot_position(const Shot *shot, double time) {
    return shot_body(shot, time).position;
}
