// Plays a display list into an SDL renderer. Main thread only.
#pragma once

#include "base/error.h"
#include "draw/list.h"
#include "render/pixels.h"

#include <SDL.h>

typedef struct Screen Screen;

// Call between SDL_Init and SDL_CreateWindow. It makes frames much quicker on Mesa's CPU driver.
void screen_request_surface(void);

// NULL on failure. The renderer must outlive it.
Screen *screen_new(SDL_Renderer *renderer, Error *error);
void screen_free(Screen *screen);

Measure *screen_measure(Screen *screen);
// Turns the list into triangles, at `scale` pixels to the unit. This is our share of a frame.
void screen_prepare(Screen *screen, const DrawList *list, double scale);
// Clears, and draws what was prepared. The caller presents.
void screen_play(Screen *screen);
// After SDL_RENDER_DEVICE_RESET.
void screen_forget_textures(Screen *screen);
// What has been played, opaque. Call it before presenting.
Pixels screen_read(Screen *screen);
