// Axes, ticks and the mapping from data to the screen, for every plot.
#pragma once

#include "draw/labels.h"
#include "draw/shape.h"
#include "scene/keys/param.h"
#include "ui/widgets.h"

typedef struct Axis {
    Range range;
    const char *title; // with its unit; NULL draws neither title nor numbers
    bool logarithmic;  // the range holds powers of ten
    bool whole;        // ticks only at whole numbers
} Axis;

typedef struct Plot {
    Rect area;
    Range x, y;
} Plot;

// Draws the grid, the numbers and the titles. `margin` is the least room for the numbers on the
// left: give stacked plots the same, so that their axes line up.
Plot plot_axes(Ui *ui, Rect box, Axis x, Axis y, double margin);
Vec2 plot_point(const Plot *plot, double x, double y);
// From the screen back to data.
Vec2 plot_data(const Plot *plot, Vec2 point);

// 1, 2 or 5 times a power of ten, at least `least`.
double nice_step(double least);
// Starts a range that holds nothing.
static inline Range range_empty(void) {
    return (Range){INFINITY, -INFINITY};
}
// Values that are not finite are ignored.
Range range_with(Range range, double value);
// Longer by this share at each end, and never empty.
Range range_padded(Range range, double share);

// Draws a panel's card and title. Returns the room below; `*beside` gets the room right of the
// title, and may be NULL.
Rect panel_begin(Ui *ui, Rect box, const char *title, Rect *beside);

// One entry of a legend: a sample of the line, then its name, cut from the left of `row`.
void legend_entry(Ui *ui, Rect *row, Pen pen, const char *name);
