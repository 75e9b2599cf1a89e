// The author's notes, in the arena or on a plot. A click on one opens a card to edit it, and a drag
// moves it.
#pragma once

#include "view/kit/lens.h"
#include "view/kit/plot.h"

// The slot that holds 1 more than the index of the note whose card is open.
#define OPEN_NOTE "note.open"

// What notes are drawn on: a plot, or else the arena.
typedef struct NoteBoard {
    Ui *ui;
    const Stage *stage;
    Rect box;
    double size;   // of the type
    bool editable; // wherever the stage allows it
    const Plot *plot;
    const Lens *lens;
    const Projection *projection;
    double now;
} NoteBoard;

// Empty when the note is not drawn here.
Rect notes_box(const NoteBoard *board, int index);
// Keeps labels off it and its arrow, when it is to be drawn after them.
void notes_block(const NoteBoard *board, int index, Labels *labels);
void notes_draw(const NoteBoard *board);
// The card of the note that is open, if it is here. It goes over all else.
void notes_card(const NoteBoard *board);
// Whether the stage lets its notes and labels be changed.
bool notes_editable(const Stage *stage);

// For this card and a label's. Draws one beside its subject, with so many rows of controls under a
// field for the text of `key`. Returns the room for those rows. Bad maths is named in it.
typedef struct WordsCard {
    const char *name; // of the card, as a control
    const char *key, *value, *hint;
    int rows;
    Rect room, subject;
} WordsCard;

enum { WORDS_CARD_PAD = 8 };
Rect words_card(Ui *ui, const Stage *stage, WordsCard card);

// The background of such a card, which takes the pointer.
void words_card_back(Ui *ui, const char *name, Rect box);
// The width of a tick box in it.
double words_card_check(const Ui *ui, const char *text);
