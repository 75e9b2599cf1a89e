// What a hit looks like as it happens. None of it is drawn when motion is to be reduced.
#pragma once

#include "view/arena/arena.h"

#define BURST_SECONDS 0.8

// At a place on the screen, this long after the hit. `size` is the target's.
void burst_draw(Arena *arena, Vec2 at, double size, double seconds);
// The same for a single shot, when it has just been played to its hit. Call it in every pass.
void burst_follow(Arena *arena, bool decided, double size);
// How far a game's picture is knocked aside on the screen, this long after a hit.
Vec2 burst_shake(double seconds);
