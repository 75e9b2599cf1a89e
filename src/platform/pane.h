// What differs between a window on a desktop and a canvas in a page.
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef struct SDL_Window SDL_Window;

// Call once the window has its renderer, or is known to get none. A page ignores the least size.
void pane_adopt(SDL_Window *window, int least_width, int least_height);
void pane_fill_screen(SDL_Window *window, bool full);
// Whether the loop's turns already keep step with the display.
bool pane_is_paced(void);
// Whether the system acts on a chord such as "Ctrl+R" itself, so that it never arrives.
bool pane_loses_chord(const char *chord);

// Whether there is a tab's history, for reload and Back. It is given the place as text, which comes
// back in a PageMessage. `moved` starts a new entry.
bool pane_has_history(void);
void pane_record_place(const char *place, bool moved);

// Whether the system has taken the renderer's graphics away for good.
bool pane_lost_graphics(void);
// For a window with no renderer: its pixels to a window unit, and a way to show four bytes for
// each, red first.
double pane_density(SDL_Window *window);
void pane_show(SDL_Window *window, const void *pixels, int width, int height);
