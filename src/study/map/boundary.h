// The exact edge of the possible on a map, where geometry gives one.
#pragma once

#include "study/map/map.h"

enum { BOUNDARY_MAX_LINES = 4, BOUNDARY_MAX_POINTS = 129 };

typedef struct BoundaryLine {
    // False: past this line no shot exists. True: past it the intercept lies beyond the horizon,
    // so a shot still exists, but a search that stops at the horizon does not find it.
    bool horizon;
    int count;
    Vec2 at[BOUNDARY_MAX_POINTS]; // in the grid's units; they may reach outside it
} BoundaryLine;

typedef struct Boundary {
    bool known; // with no line, either all of the grid is possible or none of it
    int count;
    BoundaryLine lines[BOUNDARY_MAX_LINES];
} Boundary;

// It is known for a target at steady velocity and a bullet that does not fall, and over positions
// also for a target that starts at rest relative to the bullet's frame, whatever the gravity and
// the acceleration. The horizon is drawn in the first case, if the solver has one.
void map_boundary(const Scene *scene, const MapGrid *grid, Boundary *boundary);
