// The arena's point of view. A place in the world at a time becomes a point of a flat picture,
// which the lens then pans and zooms. The motion of whoever stands still is taken off, the plane is
// spun and tilted about the origin, and time is added as height. There is no perspective, so lines
// stay straight and a length across the picture is true. From the ground and from above, the
// picture is the world.
#pragma once

#include "view/kit/stage.h"

typedef struct Projection {
    const Study *study;
    Viewpoint viewpoint;
    bool rides;    // the ground does not stand still
    bool turned;   // it is tilted or spun
    Vec2 spin;     // where +x goes, before the tilt
    double squash; // of a length from front to back: the tilt's cosine, but never quite 0
    double rise;   // the height of one frame in the picture
    double raised; // 0 to 1: what only a tilted picture shows fades in over the first degrees
    Range frames;  // that a turned picture shows, from the bottom to the top
} Projection;

// A world that keeps firing has no one cone to show, and is never turned.
Projection projection_of(const Stage *stage, Viewpoint viewpoint);

Vec2 projection_point(const Projection *projection, Vec2 world, double frame);
// The inverse, for a point that is known to be at this frame.
Vec2 projection_place(const Projection *projection, Vec2 point, double frame);
// The same two for a level arrow.
Vec2 projection_vector(const Projection *projection, Vec2 world);
Vec2 projection_world_vector(const Projection *projection, Vec2 vector);
// How far whoever stands still has gone over the ground.
Vec2 projection_drift(const Projection *projection, double frame);

// The spin that brings the meetings round to where they can best be seen.
double projection_best_spin(const Study *study);

// The bullet's usual speed, brought within these multiples of `speed`. A scale that is taken from
// it holds still while a speed changes moderately, so that the change can be seen.
double projection_usual_speed(const Rules *rules, double speed, Range multiples);

typedef enum RiderText { RIDER_TITLE, RIDER_AXES, RIDER_TEXT_COUNT } RiderText;

// "Seen from the target", or "the axes move with the target".
Label rider_text(const Scene *scene, SeenFrom from, RiderText which);
