// The rules that ships move by, without the memory that path.c adds. Private to this folder.
#pragma once

#include "aim/path.h"

// Unlike fmin and fmax these are one instruction each. A NaN in `a` gives `b`.
static inline double lesser(double a, double b) {
    return a < b ? a : b;
}
static inline double greater(double a, double b) {
    return a > b ? a : b;
}

static inline double within_far(double value) {
    return lesser(greater(value, -PATH_FAR), PATH_FAR);
}
static inline Vec2 vec_within_far(Vec2 a) {
    return vec(within_far(a.x), within_far(a.y));
}

Motion motion_line(Vec2 v, Vec2 a, double t);
// `turn` is in radians a frame.
Motion motion_circle(Vec2 v, double turn, double t);

// For the paths that are made of legs.
Leg motion_first_leg(const Path *path);
// `leg` must have an end.
void motion_next_leg(const Path *path, Leg *leg);
// A zigzag needs no memory: this is its leg at t ≥ 0.
Leg motion_zigzag_leg(const Path *path, double t);

// What an arc gains in downward speed each frame, and a homing ship in sideways speed.
#define ARC_FALL(velocity) (fabs((velocity).x) / 100)
#define HOMING_PUSH 0.5
