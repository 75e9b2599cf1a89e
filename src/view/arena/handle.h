// Things in the arena that can be dragged, or nudged with the arrow keys. Shift snaps. A handle
// takes a press before any try or flying ship that passes over it.
#pragma once

#include "view/arena/arena.h"
#include "view/kit/ring.h"

typedef struct Handle {
    Touch touch;
    bool moved;
    Vec2 to; // on the screen
} Handle;

// Whether anything can be dragged.
bool handles_in_use(const Arena *arena);
// Takes the pointer within `radius` of a place on the screen, and keeps labels off it. The
// caller draws it.
Handle handle_take(Arena *arena, const char *name, Vec2 at, double radius);
// Names the handle just taken, and says what it does. Both are templates.
void handle_describe(const Arena *arena, const char *title, const char *tip);
// A dragged length, rounded to what the pointer can resolve, or with Shift to half the grid.
double handle_length(const Arena *arena, double length);
// The same for a speed, or a part of one.
double handle_speed(const Arena *arena, double speed);

// A ship or the shooter, as something to take hold of.
typedef struct Grip {
    const char *prefix; // of its keys
    const char *title;  // a template, such as "{The target}"
    Vec2 position;      // at the start
    double radius;      // on the screen
    Colour colour;
    bool lesser; // an enemy: its handles show only when the pointer is near, or to a finger
} Grip;

Grip grip_of_shooter(const Arena *arena, double radius);
Grip grip_of_target(const Arena *arena, double radius);

// "handle.PREFIX", at its start.
Touch handle_place(Arena *arena, Grip grip);
// "handle.PREFIX.velocity", at the tip of its arrow. `told` puts the speed beside it.
void handle_velocity(Arena *arena, Grip grip, Vec2 velocity, bool told);
// Another drawing of it, at a place on the screen: dragging that moves its start as far. True when
// it was only clicked.
bool handle_grab(Arena *arena, const char *name, Grip grip, Vec2 at);
