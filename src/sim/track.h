// The way that a guided bullet went. It depends on the target, so it is kept and not worked out.
#pragma once

#include "aim/flight.h"

// Starts as {0}.
typedef struct Track {
    Knot *knots; // in order of time; two share a time where the bullet's steering jumps
    int count, capacity;
    Vec2 current; // the knots are over the ground, and the bullet points along what is left without
                  // this
} Track;

// Adds the flight's present stride, unless it has that one already.
void track_add(Track *track, const Flight *flight);
// Before the first knot and after the last, the bullet is at that knot.
Knot track_at(const Track *track, double t);
// How fast it turns then, clockwise, in degrees a frame.
double track_turn(const Track *track, double t);
void track_free(Track *track);
