// What each key of choices offers. Each gives a Choice with no name past its last.
#pragma once

#include "scene/keys/param.h"

#define PICK(list, index) ((index) >= 0 && (index) < COUNT(list) ? (list)[index] : (Choice){0})

Choice path_choice(int index);
Choice mode_choice(int index);
Choice goal_choice(int index);
Choice solver_choice(int index);
Choice prediction_choice(int index);
Choice arithmetic_choice(int index);
Choice turret_rule_choice(int index);
Choice ray_choice(int index);
Choice guidance_choice(int index);
Choice page_choice(int index);
Choice plot_choice(int index);
Choice roots_choice(int index);
Choice map_over_choice(int index);
Choice map_colour_choice(int index);
Choice length_choice(int index);
Choice time_choice(int index);
Choice axes_choice(int index);
