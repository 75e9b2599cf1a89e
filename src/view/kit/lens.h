// The arena's mapping between the world and the screen.
#pragma once

#include "view/kit/stage.h"

typedef struct Lens {
    Rect box;
    Vec2 centre; // the point of the world in the middle of the box
    double zoom; // screen units to the world's pixel
} Lens;

// The view's camera, or else one that fits the action.
Lens lens_for(const Stage *stage, Rect box);
Camera lens_camera(const Lens *lens);

static inline Vec2 lens_point(const Lens *lens, Vec2 world) {
    return vec_along(rect_centre(lens->box), vec_sub(world, lens->centre), lens->zoom);
}
static inline Vec2 lens_world(const Lens *lens, Vec2 point) {
    return vec_along(lens->centre, vec_sub(point, rect_centre(lens->box)), 1 / lens->zoom);
}

// Closer by `factor`, with the world under `point` staying put.
Lens lens_zoomed(const Lens *lens, Vec2 point, double factor);
