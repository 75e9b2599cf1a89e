// Cutting gaps in what has been drawn, so that text needs no patch behind it.
#pragma once

#include "draw/list.h"

// Every line in the list so far loses the parts that lie in the boxes.
void draw_erase_lines(DrawList *list, const Rect *boxes, int count);
// The lines from this item on lose the parts that lie behind the text before it.
void draw_erase_behind_text(DrawList *list, int first_item);
