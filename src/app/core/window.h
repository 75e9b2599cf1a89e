// The real window and its event loop.
#pragma once

#include "app/core/app.h"

typedef struct WindowStart {
    AppStart app; // the window supplies its measure and home; a size of 0 suits the display
    bool themed;  // `theme` overrides the setting, for this run
    ThemeKind theme;
} WindowStart;

// Runs until the user quits.
bool window_run(WindowStart start, Error *error);
// The app as it would be in that window's first frame, with no window, and keeping nothing.
App *window_preview(WindowStart start, Measure *measure);
// Gives a preview the user's own interface size.
void window_use_own_size(App *app);
// The size that the window would open at.
Vec2 window_first_size(Vec2 asked);
