#include "draw/erase.h"

#include "base/memory.h"
#include "draw/clip.h"

#include <string.h>

// Less than this, left over between two gaps, would be a speck.
static const double LEAST_PIECE = 1.5;

static Vec2 point_of(const DrawList *list, const DrawItem *item, int index) {
    return list->points[item->first + (index < item->count ? index : 0)];
}

static int segments_of(const DrawItem *item) {
    return item->closed ? item->count : max_int(item->count - 1, 1);
}

static bool is_wide_of(Rect box, Vec2 a, Vec2 b) {
    return (a.x < box.x && b.x < box.x) || (a.x > rect_right(box) && b.x > rect_right(box)) ||
           (a.y < box.y && b.y < box.y) || (a.y > rect_bottom(box) && b.y > rect_bottom(box));
}

// The first stretch of a segment that lies in a box.
static inline bool first_gap(Vec2 from, Vec2 to, const Rect *boxes, int count, Vec2 gap[2]) {
    double nearest = INFINITY;
    for (int i = 0; i < count; i++) {
        Vec2 enters = from, leaves = to;
        if (!is_wide_of(boxes[i], from, to) && clip_segment(boxes[i], &enters, &leaves) &&
            (vec_distance(enters, leaves) > 1e-6 || vec_distance(from, to) == 0) &&
            vec_distance(from, enters) < nearest) {
            nearest = vec_distance(from, enters);
            gap[0] = enters;
            gap[1] = leaves;
        }
    }
    return isfinite(nearest);
}

static bool is_crossed(const DrawList *list, const DrawItem *item, const Rect *boxes, int count,
                       Rect all) {
    if (item->kind != DRAW_POLYLINE)
        return false;
    const Rect bounds = draw_bounds(list, item);
    if (!rect_overlaps(bounds, all))
        return false;
    Vec2 gap[2] = {0};
    for (int k = 0; k < count; k++)
        for (int i = 0; rect_overlaps(bounds, boxes[k]) && i < segments_of(item); i++)
            if (first_gap(point_of(list, item, i), point_of(list, item, i + 1), &boxes[k], 1, gap))
                return true;
    return false;
}

static void append(DrawList *list, const DrawItem *item) {
    GROW(list->items, list->item_capacity, list->item_count + 1);
    list->items[list->item_count++] = *item;
}

static void extend(DrawList *list, DrawItem *piece, Vec2 point) {
    GROW(list->points, list->point_capacity, list->point_count + 1);
    list->points[list->point_count++] = point;
    piece->count++;
}

// Keeps the piece if there is anything of it, and starts the next.
static void end_piece(DrawList *list, DrawItem *piece) {
    if (piece->count > 2 ||
        (piece->count == 2 &&
         vec_distance(point_of(list, piece, 0), point_of(list, piece, 1)) > LEAST_PIECE))
        append(list, piece);
    piece->first = list->point_count;
    piece->count = 0;
}

static void append_pieces(DrawList *list, const DrawItem *item, const Rect *boxes, int count) {
    DrawItem piece = *item;
    piece.closed = false;
    piece.corner = 0;
    piece.first = list->point_count;
    piece.count = 0;
    extend(list, &piece, point_of(list, item, 0));
    for (int i = 0; i < segments_of(item); i++) {
        Vec2 from = point_of(list, item, i);
        const Vec2 to = point_of(list, item, i + 1);
        Vec2 gap[2] = {0};
        for (int k = 0; k < count && first_gap(from, to, boxes, count, gap); k++) {
            extend(list, &piece, gap[0]);
            end_piece(list, &piece);
            from = gap[1];
            extend(list, &piece, from);
        }
        if (vec_distance(from, to) > 0)
            extend(list, &piece, to);
    }
    end_piece(list, &piece);
}

static void erase_from(DrawList *list, int first, const Rect *boxes, int count) {
    if (list->muted || count == 0)
        return;
    Rect all = boxes[0];
    for (int i = 1; i < count; i++)
        all = rect_union(all, boxes[i]);
    while (first < list->item_count && !is_crossed(list, &list->items[first], boxes, count, all))
        first++;
    const int rest = list->item_count - first;
    if (rest <= 0)
        return;
    DrawItem *items = memory_unset((size_t)rest * sizeof *items);
    memcpy(items, list->items + first, (size_t)rest * sizeof *items);
    list->item_count = first;
    for (int i = 0; i < rest; i++) {
        if (is_crossed(list, &items[i], boxes, count, all))
            append_pieces(list, &items[i], boxes, count);
        else
            append(list, &items[i]);
    }
    free(items);
}

void draw_erase_lines(DrawList *list, const Rect *boxes, int count) {
    erase_from(list, 0, boxes, count);
}

void draw_erase_behind_text(DrawList *list, int first_item) {
    for (int i = 0; i < first_item; i++) {
        const Rect box = rect_inset(list->items[i].box, -2, -1.5);
        if (list->items[i].kind == DRAW_TEXT)
            erase_from(list, first_item, &box, 1);
    }
}
