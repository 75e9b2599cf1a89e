// Rows of controls for a scene's keys, made from the table of parameters. Each row is cut off the
// top of the form's room. Controls are named "slider.KEY", "field.KEY", "KEY.CHOICE" and "KEY".
#pragma once

#include "view/kit/stage.h"

typedef struct Form {
    Ui *ui;
    const Stage *stage;
    Rect *room;
    Colour colour; // of the thing that the present section is about
} Form;

void form_heading(Form *form, const char *title, Colour colour);
// A quiet line of text that wraps.
void form_note(const Form *form, const char *text);
// A slider over the usual range, and a field that takes any value up to the limits.
void form_slider(const Form *form, const char *key);
// Fields alone. `second` may be NULL.
void form_fields(const Form *form, const char *title, const char *first, const char *second);
void form_flag(const Form *form, const char *key);
// Buttons for the first `count` choices; 0 for all. Labelled unless `titled` is false.
void form_choice(const Form *form, const char *key, int count, bool titled);
void form_text(const Form *form, const char *key, const char *value, const char *hint);
void form_command(const Form *form, const char *name);
// A "More…" link. True while it is open.
bool form_fold(const Form *form, const char *name, const char *title);

// Buttons laid three to a row: the box of the `index`th of `count`. Call with each index in turn.
Rect form_cell(const Form *form, int index, int count);
