#include "draw/labels.h"

#include "draw/shape.h"
#include "draw/theme.h"

#include <string.h>

enum { COLUMNS = 192, ROWS = 128, TURNS = 12, RINGS = 4 };
static const double TITLE_SIZE = 14;
static const double NOTE_SIZE = 13;
static const double LINE = 18;

// Where lines have been drawn, coarsely.
typedef struct Crowd {
    Rect box;
    double cell;
    bool used[ROWS][COLUMNS];
} Crowd;

void labels_begin(Labels *labels, const DrawList *list, Rect box) {
    labels->box = box;
    labels->halo = (Colour){0};
    labels->first_item = list->item_count;
    labels->tag_count = labels->block_count = 0;
}

void labels_block(Labels *labels, Rect box) {
    if (labels->block_count < LABELS_MAX_BLOCKS && rect_overlaps(box, labels->box))
        labels->blocks[labels->block_count++] = box;
}

bool labels_free(const Labels *labels, Rect box) {
    for (int i = 0; i < labels->block_count; i++)
        if (rect_overlaps(box, labels->blocks[i]))
            return false;
    return labels->block_count < LABELS_MAX_BLOCKS && rect_holds(labels->box, box);
}

void labels_add(Labels *labels, Tag tag) {
    if (labels->tag_count < LABELS_MAX && rect_has(labels->box, tag.anchor))
        labels->tags[labels->tag_count++] = tag;
}

static int column_of(const Crowd *crowd, double x) {
    return (int)clamp((x - crowd->box.x) / crowd->cell, 0, COLUMNS - 1);
}

static int row_of(const Crowd *crowd, double y) {
    return (int)clamp((y - crowd->box.y) / crowd->cell, 0, ROWS - 1);
}

static void crowd_add_line(Crowd *crowd, const Vec2 *points, int count) {
    for (int i = 0; i < count; i++) {
        const Vec2 next = points[min_int(i + 1, count - 1)];
        const int parts =
            1 + (int)((fabs(next.x - points[i].x) + fabs(next.y - points[i].y)) / crowd->cell);
        for (int k = 0; k < parts; k++) {
            const Vec2 p = vec_mix(points[i], next, (double)k / parts);
            crowd->used[row_of(crowd, p.y)][column_of(crowd, p.x)] = true;
        }
    }
}

static int crowd_under(const Crowd *crowd, Rect box) {
    const int left = column_of(crowd, box.x);
    const int right = column_of(crowd, rect_right(box));
    int count = 0;
    for (int row = row_of(crowd, box.y); row <= row_of(crowd, rect_bottom(box)); row++)
        for (int column = left; column <= right; column++)
            count += crowd->used[row][column];
    return count;
}

// A box of this size that just clears a circle about the anchor, in the given direction.
static Rect beside(Vec2 anchor, Vec2 direction, double clearance, Vec2 size) {
    const Vec2 edge = vec_along(anchor, direction, clearance);
    const Vec2 shift =
        vec(clamp(direction.x * 2, -1, 1) * size.x / 2, clamp(direction.y * 2, -1, 1) * size.y / 2);
    return rect_around(vec_add(edge, shift), size.x, size.y);
}

static bool find_place(const Labels *labels, const Crowd *crowd, const Tag *tag, Vec2 size,
                       Rect *place) {
    const double preferred = vec_angle(tag->side);
    double best = INFINITY;
    for (int ring = 0; ring < RINGS; ring++)
        for (int turn = 0; turn < TURNS; turn++) {
            const int away = (turn + 1) / 2;
            double cost = away * 0.5 + ring * 2.2;
            if (cost >= best)
                break;
            const Vec2 direction =
                vec_at_angle(preferred + (turn % 2 ? away : -away) * 360.0 / TURNS);
            const Rect box = beside(tag->anchor, direction, tag->clearance + 4 + ring * 13, size);
            if (!labels_free(labels, rect_inset(box, -2, 0)))
                continue;
            const int crossed = crowd_under(crowd, box);
            cost += crossed > 0 ? 6 + crossed * 0.6 : 0;
            if (cost < best) {
                best = cost;
                *place = box;
            }
        }
    return isfinite(best);
}

static void draw_tag(Labels *labels, DrawList *list, const Crowd *crowd, const Tag *tag,
                     Colour note_colour) {
    const Font title = tag->quiet ? font_regular(NOTE_SIZE) : font_bold(TITLE_SIZE);
    const Font note = font_regular(NOTE_SIZE);
    const Vec2 size = vec(fmax(draw_text_width(list, title, tag->title.text),
                               draw_text_width(list, note, tag->note.text)),
                          tag->note.text[0] ? 2 * LINE : LINE);
    Rect box = {0};
    if (!find_place(labels, crowd, tag, size, &box))
        return;
    labels_block(labels, box);
    if (crowd_under(crowd, box) > 0)
        draw_box(list, rect_inset(box, -2, 0), 4, labels->halo);
    const bool left = rect_right(box) <= tag->anchor.x;
    const bool right = box.x >= tag->anchor.x;
    const Align align = left ? ALIGN_RIGHT : right ? ALIGN_LEFT : ALIGN_CENTRE;
    const double x = left ? rect_right(box) : right ? box.x : rect_centre(box).x;
    draw_text(list, vec(x, box.y + LINE / 2), align, title, tag->colour, tag->title.text);
    draw_text(list, vec(x, box.y + LINE * 1.5), align, note, note_colour, tag->note.text);
}

void labels_draw(Labels *labels, DrawList *list, Colour note_colour) {
    if (list->muted)
        return;
    Crowd crowd = {.box = labels->box,
                   .cell = fmax(5, fmax(labels->box.w / COLUMNS, labels->box.h / ROWS))};
    for (int i = labels->first_item; i < list->item_count; i++) {
        const DrawItem *item = &list->items[i];
        if (item->kind == DRAW_POLYLINE)
            crowd_add_line(&crowd, list->points + item->first, item->count);
        else if (item->kind == DRAW_TEXT)
            labels_block(labels, item->box);
    }
    for (int quiet = 0; quiet < 2; quiet++)
        for (int i = 0; i < labels->tag_count; i++)
            if (labels->tags[i].quiet == quiet)
                draw_tag(labels, list, &crowd, &labels->tags[i], note_colour);
}
