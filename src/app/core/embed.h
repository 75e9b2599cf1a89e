// One live panel in place of the whole screen, for a frame in someone else's page.
#pragma once

#include "app/model/app_state.h"

// Shows the link's panel from here on, or else why it cannot be shown.
void embed_open(App *app, const char *address);
// Call when the window's size has changed.
void embed_fit(App *app);
void embed_draw(App *app, const Stage *stage, Rect screen);
