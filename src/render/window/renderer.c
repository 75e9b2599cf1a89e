#include "render/window/renderer.h"

#include "base/memory.h"
#include "platform/pane.h"
#include "render/files/figure.h"
#include "render/window/screen.h"

struct WindowRenderer {
    SDL_Window *window;
    SDL_Renderer *renderer;
    Screen *screen;
    Painter *painter; // draws in its place, when there is one
};

WindowRenderer *window_renderer_new(SDL_Window *window, Error *error) {
    WindowRenderer *window_renderer = NEW(WindowRenderer, 1);
    window_renderer->window = window;
    window_renderer->renderer = SDL_CreateRenderer(window, -1, SDL_RENDERER_PRESENTVSYNC);
    SDL_RendererInfo info;
    if (!window_renderer->renderer || SDL_GetRendererInfo(window_renderer->renderer, &info) != 0) {
        error_set(error, ERROR_SYSTEM, "cannot draw in the window: %s", SDL_GetError());
    } else if (info.flags & SDL_RENDERER_SOFTWARE) {
        SDL_DestroyRenderer(window_renderer->renderer);
        window_renderer->renderer = NULL;
        window_renderer->painter = painter_new();
    } else {
        window_renderer->screen = screen_new(window_renderer->renderer, error);
    }
    if (window_renderer->screen || window_renderer->painter)
        return window_renderer;
    window_renderer_free(window_renderer);
    return NULL;
}

void window_renderer_free(WindowRenderer *window_renderer) {
    if (!window_renderer)
        return;
    screen_free(window_renderer->screen);
    if (window_renderer->painter)
        painter_free(window_renderer->painter);
    if (window_renderer->renderer)
        SDL_DestroyRenderer(window_renderer->renderer);
    free(window_renderer);
}

Measure *window_renderer_measure(WindowRenderer *window_renderer) {
    return window_renderer->screen ? screen_measure(window_renderer->screen)
                                   : painter_measure(window_renderer->painter);
}

static void paint(WindowRenderer *window_renderer, const DrawList *list, double scale,
                  Pixels *copy) {
    Pixels pixels = {0};
    Error ignored; // a window too small or too large to be a figure stays as it was
    if (figure_pixels(window_renderer->painter, list, scale * pane_density(window_renderer->window),
                      &pixels, &ignored))
        pane_show(window_renderer->window, pixels.colours, pixels.width, pixels.height);
    if (copy)
        *copy = pixels;
    else
        free(pixels.colours);
}

void window_renderer_show(WindowRenderer *window_renderer, const DrawList *list, double scale,
                          Pixels *copy) {
    // The screen stays, since its measure is in use.
    if (!window_renderer->painter && pane_lost_graphics())
        window_renderer->painter = painter_new();
    if (window_renderer->painter) {
        paint(window_renderer, list, scale, copy);
        return;
    }
    int pixels = 0;
    int height = 0;
    int units = 0;
    SDL_GetRendererOutputSize(window_renderer->renderer, &pixels, &height);
    SDL_GetWindowSize(window_renderer->window, &units, &height);
    screen_prepare(window_renderer->screen, list, scale * pixels / max_int(units, 1));
    screen_play(window_renderer->screen);
    if (copy)
        *copy = screen_read(window_renderer->screen);
    SDL_RenderPresent(window_renderer->renderer);
}

void window_renderer_forget_textures(WindowRenderer *window_renderer) {
    if (window_renderer->screen)
        screen_forget_textures(window_renderer->screen);
}
