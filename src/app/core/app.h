// The program behind the window. It takes events and a clock and gives a display list, so the
// real window, the tests and `render --panel window` all drive the same code.
#pragma once

#include "app/state/document.h"
#include "app/state/playback.h"
#include "app/state/player.h"
#include "app/state/workspace.h"
#include "app/lesson/classroom.h"

typedef union SDL_Event SDL_Event;

typedef struct Picker Picker;
typedef struct Exporter Exporter;

// Draws a dialog over the screen in each pass. It ends itself with app_show(app, NULL).
typedef void (*Dialog)(App *app, const Stage *stage);

// What the app asks of the window that holds it.
typedef struct WindowRequests {
    bool quit;
    bool full_screen;
    bool capture; // of the next picture; answer with app_captured
} WindowRequests;

// The pointer and the clock, as the events have left them.
typedef struct Devices {
    double now;
    Vec2 window;  // its size
    Vec2 pointer; // in window units
    bool shift;
    bool moved; // since the last pass
} Devices;

struct App {
    Commands commands; // first, so that a view's question leads back here
    Document document;
    Playback playback;
    Player player;
    Workspace workspace;
    Classroom classroom;
    Studies *studies;
    Picker *picker;
    Exporter *exporter;
    Dialog dialog;
    WindowRequests window_requests;

    Devices devices;
    Ui ui;
    DrawList list;
    Measure *measure;
    Camera seen;    // what the arena last showed
    bool stale;     // the list no longer shows the state
    bool busy;      // work is going on that the picture shows
    double ticked;  // the clock when time was last moved on
    double keep_at; // when unsaved work is next written; INFINITY when none is waiting
};

typedef struct AppStart {
    const Scene *scene;
    const char *name;   // for the title
    const char *path;   // NULL unless Save may replace it
    const char *home;   // the user's data folder with its final slash, or NULL to keep nothing
    const char *lesson; // the file or built-in name that the scene is a slide of, or NULL
    int slide;          // from 0
    Measure *measure;
    Vec2 window;
} AppStart;

App *app_new(AppStart start);
// Keeps unsaved work first.
void app_free(App *app);

// Seconds. Set it before a batch of events; app_frame sets it too.
void app_set_clock(App *app, double now);
void app_event(App *app, const SDL_Event *event);
void app_resize(App *app, Vec2 window);
// Moves time on, and remakes app->list if the picture has changed. Returns whether it has.
bool app_frame(App *app, double now);
// When app_frame next has something to do; INFINITY while all is at rest.
double app_wake_at(const App *app);
// Window units to an interface unit.
double app_scale(const App *app);

// For commands and dialogs.

// What the views would read now, without a way to ask for changes.
Stage app_stage(App *app);
// The scene, with the present moment in its view. It borrows from the document.
Scene app_snapshot(const App *app);
// Makes an edited copy of the scene the present one, as part of this gesture, and releases it.
void app_edit(App *app, Scene *edited);
// One edit through the setter. A refusal becomes a notice.
void app_set(App *app, const char *key, double value);
// Replaces the scene, closing any lesson. Unsaved work is kept, and Undo brings it back.
void app_open(App *app, const Scene *scene, const char *name, const char *path);
// After the document has changed by some other way.
void app_follow(App *app);
// After another document has taken its place: starts at the moment that its view names.
void app_start_playback(App *app);
// Whether what the title names has unsaved changes, and that name.
bool app_unsaved(const App *app);
const char *app_title(const App *app);
// Writes unsaved work now.
void app_keep(App *app);
void app_show(App *app, Dialog dialog);
void app_notify(App *app, const char *format, ...) PRINTF_LIKE(2, 3);
void app_complain(App *app, const Error *error);
// Starts or stops live play.
void app_play_live(App *app, bool live);
// Records this much more of it.
void app_advance_live(App *app, double seconds);

// One pass over the screen with this input. Returns what no control used of it.
Input app_pass(App *app, Input input, bool drawing);
