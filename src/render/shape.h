// A polyline or a fill in pixels, fitted to the pixel grid where that makes it crisp: level and
// upright hairlines, and the straight sides of boxes. The window and PNG files share these rules.
#pragma once

#include "draw/list.h"

// Starts as {0}; shape_place reuses its memory.
typedef struct Shape {
    Vec2 *points; // no two neighbours coincide
    int count, capacity;
    bool closed;
    double width;
    Colour colour;
} Shape;

void shape_place(Shape *shape, const DrawList *list, const DrawItem *item, double scale);
// The same for an item that is known to be a rounded box, giving only its four sharp corners.
// False when its straight sides are too short for that to come out the same.
bool shape_place_box(Shape *shape, const DrawItem *item, double scale);
// Without the fitting, for vector files.
void shape_scale(Shape *shape, const DrawList *list, const DrawItem *item, double scale);
void shape_free(Shape *shape);
void shape_bounds(const Shape *shape, Vec2 *low, Vec2 *high);

// A clip or an image's place in whole pixels. Boxes that touch still touch.
Rect shape_box(Rect box, double scale);
