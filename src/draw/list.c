#include "draw/list.h"

#include "base/memory.h"
#include "base/words/notation.h"
#include "draw/clip.h"
#include "draw/maths.h"

#include <assert.h>
#include <string.h>

// Both faces' capitals are 0.73 em tall; centring on them looks right for digits too.
static const double BASELINE = 0.365;
static const double LINE_BOX = 1.1;

void draw_begin(DrawList *list, Vec2 size, Colour background, Measure *measure) {
    list->item_count = list->point_count = list->letter_count = 0;
    list->size = size;
    list->background = background;
    list->measure = measure;
    list->muted = false;
    list->layer = NULL;
    list->millimetres = list->least_text = 0;
    list->clip_depth = 0;
    list->clips[0] = rect(0, 0, size.x, size.y);
}

void draw_free(DrawList *list) {
    free(list->items);
    free(list->points);
    free(list->letters);
    *list = (DrawList){0};
}

Rect draw_bounds(const DrawList *list, const DrawItem *item) {
    Vec2 low = list->points[item->first], high = low;
    for (int i = 1; i < item->count; i++) {
        const Vec2 p = list->points[item->first + i];
        low = vec(p.x < low.x ? p.x : low.x, p.y < low.y ? p.y : low.y);
        high = vec(p.x > high.x ? p.x : high.x, p.y > high.y ? p.y : high.y);
    }
    return rect(low.x, low.y, high.x - low.x, high.y - low.y);
}

Rect draw_clip(const DrawList *list) {
    return list->clips[list->clip_depth];
}

static Rect clip_with_margin(const DrawList *list, double margin) {
    return rect_inset(draw_clip(list), -margin, -margin);
}

static DrawItem *add_item(DrawList *list, DrawKind kind, Colour colour) {
    GROW(list->items, list->item_capacity, list->item_count + 1);
    DrawItem *item = &list->items[list->item_count++];
    *item = (DrawItem){
        .kind = kind, .colour = colour, .first = list->point_count, .layer = list->layer};
    return item;
}

static void add_points(DrawList *list, DrawItem *item, const Vec2 *points, int count) {
    GROW(list->points, list->point_capacity, list->point_count + count);
    memcpy(list->points + list->point_count, points, (size_t)count * sizeof *points);
    list->point_count += count;
    item->count += count;
}

static bool all_inside(Rect box, const Vec2 *points, int count) {
    for (int i = 0; i < count; i++)
        if (!rect_has(box, points[i]))
            return false;
    return true;
}

static void stroke(DrawList *list, const Vec2 *points, int count, bool closed, double width,
                   Colour colour) {
    if (list->muted || count < 1 || colour.a == 0)
        return;
    const Rect box = clip_with_margin(list, width + 2);
    DrawItem *run = NULL;
    if (all_inside(box, points, count)) {
        run = add_item(list, DRAW_POLYLINE, colour);
        run->width = width;
        run->closed = closed;
        add_points(list, run, points, count);
        run->box = draw_bounds(list, run);
        return;
    }
    const int first_run = list->item_count;
    for (int i = 0; i < (closed ? count : count - 1); i++) {
        const Vec2 next = points[(i + 1) % count];
        Vec2 from = points[i];
        Vec2 to = next;
        const bool seen = clip_segment(box, &from, &to);
        if (seen && !run) {
            run = add_item(list, DRAW_POLYLINE, colour);
            run->width = width;
            add_points(list, run, &from, 1);
        }
        if (seen)
            add_points(list, run, &to, 1);
        if (!seen || !rect_has(box, next))
            run = NULL;
    }
    for (int i = first_run; i < list->item_count; i++)
        list->items[i].box = draw_bounds(list, &list->items[i]);
}

void draw_polyline(DrawList *list, const Vec2 *points, int count, double width, Colour colour) {
    stroke(list, points, count, false, width, colour);
}

void draw_outline(DrawList *list, const Vec2 *points, int count, double width, Colour colour) {
    stroke(list, points, count, true, width, colour);
}

void draw_fill(DrawList *list, const Vec2 *points, int count, Colour colour) {
    if (list->muted || count < 3 || colour.a == 0)
        return;
    const Rect box = clip_with_margin(list, 2);
    Vec2 cut[CLIP_MAX_POINTS];
    if (!all_inside(box, points, count)) {
        count = clip_polygon(box, points, count, cut);
        points = cut;
    }
    if (count >= 3)
        add_points(list, add_item(list, DRAW_FILL, colour), points, count);
}

double draw_part_width(const DrawList *list, Font font, const char *text, int length) {
    font = draw_font(list, font);
    return memchr(text, *FORMULA_OPEN, (size_t)length)
               ? formulas_extent(list, font, text, length).x
               : list->measure->width(list->measure, font, text, length);
}

double draw_text_width(const DrawList *list, Font font, const char *text) {
    return draw_part_width(list, font, text, (int)strlen(text));
}

Rect draw_text(DrawList *list, Vec2 at, Align align, Font font, Colour colour, const char *text) {
    return draw_text_measured(list, at, align, font, colour, text,
                              draw_text_width(list, font, text));
}

Rect draw_text_measured(DrawList *list, Vec2 at, Align align, Font font, Colour colour,
                        const char *text, double width) {
    static const double share[] = {[ALIGN_LEFT] = 0, [ALIGN_CENTRE] = 0.5, [ALIGN_RIGHT] = 1};
    font = draw_font(list, font);
    const double height = font.size * LINE_BOX;
    const Rect box = rect(at.x - width * share[align], at.y - height / 2, width, height);
    if (list->muted || !*text || !rect_overlaps(box, draw_clip(list)))
        return box;
    if (strchr(text, *FORMULA_OPEN)) {
        draw_formulas(list, vec(box.x, at.y), font, colour, text);
        return box;
    }
    DrawItem *item = add_item(list, DRAW_TEXT, colour);
    item->font = font;
    item->box = box;
    item->origin = vec(box.x, at.y + font.size * BASELINE);
    item->first = list->letter_count;
    item->count = (int)strlen(text);
    GROW(list->letters, list->letter_capacity, list->letter_count + item->count + 1);
    memcpy(list->letters + item->first, text, (size_t)item->count + 1);
    list->letter_count += item->count + 1;
    return box;
}

void draw_image(DrawList *list, Rect box, Image image) {
    if (list->muted || !rect_overlaps(box, draw_clip(list)))
        return;
    DrawItem *item = add_item(list, DRAW_IMAGE, (Colour){255, 255, 255, 255});
    item->box = box;
    item->image = image;
}

static void announce_clip(DrawList *list) {
    if (!list->muted)
        add_item(list, DRAW_CLIP, (Colour){0})->box = draw_clip(list);
}

void draw_push_clip(DrawList *list, Rect box) {
    assert(list->clip_depth + 1 < DRAW_MAX_CLIPS);
    const Rect common = rect_common(draw_clip(list), box);
    list->clips[++list->clip_depth] = common;
    announce_clip(list);
}

void draw_pop_clip(DrawList *list) {
    assert(list->clip_depth > 0);
    list->clip_depth--;
    announce_clip(list);
}
