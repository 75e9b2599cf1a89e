// The words in a picture, as its author wants them: each built-in label or title may be reworded,
// moved or hidden. What is drawn is listed in the Ui, for the description and for label_editor.h.
#pragma once

#include "view/kit/plot.h"

// An author's words as they are shown now, with values and maths; to be freed.
Text lettering_fill(const Stage *stage, const char *words);
void lettering_list(Ui *ui, Lettered drawn);

// labels_draw, with the author's changes. A stage of NULL has none.
void lettering_labels(Ui *ui, const Stage *stage, Labels *labels, Colour note_colour);

typedef struct Title {
    const char *name; // of scene/label.h
    const char *text;
    Font font;
    Colour colour;
    Align align;
    bool wraps;  // from the top of its box
    bool erases; // the lines behind it
    // An author's own words wrap at this width, in a box that has lettering_growth. With 0, they
    // keep to one line.
    double own_width;
} Title;

// The same for text that has a box of its own. Returns the room that it takes in that box, which
// is empty when it is hidden.
Rect lettering_title(Ui *ui, const Stage *stage, Rect box, Title title);
// How much taller than for one plain line its box must be, to hold the author's lines and maths.
double lettering_growth(const Ui *ui, const Stage *stage, Title title);
// How far a title that takes that room is moved.
Vec2 lettering_shift(const Ui *ui, const Stage *stage, const char *name, Rect home);
// The words as they will be drawn, in place of `text`; empty when they are hidden.
Sentence lettering_words(const Ui *ui, const Stage *stage, const char *name, const char *text);
double lettering_width(const Ui *ui, const Stage *stage, Title title);

// Between plot_panel_begin and plot_panel_end, the titles and axes of plot.h are the author's to
// change. The end draws the notes, on the largest of the plots. A panel within another does
// nothing.
struct PlotPanel {
    const Stage *stage;
    Plot plot;
    int plot_count, legend_count;
};

void plot_panel_begin(Ui *ui, const Stage *stage, PlotPanel *panel);
void plot_panel_end(Ui *ui, const PlotPanel *panel);
// NULL outside a panel.
const Stage *plot_panel_stage(const Ui *ui);
// A plot's labels, unless their layer is hidden. They keep off its notes.
void plot_labels(Ui *ui, Labels *labels);
