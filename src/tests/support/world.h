// Scenes and histories for the tests of the world.
#pragma once

#include "study/world/history.h"

// The default scene with settings such as "shooter.mode=turret target.vy=0". To be released.
Scene world_scene(const char *settings);
// Frames 0..last of that scene. To be freed.
History *world_history(const char *settings, int last);
