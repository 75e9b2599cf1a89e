// The arena's wrapping edges. A path runs on over the open plane, which is tiled with copies of
// the arena; a ship is seen where it lies within its tile. Shooter and bullets do not wrap.
#pragma once

#include "sim/rules.h"

// From the arena to the tile that holds `point`. Zero when the edges do not wrap.
static inline Vec2 bounds_tile(const Bounds *arena, Vec2 point) {
    if (!arena->wrap)
        return vec(0, 0);
    return vec(arena->width * floor((point.x - arena->x) / arena->width),
               arena->height * floor((point.y - arena->y) / arena->height));
}

static inline Vec2 bounds_wrap(const Bounds *arena, Vec2 point) {
    return vec_sub(point, bounds_tile(arena, point));
}

// Whether a bullet is more than `margin` outside the arena, never to come back.
static inline bool bounds_left_behind(const Bounds *arena, Body bullet, double gravity,
                                      double margin) {
    const Vec2 p = bullet.position, v = bullet.velocity;
    return (v.x <= 0 && p.x < arena->x - margin) ||
           (v.x >= 0 && p.x > arena->x + arena->width + margin) ||
           (v.y <= 0 && gravity <= 0 && p.y < arena->y - margin) ||
           (v.y >= 0 && gravity >= 0 && p.y > arena->y + arena->height + margin);
}

// The step from one sighting to the next, the short way round if the edges wrap.
static inline Vec2 bounds_step(const Bounds *arena, Vec2 from, Vec2 to) {
    const Vec2 step = vec_sub(to, from);
    return arena->wrap ? vec(remainder(step.x, arena->width), remainder(step.y, arena->height))
                       : step;
}
