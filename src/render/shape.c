#include "render/shape.h"

#include "base/memory.h"

// A wider line (in units) is part of the drawing, and must not jump as it moves.
static const double HAIRLINE = 1.5;
static const double LEVEL = 1e-6;
// Points nearer than this (in pixels) add nothing but noise to a line's direction.
static const double NEAR = 0.2;

// Stretches low..high to new_low..new_high.
typedef struct Fit {
    double low, high, new_low, new_high;
} Fit;

static double fit_apply(Fit fit, double value) {
    const double share = fit.high - fit.low > LEVEL ? (value - fit.low) / (fit.high - fit.low) : 0;
    return mix(fit.new_low, fit.new_high, share);
}

static double nearest(double value) {
    return floor(value + 0.5 + LEVEL);
}

// An edge of a fill (pen 0) goes between pixels; a line `pen` wide covers whole pixels.
static Fit fit_to_grid(double low, double high, double pen) {
    Fit fit = {low, high, nearest(low - pen / 2) + pen / 2, nearest(high - pen / 2) + pen / 2};
    // A thin bar keeps one thickness wherever it lies.
    if (high - low < 4)
        fit.new_high = fit.new_low + fmax(pen > 0 ? 0 : 1, nearest(high - low));
    return fit;
}

static Fit fit_none(double low, double high) {
    return (Fit){low, high, low, high};
}

typedef struct Sides {
    Vec2 low, high;
    bool level, upright; // whether both of those sides are straight
} Sides;

void shape_bounds(const Shape *shape, Vec2 *low, Vec2 *high) {
    *low = *high = shape->points[0];
    for (int i = 1; i < shape->count; i++) {
        const Vec2 p = shape->points[i];
        *low = vec(p.x < low->x ? p.x : low->x, p.y < low->y ? p.y : low->y);
        *high = vec(p.x > high->x ? p.x : high->x, p.y > high->y ? p.y : high->y);
    }
}

static Sides find_sides(const Shape *shape) {
    Vec2 low, high;
    shape_bounds(shape, &low, &high);
    // A side must be long, or a polygon that stands for a disc would be squashed.
    const Vec2 least = vec_scale(vec_sub(high, low), 0.3);
    bool top = false, bottom = false, left = false, right = false;
    for (int i = shape->closed ? 0 : 1; i < shape->count; i++) {
        const Vec2 p = shape->points[i];
        const Vec2 edge = vec_sub(p, shape->points[i ? i - 1 : shape->count - 1]);
        if (fabs(edge.y) < LEVEL && fabs(edge.x) > least.x) {
            top |= p.y < low.y + LEVEL;
            bottom |= p.y > high.y - LEVEL;
        } else if (fabs(edge.x) < LEVEL && fabs(edge.y) > least.y) {
            left |= p.x < low.x + LEVEL;
            right |= p.x > high.x - LEVEL;
        }
    }
    return (Sides){low, high, top && bottom, left && right};
}

static void fade(Shape *shape, double share) {
    if (share < 1)
        shape->colour.a = (uint8_t)(shape->colour.a * share + 0.5);
}

static void snap(Shape *shape, bool filled) {
    const Sides sides = find_sides(shape);
    if (!sides.level && !sides.upright)
        return;
    const double pen = filled ? 0 : fmax(1, nearest(shape->width - 0.01));
    const Fit x = sides.upright ? fit_to_grid(sides.low.x, sides.high.x, pen)
                                : fit_none(sides.low.x, sides.high.x);
    const Fit y = sides.level ? fit_to_grid(sides.low.y, sides.high.y, pen)
                              : fit_none(sides.low.y, sides.high.y);
    for (int i = 0; i < shape->count; i++)
        shape->points[i] = vec(fit_apply(x, shape->points[i].x), fit_apply(y, shape->points[i].y));
    // What has been widened is made paler, so that it keeps its weight.
    if (filled) {
        fade(shape, sides.upright ? x.high - x.low : 1);
        fade(shape, sides.level ? y.high - y.low : 1);
    } else {
        fade(shape, shape->width / pen);
        shape->width = pen;
    }
}

static bool apart(Vec2 a, Vec2 b, double distance) {
    const Vec2 gap = vec_sub(a, b);
    return vec_dot(gap, gap) > distance * distance;
}

static void drop_repeats(Shape *shape, double near) {
    Vec2 *points = shape->points;
    int kept = 1;
    for (int i = 1; i < shape->count; i++)
        if (apart(points[i], points[kept - 1], near))
            points[kept++] = points[i];
    while (shape->closed && kept > 1 && !apart(points[0], points[kept - 1], near))
        kept--;
    shape->count = kept;
    shape->closed &= kept > 2;
}

void shape_scale(Shape *shape, const DrawList *list, const DrawItem *item, double scale) {
    GROW(shape->points, shape->capacity, item->count);
    for (int i = 0; i < item->count; i++)
        shape->points[i] = vec_scale(list->points[item->first + i], scale);
    shape->count = item->count;
    shape->closed = item->kind == DRAW_FILL || item->closed;
    shape->width = item->width * scale;
    shape->colour = item->colour;
    drop_repeats(shape, NEAR / 10);
}

void shape_place(Shape *shape, const DrawList *list, const DrawItem *item, double scale) {
    shape_scale(shape, list, item, scale);
    if (item->kind == DRAW_FILL) {
        snap(shape, true);
        return;
    }
    if (item->width <= HAIRLINE && shape->count > 1)
        snap(shape, false);
    drop_repeats(shape, NEAR);
}

bool shape_place_box(Shape *shape, const DrawItem *item, double scale) {
    const Rect box = item->box;
    if (!(item->corner > 0) || fmin(box.w, box.h) < 3 * item->corner)
        return false;
    shape->count = 4;
    GROW(shape->points, shape->capacity, shape->count);
    for (int i = 0; i < shape->count; i++)
        shape->points[i] = vec_scale(
            vec(i == 1 || i == 2 ? rect_right(box) : box.x, i >= 2 ? rect_bottom(box) : box.y),
            scale);
    shape->closed = true;
    shape->width = item->width * scale;
    shape->colour = item->colour;
    if (item->width <= HAIRLINE)
        snap(shape, item->kind == DRAW_FILL);
    return true;
}

void shape_free(Shape *shape) {
    free(shape->points);
    *shape = (Shape){0};
}

Rect shape_box(Rect box, double scale) {
    const double x = nearest(box.x * scale);
    const double y = nearest(box.y * scale);
    return rect(x, y, nearest(rect_right(box) * scale) - x, nearest(rect_bottom(box) * scale) - y);
}
