// What differs between a window on a desktop and a canvas in a page.
#pragma once

#include <stdbool.h>

typedef struct SDL_Window SDL_Window;

// Call once the window has its renderer, or is known to get none. A page ignores the least size.
void pane_adopt(SDL_Window *window, int least_width, int least_height);
void pane_fill_screen(SDL_Window *window, bool full);
// A page's turns already keep step with the display, and only it has a history and a mirror. It has
// no folders to show: the browser picks a file to open, and one to be saved needs only a name.
bool pane_is_page(void);
// Whether shortcuts use Apple's Command key in place of Ctrl.
bool pane_uses_command_key(void);
// Whether the system acts on a chord such as "Ctrl+R" itself, so that it never arrives.
bool pane_loses_chord(const char *chord);

// Gives the tab's history the place as text, for reload and Back. It comes back in a PageMessage.
// `moved` starts a new entry.
void pane_record_place(const char *place, bool moved);
// The mirror is the controls again, as elements that the system knows: a screen reader can read and
// operate them, and a field among them brings up the on-screen keyboard. `json` is an
// AccessibilityTree, as web/page/mirror.js describes it.
void pane_show_mirror(const char *json);

// Whether the system has taken the renderer's graphics away for good.
bool pane_lost_graphics(void);
// For a window with no renderer: its pixels to a window unit, and a way to show four bytes for
// each, red first.
double pane_density(SDL_Window *window);
void pane_show(SDL_Window *window, const void *pixels, int width, int height);

// What the system knows of how its user likes to work. It may change while the program runs, and a
// window event then follows.
typedef struct SystemPreferences {
    bool dark;    // the system's theme
    bool still;   // motion should be reduced: nothing starts to move by itself
    bool fingers; // the main pointer is a finger
} SystemPreferences;

// All false where the system does not say.
SystemPreferences system_preferences(void);
