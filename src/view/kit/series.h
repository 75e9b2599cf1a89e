// Plots against the world's frames, with a cursor at the present one. Dragging the plot scrubs.
#pragma once

#include "view/kit/plot.h"
#include "view/kit/stage.h"

enum { SERIES_POINTS = 400 };

// Values at the frames that series_frame gives. NaN leaves a gap.
typedef struct Series {
    int count;
    double at[SERIES_POINTS + 1];
} Series;

// The whole frames of the view's span. A plot of them is marked `spanned`, and then the wheel zooms
// it and a drag with Shift pans it.
Range series_span(const Stage *stage, Range frames);
// How many samples cover these frames: one a frame, if there is room.
int series_count(Range frames);
double series_frame(Range frames, int index);
Range series_range(Range range, const Series *series);
// Axes whose numbers are on the stage's clock, though points are still placed by their frames.
Plot series_axes(Ui *ui, const Stage *stage, Rect box, Axis frames, Axis y);
// While the class is guessing, only as far as the present frame.
void series_draw(Ui *ui, const Stage *stage, const Plot *plot, const Series *series, Pen pen);
// Draws the cursor and takes the pointer. `value` gets a dot, unless it is NaN.
void series_cursor(Ui *ui, const Stage *stage, const char *name, const Plot *plot, double value,
                   Colour colour);
