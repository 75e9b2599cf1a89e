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
