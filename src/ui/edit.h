// What keys and typed text do to the field being edited, apart from how it is laid out.
#pragma once

#include "ui/ui.h"

// Starts with everything selected.
void edit_begin(Edit *edit, const char *name, const char *text);
void edit_move(Edit *edit, int caret, bool selecting);
// Replaces the selection. Text that would not fit is refused whole.
void edit_insert(Edit *edit, const char *text, bool lines);
// False for a key that means nothing here.
bool edit_key(Edit *edit, Keystroke key, bool shift, Text *copied);
