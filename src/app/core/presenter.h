// What presenting adds to a page or a slide: a few controls at the top, and the ink over it.
#pragma once

#include "app/model/app_state.h"

enum { PRESENTER_BAR_HEIGHT = 44 };

// Of the menu and Stop, which a slide has beside its title.
double presenter_controls_width(const App *app);
void presenter_controls(App *app, const Stage *stage, Rect row);
// A scene's name, the switches for its panels, and those controls.
void presenter_bar(App *app, const Stage *stage, Rect bar);
// After all that it lies over. `room` is the screen, whose top stays in reach.
void presenter_ink(App *app, const Stage *stage, Rect room);
