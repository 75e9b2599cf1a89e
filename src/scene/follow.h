// Outside pixels and frames, the hit radius and the tolerances follow the range from the shooter to
// the target until the user sets them. The setters in scene.h see to that.
#pragma once

#include "scene/scene.h"

// The default scene's range, in the rules' pixels.
#define PLAIN_RANGE 300.0

double scene_range(const Scene *scene);
// On any axes and at any scale. These units keep their plain defaults.
bool scene_in_pixels_and_frames(const Scene *scene);
// Whether its value is a default that follows the range.
bool key_follows(const Scene *scene, Key key);
// That default, or at a range of 0 the one for the range that the scale stands for.
double follow_default(const Scene *scene, const Param *param);

// For code that has moved a ship without a setter. At a range of 0 it changes nothing.
void scene_follow_range(Scene *scene);
// Sets what still follows to the default scene's proportions, such as a radius of 1/30 of the
// range, which a person can hit by eye.
void scene_fit_aiming_by_eye(Scene *scene);
