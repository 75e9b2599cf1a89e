// What the modes share. Each fills in one frame, in which the positions and the bearing
// are already set.
#pragma once

#include "aim/solver.h"
#include "sim/world.h"

struct Turn {
    World *world;
    const Rules *rules;
    int now;
    const Frame *before; // NULL at frame 0
    Frame *frame;
    Body target; // as it is seen: wrapped, if the edges do
};

extern const ModeType single_mode, burst_mode, turret_mode;

// The solver's aim at the true target, now.
Solution shooter_aim(const Turn *turn);
// The solver's aim at a target that is taken to fly straight.
Solution shooter_aim_between(const Turn *turn, Body shooter, Body target);
// Adds a round to be fired in frame `due`, and flies it.
Round *shooter_load(const Turn *turn, Solution solution, int due, Body believed);
// Flies a round along its muzzle velocity. `path` is left as it was.
void shooter_fly(const Rules *rules, const Path *path, Round *round);
