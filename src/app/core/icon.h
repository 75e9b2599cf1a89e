// The window's icon, for desktops that do not take it from the desktop entry.
#pragma once

#include <SDL.h>

// A failure only leaves the window with the desktop's own icon.
void icon_give(SDL_Window *window);
