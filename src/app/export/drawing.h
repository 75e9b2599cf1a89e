// A scene made ready to be drawn as one figure, at any moment. The Export dialog's preview, its
// files and `render` all come from here.
#pragma once

#include "app/export/layout.h"
#include "app/export/window_figure.h"
#include "study/shot/swept.h"
#include "view/kit/framing.h"
#include "view/kit/plot.h"

typedef struct DrawingStart {
    FigureLayout layout;
    const Scene *scene;
    Measure *measure;
    SceneSource source;            // for the window panel
    WindowFigureMaker make_window; // likewise
    const ImportedLog *log;        // may be NULL
    // Studies of the same scene, or NULL. If they have finished the burst bot's experiment, it is
    // not run again. They must keep to that scene while the drawing is drawn.
    Studies *lent;
} DrawingStart;

typedef struct Drawing {
    FigureLayout layout; // with its size settled
    Scene given;         // what a picture carries
    Scene drawn;         // adapted to the panel
    ImportedLog log;
    Studies *studies, *lent;
    Measure *measure;
    double zoom;
    bool drawn_once;
    bool shows_hidden; // hidden labels, faintly, while they are being edited
    uint64_t revision;
    Swept swept; // it has no studies unless a key is swept
    double swept_value;
    HeldAxes axes;
    Framings framings;    // what can be panned and zoomed in the list just drawn
    WindowFigure *window; // for that panel alone
    Ui ui;
    DrawList list;
} Drawing;

// The scene and the log are copied. NULL when the size, the strip or the fan will not do.
Drawing *drawing_new(DrawingStart start, Error *error);
void drawing_free(Drawing *drawing);

// The stage as it is drawn, at the moment that the view names, or else the end.
Stage drawing_stage(Drawing *drawing);
// Refuses a step that the search does not have, or a frame that the world could not be run to.
bool drawing_check_moment(Drawing *drawing, int step, double frame, Error *error);
// Without working anything out again.
void drawing_set_caption(Drawing *drawing, const char *caption);
// From here on the figure names the value of its film's key, and holds a framing and axes that suit
// the whole sweep. Refuses a key or a value that cannot be swept.
bool drawing_begin_sweep(Drawing *drawing, Error *error);
// From 0 at the first value to 1 at the last.
void drawing_sweep_to(Drawing *drawing, double share);
// Pixels to a unit of the list.
double drawing_scale(const Drawing *drawing);

// Does a slice of the slow work that the figure may need: a map, or the burst bot's experiment.
// Returns the share that is known to be done; 1 once it all is.
double drawing_prepare(Drawing *drawing);
// Shows that work as far as it has got. The list is good until the next call.
const DrawList *drawing_draw(Drawing *drawing, Moment moment);
// Appends what the picture just drawn carries: the scene that reopens it, and its alt text.
void drawing_notes(Drawing *drawing, Moment moment, Text *scene, Text *description);

// In animation.c. A Film worked out for one drawing: which moment, or which value of a key, each
// instant shows.
typedef struct Animation {
    Drawing *drawing; // borrowed
    double seconds;
    bool timed; // the length was chosen, and is kept to exactly
    Timeline timeline;
    Range played; // seconds of the timeline
    Moment last;
    bool sweeps;
} Animation;

// Refuses a start that is not before the end, and a key or a value that cannot be swept.
bool animation_begin(Animation *animation, Drawing *drawing, Error *error);
// How many pictures it has at this many a second. The first is the start and the last the end.
int animation_pictures(const Animation *animation, int rate);
double animation_time(const Animation *animation, int picture, int rate);
// The moment of the timeline at this time; a sweep has its own, which animation_seek gives.
Moment animation_moment(const Animation *animation, double seconds);
// Brings the drawing to this time, and returns the moment to draw.
Moment animation_seek(const Animation *animation, double seconds);
