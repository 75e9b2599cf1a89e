// The left-hand side of the Export dialog: what to draw, and how.
#pragma once

#include "app/export/drawing.h"
#include "app/state/editor.h"
#include "ui/field.h"

// `drawing` shows the choices as they were, and is NULL when they are refused. Returns whether
// they, the moment or the locks in the scene's view, have changed.
bool choices_view(Editor *editor, Choices *choices, Drawing *drawing, Rect *room);

enum { GROUP_GAP = 12 };

typedef struct Column {
    Editor *editor;
    Ui *ui;
    Choices *choices;
    Drawing *drawing; // of the choices as they were; NULL when they were refused
    Rect room;
    bool changed;
} Column;

// Its control is "export.NAME". The functions here translate its words, and the titles of rows.
typedef struct Option {
    const char *name, *label;
    const char *tip; // of a field or a tick box
} Option;

// The room for the titles of the rows.
double column_title_width(const Ui *ui);
// A titled row starts a group.
Rect column_row(Column *column, const char *title);
Rect column_cell(Rect row, int index, int across);
// Buttons named "export.GROUP.NAME". Returns the one that is now chosen.
int column_choose(Column *column, Option group, const Option *options, int count, int chosen);
// The same as a menu named "export.GROUP", which says `other` while none of them is chosen.
int column_menu(Column *column, Option group, const Option *options, int count, int chosen,
                const char *other);
bool column_toggled(Column *column, Rect box, Option option, bool on);
// Returns whether a number above 0 was typed, and passed the check if there is one. An empty field
// gives 0 where there is a hint, which says what that means.
bool column_number(Column *column, Option field, Rect box, const char *hint,
                   bool (*check)(double number, Error *error), double *value);
// The field "export.KEY", for a text of the scene that may hold maths and live values.
void words_field(Editor *editor, const char *key, Rect box, Field field, Error *refused);
// Of the figure, or of the window while there is none.
Stage column_stage(const Column *column);

// The groups that have files of their own.
void choose_paper(Column *column);
void choose_exact_size(Column *column);
void choose_film(Column *column);
void choose_fan(Column *column);
