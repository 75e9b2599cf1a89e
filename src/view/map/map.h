// The Map page: the selected solver's result for every target position, or every target velocity.
#pragma once

#include "view/inspector/form.h"

// The complete map, its legend and a caption. The list borrows its pixels from the stage's studies.
void map_figure(Ui *ui, const Stage *stage, Rect box);
