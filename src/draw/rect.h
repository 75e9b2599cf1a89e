// Rectangles in interface units: pixels at an interface size of 1.
#pragma once

#include "base/vec.h"

typedef struct Rect {
    double x, y, w, h;
} Rect;

static inline Rect rect(double x, double y, double w, double h) {
    return (Rect){x, y, w, h};
}
static inline Rect rect_around(Vec2 centre, double w, double h) {
    return rect(centre.x - w / 2, centre.y - h / 2, w, h);
}
static inline double rect_right(Rect r) {
    return r.x + r.w;
}
static inline double rect_bottom(Rect r) {
    return r.y + r.h;
}
static inline Vec2 rect_centre(Rect r) {
    return vec(r.x + r.w / 2, r.y + r.h / 2);
}
static inline Rect rect_inset(Rect r, double x, double y) {
    return rect(r.x + x, r.y + y, fmax(0, r.w - 2 * x), fmax(0, r.h - 2 * y));
}
static inline bool rect_has(Rect r, Vec2 p) {
    return p.x >= r.x && p.x < rect_right(r) && p.y >= r.y && p.y < rect_bottom(r);
}
static inline bool rect_overlaps(Rect a, Rect b) {
    return a.x < rect_right(b) && b.x < rect_right(a) && a.y < rect_bottom(b) &&
           b.y < rect_bottom(a);
}
static inline bool rect_holds(Rect outer, Rect inner) {
    return inner.x >= outer.x && inner.y >= outer.y && rect_right(inner) <= rect_right(outer) &&
           rect_bottom(inner) <= rect_bottom(outer);
}

static inline Rect rect_common(Rect a, Rect b) {
    const double x = fmax(a.x, b.x);
    const double y = fmax(a.y, b.y);
    return rect(x, y, fmax(0, fmin(rect_right(a), rect_right(b)) - x),
                fmax(0, fmin(rect_bottom(a), rect_bottom(b)) - y));
}

static inline Rect rect_union(Rect a, Rect b) {
    const double x = fmin(a.x, b.x);
    const double y = fmin(a.y, b.y);
    return rect(x, y, fmax(rect_right(a), rect_right(b)) - x,
                fmax(rect_bottom(a), rect_bottom(b)) - y);
}

// Layout is cutting: each takes a strip off one side of `r` and returns the strip.
static inline Rect cut_top(Rect *r, double size) {
    const Rect strip = rect(r->x, r->y, r->w, clamp(size, 0, r->h));
    r->y += strip.h;
    r->h -= strip.h;
    return strip;
}

static inline Rect cut_bottom(Rect *r, double size) {
    const double h = clamp(size, 0, r->h);
    r->h -= h;
    return rect(r->x, r->y + r->h, r->w, h);
}

static inline Rect cut_left(Rect *r, double size) {
    const Rect strip = rect(r->x, r->y, clamp(size, 0, r->w), r->h);
    r->x += strip.w;
    r->w -= strip.w;
    return strip;
}

static inline Rect cut_right(Rect *r, double size) {
    const double w = clamp(size, 0, r->w);
    r->w -= w;
    return rect(r->x + r->w, r->y, w, r->h);
}
