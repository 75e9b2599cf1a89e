// What can be dragged on a plot against the time of flight: the time itself, and the first try.
// Nothing here appears in a figure, in a homework, or while the class is guessing.
#pragma once

#include "view/kit/plot.h"

// Whether a drag on the plot with this background is going on. Its axes must then hold still.
bool plot_is_dragged(const Ui *ui, const char *name);
// The plot's background. A drag picks the time. With Shift it pans, and then the touch is returned
// for the framing.
Touch plot_drag_time(Ui *ui, const Stage *stage, const char *name, const Plot *plot);
// "handle.time": a ring on the time axis, under the time that the arena shows.
void plot_time_handle(Ui *ui, const Stage *stage, const Plot *plot, Labels *labels);

// The step whose time is a setting of the method, if it has been reached; else 0.
int plot_first_try(const Stage *stage);
// "handle.start": a halo round that try, which is at `at`. A drag sets its time, and shows where
// the search then ends.
void plot_first_try_handle(Ui *ui, const Stage *stage, const Plot *plot, Vec2 at, Labels *labels);
// Names the time's ring in a legend, where there is one and room for it.
void plot_time_legend(Ui *ui, const Stage *stage, Rect *row);
// Whether that handle is being dragged, or has the keyboard.
bool plot_holds_first_try(const Ui *ui);
