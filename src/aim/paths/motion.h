// The rules that ships move by, without the memory that path.c adds. Private to this folder.
#pragma once

#include "aim/bound.h"

Motion motion_line(Vec2 v, Vec2 a, double t);
// `turn` is in radians a frame.
Motion motion_circle(Vec2 v, double turn, double t);

// For the paths that are made of legs.
Leg motion_first_leg(const Path *path);
// `leg` must have an end.
void motion_next_leg(const Path *path, Leg *leg);
// A zigzag needs no memory: this is its leg at t ≥ 0.
Leg motion_zigzag_leg(const Path *path, double t);

// What an arc gains in downward speed each frame, and a homing ship in sideways speed.
#define ARC_FALL(velocity) (fabs((velocity).x) / 100)
#define HOMING_PUSH 0.5
