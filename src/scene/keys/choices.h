// What each key of choices offers. A choice with no name ends each list.
#pragma once

#include "scene/keys/param.h"

// Of the kinds that describe themselves.
Choice path_choice(int index);
Choice mode_choice(int index);
Choice goal_choice(int index);
Choice solver_choice(int index);
Choice guidance_choice(int index);
Choice length_choice(int index);
Choice time_choice(int index);

// In the order of their enums.
extern const Choice prediction_choices[], arithmetic_choices[], turret_rule_choices[],
    ray_choices[], page_choices[], plot_choices[], roots_choices[], map_over_choices[],
    map_colour_choices[], axes_choices[], anchor_choices[], note_panel_choices[],
    note_colour_choices[], from_choices[], looks_choices[], measure_choices[], size_unit_choices[],
    figure_theme_choices[];
// Every Layer, and then "clean".
extern const Choice layer_choices[];
// The help says what the panel shows, as its alt text does.
extern const Choice panel_choices[];
