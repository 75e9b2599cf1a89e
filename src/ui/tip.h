// Tips, as the rest of ui/ sees them. Views use ui_tip and ui_explain.
#pragma once

#include "ui/ui.h"

void tips_begin(Ui *ui);
// At once, whatever the pointer is on.
void tips_show(Ui *ui, const char *name, Rect subject, const char *text);
void tips_end(Ui *ui);
