#include "render/window/renderer.h"

#include "base/memory.h"
#include "base/words/words.h"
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
    WindowRenderer *self = NEW(WindowRenderer, 1);
    self->window = window;
    self->renderer = SDL_CreateRenderer(window, -1, SDL_RENDERER_PRESENTVSYNC);
    SDL_RendererInfo info;
    if (!self->renderer || SDL_GetRendererInfo(self->renderer, &info) != 0) {
        error_system(error, "cannot draw in the window: {cause}", AS_TEXT("cause", SDL_GetError()));
    } else if (info.flags & SDL_RENDERER_SOFTWARE) {
        SDL_DestroyRenderer(self->renderer);
        self->renderer = NULL;
        self->painter = painter_new();
    } else {
        self->screen = screen_new(self->renderer, error);
    }
    if (self->screen || self->painter)
        return self;
    window_renderer_free(self);
    return NULL;
}

void window_renderer_free(WindowRenderer *self) {
    if (!self)
        return;
    screen_free(self->screen);
    painter_free(self->painter);
    if (self->renderer)
        SDL_DestroyRenderer(self->renderer);
    free(self);
}

Measure *window_renderer_measure(WindowRenderer *self) {
    return self->screen ? screen_measure(self->screen) : painter_measure(self->painter);
}

static void paint(WindowRenderer *self, const DrawList *list, double scale, Pixels *copy) {
    Pixels pixels = {0};
    Error ignored; // a window too small or too large to be a figure stays as it was
    if (figure_pixels(self->painter, list, scale * pane_density(self->window), &pixels, &ignored))
        pane_show(self->window, pixels.colours, pixels.width, pixels.height);
    if (copy)
        *copy = pixels;
    else
        free(pixels.colours);
}

void window_renderer_show(WindowRenderer *self, const DrawList *list, double scale, Pixels *copy) {
    // The screen stays, since its measure is in use.
    if (!self->painter && pane_lost_graphics())
        self->painter = painter_new();
    if (self->painter) {
        paint(self, list, scale, copy);
        return;
    }
    int pixels = 0;
    int units = 0;
    SDL_GetRendererOutputSize(self->renderer, &pixels, NULL);
    SDL_GetWindowSize(self->window, &units, NULL);
    screen_prepare(self->screen, list, scale * pixels / max_int(units, 1));
    screen_play(self->screen);
    if (copy)
        *copy = screen_read(self->screen);
    SDL_RenderPresent(self->renderer);
}

void window_renderer_forget_textures(WindowRenderer *self) {
    if (self->screen)
        screen_forget_textures(self->screen);
}
