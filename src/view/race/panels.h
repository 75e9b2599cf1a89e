// The Race page's three panels, and how they all tell the racers apart.
#pragma once

#include "view/kit/stage.h"

typedef struct RacePanel {
    Ui *ui;
    const Stage *stage;
    const Race *race;
    const Study *singled; // the racer whose row has the pointer or the keyboard, or NULL
} RacePanel;

void race_arena(const RacePanel *panel, Rect box);
void race_plot(const RacePanel *panel, Rect box);
void race_table(const RacePanel *panel, Rect box);
double race_table_height(const Race *race, double row_height);
// The control that is the racer's row.
Label race_row_name(const Study *racer);

// A solver keeps its colour and its shape whoever else races. All but a singled one are faded.
Colour race_colour(const RacePanel *panel, const Study *racer);
void race_marker(const RacePanel *panel, const Study *racer, Vec2 at, double radius);
