// When a bullet reaches the ground, which lies `depth` below its muzzle. Times count from when it
// leaves, and are infinite if it does not get there.
#pragma once

#include "aim/flight.h"

// For a bullet that does not steer.
double ground_landing(const Bullet *bullet, Vec2 launch, double depth, double until);
// For any bullet, between two times within its present stride. It is above the ground at `from`.
double ground_landing_between(Flight *flight, double from, double to, double depth);
