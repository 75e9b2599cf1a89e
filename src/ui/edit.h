// What keys and typed text do to the field being edited, apart from how it is laid out.
#pragma once

#include "ui/ui.h"

// Starts with everything selected.
void edit_begin(Edit *edit, const char *name, const char *text);
void edit_move(Edit *edit, int caret, bool selecting);
// Each selects what the caret is in.
void edit_select_word(Edit *edit);
void edit_select_line(Edit *edit);
// Replaces the selection. Text that would not fit is refused whole. Code is indented as it is
// typed.
void edit_insert(Edit *edit, const char *text, bool lines);
// False for a key that means nothing here.
bool edit_key(Edit *edit, Keystroke key, bool shift, Text *copied);

// One text as another with a part replaced. The numbers count bytes, of whole letters.
typedef struct Replacement {
    int from, removed, inserted;
} Replacement;

// The smallest that makes `after` of `before`, and does not end short of `caret` in `after`.
Replacement edit_difference(const char *before, const char *after, int caret);
