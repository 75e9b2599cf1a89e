// Shapes, built from the display list's primitives. Angles are degrees, clockwise from +x.
#pragma once

#include "draw/list.h"

// The pattern says what a line is without its colour: what happened is solid, what a solver
// expects is dashed, and a ship's true path ahead is dotted.
typedef enum Pattern { PATTERN_SOLID, PATTERN_DASHED, PATTERN_DOTTED } Pattern;

typedef struct Pen {
    double width;
    Colour colour;
    Pattern pattern;
} Pen;

static inline Pen pen_solid(double width, Colour colour) {
    return (Pen){width, colour, PATTERN_SOLID};
}
static inline Pen pen_dashed(double width, Colour colour) {
    return (Pen){width, colour, PATTERN_DASHED};
}
static inline Pen pen_dotted(double width, Colour colour) {
    return (Pen){width, colour, PATTERN_DOTTED};
}

void draw_curve(DrawList *list, const Vec2 *points, int count, Pen pen);
void draw_line(DrawList *list, Vec2 from, Vec2 to, Pen pen);
void draw_arrow(DrawList *list, Vec2 from, Vec2 to, Pen pen);

void draw_box(DrawList *list, Rect box, double corner, Colour colour);
void draw_frame(DrawList *list, Rect box, double corner, double width, Colour colour);

// Any radius: only the part in view is made.
void draw_disc(DrawList *list, Vec2 centre, double radius, Colour colour);
void draw_ring(DrawList *list, Vec2 centre, double radius, Pen pen);
void draw_arc(DrawList *list, Vec2 centre, double radius, double from, double sweep, Pen pen);
// A slice of a disc, of any sweep.
void draw_sector(DrawList *list, Vec2 centre, double radius, double from, double sweep,
                 Colour colour);

void draw_diamond(DrawList *list, Vec2 centre, double radius, Colour colour);
void draw_cross(DrawList *list, Vec2 centre, double radius, Pen pen);
void draw_tick(DrawList *list, Vec2 centre, double radius, Pen pen);
