// The Race page: the chosen solvers search one scene side by side, and then all fire.
#pragma once

#include "view/inspector/form.h"

// The arena, the plot, the table and a caption, whichever page the view names.
void race_figure(Ui *ui, const Stage *stage, Rect box);
