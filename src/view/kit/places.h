// Places in the world that notes, tools and the camera refer to.
#pragma once

#include "study/shot/study.h"

// Where the shot hits. Failing that, the earliest meeting, or where the target is at the end.
Vec2 place_of_meeting(const Study *study);
// What a note's offsets are from, when the ships are drawn at time `now`.
Vec2 place_of_anchor(const Study *study, Anchor anchor, double now);
