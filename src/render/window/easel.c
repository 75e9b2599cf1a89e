#include "render/window/easel.h"

#include "base/memory.h"
#include "platform/pane.h"
#include "render/files/figure.h"
#include "render/window/screen.h"

struct Easel {
    SDL_Window *window;
    SDL_Renderer *renderer;
    Screen *screen; // either this or the painter
    Painter *painter;
};

Easel *easel_new(SDL_Window *window, Error *error) {
    Easel *easel = NEW(Easel, 1);
    easel->window = window;
    easel->renderer = SDL_CreateRenderer(window, -1, SDL_RENDERER_PRESENTVSYNC);
    SDL_RendererInfo info;
    if (!easel->renderer || SDL_GetRendererInfo(easel->renderer, &info) != 0) {
        error_set(error, ERROR_SYSTEM, "cannot draw in the window: %s", SDL_GetError());
    } else if (info.flags & SDL_RENDERER_SOFTWARE) {
        SDL_DestroyRenderer(easel->renderer);
        easel->renderer = NULL;
        easel->painter = painter_new();
    } else {
        easel->screen = screen_new(easel->renderer, error);
    }
    if (easel->screen || easel->painter)
        return easel;
    easel_free(easel);
    return NULL;
}

void easel_free(Easel *easel) {
    if (!easel)
        return;
    screen_free(easel->screen);
    if (easel->painter)
        painter_free(easel->painter);
    if (easel->renderer)
        SDL_DestroyRenderer(easel->renderer);
    free(easel);
}

Measure *easel_measure(Easel *easel) {
    return easel->screen ? screen_measure(easel->screen) : painter_measure(easel->painter);
}

static void paint(Easel *easel, const DrawList *list, double scale, Pixels *copy) {
    Pixels pixels = {0};
    Error ignored; // a window too small or too large to be a figure stays as it was
    if (figure_pixels(easel->painter, list, scale * pane_density(easel->window), &pixels, &ignored))
        pane_show(easel->window, pixels.colours, pixels.width, pixels.height);
    if (copy)
        *copy = pixels;
    else
        free(pixels.colours);
}

void easel_show(Easel *easel, const DrawList *list, double scale, Pixels *copy) {
    if (easel->painter) {
        paint(easel, list, scale, copy);
        return;
    }
    int pixels = 0;
    int height = 0;
    int units = 0;
    SDL_GetRendererOutputSize(easel->renderer, &pixels, &height);
    SDL_GetWindowSize(easel->window, &units, &height);
    screen_prepare(easel->screen, list, scale * pixels / max_int(units, 1));
    screen_play(easel->screen);
    if (copy)
        *copy = screen_read(easel->screen);
    SDL_RenderPresent(easel->renderer);
}

void easel_forget_textures(Easel *easel) {
    if (easel->screen)
        screen_forget_textures(easel->screen);
}
