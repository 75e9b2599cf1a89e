// A display list that uses every primitive in its awkward cases, for testing the players.
#pragma once

#include "draw/list.h"

// 800 × 450. `time`, in seconds, moves a ship, a growing disc and a caption.
void specimen_draw(DrawList *list, Measure *measure, Colour background, double time);
