// The arena's mapping between its picture and the screen. Unless the point of view has been
// changed, the picture is the world.
#pragma once

#include "study/shot/velocities.h"
#include "view/kit/projection.h"

typedef struct Lens {
    Rect box;
    Vec2 centre; // the point of the world in the middle of the box
    double zoom; // screen units to the world's pixel
} Lens;

// The view's camera, or else one that fits the action.
Lens lens_for(const Stage *stage, const Projection *projection, Rect box);
// The same part of the way through a glide, whose projection this is.
Lens lens_gliding(const Stage *stage, const Projection *projection, Rect box);
// Of the velocity triangle: screen units to a unit of speed.
double lens_speed_scale(const Stage *stage, const Velocities *velocities, Rect box);
Camera lens_camera(const Lens *lens);

static inline Vec2 lens_point(const Lens *lens, Vec2 world) {
    return vec_along(rect_centre(lens->box), vec_sub(world, lens->centre), lens->zoom);
}
static inline Vec2 lens_world(const Lens *lens, Vec2 point) {
    return vec_along(lens->centre, vec_sub(point, rect_centre(lens->box)), 1 / lens->zoom);
}

// Closer by `factor`, with the world under `point` staying put.
Lens lens_zoomed(const Lens *lens, Vec2 point, double factor);

// Asks for the view to have this camera.
void lens_ask(const Stage *stage, Lens lens);
