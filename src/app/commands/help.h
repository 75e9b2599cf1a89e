// F1: the idea in a few lines, the pointer, and every key in the table of commands.
#pragma once

#include "app/core/app.h"

void help_dialog(App *app, const Stage *stage);
