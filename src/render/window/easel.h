// Shows display lists in a window: through a Screen where there is a graphics driver, and else as
// the pixels of a figure, since SDL's own software renderer leaves seams between triangles.
#pragma once

#include "base/error.h"
#include "draw/list.h"
#include "render/pixels.h"

#include <SDL.h>

typedef struct Easel Easel;

// NULL on failure. The window must outlive it.
Easel *easel_new(SDL_Window *window, Error *error);
// Takes NULL.
void easel_free(Easel *easel);

Measure *easel_measure(Easel *easel);
// `scale` is window units to a unit of the list. Unless `copy` is NULL, it gets the pixels.
void easel_show(Easel *easel, const DrawList *list, double scale, Pixels *copy);
// After SDL_RENDER_DEVICE_RESET.
void easel_forget_textures(Easel *easel);
