// A segment is walked in whole frames, many at a time while no edge is near, and its end is then
// found by halving.
#include "sim/wrap_segment.h"

#include "aim/bound.h"
#include "sim/bounds.h"

enum { EDGE_HALVINGS = 40, LONGEST_SKIP = 256 };

static Vec2 place_at(Path *path, double frame) {
    return vec_add(path->ship.position, path_motion(path, frame).moved);
}

Vec2 wrap_tile_at(const Rules *rules, Path *path, double frame) {
    return rules->arena.wrap ? bounds_tile(&rules->arena, place_at(path, frame)) : vec(0, 0);
}

static bool in_tile(const Rules *rules, Path *path, double frame, Vec2 tile) {
    const Vec2 here = wrap_tile_at(rules, path, frame);
    return here.x == tile.x && here.y == tile.y;
}

// Whole frames from `frame` on in which the target cannot reach an edge of its tile. One is spared,
// so that an edge is always found within a single frame.
static double safe_frames(const Bounds *arena, Path *path, double frame, Vec2 within) {
    const Vec2 from_corner = vec_sub(within, vec(arena->x, arena->y));
    const double room = lesser(lesser(from_corner.x, arena->width - from_corner.x),
                               lesser(from_corner.y, arena->height - from_corner.y));
    const double speed = path_top_speed(path, frame, frame + LONGEST_SKIP);
    return lesser(greater(floor(room / speed) - 2, 0), LONGEST_SKIP - 1);
}

WrapSegment wrap_segment_from(const Rules *rules, Path *path, double start, double limit) {
    if (!rules->arena.wrap)
        return (WrapSegment){vec(0, 0), limit, limit};
    WrapSegment segment = {wrap_tile_at(rules, path, start), start, start};
    while (segment.end < limit) {
        const Vec2 place = place_at(path, segment.next), tile = bounds_tile(&rules->arena, place);
        if (tile.x != segment.tile.x || tile.y != segment.tile.y)
            break;
        segment.end = segment.next;
        const double skip = safe_frames(&rules->arena, path, segment.end, vec_sub(place, tile));
        segment.next = fmin(floor(segment.end) + 1 + skip, limit);
    }
    for (int i = 0; i < EDGE_HALVINGS && segment.end < segment.next; i++) {
        const double middle = (segment.end + segment.next) / 2;
        *(in_tile(rules, path, middle, segment.tile) ? &segment.end : &segment.next) = middle;
    }
    return segment;
}
