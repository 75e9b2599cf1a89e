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

// Gathers the boxes that a line's bounds touch, since a long line has many segments to try against
// each. Returns how many, or 0 if the line crosses none of them.
static int boxes_in_way(const DrawList *list, const DrawItem *item, const Rect *boxes, int count,
                        Rect *near) {
    int found = 0;
    bool crossed = false;
    Vec2 gap[2] = {0};
    for (int k = 0; k < count; k++) {
        if (!rect_overlaps(item->box, boxes[k]))
            continue;
        near[found++] = boxes[k];
        for (int i = 0; !crossed && i < segments_of(item); i++)
            crossed =
                first_gap(point_of(list, item, i), point_of(list, item, i + 1), &boxes[k], 1, gap);
    }
    return crossed ? found : 0;
}

static void append(DrawList *list, DrawItem item) {
    GROW(list->items, list->item_capacity, list->item_count + 1);
    list->items[list->item_count++] = item;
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
         vec_distance(point_of(list, piece, 0), point_of(list, piece, 1)) > LEAST_PIECE)) {
        piece->box = draw_bounds(list, piece);
        append(list, *piece);
    }
    piece->first = list->point_count;
    piece->count = 0;
}

static void append_pieces(DrawList *list, DrawItem whole, const Rect *boxes, int count) {
    const DrawItem *item = &whole;
    DrawItem piece = whole;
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
    // What becomes of the items from the first that is crossed to the last is gathered past the end
    // of the list, and then put in their place.
    const int end = list->item_count;
    int from = -1, to = 0;
    Rect *near = memory_unset((size_t)count * sizeof *near);
    for (int i = first; i < end; i++) {
        const DrawItem *item = &list->items[i];
        const int in_way = item->kind == DRAW_POLYLINE && rect_overlaps(item->box, all)
                               ? boxes_in_way(list, item, boxes, count, near)
                               : 0;
        if (in_way == 0)
            continue;
        if (from < 0)
            from = to = i;
        for (; to < i; to++)
            append(list, list->items[to]);
        append_pieces(list, list->items[to++], near, in_way);
    }
    free(near);
    if (from < 0)
        return;
    const int made = list->item_count - end, rest = end - to;
    const size_t bytes = (size_t)made * sizeof(DrawItem);
    DrawItem *gathered = memcpy(memory_unset(bytes + 1), list->items + end, bytes);
    memmove(list->items + from + made, list->items + to, (size_t)rest * sizeof(DrawItem));
    memcpy(list->items + from, gathered, bytes);
    list->item_count = from + made + rest;
    free(gathered);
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
