// The screen as data, for the mirror of platform/mirror.h.
#pragma once

#include "app/core/app.h"

// Appends the JSON of the picture that was last drawn.
void accessibility_tree_write(App *app, Text *json);
