// The whole screen: the top bar, the inspector, the page or the slide, a dialog and the notice.
#pragma once

#include "app/model/app_state.h"

void shell_draw(App *app, const Stage *stage);
