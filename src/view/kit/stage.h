// What a view reads, and how it answers. A view changes nothing: it asks, through requests that
// the app carries out after the pass.
#pragma once

#include "scene/keys/param.h"
#include "scene/viewpoint.h"
#include "study/check/log.h"
#include "study/studies.h"
#include "study/words/explain.h"
#include "ui/widgets.h"
#include "view/kit/moment.h"

typedef enum RequestKind {
    REQUEST_COMMAND,      // name
    REQUEST_SET_TEXT,     // name, text
    REQUEST_CONVERT,      // name, text: a unit or the axes, to convert the scene to
    REQUEST_SET_NUMBER,   // name, number
    REQUEST_SEEK,         // moment
    REQUEST_CAMERA,       // camera
    REQUEST_SEEN,         // camera: what the arena shows now
    REQUEST_TARGET,       // ship: make it the target
    REQUEST_REMOVE,       // ship
    REQUEST_REMOVE_NOTE,  // note
    REQUEST_WAYPOINT,     // waypoint, point: move that point of the drawn path; NaN removes it
    REQUEST_STROKE,       // point: add it to the target's drawn path
    REQUEST_START_SCRIPT, // ship, or OF_METHOD; number: the solver's row or PathStart to start from
    REQUEST_RESUME_SCRIPT,  // the same: run the script that it keeps, or else `text`
    REQUEST_TYPE_SCRIPT,    // the same; text: what its editor holds now
    REQUEST_ANSWER_UNREAD,  // text: what was typed as a slide's answer, and is no number
    REQUEST_HOMEWORK_SLIDE, // number: the slide to turn to
    REQUEST_PLAY_AIM,       // number: the game's aim
    REQUEST_PLAY_LEVEL,     // number: the slide to play
    REQUEST_PLAY_STEER,     // point: where the pointer is in a dodge
    REQUEST_PLAY_TYPED,     // text: the answer so far
    REQUEST_STEER           // point: where the player wants the target
} RequestKind;

typedef struct Request {
    RequestKind kind;
    Name name;
    const char *text; // good until the next pass
    double number;
    Moment moment;
    Camera camera;
    int ship, note, waypoint; // indexes
    Vec2 point;
} Request;

enum { MAX_GHOSTS = 4 };

// Starts as {0}; its owner frees `at`.
typedef struct Requests {
    Request *at;
    int count, capacity;
} Requests;

// What a button needs to know of a command.
typedef struct CommandFace {
    const char *label, *help;
    Name keys; // its shortcut; may be empty
    bool enabled, on;
} CommandFace;

typedef struct Commands Commands;
struct Commands {
    CommandFace (*face)(const Commands *commands, const char *name);
};

enum { GHOST_KNOTS = 64 };

// An earlier shot.
typedef struct Ghost {
    Shot shot;
    const char *by; // the solver's name
    // A guided one's track, which would otherwise go with the next edit.
    Knot way[GHOST_KNOTS];
    int knots;
} Ghost;

enum { MAX_MEETINGS = 2048 };

// The places where the meeting has been since Trace was turned on, oldest first.
typedef struct Meetings {
    Vec2 at[MAX_MEETINGS];
    int count;
} Meetings;

// See view/kit/framing.h.
typedef struct Framings Framings;
// See view/kit/scripts.h.
typedef struct ScriptErrors ScriptErrors;
// See study/shot/swept.h.
typedef struct Swept Swept;
// See study/play/game.h.
typedef struct Game Game;

typedef struct Stage {
    const Scene *scene;
    const Study *study;
    const History *history; // when the shooter keeps firing; NULL for a single shot
    Studies *studies;       // the rest of what is derived, made when first asked for
    const ImportedLog *log; // someone's own search, to draw over ours; may be NULL
    Timeline timeline;
    Moment moment;
    bool conceal; // the class is guessing: show nothing that gives the answer away
    bool locked;  // it is homework: nothing in the scene can be moved but the aim
    bool brief;   // a slide has its own conclusion: say what happened, but not why or what mends it

    const Language *language; // of a slide's own words in the picture; NULL for the present one

    bool checking; // the check is on show, so a plot leaves out the method's details

    // A figure's own; zero in the window.
    Framings *framings; // where its panels note what they show
    const Swept *swept; // the scene at other values of a key; NULL unless one is swept

    // All zero in a figure, which has no controls.
    Requests *requests;
    const Commands *commands;
    double speed;
    bool playing;
    bool live;        // the player is steering the target
    bool presenting;  // a class is watching
    bool still;       // motion should be reduced
    const Game *game; // while one is on show
    const Ghost *ghosts;
    int ghost_count;
    const Meetings *meetings;
    // Of the scene's scripts, while the studies are of the last texts that worked; else NULL.
    const ScriptErrors *broken;
    const Glide *glide; // may be NULL
} Stage;

// A figure's stage: the scene at the moment that its view names. `studies` must be of this scene.
Stage stage_of(const Scene *scene, Studies *studies);
// The same for a view to call, once the owner has called that: it starts nothing.
Stage stage_read(const Scene *scene, Studies *studies);
// The same for a still picture: where the view names no moment, the one that tells the story best.
Moment stage_still(const Stage *stage, const View *view);

static inline bool stage_interactive(const Stage *stage) {
    return stage->requests != NULL;
}
// Whether the view leaves this layer in.
bool stage_shows(const Stage *stage, Layer layer);
// The step, from 1; NULL for step 0.
const TraceStep *stage_step(const Stage *stage, int step);
// Whether the trace has a step of this kind, at or before the selected one.
bool stage_reached(const Stage *stage, StepKind kind);
// Whether a guided bullet's flight is the subject now, and no longer the aim that it starts with.
bool stage_shows_steering(const Stage *stage);
// Whether the arena has the velocity triangle: on request, or as the working of the method.
bool stage_shows_triangle(const Stage *stage);
// Whether the picture is a fan of shots, and whether it is one of an animated sweep.
bool stage_is_fan(const Stage *stage);
bool stage_is_sweeping(const Stage *stage);
// The ship whose motion is plotted.
int stage_ship(const Stage *stage);
bool stage_offers(const Stage *stage, PlotTab tab);
// The view's choice, where the scene offers it.
PlotTab stage_tab(const Stage *stage);
// The sentence that explains the present moment.
Sentence stage_sentence(const Stage *stage);
// The time that is shown for a frame. A single shot's clock starts when its bullet leaves.
double stage_clock(const Stage *stage, double frame);
// The fault to name at the present moment; its name is NULL when there is none.
Fault stage_fault(const Stage *stage);
// How the shot ended, once it has, and that fault. Both its labels may be empty.
Badge stage_badge(const Stage *stage);

void stage_ask(const Stage *stage, Request request);
void stage_command(const Stage *stage, const char *name);
void stage_set_text(const Stage *stage, const char *key, const char *text);
void stage_set(const Stage *stage, const char *key, double number);
void stage_seek(const Stage *stage, int step, double frame);

// Blank in a figure.
CommandFace command_face(const Stage *stage, const char *name);
bool command_on(const Stage *stage, const char *name);
// Gives the control just touched, which has the command's name, its help and its shortcut as a tip.
void command_tip(Ui *ui, const Stage *stage, const char *name);
// A button that runs a command and is named after it. Nothing in a figure.
void command_button(Ui *ui, const Stage *stage, const char *name, Rect box, Look look);
double command_width(const Ui *ui, const Stage *stage, const char *name);

typedef struct ItemStyle {
    bool apart;     // a rule above it
    bool described; // its help under it
} ItemStyle;

// The same as an item of the open menu.
void command_item(Ui *ui, const Stage *stage, const char *name, ItemStyle style);
// Several, ended by NULL. An empty name makes a rule.
void command_items(Ui *ui, const Stage *stage, const char *const *names);

// The items of the open menu for a key's choices, each named "PREFIX.CHOICE". Returns the one that
// was picked, or −1.
int choice_items(Ui *ui, const Terms *terms, const char *prefix, const Param *param, int chosen);
