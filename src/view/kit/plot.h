// Axes, ticks and the mapping from data to the screen, for every plot.
#pragma once

#include "base/words/words.h"
#include "draw/labels.h"
#include "draw/shape.h"
#include "scene/keys/param.h"
#include "view/kit/stage.h"

// The size of a plot's numbers and small words.
enum { PLOT_TEXT = 14 };

typedef struct Axis {
    Range range;       // in pixels and frames, as everything that is plotted
    const char *title; // without its unit; NULL draws neither title nor numbers
    bool logarithmic;  // the range holds powers of ten
    bool whole;        // no two ticks are less than 1 apart
    // With terms, the ticks are round in their units, and the unit follows the title.
    const Terms *terms;
    Dimension dimension;
    const char *meaning; // the title's tip, or NULL
} Axis;

static inline Axis axis_of(const Terms *terms, Dimension dimension, Range range,
                           const char *title) {
    return (Axis){.range = range, .title = title, .terms = terms, .dimension = dimension};
}

// A bearing wraps, but along an axis it runs on: shown = origin + scale · value.
typedef struct AxisScale {
    double origin, scale;
    bool logarithmic; // and the number on the axis is ten to that power
} AxisScale;

enum { MAX_HELD_AXES = 8 };

// Ranges that stay the same from picture to picture. A plot is known by its axes' titles.
typedef struct HeldAxes {
    bool gathering; // each plot that is drawn widens its ranges here
    int count;
    struct {
        Label titles;
        Range x, y;
    } at[MAX_HELD_AXES];
} HeldAxes;

typedef struct Plot {
    Rect area;
    Range x, y;
    bool spanned;    // x shows the view's span; see framing.h
    bool y_down;     // the units reverse y's sign, and what they show still grows upwards
    Rect head, foot; // the room beside the title of y and of x, for a legend or a note
    AxisScale x_scale, y_scale;
} Plot;

// Draws the grid, the numbers and the titles. `margin` is the least room for the numbers on the
// left: give stacked plots the same, so that their axes line up.
Plot plot_axes(Ui *ui, Rect box, Axis x, Axis y, double margin);
Vec2 plot_point(const Plot *plot, double x, double y);
// From the screen back to data.
Vec2 plot_data(const Plot *plot, Vec2 point);
// The same two, for the numbers as the axes show them.
Vec2 plot_shown_point(const Plot *plot, Vec2 shown);
Vec2 plot_shown_data(const Plot *plot, Vec2 point);

// 1, 2 or 5 times a power of ten, at least `least`.
double nice_step(double least);
// Starts a range that holds nothing.
static inline Range range_empty(void) {
    return (Range){INFINITY, -INFINITY};
}
static inline bool range_has(Range range, double value) {
    return value >= range.low && value <= range.high;
}
// Values that are not finite are ignored.
Range range_with(Range range, double value);
Range range_joined(Range a, Range b);
// Longer by this share at each end, and never empty.
Range range_padded(Range range, double share);

// Draws a panel and its title. Returns the room below; `*beside` gets the room right of the
// title, and may be NULL.
Rect panel_begin(Ui *ui, Rect box, const char *title, Rect *beside);
// A few quiet lines under the title, cut from the top of the room.
void panel_subtitle(Ui *ui, Rect *box, const char *text);

// One entry of a legend: a sample of the line, then its name, cut from the left of `row`. Returns
// its box, which is empty when there was no room.
Rect legend_entry(Ui *ui, Rect *row, Pen pen, const char *name);
// Gives a mark or a word a tip. Nothing in a figure.
void plot_explain(Ui *ui, const Stage *stage, const char *name, Rect box, const char *text);
