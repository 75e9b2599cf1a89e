// How a page shares out its box: a question over its picture, and a column of panels beside them.
// In a small window that column and the inspector take turns, under a row of tabs.
#pragma once

#include "view/kit/stage.h"

// The Ui's slots for the panels that a presenter has switched.
#define ROOM_SHOWS_SETTINGS "present.settings"
#define ROOM_HIDES_PLOT "present.plot"

enum { MOST_PANES = 4, PANE_ALL = -1, PANE_NONE = -2 };

// A part of the column that can stand alone.
typedef struct Pane {
    const char *name, *title; // of its tab
} Pane;

typedef struct PagePlan {
    Label question;         // may be empty
    double side;            // the column's width; 0 for none
    Pane panes[MOST_PANES]; // up to the first with no name
} PagePlan;

typedef struct PageRoom {
    Rect main; // under the question
    Rect side;
    int pane; // what to draw in `side`: one of the plan's, PANE_ALL or PANE_NONE
} PageRoom;

// Whether the window is too small for the inspector, the picture and the column side by side.
bool room_is_small(const Ui *ui);
// Whether the inspector and the column take turns under tabs. Present starts without the inspector,
// and so needs less room.
bool room_takes_turns(const Ui *ui, const Stage *stage);
// Whether the inspector has a column of its own.
bool room_shows_inspector(Ui *ui, const Stage *stage);
double room_inspector_width(const Ui *ui);

// Draws the question, the rules between the parts, and in a small window the tabs and inspector.
PageRoom room_share(Ui *ui, const Stage *stage, Rect box, const PagePlan *plan);
// In a small window, turns to the tab of one of the plan's panes, or of the inspector for
// PANE_NONE.
void room_show_pane(Ui *ui, int pane);
// Cuts a strip off the bottom, with a rule above it.
Rect room_cut_bottom(Ui *ui, Rect *box, double height);
