// A second opinion on a shot: many small Runge–Kutta steps of the rules as the manual states them.
// It shares nothing with the program's sweep but the target's path.
#pragma once

#include "sim/rules.h"

typedef struct Flown {
    double miss, flight; // the nearest approach, and how long after leaving
} Flown;

// A bullet that does not steer, fired along a barrel at `angle` and followed for `frames`.
Flown flier_fly(const Rules *rules, double angle, double frames);
