// Live play: the player's wishes become the target's velocity, one frame at a time.
#pragma once

#include "scene/scene.h"

// Towards the pointer at up to `speed`, stopping on it.
Vec2 history_steer_to(Vec2 position, Vec2 pointer, double speed);
// `keys` is right minus left, and down minus up. A diagonal is no faster.
Vec2 history_steer_keys(Vec2 keys, double speed);

// Records the target's velocity during `frame` and drops any later input, so play can resume from
// a frame that was scrubbed back to. A target on another path starts a new recording. Refused
// from MAX_FRAMES on. Then history_update to frame + 1.
bool history_record(Scene *scene, int frame, Vec2 velocity, Error *error);
