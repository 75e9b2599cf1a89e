#include "draw/clip.h"

#include <assert.h>
#include <string.h>

typedef enum Side { SIDE_LEFT, SIDE_RIGHT, SIDE_TOP, SIDE_BOTTOM, SIDE_COUNT } Side;

// Negative outside.
static double depth(Rect box, Side side, Vec2 p) {
    switch (side) {
    case SIDE_LEFT:
        return p.x - box.x;
    case SIDE_RIGHT:
        return rect_right(box) - p.x;
    case SIDE_TOP:
        return p.y - box.y;
    default:
        return rect_bottom(box) - p.y;
    }
}

// Measured from the end that is inside and then put exactly on the side, so that a far end's
// rounding cannot leave the result far away.
static Vec2 crossing(Rect box, Side side, Vec2 inside, Vec2 outside) {
    const double in = depth(box, side, inside);
    Vec2 p = vec_mix(inside, outside, in / (in - depth(box, side, outside)));
    if (side == SIDE_LEFT || side == SIDE_RIGHT)
        p.x = side == SIDE_LEFT ? box.x : rect_right(box);
    else
        p.y = side == SIDE_TOP ? box.y : rect_bottom(box);
    return p;
}

bool clip_segment(Rect box, Vec2 *from, Vec2 *to) {
    if (!vec_finite(vec_sub(*from, *to)))
        return false;
    for (Side side = 0; side < SIDE_COUNT; side++) {
        const bool from_out = depth(box, side, *from) < 0;
        const bool to_out = depth(box, side, *to) < 0;
        if (from_out && to_out)
            return false;
        if (from_out)
            *from = crossing(box, side, *to, *from);
        else if (to_out)
            *to = crossing(box, side, *from, *to);
    }
    return true;
}

int clip_polygon(Rect box, const Vec2 *points, int count, Vec2 *cut) {
    assert(count <= CLIP_MAX_POINTS - 8);
    for (int i = 0; i < count; i++)
        if (!vec_finite(vec_scale(points[i], 4)))
            return 0;
    Vec2 before[CLIP_MAX_POINTS];
    memcpy(cut, points, (size_t)count * sizeof *cut);
    for (Side side = 0; side < SIDE_COUNT; side++) {
        memcpy(before, cut, (size_t)count * sizeof *cut);
        int kept = 0;
        for (int i = 0; i < count && kept + 2 <= CLIP_MAX_POINTS; i++) {
            const Vec2 a = before[i];
            const Vec2 b = before[(i + 1) % count];
            const bool a_in = depth(box, side, a) >= 0;
            if (a_in)
                cut[kept++] = a;
            if (a_in != (depth(box, side, b) >= 0))
                cut[kept++] = a_in ? crossing(box, side, a, b) : crossing(box, side, b, a);
        }
        count = kept;
    }
    return count;
}
