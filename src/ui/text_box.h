// How a field's text lies in its box: its rows, and the place of each letter. For the rest of ui/.
#pragma once

#include "ui/ui.h"

typedef enum Wrap {
    WRAP_NONE,
    WRAP_WORDS,
    WRAP_CODE // in letters of one width; a long line goes on below, further in
} Wrap;

typedef struct TextBox {
    DrawList *list;
    const char *text;
    Font font;
    Wrap wrap;
    Rect box;    // inside the padding
    Vec2 origin; // of the first row's top left corner, once scrolled
    double leading;
    double letter_width; // for WRAP_CODE
} TextBox;

typedef struct TextRow {
    int start, end; // of the bytes that are shown
    int next;       // the start of the next row; −1 after the last
    int index;      // from 0
    int line;       // of the text, from 1
    bool goes_on;   // it is not its line's first row
    int hang;       // in letters, how far in the later rows of its line start
} TextRow;

TextRow text_box_first(const TextBox *text_box);
// Turns the row into the next one. False after the last.
bool text_box_next(const TextBox *text_box, TextRow *row);
int text_box_rows(const TextBox *text_box);

// Places are relative to the origin, and are those of a row's top.
Vec2 text_box_place(const TextBox *text_box, int at);
// The nearest byte to a place.
int text_box_byte_at(const TextBox *text_box, Vec2 place);

void text_box_draw_selection(const TextBox *text_box, const TextRow *row, const Edit *edit,
                             Colour colour);
// A part of a row.
void text_box_draw_text(const TextBox *text_box, const TextRow *row, int from, int to,
                        Colour colour);
// Returns its box.
Rect text_box_draw_caret(const TextBox *text_box, int caret, Colour colour);
