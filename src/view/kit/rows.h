// A scrolling list of equal rows that keeps its selected row in view. Only rows in view are made.
#pragma once

#include "view/kit/stage.h"

typedef struct Rows {
    Scroll scroll;
    double height; // of one row
    int count;
    int first, end; // the rows in view
} Rows;

// `selected` may be −1. The box is shortened to a whole number of rows.
Rows rows_begin(Ui *ui, const char *name, Rect box, int count, double height, int selected);
Rect rows_box(const Rows *rows, int row);
void rows_end(Ui *ui, Rows *rows);
// The selected row's background. Its bar says so without colour.
void rows_highlight(Ui *ui, Rect box);
// A row that can be clicked, with its background. Returns whether it was.
bool rows_button(Ui *ui, const char *name, const char *title, bool selected, Rect box);
// A row that selects a step: the control "steps.step.N", lit when that step is the selected one.
void rows_step(Ui *ui, const Stage *stage, int step, Rect box);
