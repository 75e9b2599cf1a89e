// Things in the arena that can be dragged, or nudged with the arrow keys. Shift snaps.
#pragma once

#include "view/arena/arena.h"

typedef struct Handle {
    Touch touch;
    bool moved;
    Vec2 to; // on the screen
} Handle;

// Takes the pointer within `radius` of a place on the screen, and keeps labels off it. The
// caller draws it.
Handle handle_take(Arena *arena, const char *name, Vec2 at, double radius);
// The small ring that every lesser handle wears.
void handle_draw(const Arena *arena, Vec2 at, Touch touch, Colour colour);
// A dragged length, rounded to what the pointer can resolve, or with Shift to half the grid.
double handle_length(const Arena *arena, double length);

// The two handles of a body whose keys start with `prefix`: "handle.PREFIX" at its place and
// "handle.PREFIX.velocity" at the tip of its arrow. Returns the touch of the first.
Touch handle_body(Arena *arena, const char *prefix, Body body, double radius, Colour colour);
