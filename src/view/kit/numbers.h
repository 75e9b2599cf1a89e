// Links the numbers on the screen to each other and to the arena. Pointing at a number, tapping it
// or coming to it by keyboard lights every mention of it and its shape in the arena. A number that
// is given is also a handle, "given.PANEL.KEY", which a sideways drag or the arrow keys change.
#pragma once

#include "draw/labels.h"
#include "study/shot/sources.h"
#include "view/kit/stage.h"

// Whether numbers are linked: not in a figure, nor where that could give an answer away.
bool numbers_linked(const Stage *stage);
// Links a number that has just been drawn in the box. Only one in a `panel` can be a handle; NULL
// is for the table and the labels. Returns whether it is lit.
bool number_link(Ui *ui, const Stage *stage, const char *panel, Mention mention, Rect box);
void numbers_link(Ui *ui, const Stage *stage, const char *panel, const Sentence *text,
                  const Rect *places);
void numbers_link_paragraph(Ui *ui, const Stage *stage, const char *panel, Rect box, Font font,
                            const Sentence *text);
// After labels_draw. Returns whether one of them has the number that is lit.
bool numbers_link_labels(Ui *ui, const Stage *stage, const Labels *labels);
// Lights the numbers of something that the pointer is on and, if `traced`, its shape.
void numbers_point_at(Ui *ui, Mention mention, bool traced);

// The number that is lit; its source is SOURCE_UNSTATED when none is.
Mention numbers_lit(Ui *ui);
// Whether its shape is to be drawn in the arena.
bool numbers_traced(Ui *ui);
// Whether a number is being dragged, so that the text round it should keep its size and place.
bool numbers_dragged(const Ui *ui);
// After every panel of a pass.
void numbers_end(Ui *ui, const Stage *stage);

Colour belonging_colour(const Theme *theme, Belonging belongs);
