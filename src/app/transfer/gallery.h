// The gallery: the presets by group, and the user's unsaved work.
#pragma once

#include "app/core/app.h"

void gallery_dialog(App *app, const Stage *stage);
