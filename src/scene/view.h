// How a scene is being looked at. It is saved with the scene, under "view", so that a file, a
// picture or a slide opens as it was left. It changes no result and is not a step of undo.
#pragma once

#include "base/common.h"
#include "scene/figure.h"
#include "scene/layer.h"

typedef enum Page { PAGE_EXPLORE, PAGE_PLAY, PAGE_RACE, PAGE_MAP, PAGE_COUNT } Page;
typedef enum PlotTab { PLOT_AIM, PLOT_SHIP, PLOT_EXPERIMENT } PlotTab;
typedef enum RootsPlot { ROOTS_PARABOLA, ROOTS_SQUARING, ROOTS_COMPLEX } RootsPlot;
typedef enum MapOver { MAP_POSITION, MAP_VELOCITY } MapOver;
typedef enum MapColour { MAP_VERDICT, MAP_EVALUATIONS, MAP_MISS } MapColour;

typedef enum SeenFrom {
    FROM_GROUND,
    FROM_TARGET,
    FROM_SHOOTER,
    FROM_BULLET,
    FROM_WATER,
    FROM_COUNT
} SeenFrom;
typedef enum Looks {
    LOOKS_AUTO,
    LOOKS_SHIP,
    LOOKS_BOAT,
    LOOKS_DISC,
    LOOKS_RIVER,
    LOOKS_AIRCRAFT
} Looks;
typedef enum MeasureTool { MEASURE_NONE, MEASURE_RULER, MEASURE_PROTRACTOR } MeasureTool;

// A protractor has its corner at `from`, and a second arm to `other`.
typedef struct Measuring {
    MeasureTool tool;
    Vec2 from, to, other;
} Measuring;

enum { BESIDE_MAX_BYTES = 63 };

// A second copy of the scene, in which one key has another value. An empty key is none.
typedef struct Beside {
    char key[BESIDE_MAX_BYTES + 1], value[BESIDE_MAX_BYTES + 1];
} Beside;

typedef struct View {
    Page page;
    int step;     // of the search, from 1; 0 is before it, and −1 leaves the choice open
    double frame; // of the flight, once above 0
    Camera camera;
    SeenFrom from;     // who stands still
    double tilt, spin; // degrees; a tilt raises time as height
    Axes axes;
    struct {
        double from, to; // shares of any other plot's width; equal ones show it all
    } span;
    double probe;     // the time at which the probe reads the target's path; −1 hides it
    bool causes;      // draw the miss as the sum of its causes
    uint32_t hide;    // a bit for each Layer of the arena
    uint32_t compare; // a bit for each solver whose shot is drawn too
    bool lead;        // draw the lead angle
    bool triangle;    // draw the velocity triangle, whatever the method
    bool trace;       // the meeting leaves a mark while anything is dragged
    Looks looks;      // of the target, the bullet and the background
    Measuring measure;
    Beside beside;
    PlotTab plot;
    int ship; // whose motion is plotted, as the fleet counts them
    RootsPlot roots;
    struct {
        uint32_t solvers; // a bit for each row of the solver table; in files, a list of names
        bool common;      // all searches use `tolerance`
        double tolerance;
    } race;
    struct {
        MapOver over;
        MapColour colour;
    } map;
    FigureMemory figure;
} View;

View view_default(void);
// Whether its page shows the scene's own shot, and not a game, a race or a map.
bool view_shows_own_shot(const View *view);
bool view_shows_race(const View *view);
static inline bool view_shows_two(const View *view) {
    return view_shows_own_shot(view) && view->beside.key[0];
}
