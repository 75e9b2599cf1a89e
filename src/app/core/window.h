// The real window and its event loop.
#pragma once

#include "app/core/app.h"

// Runs until the user quits. The window supplies the measure and the home, and a size of 0 suits
// the display.
bool window_run(AppStart start, Error *error);
// The app as it would be in that window's first frame, with no window, and keeping nothing.
App *window_preview(AppStart start, Measure *measure);
