// Cutting geometry to a rectangle. Zoomed in, a path or a circle can be millions of units long.
#pragma once

#include "draw/rect.h"

enum { CLIP_MAX_POINTS = 512 };

// Moves the ends into the box. False when nothing is left, or an end is not finite.
bool clip_segment(Rect box, Vec2 *from, Vec2 *to);
// Cuts a convex polygon of at most CLIP_MAX_POINTS − 8 points. Returns the new count.
int clip_polygon(Rect box, const Vec2 *points, int count, Vec2 *cut);
