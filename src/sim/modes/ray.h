// The turret's three rings, and the ray that looks for a way out through them.
#pragma once

#include "sim/frame.h"

// A marched ray meets a ring within half the thickness of its radius.
enum { RAY_LENGTH = 150, RING_THICKNESS = 2 };

// The middle of a ring's gap at a time, which may lie between frames.
double ring_gap_angle(const Ring *ring, double time);
// From the turret at `centre` along `angle`. `rings` holds RING_COUNT of them, in any order.
Ray ray_cast(RayKind kind, const Ring *rings, double time, Vec2 centre, double angle);
