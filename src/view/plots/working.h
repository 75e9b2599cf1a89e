// A method's working, typeset, and written a line at a time as the steps go by.
#pragma once

#include "view/kit/stage.h"

// A formula's.
void working_body(Ui *ui, const Stage *stage, Rect box);
// The height that it would like, at its usual size and with no line broken.
double working_height(const Stage *stage);
