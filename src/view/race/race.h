// The Race page: the chosen solvers search one scene side by side, and then all fire.
#pragma once

#include "view/inspector/form.h"

// Its three panels one by one, for a stage that is on this page.
void race_arena_alone(Ui *ui, const Stage *stage, Rect box);
void race_plot_alone(Ui *ui, const Stage *stage, Rect box);
void race_table_alone(Ui *ui, const Stage *stage, Rect box);
double race_table_alone_height(const Stage *stage);
