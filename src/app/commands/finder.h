// The dialog that finds any setting or command by a few typed letters.
#pragma once

#include "app/model/app_state.h"

void finder_show(App *app);
