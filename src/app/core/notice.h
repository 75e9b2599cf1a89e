// The notice, as the screen shows it.
#pragma once

#include "app/model/app_state.h"

// Where it goes; with no height when there is none. A phone has no corner to spare, so there its
// room is cut off the top of `screen`.
Rect notice_place(App *app, const Stage *stage, Rect *screen);
void notice_draw(App *app, const Stage *stage, Rect box);
