// What part of the bdif curve to show. It closes in as the steps shrink, so that step 30 is as
// readable as step 3.
#pragma once

#include "view/kit/plot.h"
#include "view/kit/stage.h"

typedef struct PlotWindow {
    Range t, y;
    double zoom; // how many times narrower than the whole search
} PlotWindow;

// For a search that iterates t ← distance / speed, the plot is of that function against t, and
// bdif = 0 becomes the diagonal.
bool bdif_is_cobweb(const Stage *stage);
// The height at which a point of the curve is plotted.
double bdif_height(const Stage *stage, double t, double bdif);
// Once the shot is away, or a time is picked after the last try, the plot shows the whole search
// again.
bool bdif_is_finished(const Stage *stage);
// "zoomed in 20×"
Label bdif_zoom_note(const Terms *terms, double zoom);
PlotWindow bdif_window(const Stage *stage);
// Draws bdif_view, and returns its mapping for drawing more on it.
Plot bdif_plot(Ui *ui, const Stage *stage, Rect box);

bool bdif_axes_locked(Axes axes);
// But for rounding.
bool bdif_axes_same(Axes a, Axes b);
// Axes to lock: those on show, or for a `series` ones that hold every step.
Axes bdif_axes(const Stage *stage, bool series);
