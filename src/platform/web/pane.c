// The rest of pane.h is in imports.js.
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

bool pane_is_page(void) {
    return true;
}

double pane_density(SDL_Window *window) {
    (void)window;
    return emscripten_get_device_pixel_ratio();
}

SystemPreferences system_preferences(void) {
    return (SystemPreferences){.dark = host_prefers("(prefers-color-scheme:dark)"),
                               .still = host_prefers("(prefers-reduced-motion:reduce)"),
                               .fingers = host_prefers("(pointer:coarse)")};
}
