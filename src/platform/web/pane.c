#include "platform/pane.h"

#include "platform/web/host.h"

#include <emscripten/emscripten.h>
#include <emscripten/html5.h>

// SDL's own listeners would take every key and every turn of the wheel from the browser. The page
// listens instead, and passes on through events.c what is the program's.
void pane_adopt(SDL_Window *window, int least_width, int least_height) {
    (void)window, (void)least_width, (void)least_height;
    emscripten_html5_remove_all_event_listeners();
    emscripten_set_beforeunload_callback(NULL, NULL);
}

// SDL would enlarge the canvas alone, and leave the mirror behind.
void pane_fill_screen(SDL_Window *window, bool full) {
    (void)window;
    host_fill_screen(full);
}

bool pane_is_paced(void) {
    return true;
}

bool pane_loses_chord(const char *chord) {
    return host_keeps_chord(chord);
}

double pane_density(SDL_Window *window) {
    (void)window;
    return emscripten_get_device_pixel_ratio();
}

void pane_show(SDL_Window *window, const void *pixels, int width, int height) {
    (void)window;
    host_paint(pixels, width, height);
}

bool pane_has_history(void) {
    return true;
}

void pane_record_place(const char *place, bool moved) {
    host_record_place(place, moved);
}

bool pane_lost_graphics(void) {
    return host_lost_graphics();
}
