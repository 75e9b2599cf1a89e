// The program behind the window. It takes events and a clock and gives a display list, so the
// real window, the tests and `render --panel window` all drive the same code.
#pragma once

#include "app/model/app_state.h"
#include "platform/page_message.h"

typedef union SDL_Event SDL_Event;

typedef struct AppStart {
    const Scene *scene;
    SceneSource source;
    const char *home; // of the store, or NULL to keep nothing
    Measure *measure;
    Vec2 window;
    SystemPreferences preferences;
    bool themed; // `theme` overrides the setting, for this run
    ThemeKind theme;
    const Language *language;        // overrides the user's choice for this run; may be NULL
    const Language *system_language; // for a user who has made none; NULL for the one in use
} AppStart;

App *app_new(AppStart start);
// Keeps unsaved work first.
void app_free(App *app);
// Makes an app with no window, to be drawn as a figure of the whole window.
WindowFigure *window_figure_new(WindowFigureStart start);

// Seconds. Set it before a batch of events; app_frame sets it too.
void app_set_clock(App *app, double now);
void app_event(App *app, const SDL_Event *event);
void app_resize(App *app, Vec2 window);
void app_follow_preferences(App *app, SystemPreferences preferences);
// Moves time on, and remakes app->list if the picture has changed. Returns whether it has.
bool app_frame(App *app, double now);
// When app_frame next has something to do; INFINITY while all is at rest.
double app_wake_at(const App *app);
// Window units to an interface unit.
double app_scale(const App *app);

// What an input method should not cover, in the window: the field that is being typed into, or the
// caret in code. It has no width when there is none.
Rect app_typing_box(const App *app);

// One pass over the screen with this input. Returns what no control used of it.
Input app_pass(App *app, Input input, bool drawing);

// In request.c. Carries out what the views asked for in one pass. Its edits to the scene are made
// together.
void requests_carry_out(App *app, const Requests *requests);
// In page_messages.c. Carries out what a page asks. The last pass must be up to date.
void page_message_run(App *app, const PageMessage *message);
// In accessibility_tree.c. Appends the picture that was last drawn, as JSON for a page's mirror.
void accessibility_tree_write(App *app, Text *json);

// In fingers.c. Two fingers pinch and pan. One is a pointer, which SDL reports as a mouse.
// Follows a finger's event. True when the fingers have pinched or panned: `gesture` then says how,
// and `middle` where, in window units.
bool fingers_follow(Fingers *fingers, const SDL_Event *event, Vec2 window, Input *gesture,
                    Vec2 *middle);

// In window.c: the real window and its event loop.
// Runs until the user quits. The window supplies the measure and the home, and a size of 0 suits
// the display.
bool window_run(AppStart start, Error *error);
// The app as it would be in that window's first frame, with no window, and keeping nothing.
App *window_preview(AppStart start, Measure *measure);
