// Shots that slow down or steer, flown in a world whose edges may wrap and that may have a ground.
#pragma once

#include "sim/rules.h"
#include "sim/shot.h"

typedef struct Following {
    double duration;
    double precision; // FLIGHT_FINE or FLIGHT_ROUGH
    Track *track;     // gets a guided bullet's way, which the shot then borrows; may be NULL
    bool trial;       // one of many, and so allowed less work
} Following;

// gun_fly for a bullet that curves.
Shot curved_fly(const Rules *rules, Path *path, Body muzzle, double fired, Following following);
