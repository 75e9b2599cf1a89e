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

// For draw/list.c and paragraphs: one line of ordinary text with formulas in it. Its height is
// the same above and below the middle of its letters, on which `at` lies.
Vec2 formulas_extent(const DrawList *list, Font font, const char *text, int length);
void draw_formulas(DrawList *list, Vec2 at, Font font, Colour colour, const char *text);
