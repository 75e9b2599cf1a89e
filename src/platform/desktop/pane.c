#include "platform/pane.h"

#include <SDL.h>

void pane_adopt(SDL_Window *window, int least_width, int least_height) {
    SDL_SetWindowMinimumSize(window, least_width, least_height);
}

void pane_fill_screen(SDL_Window *window, bool full) {
    SDL_SetWindowFullscreen(window, full ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
}

bool pane_is_page(void) {
    return false;
}

bool pane_uses_command_key(void) {
#ifdef __APPLE__
    return true;
#else
    return false;
#endif
}

bool pane_loses_chord(const char *chord) {
    (void)chord;
    return false;
}

double pane_density(SDL_Window *window) {
    const SDL_Surface *surface = SDL_GetWindowSurface(window);
    int width = 0;
    SDL_GetWindowSize(window, &width, NULL);
    return surface ? (double)surface->w / width : 1;
}

void pane_show(SDL_Window *window, const void *pixels, int width, int height) {
    SDL_Surface *surface = SDL_GetWindowSurface(window);
    if (!surface)
        return;
    SDL_ConvertPixels(SDL_min(width, surface->w), SDL_min(height, surface->h),
                      SDL_PIXELFORMAT_RGBA32, pixels, 4 * width, surface->format->format,
                      surface->pixels, surface->pitch);
    SDL_UpdateWindowSurface(window);
}

void pane_record_place(const char *place, bool moved) {
    (void)place, (void)moved;
}

bool pane_lost_graphics(void) {
    return false;
}

void pane_show_mirror(const char *json) {
    (void)json;
}

// SDL 2 passes on none of these.
SystemPreferences system_preferences(void) {
    return (SystemPreferences){0};
}
