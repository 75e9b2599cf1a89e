// The one sweep for collisions: a bullet of any flight against a target on any path, in a world
// whose edges may wrap and that may have a ground. Its work is bounded however long the flight is.
#pragma once

#include "sim/rules.h"
#include "sim/shot.h"

typedef struct Following {
    double duration;
    double precision; // FLIGHT_FINE or FLIGHT_ROUGH
    Track *track;     // gets a guided bullet's way, which the shot then borrows; may be NULL
    bool trial;       // one of many, and so allowed less work
} Following;

// The shot that leaves `muzzle` at frame `fired`.
Shot sweep_fly(const Rules *rules, Path *path, Body muzzle, double fired, Following following);
