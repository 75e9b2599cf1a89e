// What each panel of a figure draws, and the room that it needs. Private to this folder.
#pragma once

#include "view/figure/figure.h"

typedef void (*PanelView)(Ui *ui, const Stage *stage, Rect box);

// In layout units.
typedef struct Needs {
    Vec2 best;  // the room that it is at its best in
    Vec2 least; // on a screen, any less gives a miniature
    Vec2 tight; // the least that holds it with its text at FIGURE_LEAST_TEXT
} Needs;

typedef struct PanelType {
    PanelView view; // NULL for a whole page, which says what it shows
    Page page;
    Needs needs;
    Needs tall;                           // in a shape that is not wide, where that differs
    double (*height)(const Stage *stage); // for one whose rows decide it
    bool single_shot;
} PanelType;

const PanelType *panel_type(Panel panel);
Needs panel_needs(const Stage *stage, Panel panel, bool wide);

static inline bool shape_is_wide(Vec2 size) {
    return size.x > size.y * 1.15;
}
// The number of columns that lets a strip's cells be largest.
int strip_columns(const Stage *stage, Panel panel, int cells, Vec2 size);

enum { CELL_TITLE = 30 };
