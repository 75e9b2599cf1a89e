// The estimates err on the high side: a flight skips what cannot bring the two nearer.
#include "sim/work.h"

// A curved flight takes about this many readings, and finding one edge or one lap about half.
enum { CURVE_WORK = 100 };

// A flight is cut wherever the target's velocity jumps.
static double work_on_pieces(const Rules *rules, double speed, double frames) {
    const Ship *ship = &rules->target;
    const double stepped = fmin(frames, PATH_LAST_FRAME);
    switch (ship->path) {
    case PATH_LINE:
        return 0;
    case PATH_CIRCLE:
        return fmin(frames * fabs(ship->circle.turn) / 360, 1000) * CURVE_WORK / 2;
    case PATH_ZIGZAG:
        // Two pieces to a period, each as dear as three of another path's.
        return 6 * stepped / ship->zigzag.period;
    case PATH_DODGE:
        return stepped / ship->dodge.interval;
    case PATH_DRAWN:
        return speed > 0 ? fmin(ship->points.count, frames * speed) : 0;
    case PATH_PLAYED:
        // Until it is decided, such a shot is followed more than once.
        return stepped + 3 * fmin(frames, 1000);
    default:
        return stepped;
    }
}

double work_to_follow(const Rules *rules, double speed, double frames) {
    const double work = CURVE_WORK + work_on_pieces(rules, speed, frames);
    const Bounds *arena = &rules->arena;
    if (!arena->wrap)
        return work;
    const double edges = frames * speed / fmin(arena->width, arena->height);
    return work + fmin(frames, MAX_FRAMES) + fmin(edges, 256) * CURVE_WORK / 2;
}

// A second or two to start with, and then enough for a shot in every frame at the default horizon.
double work_allowed(int frame) {
    return 2e7 + 1500.0 * frame;
}
