// Beside an open lesson: its slides, the present one's words, or the inspector.
#pragma once

#include "app/core/app.h"

// It may replace the scene, so nothing after it reads the stage's.
void lesson_sidebar(App *app, const Stage *stage, Rect box);
// The built-in lessons, the one in hand, and a way to start one's own.
void lesson_dialog(App *app, const Stage *stage);
// A copy of the slide with the words that are still being typed, to be released. NULL when none
// are.
Slide *lesson_sidebar_as_typed(const App *app);
