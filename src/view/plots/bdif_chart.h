// What the parts of the gap plot share. Private to them.
#pragma once

#include "view/kit/plot.h"
#include "view/plots/bdif_window.h"

typedef struct Chart {
    Ui *ui;
    const Stage *stage;
    const Terms *terms;
    Plot plot;
    Labels labels;
    Rect bar; // round the selected try's gap
} Chart;

static inline Vec2 chart_point(const Chart *chart, double t, double bdif) {
    return plot_point(&chart->plot, t, bdif_height(chart->stage, t, bdif));
}

// The line where the gap is 0, in the band that is close enough.
void bdif_draw_zero(Chart *chart);
void bdif_draw_curve(Chart *chart, double (*bdif)(const Study *, double), Pen pen);
// Whether the curve passes through the box.
bool bdif_curve_crosses(const Chart *chart, Rect box);

// The construction that leads from each try to the next.
void bdif_draw_moves(Chart *chart);
// Its entry in the legend, cut from the left of `row`.
void bdif_move_legend(Chart *chart, Rect *row);

// Where the last tries of a finished search can be magnified; empty when they need not or cannot.
Rect bdif_inset_place(const Chart *chart);
void bdif_draw_inset(const Chart *whole, Rect box);
