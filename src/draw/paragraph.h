// Text that must stay inside a box: wrapped, shrunk a little, and only then cut with "…".
#pragma once

#include "base/text.h"
#include "draw/list.h"

typedef struct TextLine {
    int length; // bytes to show
    int next;   // bytes to the start of the next line
} TextLine;

static inline double paragraph_leading(Font font) {
    return font.size * 1.36;
}

// The first line of `text` at this width. It breaks at a newline, a space, or within a word that
// is too long by itself.
TextLine paragraph_line(const DrawList *list, Font font, const char *text, double width);
// Of one line: its leading, or more if a formula in it needs that.
double paragraph_line_height(const DrawList *list, Font font, const char *text, int length);
double paragraph_height(const DrawList *list, Font font, const char *text, double width);
// The largest font, from `font` down to the size `least`, at which the text fits the box.
Font paragraph_fit(const DrawList *list, Font font, double least, const char *text, Rect box);
// As many whole sentences from the start of the text as fit the box, and always the first.
Sentence paragraph_abridge(const DrawList *list, Font font, const char *text, Rect box);
// From the top of the box. Returns the height used.
double draw_paragraph(DrawList *list, Rect box, Font font, Colour colour, const char *text);
// The box of each number in a paragraph that is drawn so; empty for one that does not fit.
void paragraph_places(const DrawList *list, Rect box, Font font, const Sentence *text,
                      Rect *places);

// One line, centred vertically in the box, or two if only they fit. Returns the text's own box.
Rect draw_text_in(DrawList *list, Rect box, Align align, Font font, Colour colour,
                  const char *text);
