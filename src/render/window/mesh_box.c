// Most of an interface is boxes, pills, discs, their outlines and straight rules. The list holds
// them as polygons of many corners; recognised here, each takes a few upright quads, which a
// driver with no GPU fills several times faster than the slivers of a polygon's rim.
#include "render/window/mesh.h"

// How many pixels a polygon may stray from the box that replaces it.
static const double SLACK = 0.3;
static const double MAX_RADIUS = 20;

typedef struct RoundBox {
    Vec2 low, high;
    double radius;
} RoundBox;

static double lesser(double a, double b) {
    return a < b ? a : b;
}

static Vec2 gap_to_sides(RoundBox box, Vec2 p) {
    return vec(lesser(p.x - box.low.x, box.high.x - p.x),
               lesser(p.y - box.low.y, box.high.y - p.y));
}

// Of the one circle that touches both sides and whose outer arc passes through the point.
static double radius_through(Vec2 gap) {
    return gap.x + gap.y + sqrt(fabs(2 * gap.x * gap.y));
}

static bool on_outline(RoundBox box, Vec2 p) {
    const Vec2 gap = gap_to_sides(box, p);
    const Vec2 arm = vec(box.radius - gap.x, box.radius - gap.y);
    return arm.x > 0 && arm.y > 0 ? fabs(sqrt(vec_dot(arm, arm)) - box.radius) < SLACK
                                  : lesser(gap.x, gap.y) < SLACK;
}

static bool find_round_box(const Shape *shape, RoundBox *box) {
    if (!shape->closed)
        return false;
    shape_bounds(shape, &box->low, &box->high);
    // The point furthest from the sides tells the radius best.
    Vec2 deepest = gap_to_sides(*box, shape->points[0]);
    for (int i = 1; i < shape->count; i++) {
        const Vec2 gap = gap_to_sides(*box, shape->points[i]);
        if (lesser(gap.x, gap.y) > lesser(deepest.x, deepest.y))
            deepest = gap;
    }
    const Vec2 size = vec_sub(box->high, box->low);
    box->radius = lesser(radius_through(deepest), lesser(size.x, size.y) / 2);
    if (box->radius > MAX_RADIUS)
        return false;
    double area = 0;
    for (int i = 0; i < shape->count; i++) {
        const Vec2 from = shape->points[i ? i - 1 : shape->count - 1];
        const Vec2 to = shape->points[i];
        if (!on_outline(*box, to) || !on_outline(*box, vec_mix(from, to, 0.5)))
            return false;
        area += vec_cross(vec_sub(from, box->low), vec_sub(to, box->low)) / 2;
    }
    // A tiny or thin triangle passes those tests, but covers too little.
    const double corners = (4 - PI) * box->radius * box->radius;
    return fabs(area) > 0.9 * (size.x * size.y - corners);
}

static bool whole(double value) {
    return fabs(value - floor(value + 0.5)) < 1e-6;
}

// The quarters of a round sprite, centred on the corners of `centres`.
static void add_corners(Mesh *mesh, Rect centres, Sprite sprite, Colour colour) {
    if (centres.w == 0 && centres.h == 0) {
        mesh_reserve(mesh, PAINT_ATLAS, 4, 2);
        mesh_sprite(mesh, vec(centres.x, centres.y), sprite, colour);
        return;
    }
    const double reach = sprite.place.w / 2;
    for (int i = 0; i < 4; i++) {
        const bool right = i & 1;
        const bool bottom = i & 2;
        const Vec2 low = vec(right ? rect_right(centres) : centres.x - reach,
                             bottom ? rect_bottom(centres) : centres.y - reach);
        SDL_FRect quarter = sprite.source;
        quarter.w /= 2;
        quarter.h /= 2;
        quarter.x += right ? quarter.w : 0;
        quarter.y += bottom ? quarter.h : 0;
        mesh_reserve(mesh, PAINT_ATLAS, 4, 2);
        mesh_rectangle(mesh, low, vec(low.x + reach, low.y + reach), quarter, colour);
    }
}

// Where the corners' centres lie along one axis, and whether a straight side runs between them.
static bool span(double low, double high, double radius, double *start, double *length) {
    *length = high - low - 2 * radius < SLACK ? 0 : high - low - 2 * radius;
    *start = (low + high - *length) / 2;
    return *length > 0;
}

static bool add_box(Mesh *mesh, Atlas *atlas, RoundBox box, double pen, Colour colour) {
    const double r = box.radius;
    const double half = pen / 2;
    Rect centres;
    const bool level = span(box.low.x, box.high.x, r, &centres.x, &centres.w);
    const bool upright = span(box.low.y, box.high.y, r, &centres.y, &centres.h);
    const Rect outer = rect(box.low.x - half, box.low.y - half, box.high.x - box.low.x + pen,
                            box.high.y - box.low.y + pen);
    // A straight side off the pixel grid needs a soft edge.
    if ((level && !(whole(outer.y) && whole(outer.h) && whole(pen))) ||
        (upright && !(whole(outer.x) && whole(outer.w) && whole(pen))))
        return false;
    const bool square = r == 0 && pen == 0;
    if (!square && r < 1 + half)
        return false;

    if (pen > 0) {
        for (int far = 0; far < 2; far++) {
            mesh_block(mesh, atlas,
                       rect(centres.x, outer.y + far * (outer.h - pen), centres.w, pen), colour);
            mesh_block(mesh, atlas,
                       rect(outer.x + far * (outer.w - pen), centres.y, pen, centres.h), colour);
        }
    } else {
        const double top = centres.y - outer.y;
        mesh_block(mesh, atlas, rect(outer.x, centres.y, outer.w, centres.h), colour);
        mesh_block(mesh, atlas, rect(centres.x, outer.y, centres.w, top), colour);
        mesh_block(mesh, atlas, rect(centres.x, rect_bottom(centres), centres.w, top), colour);
    }
    if (!square)
        add_corners(mesh, centres, atlas_pen(atlas, 2 * r + pen, pen), colour);
    return true;
}

bool mesh_box_find(Mesh *mesh, Atlas *atlas, const Shape *shape, double pen) {
    RoundBox box;
    return find_round_box(shape, &box) && add_box(mesh, atlas, box, pen, shape->colour);
}

bool mesh_box_known(Mesh *mesh, Atlas *atlas, const Shape *shape, double radius) {
    const bool too_thin = shape->width > 0 && shape->width < 1;
    return radius <= MAX_RADIUS && !too_thin &&
           add_box(mesh, atlas, (RoundBox){shape->points[0], shape->points[2], radius},
                   shape->width, shape->colour);
}

// At one or two pixels, a round end cannot be told from a square one.
static bool add_rule(Mesh *mesh, const Atlas *atlas, const Shape *shape) {
    Vec2 low, high;
    shape_bounds(shape, &low, &high);
    const double pen = shape->width;
    const Rect box =
        rect(low.x - pen / 2, low.y - pen / 2, high.x - low.x + pen, high.y - low.y + pen);
    // A dash keeps its soft ends, or dashes would come out in two lengths.
    if (pen > 2 || !whole(pen) || box.w + box.h < 20 ||
        !((low.y == high.y && whole(box.y)) || (low.x == high.x && whole(box.x))))
        return false;
    mesh_block(mesh, atlas, box, shape->colour);
    return true;
}

bool mesh_box_stroke(Mesh *mesh, Atlas *atlas, const Shape *shape) {
    if (shape->width < 1)
        return false;
    return shape->count == 2 ? add_rule(mesh, atlas, shape)
                             : mesh_box_find(mesh, atlas, shape, shape->width);
}
