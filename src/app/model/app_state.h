// The state of the whole app. Only the rooms `commands` and `core` see them all: any other
// code takes the owner that it needs.
#pragma once

#include "app/export/export.h"
#include "app/lesson/ink.h"
#include "app/play/session.h"
#include "app/transfer/dialogs.h"

// What the app asks of the window that holds it.
typedef struct WindowRequests {
    bool quit;
    bool full_screen;
    bool capture; // of the next picture; answer with capture_save
} WindowRequests;

typedef struct Finger {
    int64_t id;
    Vec2 at; // in window units
} Finger;

typedef struct Fingers {
    Finger down[2]; // any others are ignored
    int count;
    bool pinching; // from when the second lands until both have lifted
} Fingers;

// The pointer and the clock, as the events have left them.
typedef struct Devices {
    double now;
    Vec2 window;  // its size
    Vec2 pointer; // in window units
    bool shift;
    bool touching; // the pointer is a finger
    Fingers fingers;
    bool moved;      // since the last pass
    Name typed_into; // the field that had the keyboard when the last key went down
    bool text_spent; // that key was no typing, so the text that comes with it is dropped
    Text files;      // their paths, each ended by a NUL, until the drop is complete
    Text dropped;    // text, until the drop is complete
} Devices;

// The owners as app_settle last found them.
typedef struct Settled {
    uint64_t revision, notice;
    const Dialog *dialog;
    const Language *language;
    int lacking; // letters that the user has been told of
    bool live, presenting, at_risk;
    bool full_screen; // before presenting began
} Settled;

// A live figure in someone else's page, in place of the whole screen.
typedef struct Embed {
    Panel panel;
    double scale;
    Error error; // shown instead
} Embed;

// See app/commands/finder.c.
typedef struct Finder {
    Dialog dialog;
    Search search;
} Finder;

typedef struct App {
    Commands commands; // first, so that the views' questions lead back here
    Notices notices;
    Workspace workspace;
    Store store;
    Editor editor;
    Classroom classroom;
    Ink ink;
    Navigator navigator;
    PlaySession play_session;
    Dialogs dialogs;
    Picker picker;
    LessonsDialog lessons;
    FileCommands files;
    HomeworkSession session;
    MarksDialog marking;
    AssignDialog assigning;
    Gallery gallery;
    Dialog no_note; // says why none was added
    Checker checker;
    Snippets snippets;
    Dialog help;
    Finder finder;
    WorkDialog your_work;
    Exporter exporter;
    WindowRequests window_requests;
    Embed embed;
    WindowFigure figure; // of an app with no window

    Devices devices;
    Ui ui;
    DrawList list;
    Measure *measure;
    Settled settled;
    Place recorded; // in the tab's history, with its page
    Page recorded_page;
    bool unrecorded; // something may have changed since
    bool stale;      // the list no longer shows the state
    bool busy;       // work is going on that the picture shows
    double ticked;   // the clock when time was last moved on
    double keep_at;  // when unsaved work is next written; INFINITY when none is waiting
} App;

// What the views would read now, without a way to ask for changes.
Stage app_stage(App *app);
// Whether the game is on show; and the opposite, for commands that work on the scene.
bool app_in_game(const App *app);
bool app_on_scene(const App *app);
// Whether the dialog on show is the class's aims.
bool app_shows_aims(const App *app);
// Whether what the title names has unsaved changes, and that name.
bool app_unsaved(const App *app);
const char *app_title(const App *app);
Sentence app_window_title(const App *app);

static inline const View *app_view(const App *app) {
    return &app->editor.document.scene.view;
}

static inline const ScreenType *app_screen(const App *app) {
    return screen_type(app->editor.screen);
}

// One notch in that direction, or ten while Shift is held.
static inline int app_stride(const App *app, int direction) {
    return app->devices.shift ? 10 * direction : direction;
}

// Offers the newest unsaved work, unless an earlier start has.
void app_offer_unsaved(App *app);
// Writes unsaved work now.
void app_keep(App *app);
// Draws the consequences that one owner's change has for the others, and for the picture.
void app_settle(App *app);
