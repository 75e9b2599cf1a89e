// Menus of what the arena draws, for the arena itself and for the Export dialog.
#pragma once

#include "view/kit/stage.h"

// Each takes a list's bits and returns them, changed if an item was picked.
uint32_t layers_menu(Ui *ui, const Terms *terms, const char *name, Rect box, uint32_t hide);
uint32_t compare_menu(Ui *ui, const Terms *terms, const char *name, Rect box, uint32_t compare);
// The arena's own menu: notes, measuring, and both of the lists above.
void tools_menu(Ui *ui, const Stage *stage, Rect box, bool with_causes);
