// What others ask of the inspector: which settings it offers, and to bring one into view.
#pragma once

#include "view/kit/stage.h"

typedef struct Offer {
    const Param *param;
    Name key, control;
    Name fold;   // that it lies under, or empty
    Label title; // as its row shows it
    Label section;
} Offer;

// Starts as {0}; its owner frees `at`.
typedef struct Offers {
    Offer *at;
    int count, capacity;
} Offers;

// Every setting that acts in this scene, in the order of the rows, whether on show or not.
Offers inspector_offers(const Ui *ui, const Stage *stage);
// Opens whatever hides the setting, scrolls to it and gives it the keyboard.
void inspector_reveal(Ui *ui, const Stage *stage, const Offer *offer);
