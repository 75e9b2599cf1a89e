// One display list drawn small inside another, as a preview that is sharp at any density.
#pragma once

#include "draw/list.h"

// The box must have the shape of `from`. `edition` is added to the revision of each image, to tell
// apart lists whose images might otherwise be taken for the same.
void draw_replay(DrawList *list, const DrawList *from, Rect box, uint64_t edition);
