// Typesets base/words/notation.h: fractions over a bar, roots under a radical, raised powers, and
// each term in its owner's colour. A line that is too long breaks after a comma or before "=",
// or else before a sign, and shrinks only if that is not enough.
#pragma once

#include "base/text.h"
#include "draw/theme.h"

double maths_height(const DrawList *list, Font font, const char *notation, double width);
// From the top left of the box. `places` gets the box of each number, and may be NULL.
void draw_maths(DrawList *list, const Theme *theme, Rect box, Font font, const Sentence *notation,
                Rect *places);
