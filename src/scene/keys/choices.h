// What each key of choices offers. Each gives a Choice with no name past its last.
#pragma once

#include "scene/keys/param.h"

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

// Every Layer, and then "clean".
Choice layer_choice(int index);
Choice anchor_choice(int index);
Choice from_choice(int index);
Choice looks_choice(int index);
Choice measure_choice(int index);
Choice note_panel_choice(int index);
Choice note_colour_choice(int index);

// In the order of Panel. The help says what the panel shows, as its alt text does.
Choice panel_choice(int index);
Choice size_unit_choice(int index);
Choice figure_theme_choice(int index);
