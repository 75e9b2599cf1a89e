// The arena's part in view/kit/numbers.h.
#pragma once

#include "view/arena/arena.h"

// Draws the shape of the number that is lit, and lights the numbers of the label, handle or line
// that the pointer is on. It comes after the labels, so that lighting something moves none.
void arena_sources(Arena *arena);
