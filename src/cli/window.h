// What the commands that show the window, or a picture of it, start from.
#pragma once

#include "app/core/window.h"
#include "cli/options.h"

// On success `scene` is to be released, and `start` points to it.
bool cli_window_start(const Options *options, Scene *scene, WindowStart *start, Error *error);
