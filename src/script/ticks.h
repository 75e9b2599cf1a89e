// Runs a script's `position`, tick by tick. A script may keep state, so it can only go forwards;
// what it has returned is kept, so that a path can be read in any order. Numbers here are in pixels
// and frames.
#pragma once

#include "script/error.h"

// All that a script's path depends on.
typedef struct ScriptedShip {
    Script *script;
    Vec2 start, velocity;
    Vec2 shooter, shooter_velocity;
    int sharers; // the ships that share one budget, itself among them
} ScriptedShip;

typedef struct Tick {
    Vec2 place;
    double top_speed; // the greatest on the way here
    int instructions; // that it took to get here
} Tick;

typedef struct Ticks {
    Tick *at;
    int count;         // at least 1: a script that fails at once leaves the ship at its start
    ScriptError error; // in place of the tick after the last
    int work_to_error;
} Ticks;

// The ticks up to `last` at least, unless the budget or an error ends them sooner. They are good
// until the next call on this thread.
const Ticks *ticks_up_to(const ScriptedShip *ship, int last);
void ticks_free_cache(void);
