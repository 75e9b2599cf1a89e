// Undo inside a field, a word at a time. It outlasts leaving the field, for as long as no other is
// edited and nothing else changes the text.
#pragma once

#include "ui/ui.h"

// Goes on with the history if it is of this field and text, and otherwise starts another.
// `history` may be NULL.
EditHistory *edit_history_for(EditHistory *history, const Edit *edit);
// Takes NULL.
void edit_history_free(EditHistory *history);
// Call after anything that may have changed the text or the selection.
void edit_history_follow(EditHistory *history, const Edit *edit);
// −1 undoes a step, and 1 redoes one.
void edit_history_move(EditHistory *history, Edit *edit, int steps);
