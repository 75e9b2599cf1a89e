// A 1080p frame while the target is dragged round a circle, in each view, against a bare clear
// and present on the same renderer.
#include "bench/bench.h"

#include "render/window/screen.h"
#include "scene/preset.h"

#include <assert.h>
#include <stdio.h>

enum { WIDTH = 1920, HEIGHT = 1080, WARM_UP = 30, FRAMES = 500, BARE_FRAMES = 100 };

typedef struct Dragged {
    const char *title, *preset;
    const char *key, *value;
    bool presented; // a slide of a lesson takes the scene's place
} Dragged;

typedef struct Rig {
    SDL_Renderer *renderer;
    Screen *screen;
} Rig;

static double bare_seconds(const Rig *rig) {
    double seconds[BARE_FRAMES];
    for (int i = 0; i < BARE_FRAMES; i++) {
        const double start = clock_seconds();
        SDL_SetRenderDrawColor(rig->renderer, (Uint8)i, 0, 0, 255);
        SDL_RenderClear(rig->renderer);
        SDL_RenderPresent(rig->renderer);
        seconds[i] = clock_seconds() - start;
    }
    return bench_percentile(seconds, BARE_FRAMES, 0.5);
}

static App *app_for(const Rig *rig, Dragged view) {
    Scene scene;
    Error error;
    if (!preset_load(view.preset, &scene, &error) ||
        !scene_set(&scene, view.key, view.value, &error)) {
        fprintf(stderr, "leadshot-bench: %s\n", error.message);
        return NULL;
    }
    App *app = bench_app(&scene, screen_measure(rig->screen), vec(WIDTH, HEIGHT));
    scene_release(&scene);
    if (view.presented) {
        go_to_builtin(&app->navigator, 1);
        go_to_screen(&app->navigator, SCREEN_PRESENT_LESSON);
    }
    app_frame(app, 0);
    return app;
}

static void drag(const Rig *rig, Dragged view) {
    App *app = app_for(rig, view);
    if (!app)
        return;
    static const char *const grips[] = {"handle.target", "handle.target.velocity", "play.board"};
    const Control *handle = NULL;
    for (int i = 0; i < COUNT(grips) && !handle; i++)
        handle = ui_find(&app->ui, grips[i]);
    assert(handle);
    const Vec2 grip = vec_scale(rect_centre(handle->box), app_scale(app));
    const SDL_Event press = bench_pointer(SDL_MOUSEBUTTONDOWN, grip);
    app_event(app, &press);
    const double before = bare_seconds(rig);
    double ours[FRAMES];
    double whole[FRAMES];
    for (int i = -WARM_UP; i < FRAMES; i++) {
        const Vec2 at = vec_along(vec_add(grip, vec(-60, 0)), vec_at_angle(i * 3), 60);
        const SDL_Event move = bench_pointer(SDL_MOUSEMOTION, at);
        const double start = clock_seconds();
        app_event(app, &move);
        app_frame(app, (i + WARM_UP) / 60.0);
        screen_prepare(rig->screen, &app->list, app_scale(app));
        ours[max_int(i, 0)] = clock_seconds() - start;
        screen_play(rig->screen);
        SDL_RenderPresent(rig->renderer);
        whole[max_int(i, 0)] = clock_seconds() - start;
    }
    app_free(app);
    const double bare = (before + bare_seconds(rig)) / 2;
    const double share = bench_percentile(ours, FRAMES, 0.99);
    const double frame = bench_percentile(whole, FRAMES, 0.95);
    bench_row(label("%s: our share, p99 / bare", view.title).text, share / bare, 0.75,
              label("%.2f ms; median %.2f; bare %.2f", share * 1e3,
                    bench_percentile(ours, FRAMES, 0.5) * 1e3, bare * 1e3)
                  .text);
    bench_row(label("%s: whole frame, p95 / bare", view.title).text, frame / bare, 5,
              label("%.1f ms; median %.1f", frame * 1e3, bench_percentile(whole, FRAMES, 0.5) * 1e3)
                  .text);
}

void bench_frames(void) {
    static const Dragged views[] = {
        {"search", "opening", "view.step", "6", false},
        {"roots", "two-roots", "view.step", "6", false},
        {"wave", "wave", "view.frame", "150", false},
        {"burst", "burst", "view.frame", "36", false},
        {"turret", "turret", "view.frame", "200", false},
        {"race", "opening", "view.page", "race", false},
        {"map", "opening", "view.page", "map", false},
        {"play", "opening", "view.page", "play", false},
        {"boats", "boat", "view.step", "6", false},
        {"notes", "direct-and-lead", "view.frame", "999", false},
        {"trial shots", "drag-shooting", "view.step", "6", false},
        {"guided", "navigation", "view.frame", "999", false},
        {"slide", "opening", "view.step", "0", true},
    };
    SDL_Window *window = NULL;
    Rig rig = {0};
    Error error;
    // SDL would turn Ctrl+C into an event, which nothing here reads.
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    if (SDL_Init(SDL_INIT_VIDEO) == 0) {
        screen_request_surface();
        window = SDL_CreateWindow("leadshot-bench", 0, 0, WIDTH, HEIGHT, 0);
    }
    rig.renderer = window ? SDL_CreateRenderer(window, -1, 0) : NULL;
    rig.screen = rig.renderer ? screen_new(rig.renderer, &error) : NULL;
    if (!rig.screen)
        fprintf(stderr, "leadshot-bench: no window: %s\n", SDL_GetError());
    for (int i = 0; i < COUNT(views) && rig.screen; i++)
        drag(&rig, views[i]);
    screen_free(rig.screen);
    SDL_Quit();
}
