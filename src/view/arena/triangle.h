// The velocity triangle. These do nothing unless stage_shows_triangle.
#pragma once

#include "view/arena/arena.h"

void arena_triangle(Arena *arena);
// Its corners, which lie over the ships.
void arena_triangle_handles(Arena *arena);
// The ends on the screen of the side that a number measures. False when it is no side's.
bool arena_triangle_side(Arena *arena, Mention mention, Vec2 ends[2]);
