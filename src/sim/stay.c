// A stay is walked in whole frames, and its end is then found by halving.
#include "sim/stay.h"

#include "sim/bounds.h"

enum { EDGE_HALVINGS = 40 };

static Vec2 place_at(Path *path, double frame) {
    return vec_add(path->ship.position, path_motion(path, frame).moved);
}

Vec2 stay_tile(const Rules *rules, Path *path, double frame) {
    return rules->arena.wrap ? bounds_tile(&rules->arena, place_at(path, frame)) : vec(0, 0);
}

static bool in_tile(const Rules *rules, Path *path, double frame, Vec2 tile) {
    const Vec2 here = stay_tile(rules, path, frame);
    return here.x == tile.x && here.y == tile.y;
}

Stay stay_from(const Rules *rules, Path *path, double start, double limit) {
    if (!rules->arena.wrap)
        return (Stay){vec(0, 0), limit, limit};
    Stay stay = {stay_tile(rules, path, start), start, start};
    while (stay.end < limit && in_tile(rules, path, stay.next, stay.tile)) {
        stay.end = stay.next;
        stay.next = fmin(floor(stay.end) + 1, limit);
    }
    for (int i = 0; i < EDGE_HALVINGS && stay.end < stay.next; i++) {
        const double middle = (stay.end + stay.next) / 2;
        *(in_tile(rules, path, middle, stay.tile) ? &stay.end : &stay.next) = middle;
    }
    return stay;
}
