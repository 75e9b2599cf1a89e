#include "app/core/app.h"

#include "app/core/history.h"
#include "platform/loop.h"
#include "render/window/renderer.h"
#include "render/window/screen.h"

#include <SDL.h>
#include <string.h>

static const Vec2 USUAL_SIZE = {1600, 900};
static const double FRAME_SECONDS = 1.0 / 60;
// Between two descriptions for screen readers, while the picture moves by itself.
static const double MIRROR_SECONDS = 0.25;

typedef struct Host {
    SDL_Window *window;
    WindowRenderer *window_renderer;
    SDL_Cursor *cursors[CURSOR_COUNT];
    Cursor cursor;
    bool full_screen, presenting;
    Sentence title;
    Rect typing;
    App *app;
    double started;
    double due; // vsync may be reported and absent, so frames are paced here too
    double last_event, last_mirrored;
    bool mirror_stale;
} Host;

static bool start_video(Error *error) {
    SDL_SetHint("SDL_WINDOWS_DPI_SCALING", "1");
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    // SDL falls back to a driver that shows nothing, and the program would run unseen.
    const bool started = SDL_Init(SDL_INIT_VIDEO) == 0;
    if (started &&
        (SDL_getenv("SDL_VIDEODRIVER") || (strcmp(SDL_GetCurrentVideoDriver(), "offscreen") != 0 &&
                                           strcmp(SDL_GetCurrentVideoDriver(), "dummy") != 0)))
        return true;
    return error_system(
        error,
        "there is no display to open the window on; `leadshot render -o figure.png` needs none");
}

static Vec2 first_size(Vec2 asked) {
    SDL_Rect room;
    if (asked.x > 0 || SDL_GetDisplayUsableBounds(0, &room) != 0)
        return asked.x > 0 ? asked : USUAL_SIZE;
    // The bounds make no allowance for the window's own frame.
    room.w -= 16;
    room.h -= 64;
    // On a dense screen that does not scale, the usual size would be a postage stamp.
    const double factor = fmax(1, floor(fmin(room.w / 1880.0, room.h / 950.0)));
    return vec(
        clamp(USUAL_SIZE.x * factor, WINDOW_LEAST_WIDTH, fmax(room.w, WINDOW_LEAST_WIDTH)),
        clamp(USUAL_SIZE.y * factor, WINDOW_LEAST_HEIGHT, fmax(room.h, WINDOW_LEAST_HEIGHT)));
}

// For desktops that do not take it from the desktop entry; a failure only leaves their own. The
// asset is leadshot.svg drawn at 64 × 64, as a BMP because SDL reads that by itself.
static void give_icon(SDL_Window *window) {
    const Asset *asset = asset_find("desktop/leadshot.bmp");
    SDL_Surface *icon = SDL_LoadBMP_RW(SDL_RWFromConstMem(asset->bytes, (int)asset->size), 1);
    SDL_SetWindowIcon(window, icon);
    SDL_FreeSurface(icon);
}

static bool host_open(Host *host, Vec2 size, Error *error) {
    static const SDL_SystemCursor shapes[CURSOR_COUNT] = {
        SDL_SYSTEM_CURSOR_ARROW, SDL_SYSTEM_CURSOR_HAND, SDL_SYSTEM_CURSOR_SIZEALL,
        SDL_SYSTEM_CURSOR_IBEAM, SDL_SYSTEM_CURSOR_CROSSHAIR};
    screen_request_surface();
    host->window = SDL_CreateWindow(
        "leadshot", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, (int)size.x, (int)size.y,
        SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI | SDL_WINDOW_HIDDEN);
    if (!host->window)
        return error_system(error, "cannot open the window: {cause}",
                            AS_TEXT("cause", SDL_GetError()));
    host->window_renderer = window_renderer_new(host->window, error);
    if (!host->window_renderer)
        return false;
    pane_adopt(host->window, WINDOW_LEAST_WIDTH, WINDOW_LEAST_HEIGHT);
    give_icon(host->window);
    SDL_ShowWindow(host->window);
    SDL_StopTextInput();
    for (Cursor cursor = 0; cursor < CURSOR_COUNT; cursor++)
        host->cursors[cursor] = SDL_CreateSystemCursor(shapes[cursor]);
    host->started = clock_seconds();
    return true;
}

static void host_close(Host *host) {
    window_renderer_free(host->window_renderer);
    for (Cursor cursor = 0; cursor < CURSOR_COUNT; cursor++)
        SDL_FreeCursor(host->cursors[cursor]);
    if (host->window)
        SDL_DestroyWindow(host->window);
}

static double host_clock(const Host *host) {
    return clock_seconds() - host->started;
}

static Vec2 host_size(const Host *host) {
    int width = 0;
    int height = 0;
    SDL_GetWindowSize(host->window, &width, &height);
    return vec(width, height);
}

// An input method may swallow any key, so it is on only in a field.
static void follow_typing(Host *host, const App *app) {
    const Rect box = app_typing_box(app);
    if (box.x != host->typing.x || box.y != host->typing.y)
        SDL_SetTextInputRect(&(SDL_Rect){(int)box.x, (int)box.y, (int)box.w, (int)box.h});
    if ((box.w > 0) != (host->typing.w > 0))
        (box.w > 0 ? SDL_StartTextInput : SDL_StopTextInput)();
    host->typing = box;
}

static void apply_requests(Host *host, App *app) {
    follow_typing(host, app);
    if (app->unrecorded && pane_is_page() && app->editor.screen != SCREEN_FIGURE &&
        !app->editor.player.live) {
        Text place = {0};
        const bool moved = history_write(app, &place);
        pane_record_place(place.bytes, moved);
        text_free(&place);
    }
    if (host->full_screen != app->window_requests.full_screen)
        pane_fill_screen(host->window, app->window_requests.full_screen);
    host->full_screen = app->window_requests.full_screen;
    if (host->presenting != app_screen(app)->presenting)
        (app_screen(app)->presenting ? SDL_DisableScreenSaver : SDL_EnableScreenSaver)();
    host->presenting = app_screen(app)->presenting;
    if (host->cursor != app->ui.cursor)
        SDL_SetCursor(host->cursors[app->ui.cursor]);
    host->cursor = app->ui.cursor;
    const Sentence title = app_window_title(app);
    if (strcmp(title.text, host->title.text) != 0)
        SDL_SetWindowTitle(host->window, title.text);
    host->title = title;
}

static void present(Host *host, App *app) {
    Pixels pixels = {0};
    window_renderer_show(host->window_renderer, &app->list, app_scale(app),
                         app->window_requests.capture ? &pixels : NULL);
    host->mirror_stale = pane_is_page();
    app->window_requests.capture = false;
    if (pixels.colours)
        capture_save(&app->classroom, pixels);
    free(pixels.colours);
}

// A description costs a good part of a frame, and nobody reads one in a drag, or sixty in a second.
static void update_mirror(Host *host, App *app, double now) {
    const bool can_wait = app_wake_at(app) <= now && now > host->last_event + MIRROR_SECONDS &&
                          now < host->last_mirrored + MIRROR_SECONDS;
    if (!host->mirror_stale || can_wait || (ui_dragging(&app->ui) && app->ui.travelled))
        return;
    Text json = {0};
    accessibility_tree_write(app, &json);
    pane_show_mirror(json.bytes);
    text_free(&json);
    host->last_mirrored = now;
    host->mirror_stale = false;
}

static void take_events(Host *host, App *app) {
    SDL_Event event;
    app_set_clock(app, host_clock(host));
    while (!app->window_requests.capture && SDL_PollEvent(&event)) {
        if (event.type == SDL_WINDOWEVENT) {
            app_resize(app, host_size(host));
            app_follow_preferences(app, system_preferences());
        }
        if (event.type == SDL_RENDER_DEVICE_RESET) {
            window_renderer_forget_textures(host->window_renderer);
            app->stale = true;
        }
        app_event(app, &event);
        host->last_event = app->devices.now;
        follow_typing(host, app);
    }
}

static double turn(void *context) {
    Host *host = context;
    App *app = host->app;
    take_events(host, app);
    const double now = host_clock(host);
    if (SDL_GetWindowFlags(host->window) & SDL_WINDOW_MINIMIZED && !app->window_requests.quit) {
        app_keep(app);
        // A long export is just when a window gets put away.
        return exporter_work(&app->exporter) ? 0 : INFINITY;
    }
    if (now >= host->due || app->window_requests.capture) {
        if (app_frame(app, now)) {
            if (!pane_is_page())
                host->due = fmax(host->due + FRAME_SECONDS, now + FRAME_SECONDS * 0.75);
            present(host, app);
        }
        update_mirror(host, app, now);
        apply_requests(host, app);
    }
    if (app->window_requests.quit)
        return -1;
    return fmax(0, fmax(app_wake_at(app), host->due) - host_clock(host));
}

// The first of the user's languages that the program speaks.
static const Language *system_language(void) {
    SDL_Locale *locales = SDL_GetPreferredLocales();
    const Language *found = NULL;
    for (const SDL_Locale *locale = locales; locale && locale->language && !found; locale++)
        found = language_find(locale->language);
    SDL_free(locales);
    return found;
}

bool window_run(AppStart start, Error *error) {
    Host host = {0};
    const bool opened = start_video(error) && host_open(&host, first_size(start.window), error);
    if (opened) {
        start.home = "";
        start.measure = window_renderer_measure(host.window_renderer);
        start.window = host_size(&host);
        start.preferences = system_preferences();
        start.system_language = system_language();
        host.app = app_new(start);
        // A page waits to hear whether it was reloaded, or opened by a link.
        if (!pane_is_page())
            app_offer_unsaved(host.app);
        loop_run(turn, &host);
        app_free(host.app);
    }
    host_close(&host);
    SDL_Quit();
    return opened;
}

App *window_preview(AppStart start, Measure *measure) {
    Error ignored;
    start.measure = measure;
    start.window =
        start.window.x <= 0 && !start_video(&ignored) ? USUAL_SIZE : first_size(start.window);
    SDL_Quit();
    App *app = app_new(start);
    app->workspace.size = workspace_load(&(Store){.home = ""}).size;
    return app;
}
