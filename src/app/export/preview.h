// The very figure that the Export dialog would write, which can be panned and zoomed there.
#pragma once

#include "app/export/drawing.h"
#include "app/state/editor.h"

// Starts as {0}.
typedef struct Preview {
    Drawing *drawing; // NULL when the choices will not do
    Error why;        // they will not
    bool animated, drawn;
    Animation animation;
    uint64_t edition;
    double made_at;
    bool offers_labels; // it has a button to edit them
    Lettering labels;   // the figure's, where they are on the screen
} Preview;

void preview_make(Preview *preview, DrawingStart start, const Choices *choices, double now);
void preview_free(Preview *preview);
// For one that has a drawing. Returns whether the scene's framing or labels have changed.
bool preview_view(Preview *preview, Editor *editor, const Stage *stage, Rect box);
