// The choices of the keys that say what the arena draws. Each gives {0} past its last.
#pragma once

#include "scene/keys/param.h"

// Every Layer, and then "clean".
Choice layer_choice(int index);
Choice anchor_choice(int index);
Choice from_choice(int index);
Choice looks_choice(int index);
Choice measure_choice(int index);
Choice note_panel_choice(int index);
Choice note_colour_choice(int index);
