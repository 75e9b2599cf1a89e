// A segment is walked in whole frames, many at a time while no edge is near, and its end is then
// found by halving.
#include "sim/wrap_segment.h"

#include "aim/bound.h"
#include "sim/bounds.h"

#include <float.h>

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

// The frames after which a coordinate leaves 0..size.
static double leaves_after(double at, double speed, double size) {
    return speed == 0 ? INFINITY : ((speed > 0 ? size : 0) - at) / speed;
}

// Most paths are straight within a frame, which tells very nearly where the edge is. Returns the
// segment with its end and the next start brought that near, if they are seen to be right.
static WrapSegment narrowed(const Rules *rules, Path *path, WrapSegment segment) {
    const Bounds *arena = &rules->arena;
    const Motion motion = path_motion(path, segment.end);
    const Vec2 place = vec_add(path->ship.position, motion.moved), v = motion.velocity;
    const Vec2 at = vec_sub(vec_sub(place, segment.tile), vec(arena->x, arena->y));
    const double edge = segment.end + lesser(leaves_after(at.x, v.x, arena->width),
                                             leaves_after(at.y, v.y, arena->height));
    const double doubt = 4 * DBL_EPSILON * (edge + vec_length(place) / vec_length(v));
    const WrapSegment near = {segment.tile, edge - doubt, edge + doubt};
    return near.end < segment.next && in_tile(rules, path, near.end, near.tile) &&
                   !in_tile(rules, path, near.next, near.tile)
               ? near
               : segment;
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
    const WrapSegment known = segment.end < segment.next ? narrowed(rules, path, segment) : segment;
    for (int i = 0; i < EDGE_HALVINGS && segment.end < segment.next; i++) {
        const double middle = (segment.end + segment.next) / 2;
        const bool inside = middle <= known.end ||
                            (middle < known.next && in_tile(rules, path, middle, segment.tile));
        *(inside ? &segment.end : &segment.next) = middle;
    }
    return segment;
}
