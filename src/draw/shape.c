#include "draw/shape.h"

#include "draw/clip.h"

enum { MAX_SEGMENTS = 256, CORNER_POINTS = 6, MAX_DASHES = 1500 };

static void draw_pattern(DrawList *list, const Vec2 *points, int count, Pen pen) {
    const bool dotted = pen.pattern == PATTERN_DOTTED;
    const double on = dotted ? 0 : 4 + 1.5 * pen.width;
    const double period = dotted ? 3 + 2.2 * pen.width : on + 3 + 2 * pen.width;
    const Rect box = rect_inset(draw_clip(list), -4, -4);
    // A path that laps itself many times over would only be drawn again in the same place.
    int budget = MAX_DASHES;
    double travelled = 0;
    Vec2 dash[2];
    bool open = false;
    for (int i = 0; i + 1 < count && budget > 0; i++) {
        Vec2 from = points[i];
        Vec2 to = points[i + 1];
        if (!clip_segment(box, &from, &to)) {
            const double skipped = vec_distance(points[i], points[i + 1]);
            travelled = skipped < 1e9 ? travelled + skipped : 0;
            open = false;
            continue;
        }
        const double start = fmod(travelled + vec_distance(points[i], from), period);
        const double length = vec_distance(from, to);
        const Vec2 along = vec_unit(vec_sub(to, from));
        for (int k = 0; k * period - start < length; k++) {
            const double begins = k * period - start;
            if (begins + on < 0)
                continue;
            if (!open || begins > 0)
                dash[0] = vec_along(from, along, fmax(begins, 0));
            dash[1] = vec_along(from, along, fmin(begins + on, length));
            // A dash that runs on into the next segment is drawn there, as one straight piece.
            open = begins + on > length && i + 2 < count;
            if (!open) {
                draw_polyline(list, dash, dotted ? 1 : 2, pen.width, pen.colour);
                budget--;
            }
        }
        travelled = start + length + vec_distance(to, points[i + 1]);
    }
}

void draw_curve(DrawList *list, const Vec2 *points, int count, Pen pen) {
    if (pen.pattern == PATTERN_SOLID)
        draw_polyline(list, points, count, pen.width, pen.colour);
    else if (!list->muted)
        draw_pattern(list, points, count, pen);
}

void draw_line(DrawList *list, Vec2 from, Vec2 to, Pen pen) {
    draw_curve(list, (Vec2[]){from, to}, 2, pen);
}

void draw_arrow(DrawList *list, Vec2 from, Vec2 to, Pen pen) {
    const double length = vec_distance(from, to);
    if (!(length > 0.5))
        return;
    const double head = fmin(6 + 2 * pen.width, length);
    const Vec2 along = vec_unit(vec_sub(to, from));
    const Vec2 base = vec_along(to, along, -head);
    const Vec2 wing = vec_scale(vec_perp(along), head * 0.45);
    draw_line(list, from, base, pen);
    draw_fill(list, (Vec2[]){to, vec_add(base, wing), vec_sub(base, wing)}, 3, pen.colour);
}

static int box_points(Rect box, double corner, Vec2 *points) {
    static const double cosine[CORNER_POINTS] = {1, 0.9510565, 0.809017, 0.5877853, 0.309017, 0};
    corner = fmin(corner, fmin(box.w, box.h) / 2);
    const Rect inner = rect_inset(box, corner, corner);
    const Vec2 centres[] = {{rect_right(inner), rect_bottom(inner)},
                            {inner.x, rect_bottom(inner)},
                            {inner.x, inner.y},
                            {rect_right(inner), inner.y}};
    int count = 0;
    Vec2 axis = vec(corner, 0);
    for (int side = 0; side < 4; side++) {
        for (int i = 0; i < (corner > 0 ? CORNER_POINTS : 1); i++)
            points[count++] = vec_along(vec_along(centres[side], axis, cosine[i]), vec_perp(axis),
                                        cosine[CORNER_POINTS - 1 - i]);
        axis = vec_perp(axis);
    }
    return count;
}

// Spares a player working out the box from its points, if they went into the list uncut.
static void note_box(DrawList *list, int first_item, Rect box, double corner) {
    if (list->item_count != first_item + 1 || !rect_holds(draw_clip(list), box))
        return;
    list->items[first_item].box = box;
    list->items[first_item].corner = corner;
}

void draw_box(DrawList *list, Rect box, double corner, Colour colour) {
    Vec2 points[4 * CORNER_POINTS];
    if (list->muted || !(box.w > 0 && box.h > 0))
        return;
    const int first_item = list->item_count;
    draw_fill(list, points, box_points(box, corner, points), colour);
    note_box(list, first_item, box, corner);
}

void draw_frame(DrawList *list, Rect box, double corner, double width, Colour colour) {
    Vec2 points[4 * CORNER_POINTS];
    if (list->muted)
        return;
    const int first_item = list->item_count;
    box = rect_inset(box, width / 2, width / 2);
    draw_outline(list, points, box_points(box, corner, points), width, colour);
    note_box(list, first_item, box, corner);
}

// Enough segments to stay within a twentieth of a unit of the true arc.
static int arc_points(Vec2 centre, double radius, double from, double sweep, Vec2 *points) {
    const int segments = (int)clamp(ceil(to_radians(fabs(sweep)) * sqrt(radius / 0.4)),
                                    ceil(fabs(sweep) / 30) + 1, MAX_SEGMENTS);
    const Vec2 turn = vec_at_angle(sweep / segments);
    Vec2 spoke = vec_scale(vec_at_angle(from), radius);
    for (int i = 0; i <= segments; i++) {
        points[i] = vec_add(centre, spoke);
        spoke = vec_along(vec_scale(spoke, turn.x), vec_perp(spoke), turn.y);
    }
    return segments + 1;
}

typedef enum Seen { SEEN_NOTHING, SEEN_INSIDE, SEEN_ARC, SEEN_WHOLE } Seen;

// Makes the points of as much of a circle as can be in view.
static Seen circle_points(const DrawList *list, Vec2 centre, double radius, Vec2 *points,
                          int *count) {
    const Rect clip = draw_clip(list);
    const double view = vec_length(vec(clip.w, clip.h)) / 2 + 8;
    const Vec2 towards = vec_sub(rect_centre(clip), centre);
    const double distance = vec_length(towards);
    if (list->muted || !(radius > 0) || !(distance < radius + view))
        return SEEN_NOTHING;
    if (radius > distance + view)
        return SEEN_INSIDE;
    if (distance > 1.5 * view && radius > view) {
        const double half = to_degrees(asin(view / distance));
        *count = arc_points(centre, radius, vec_angle(towards) - half, 2 * half, points);
        return SEEN_ARC;
    }
    *count = arc_points(centre, radius, 0, 360, points) - 1;
    return SEEN_WHOLE;
}

void draw_disc(DrawList *list, Vec2 centre, double radius, Colour colour) {
    Vec2 points[MAX_SEGMENTS + 2];
    int count = 0;
    const Seen seen = circle_points(list, centre, radius, points, &count);
    if (seen == SEEN_INSIDE)
        draw_box(list, draw_clip(list), 0, colour);
    if (seen == SEEN_ARC)
        points[count++] = centre;
    draw_fill(list, points, count, colour);
}

void draw_ring(DrawList *list, Vec2 centre, double radius, Pen pen) {
    Vec2 points[MAX_SEGMENTS + 2];
    int count = 0;
    const Seen seen = circle_points(list, centre, radius, points, &count);
    if (seen == SEEN_WHOLE && pen.pattern == PATTERN_SOLID)
        draw_outline(list, points, count, pen.width, pen.colour);
    else
        draw_curve(list, points, count + (seen == SEEN_WHOLE), pen);
}

void draw_arc(DrawList *list, Vec2 centre, double radius, double from, double sweep, Pen pen) {
    Vec2 points[MAX_SEGMENTS + 1];
    if (!list->muted && radius > 0 && isfinite(from + sweep))
        draw_curve(list, points, arc_points(centre, radius, from, clamp(sweep, -360, 360), points),
                   pen);
}

void draw_sector(DrawList *list, Vec2 centre, double radius, double from, double sweep,
                 Colour colour) {
    if (list->muted || !(radius > 0) || !isfinite(from + sweep))
        return;
    sweep = clamp(sweep, -360, 360);
    // A slice wider than a half is not convex.
    const int parts = fabs(sweep) > 180 ? 2 : 1;
    for (int part = 0; part < parts; part++) {
        Vec2 points[MAX_SEGMENTS + 2];
        const int count =
            arc_points(centre, radius, from + sweep * part / parts, sweep / parts, points);
        points[count] = centre;
        draw_fill(list, points, count + 1, colour);
    }
}

void draw_diamond(DrawList *list, Vec2 centre, double radius, Colour colour) {
    const Vec2 c = centre;
    draw_fill(
        list,
        (Vec2[]){
            {c.x + radius, c.y}, {c.x, c.y + radius}, {c.x - radius, c.y}, {c.x, c.y - radius}},
        4, colour);
}

void draw_cross(DrawList *list, Vec2 centre, double radius, Pen pen) {
    draw_line(list, vec_along(centre, vec(1, 1), -radius), vec_along(centre, vec(1, 1), radius),
              pen);
    draw_line(list, vec_along(centre, vec(1, -1), -radius), vec_along(centre, vec(1, -1), radius),
              pen);
}

void draw_tick(DrawList *list, Vec2 centre, double radius, Pen pen) {
    const Vec2 points[] = {vec_along(centre, vec(-1, 0.1), radius),
                           vec_along(centre, vec(-0.3, 0.8), radius),
                           vec_along(centre, vec(1, -0.75), radius)};
    draw_curve(list, points, COUNT(points), pen);
}
