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

// Undo inside a field, a word at a time, in edit_history.c. It outlasts leaving the field, for as
// long as no other is edited and nothing else changes the text.

// Goes on with the history if it is of this field and text, and otherwise starts another.
// `history` may be NULL.
EditHistory *edit_history_for(EditHistory *history, const Edit *edit);
// Takes NULL.
void edit_history_free(EditHistory *history);
// Call after anything that may have changed the text or the selection.
void edit_history_follow(EditHistory *history, const Edit *edit);
// −1 undoes a step, and 1 redoes one.
void edit_history_move(EditHistory *history, Edit *edit, int steps);
