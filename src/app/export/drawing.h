// A scene made ready to be drawn as one figure, at any moment. The Export dialog's preview, its
// files and `render` all come from here.
#pragma once

#include "app/core/window.h"
#include "view/figure/figure.h"

typedef struct Layout {
    Panel panel;
    Vec2 size;    // pixels, before the scale; 0 for the panel's usual size
    double scale; // enlarges the same layout
    ThemeKind theme;
    bool transparent;
    Strip strip;
} Layout;

typedef struct SheetStart {
    Layout layout;
    AppStart app;           // the scene, the measure, and what the window panel shows beside them
    const ImportedLog *log; // may be NULL
    // Studies of the same scene, or NULL. If they have finished the burst bot's experiment, it is
    // not run again. They must keep to that scene while the sheet is drawn.
    Studies *lent;
} SheetStart;

typedef struct Sheet Sheet;

// The scene and the log are copied. NULL when the size or a step of the strip will not do.
Sheet *sheet_new(SheetStart start, Error *error);
void sheet_free(Sheet *sheet);

// The stage as it is drawn, at the moment that the view names, or else the end.
Stage sheet_stage(Sheet *sheet);
// Refuses a step that the search does not have, or a frame that the world could not be run to.
bool sheet_check_moment(Sheet *sheet, int step, double frame, Error *error);
// Without working anything out again.
void sheet_set_caption(Sheet *sheet, const char *caption);
// With its size settled.
const Layout *sheet_layout(const Sheet *sheet);
// Pixels to a unit of the list.
double sheet_scale(const Sheet *sheet);

// Does a slice of the slow work that the figure may need: a map, or the burst bot's experiment.
// Returns the share that is known to be done; 1 once it all is.
double sheet_prepare(Sheet *sheet);
// Shows that work as far as it has got. The list is good until the next call.
const DrawList *sheet_draw(Sheet *sheet, Moment moment);
// Appends what the picture just drawn carries: the scene that reopens it, and its alt text.
void sheet_notes(Sheet *sheet, Moment moment, Text *scene, Text *description);
