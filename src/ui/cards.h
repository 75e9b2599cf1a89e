// Cards to choose from, laid out two to a row where there is the width.
#pragma once

#include "ui/ui.h"

typedef struct Card {
    const char *name, *title, *summary;
    const char *aside; // a quiet word beside the title, or NULL
    double height;
} Card;

// The `index`th card, cut off the top of `room`. Call with each index in turn. True when clicked.
bool ui_choice_card(Ui *ui, Rect *room, int index, Card card);

// The same with room for a picture, which the caller draws into `*picture`: above the words, or
// beside them where there is only one column. The card's height is not read.
bool ui_picture_card(Ui *ui, Rect *room, int index, Card card, Rect *picture);
int ui_picture_columns(double width);
