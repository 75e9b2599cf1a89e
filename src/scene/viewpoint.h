// Where the arena is seen from, as numbers that can change smoothly.
#pragma once

#include "scene/scene.h"

// The tilt that "Time as height" chooses.
enum { USUAL_TILT = 70 };

// Starts as {0}: from the ground, and from straight above.
typedef struct Viewpoint {
    double with_target, with_shooter, with_bullet,
        with_water;    // the share of each one's motion that is taken off
    double tilt, spin; // degrees
} Viewpoint;

// A change of viewpoint that is under way. Starts as {0}.
typedef struct Glide {
    Viewpoint from, to;
    Camera camera;  // at `from`
    double seconds; // that all of it takes
    double left;    // the share of those still to go; 0 at rest
    bool begun;     // `to` is known
} Glide;

// Who stands still. A journey's shooter that does not move is only a place, and its bullet is
// meant.
SeenFrom viewpoint_rider(const Scene *scene);
// Whether it is worth choosing: the ground, or a rider that moves over it.
bool viewpoint_is_offered(const Scene *scene, SeenFrom from);

Viewpoint viewpoint_of(const Scene *scene);
// How far it has got, from 0 to 1. It starts and stops gently.
double glide_share(const Glide *glide);
Viewpoint glide_viewpoint(const Glide *glide);
