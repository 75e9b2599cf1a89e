// Where the edges wrap, the target's path is a chain of segments, each in one tile (sim/bounds.h).
#pragma once

#include "sim/rules.h"

// A target is followed through no more segments than this. Whoever stops there says so.
enum { MAX_WRAP_SEGMENTS = 4096 };

typedef struct WrapSegment {
    Vec2 tile;
    double end, next; // its last moment, and the first of the segment after
} WrapSegment;

Vec2 wrap_tile_at(const Rules *rules, Path *path, double frame);
// The segment that holds `start`, cut off at `limit`.
WrapSegment wrap_segment_from(const Rules *rules, Path *path, double start, double limit);
