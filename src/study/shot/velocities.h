// The velocity triangle of a single shot, as the bullet leaves. Each corner is a velocity over the
// ground, so the side from one corner to another is one velocity as the other sees it.
#pragma once

#include "study/shot/study.h"

typedef struct Velocities {
    Vec2 target;
    Vec2 carry;     // what the bullet gets without being aimed: the centre of its circle of aims
    bool inherited; // that is the shooter's velocity, and not a current's
    double speed;   // the circle's radius
    bool aimed;     // else the method has no aim, and `bullet` is only the best try at one
    Vec2 bullet;    // on the circle
    Vec2 sight;     // the direction from the shooter to the target
    // The points of the circle at which the target sees the bullet come straight at it, with the
    // quicker first. They hit if both keep their velocities.
    int aim_count;
    Vec2 aims[2];
} Velocities;

// With the carry that a method which works by this triangle assumes, and otherwise the true one.
Velocities velocities_of(const Study *study);
// Whether the method works by this triangle.
bool velocities_are_working(const Study *study);
double velocities_fastest(const Velocities *velocities);
