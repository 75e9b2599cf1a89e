// The choices of the keys under view.figure.
#pragma once

#include "scene/keys/param.h"

// In the order of Panel. The help says what the panel shows, as its alt text does.
Choice panel_choice(int index);
Choice size_unit_choice(int index);
Choice figure_theme_choice(int index);
