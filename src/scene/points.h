// The memory behind a scene's Points: shared by count, and never changed where anyone can see it.
// Every Points given here must have come from here, or be empty.
#pragma once

#include "aim/path.h"

// `from` may be anyone's.
Points points_new(Points from);
void points_retain(Points points);
void points_release(Points points);
// Takes over the caller's share of `points` and returns a share of the longer list.
Points points_append(Points points, Vec2 point);
