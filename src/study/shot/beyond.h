// What lies past the horizon. A scene is not impossible just because its answer comes late.
#pragma once

#include "aim/problem.h"

// The first root of problem_bdif, given that there is none up to `limit`; NaN when there is none.
// It is exact for a steady target and a bullet that does not fall. Otherwise the look ends at
// MAX_FRAMES, and on a path that is stepped frame by frame, as soon as the bullet stops gaining.
double beyond_root(const Problem *problem, double limit);

// Whether problem_bdif is that of a steady target and a bullet that does not fall.
bool beyond_is_steady(const Problem *problem);
