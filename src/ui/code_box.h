// The look of a field of code: line numbers, colours, a lit and a faulty line, and scrolling.
#pragma once

#include "ui/text_box.h"

typedef struct NameColour {
    const char *name; // NULL ends a list
    Colour colour;
} NameColour;

typedef struct CodeStyle {
    double size;             // of the type
    int lit, faulty;         // lines, from 1; 0 for none
    const NameColour *names; // those that stand for something with a colour; may be NULL
} CodeStyle;

// Code that cannot be edited. Its type shrinks until it fits, as far as it may.
void ui_code(Ui *ui, const char *name, Rect box, const char *text, CodeStyle style);

// For the rest of ui/.
TextBox code_box_lay_out(Ui *ui, const char *name, Rect box, const char *text, double size);
// While the field is edited it keeps the caret in view, and otherwise the marked line. It follows
// either only when that has moved, so that the wheel still works.
void code_box_draw(Ui *ui, const char *name, Rect box, TextBox *text_box, CodeStyle style);
