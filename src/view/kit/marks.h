// The numbered tries, as the arena and the plots all show them. Clicking one selects its step.
#pragma once

#include "draw/labels.h"
#include "view/kit/stage.h"

enum { MAX_MARKS = 120, MARK_RADIUS = 11 };

typedef struct Mark {
    int step;
    Vec2 at;       // on the screen; the caller fills it in
    bool numbered; // marks_draw had room for its number
} Mark;

// The tries up to the selected step, newest first. Of a long search, only the last few and an
// even sample of the rest. Returns the count.
int marks_choose(const Stage *stage, Mark *marks);
// The first is drawn as the selected one. Where there is no room for a number, a mark is a dot.
// The controls are named "PANEL.step.N".
void marks_draw(Ui *ui, const Stage *stage, const char *panel, Mark *marks, int count,
                Labels *labels);
// Then labels those that had no room, a cluster at a time: "tries 5–7".
void marks_name_hidden(const Stage *stage, const Mark *marks, int count, Colour colour,
                       Labels *labels);
// The time that the search has glided to, or that the user has picked; NaN for a step that has
// none.
double marks_time(const Stage *stage);
// Whether it has arrived at the selected step.
bool marks_settled(const Stage *stage);
// A time as the sentence under the arena gives it, for say().
Quantity marks_quantity(const Stage *stage, const char *slot, double t);
