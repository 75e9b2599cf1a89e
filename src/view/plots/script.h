// The code panel for the user's own method or path: the editor, and what the code did.
#pragma once

#include "view/kit/scripts.h"

Label script_title(const Stage *stage);
// The control, for giving it the keyboard.
Label script_field(int owner);
double script_height(const Stage *stage);
// Its buttons take `beside`.
void script_body(Ui *ui, const Stage *stage, Rect box, Rect beside);
// Under built-in code: the button that turns it into Lua, cut from the right of `beside`.
void script_offer(Ui *ui, const Stage *stage, Rect *beside);
// Asks that the method or the ship run a script: the one that it keeps, or else a new one.
void script_choose(const Stage *stage, int owner);
