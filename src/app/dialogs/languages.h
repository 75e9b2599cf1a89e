// Choosing the language. Each is offered under its own name, for those who cannot read the present
// one.
#pragma once

#include "app/state/notices.h"
#include "app/state/workspace.h"
#include "ui/ui.h"

// As a group in the open menu, or as a row of buttons. Each returns the one picked, or NULL.
const Language *languages_in_menu(Ui *ui);
const Language *languages_in_row(Ui *ui, Rect row);
// Speaks it from now on, and at the next start. NULL changes nothing.
void languages_choose(const Language *language, Workspace *workspace, Store *store,
                      Notices *notices);
