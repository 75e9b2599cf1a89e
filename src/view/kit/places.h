// Places in the world that notes, tools and the camera refer to.
#pragma once

#include "view/kit/projection.h"

// Where the shot hits. Failing that, the earliest meeting, or where the target is at the end.
Vec2 place_of_meeting(const Study *study);
// The point of the picture that a note's offsets are from, when the ships are drawn at time `now`.
Vec2 place_of_anchor(const Projection *projection, Anchor anchor, double now);
