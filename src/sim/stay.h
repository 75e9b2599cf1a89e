// Where the edges wrap, the target's path is a chain of stays, each in one tile (sim/bounds.h).
#pragma once

#include "sim/rules.h"

// A target is followed through no more stays than this. Whoever stops there says so.
enum { MAX_STAYS = 4096 };

typedef struct Stay {
    Vec2 tile;
    double end, next; // its last moment, and the first of the stay after
} Stay;

Vec2 stay_tile(const Rules *rules, Path *path, double frame);
// The stay that holds `start`, cut off at `limit`.
Stay stay_from(const Rules *rules, Path *path, double start, double limit);
