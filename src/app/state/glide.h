// Carries the arena smoothly from one point of view to the next.
#pragma once

#include "view/kit/stage.h"

// Starts a glide if the view has another viewpoint than it had. `seen` is what the arena shows now.
// With `at_once` the picture jumps, as it does the first time.
void glide_follow(Glide *glide, const Scene *scene, Camera seen, bool at_once);
void glide_advance(Glide *glide, double seconds);
