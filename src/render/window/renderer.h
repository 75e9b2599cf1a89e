// Shows display lists in a window: through a Screen where there is a graphics driver, and else as
// the pixels of a figure, since SDL's own software renderer leaves seams between triangles.
#pragma once

#include "base/error.h"
#include "draw/list.h"
#include "render/pixels.h"

#include <SDL.h>

typedef struct WindowRenderer WindowRenderer;

// NULL on failure. The window must outlive it.
WindowRenderer *window_renderer_new(SDL_Window *window, Error *error);
// Takes NULL.
void window_renderer_free(WindowRenderer *self);

Measure *window_renderer_measure(WindowRenderer *self);
// `scale` is window units to a unit of the list. Unless `copy` is NULL, it gets the pixels.
void window_renderer_show(WindowRenderer *self, const DrawList *list, double scale, Pixels *copy);
// After SDL_RENDER_DEVICE_RESET.
void window_renderer_forget_textures(WindowRenderer *self);
