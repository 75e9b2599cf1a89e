#include "draw/labels.h"

#include "draw/clip.h"
#include "draw/erase.h"
#include "draw/shape.h"
#include "draw/theme.h"

#include <string.h>

enum { TURNS = 12, RINGS = 6, FIRST_LED_RING = 2, CARD_PLACES = 9 };
enum { LINE_WEIGHT = 1, BOX_WEIGHT = 20, BLOCKED_COST = 100000 };
static const double USUAL_SIZE = 14;
static const double LEADING = 1.27;
static const double RING_PITCH = 13;
static const double CARD_MARGIN = 7;

void labels_begin(Labels *labels, const DrawList *list, Rect box) {
    labels->box = box;
    labels->first_item = list->item_count;
    labels->size = USUAL_SIZE;
    labels->pace = PACE_STILL;
    labels->tag_count = labels->block_count = 0;
    memset(&labels->expected, 0, sizeof labels->expected);
}

void labels_block(Labels *labels, Rect box) {
    if (labels->block_count < LABELS_MAX_BLOCKS && rect_overlaps(box, labels->box))
        labels->blocks[labels->block_count++] = box;
}

static bool free_from(const Labels *labels, int first_block, Rect box) {
    for (int i = first_block; i < labels->block_count; i++)
        if (rect_overlaps(box, labels->blocks[i]))
            return false;
    return labels->block_count < LABELS_MAX_BLOCKS && rect_holds(labels->box, box);
}

bool labels_free(const Labels *labels, Rect box) {
    return free_from(labels, 0, box);
}

void labels_add(Labels *labels, Tag tag) {
    if (labels->tag_count < LABELS_MAX && rect_has(labels->box, tag.anchor))
        labels->tags[labels->tag_count++] = tag;
}

typedef struct Cells {
    int left, right, top, bottom;
} Cells;

static double cell_size(Rect box) {
    return fmax(5, fmax(box.w / CROWD_COLUMNS, box.h / CROWD_ROWS));
}

static Cells cells_under(Rect whole, Rect box) {
    const double cell = cell_size(whole);
    return (Cells){(int)clamp((box.x - whole.x) / cell, 0, CROWD_COLUMNS - 1),
                   (int)clamp((rect_right(box) - whole.x) / cell, 0, CROWD_COLUMNS - 1),
                   (int)clamp((box.y - whole.y) / cell, 0, CROWD_ROWS - 1),
                   (int)clamp((rect_bottom(box) - whole.y) / cell, 0, CROWD_ROWS - 1)};
}

static void crowd_add_line(Crowd *crowd, Rect whole, const Vec2 *points, int count) {
    const double cell = cell_size(whole);
    for (int i = 0; i < max_int(count - 1, min_int(count, 1)); i++) {
        Vec2 from = points[i], to = points[min_int(i + 1, count - 1)];
        if (!(rect_has(whole, from) && rect_has(whole, to)) && !clip_segment(whole, &from, &to))
            continue;
        const int parts = 1 + (int)((fabs(to.x - from.x) + fabs(to.y - from.y)) / cell);
        for (int k = 0; k <= parts; k++) {
            const Vec2 p = vec_mix(from, to, (double)k / parts);
            crowd->weight[(int)clamp((p.y - whole.y) / cell, 0, CROWD_ROWS - 1)]
                         [(int)clamp((p.x - whole.x) / cell, 0, CROWD_COLUMNS - 1)] |= LINE_WEIGHT;
        }
    }
}

static int crowd_under(const Crowd *crowd, Rect whole, Rect box) {
    const Cells cells = cells_under(whole, box);
    int weight = 0;
    for (int row = cells.top; row <= cells.bottom; row++)
        for (int column = cells.left; column <= cells.right; column++)
            weight += crowd->weight[row][column];
    return weight;
}

void labels_expect(Labels *labels, Rect box) {
    if (!rect_overlaps(box, labels->box))
        return;
    const Cells cells = cells_under(labels->box, box);
    for (int row = cells.top; row <= cells.bottom; row++)
        for (int column = cells.left; column <= cells.right; column++)
            labels->expected.weight[row][column] = BOX_WEIGHT;
}

void labels_expect_line(Labels *labels, const Vec2 *points, int count) {
    crowd_add_line(&labels->expected, labels->box, points, count);
}

Rect labels_claim(Labels *labels, Vec2 size, Vec2 near) {
    const Rect room = rect_inset(labels->box, CARD_MARGIN, CARD_MARGIN);
    const int last = CARD_PLACES - 1;
    size = vec(fmin(size.x, room.w), fmin(size.y, room.h));
    Rect best = {0};
    double least = INFINITY;
    for (int row = 0; row <= last; row++)
        for (int column = 0; column <= last; column += row % last == 0 ? 1 : last) {
            const Rect box = rect(round(room.x + (room.w - size.x) * column / last),
                                  round(room.y + (room.h - size.y) * row / last), size.x, size.y);
            const double cost =
                crowd_under(&labels->expected, labels->box, rect_inset(box, -2, -2)) +
                vec_distance(rect_centre(box), near) / (room.w + room.h + 1) +
                (free_from(labels, 0, box) ? 0 : BLOCKED_COST);
            if (!(cost >= least)) {
                least = cost;
                best = box;
            }
        }
    labels_expect(labels, best);
    labels_block(labels, best);
    return best;
}

static Font title_font(const Labels *labels, const Tag *tag) {
    return tag->quiet ? font_regular(labels->size - 1) : font_bold(labels->size);
}

static Font note_font(const Labels *labels) {
    return font_regular(labels->size - 1);
}

static Vec2 size_of(const Labels *labels, const DrawList *list, const Tag *tag) {
    return vec(fmax(draw_text_width(list, title_font(labels, tag), tag->title.text),
                    draw_text_width(list, note_font(labels), tag->note.text)),
               round(labels->size * LEADING) * (tag->note.text[0] ? 2 : 1));
}

// A box of this size that just clears a circle about the anchor, in the given direction.
static Rect beside(const Tag *tag, Vec2 direction, int ring, Vec2 size) {
    const Vec2 edge = vec_along(tag->anchor, direction, tag->clearance + 4 + ring * RING_PITCH);
    const Vec2 shift =
        vec(clamp(direction.x * 2, -1, 1) * size.x / 2, clamp(direction.y * 2, -1, 1) * size.y / 2);
    return rect_around(vec_add(edge, shift), size.x, size.y);
}

// Empty when there is none. Blocks before `first_block` do not count.
static Rect best_place(const Labels *labels, const Crowd *crowd, int first_block, const Tag *tag,
                       Vec2 size) {
    const double preferred = vec_angle(tag->side);
    double best = INFINITY;
    Rect place = {0};
    for (int ring = 0; ring < RINGS; ring++)
        for (int turn = 0; turn < TURNS; turn++) {
            const int away = (turn + 1) / 2;
            double cost = away * 0.5 + ring * 2.2;
            if (cost >= best)
                break;
            const Rect box =
                beside(tag, vec_at_angle(preferred + (turn % 2 ? away : -away) * 360.0 / TURNS),
                       ring, size);
            if (!free_from(labels, first_block, rect_inset(box, -3, 0)))
                continue;
            const int crossed = crowd_under(crowd, labels->box, box);
            cost += crossed > 0 ? 14 + crossed * 0.6 : 0;
            if (cost < best) {
                best = cost;
                place = box;
            }
        }
    return place;
}

// On its own side of a moving anchor, sliding along the edge of the box.
static Rect riding_place(const Labels *labels, const Tag *tag, Vec2 size) {
    const Rect room = rect_inset(labels->box, 1, 1);
    Rect box = beside(tag, vec_unit(tag->side), 0, size);
    box.x = clamp(box.x, room.x, rect_right(room) - box.w);
    box.y = clamp(box.y, room.y, rect_bottom(room) - box.h);
    return box;
}

// `first_text` is the first of the blocks that are text, which no label may ever cover.
static void place_tags(Labels *labels, const DrawList *list, const Crowd *drawn, int first_text) {
    bool placed[LABELS_MAX] = {false};
    for (int i = 0; i < labels->tag_count; i++) {
        Tag *tag = &labels->tags[i];
        if (!tag->stays)
            continue;
        const Rect place = best_place(labels, &labels->expected, labels->block_count, tag,
                                      size_of(labels, list, tag));
        labels_expect(labels, place);
        const bool clear = labels->pace == PACE_STILL ? labels_free(labels, place) &&
                                                            !crowd_under(drawn, labels->box, place)
                                                      : free_from(labels, first_text, place);
        placed[i] = clear || labels->pace != PACE_STILL;
        tag->place = clear ? place : (Rect){0};
        labels_block(labels, tag->place);
    }
    for (int quiet = 0; quiet < 2; quiet++)
        for (int i = 0; i < labels->tag_count; i++) {
            Tag *tag = &labels->tags[i];
            if (placed[i] || tag->quiet != quiet)
                continue;
            const Vec2 size = size_of(labels, list, tag);
            tag->place = labels->pace == PACE_MOVING ? riding_place(labels, tag, size)
                                                     : best_place(labels, drawn, 0, tag, size);
            if (!free_from(labels, first_text, tag->place))
                tag->place = (Rect){0};
            labels_block(labels, tag->place);
        }
}

// A label that has had to move away is tied to what it names.
static void draw_leader(DrawList *list, const Tag *tag) {
    const Rect box = tag->place;
    const Vec2 nearest = vec(clamp(tag->anchor.x, box.x, rect_right(box)),
                             clamp(tag->anchor.y, box.y + 3, rect_bottom(box) - 3));
    const Vec2 way = vec_unit(vec_sub(nearest, tag->anchor));
    if (vec_distance(nearest, tag->anchor) > tag->clearance + (FIRST_LED_RING - 0.1) * RING_PITCH)
        draw_line(list, vec_along(tag->anchor, way, tag->clearance), vec_along(nearest, way, -3),
                  pen_solid(1, colour_fade(tag->colour, 0.6)));
}

// Adds the box of each line of text to `boxes`, and returns how many.
static int draw_tag(const Labels *labels, DrawList *list, const Tag *tag, Colour note_colour,
                    Rect *boxes) {
    const Rect box = tag->place;
    const double line = round(labels->size * LEADING);
    const bool left = rect_right(box) <= tag->anchor.x;
    const bool right = box.x >= tag->anchor.x;
    const Align align = left ? ALIGN_RIGHT : right ? ALIGN_LEFT : ALIGN_CENTRE;
    const double x = left ? rect_right(box) : right ? box.x : rect_centre(box).x;
    draw_leader(list, tag);
    boxes[0] = draw_text(list, vec(x, box.y + line / 2), align, title_font(labels, tag),
                         tag->colour, tag->title.text);
    boxes[1] = draw_text(list, vec(x, box.y + line * 1.5), align, note_font(labels),
                         note_colour.a > 0 ? note_colour : tag->colour, tag->note.text);
    for (int i = 0; i < 2; i++)
        boxes[i] = rect_inset(boxes[i], -2, -1.5);
    return tag->note.text[0] ? 2 : 1;
}

void labels_draw(Labels *labels, DrawList *list, Colour note_colour) {
    if (list->muted)
        return;
    Crowd drawn = {0};
    const int first_text = labels->block_count;
    for (int i = labels->first_item; i < list->item_count; i++) {
        const DrawItem *item = &list->items[i];
        if (item->kind == DRAW_POLYLINE)
            crowd_add_line(&drawn, labels->box, list->points + item->first, item->count);
        else if (item->kind == DRAW_TEXT)
            labels_block(labels, item->box);
    }
    place_tags(labels, list, &drawn, first_text);
    Rect boxes[2 * LABELS_MAX];
    int count = 0;
    for (int i = 0; i < labels->tag_count; i++)
        if (labels->tags[i].place.w > 0)
            count += draw_tag(labels, list, &labels->tags[i], note_colour, boxes + count);
    draw_erase_lines(list, boxes, count);
}
