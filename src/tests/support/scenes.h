// Scenes for tests, made through the real setter. None has points, so none needs releasing.
#pragma once

#include "base/random.h"
#include "scene/scene.h"

// The defaults, with edits such as "solver.name=scan target.vx=-4".
Scene scenes_with(const char *edits);
// A shooter at the origin and a target on a straight line.
Scene scenes_line(const char *solver, Vec2 position, Vec2 velocity, double speed);
void scenes_edit(Scene *scene, const char *edits);

typedef enum Variety {
    VARIETY_STRAIGHT, // a steady target, in the sizes that a mouse gives
    VARIETY_ANY,      // also curves, gravity, delay, a moving shooter and other arithmetic
    VARIETY_EXTREME   // the same, out to the limits of each key
} Variety;

// With any solver.
Scene scenes_random(Random *random, Variety variety);
