#include "draw/labels.h"

#include "draw/clip.h"
#include "draw/erase.h"
#include "draw/held_labels.h"
#include "draw/paragraph.h"
#include "draw/shape.h"
#include "draw/theme.h"

#include <string.h>

enum { MORE_ROUNDS = 3, FIRST_LED_RING = 2, CARD_PLACES = 9, MOST_MARKS = 160 };
enum { LINE_WEIGHT = 1, BOX_WEIGHT = 20, FAINT = 128, NO_PLACE_COST = 2000, BLOCKED_COST = 100000 };
static const double USUAL_SIZE = 14;
static const double LEADING = 1.27;
static const double RING_PITCH = 13;
static const double CARD_MARGIN = 7;
static const double LARGEST_MARK = 32, LEAST_SHIP = 10;
// Of an author's words, in sizes of their type.
static const double WIDEST_LINE = 20;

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
    return clamp(box.w / CROWD_COLUMNS, clamp(box.h / CROWD_ROWS, 5, INFINITY), INFINITY);
}

static Cells cells_under(Rect whole, Rect box) {
    const double cell = cell_size(whole);
    return (Cells){(int)clamp((box.x - whole.x) / cell, 0, CROWD_COLUMNS - 1),
                   (int)clamp((rect_right(box) - whole.x) / cell, 0, CROWD_COLUMNS - 1),
                   (int)clamp((box.y - whole.y) / cell, 0, CROWD_ROWS - 1),
                   (int)clamp((rect_bottom(box) - whole.y) / cell, 0, CROWD_ROWS - 1)};
}

static void crowd_add_line(Crowd *crowd, Rect whole, const Vec2 *points, int count,
                           uint8_t weight) {
    const double scale = 1 / cell_size(whole);
    for (int i = 0; i < max_int(count - 1, min_int(count, 1)); i++) {
        Vec2 from = points[i], to = points[min_int(i + 1, count - 1)];
        if (!(rect_has(whole, from) && rect_has(whole, to)) && !clip_segment(whole, &from, &to))
            continue;
        const Vec2 start = vec_scale(vec(from.x - whole.x, from.y - whole.y), scale);
        const Vec2 span = vec_scale(vec_sub(to, from), scale);
        const int parts = 1 + (int)(fabs(span.x) + fabs(span.y));
        const Vec2 step = vec_scale(span, 1.0 / parts);
        for (int k = 0; k <= parts; k++) {
            const Vec2 p = vec_along(start, step, k);
            crowd->weight[clamp_int((int)p.y, 0, CROWD_ROWS - 1)]
                         [clamp_int((int)p.x, 0, CROWD_COLUMNS - 1)] |= weight;
        }
    }
}

typedef struct Cover {
    int weight, faint;
} Cover;

static Cover crowd_under(const Crowd *crowd, Rect whole, Rect box) {
    const Cells cells = cells_under(whole, box);
    Cover cover = {0};
    // Eight cells at a time, since most are empty.
    for (int row = cells.top; row <= cells.bottom; row++)
        for (int column = cells.left; column <= cells.right; column += 8) {
            const uint8_t *weights = &crowd->weight[row][column];
            const int count = min_int(8, cells.right + 1 - column);
            uint64_t any = 1;
            if (column + 8 <= CROWD_COLUMNS)
                memcpy(&any, weights, sizeof any);
            for (int i = 0; any && i < count; i++) {
                cover.weight += weights[i] % FAINT;
                cover.faint += weights[i] / FAINT;
            }
        }
    return cover;
}

int labels_crowding(const Labels *labels, Rect box) {
    return crowd_under(&labels->expected, labels->box, box).weight;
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
    crowd_add_line(&labels->expected, labels->box, points, count, LINE_WEIGHT);
}

void labels_expect_faint_line(Labels *labels, const Vec2 *points, int count) {
    crowd_add_line(&labels->expected, labels->box, points, count, FAINT);
}

Rect labels_card_place(const Labels *labels, Vec2 size, Vec2 near) {
    const Rect room = rect_inset(labels->box, CARD_MARGIN, CARD_MARGIN);
    const int last = CARD_PLACES - 1;
    size = vec(fmin(size.x, room.w), fmin(size.y, room.h));
    Rect best = {0};
    double least = INFINITY;
    for (int row = 0; row <= last; row++)
        for (int column = 0; column <= last; column += row % last == 0 ? 1 : last) {
            const Rect box = rect(round(room.x + (room.w - size.x) * column / last),
                                  round(room.y + (room.h - size.y) * row / last), size.x, size.y);
            const Cover cover =
                crowd_under(&labels->expected, labels->box, rect_inset(box, -2, -2));
            const double cost = cover.weight + (cover.faint > 0 ? 0.05 : 0) +
                                vec_distance(rect_centre(box), near) / (room.w + room.h + 1) +
                                (free_from(labels, 0, box) ? 0 : BLOCKED_COST);
            if (!(cost >= least)) {
                least = cost;
                best = box;
            }
        }
    return best;
}

Rect labels_claim(Labels *labels, Vec2 size, Vec2 near) {
    const Rect best = labels_card_place(labels, size, near);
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

typedef struct TagLine {
    Sentence words;
    Font font;
    double height;
    bool second; // it is of the note, or follows an author's newline
    int next;    // where the next line starts in an author's words
} TagLine;

// The line after this one, or the first after one of all zeros. Past the last it has no height.
static TagLine line_after(const Labels *labels, const DrawList *list, const Tag *tag,
                          const TagLine *before) {
    const bool first = before->height == 0;
    const bool second =
        !first && (!tag->words || before->second || tag->words[before->next - 1] == '\n');
    const Font font = second ? note_font(labels) : title_font(labels, tag);
    const char *text = tag->words       ? tag->words + before->next
                       : first          ? tag->title.text
                       : before->second ? ""
                                        : tag->note.text;
    if (!first && !*text)
        return (TagLine){.height = 0};
    const double widest = fmin(WIDEST_LINE * labels->size, labels->box.w * 0.55);
    const TextLine line =
        tag->words ? paragraph_line(list, font, text, widest) : (TextLine){(int)strlen(text), 0};
    const double more = paragraph_line_height(list, font, text, line.length) -
                        paragraph_leading(draw_font(list, font));
    return (TagLine){sentence("%.*s", line.length, text), font,
                     round(labels->size * LEADING) + more, second, before->next + line.next};
}

static TagLine first_line(const Labels *labels, const DrawList *list, const Tag *tag) {
    static const TagLine none = {.height = 0};
    return line_after(labels, list, tag, &none);
}

static Vec2 size_of(const Labels *labels, const DrawList *list, const Tag *tag) {
    Vec2 size = {0, 0};
    for (TagLine line = first_line(labels, list, tag); line.height > 0;
         line = line_after(labels, list, tag, &line))
        size = vec(fmax(size.x, draw_text_width(list, line.font, line.words.text)),
                   size.y + line.height);
    return size;
}

// A box of this size that just clears a circle about the anchor, in the given direction.
static Rect beside(const Tag *tag, Vec2 direction, int ring, Vec2 size) {
    const Vec2 edge = vec_along(tag->anchor, direction, tag->clearance + 4 + ring * RING_PITCH);
    const Vec2 shift =
        vec(clamp(direction.x * 2, -1, 1) * size.x / 2, clamp(direction.y * 2, -1, 1) * size.y / 2);
    return rect_around(vec_add(edge, shift), size.x, size.y);
}

static Vec2 nearest_in(Rect box, Vec2 point) {
    return vec(clamp(point.x, box.x, rect_right(box)), clamp(point.y, box.y, rect_bottom(box)));
}

static double gap_to(Rect box, const Tag *tag) {
    return vec_distance(nearest_in(box, tag->anchor), tag->anchor) - tag->clearance;
}

// For how easily a label here would be read as another thing's, or as part of another label.
static double muddle(const Labels *labels, const Tag *tag, Rect box) {
    const double own = gap_to(box, tag);
    double cost = 0, mistaken = 0;
    for (int i = 0; i < labels->tag_count; i++) {
        const Tag *other = &labels->tags[i];
        if (other == tag)
            continue;
        if (vec_distance(other->anchor, tag->anchor) > 12)
            mistaken = fmax(mistaken, gap_to(box, other) < own - 4 ? 4
                                      : vec_distance(rect_centre(box), other->anchor) <
                                              vec_distance(rect_centre(box), tag->anchor) - 8
                                          ? 1.5
                                          : 0);
        if (other->place.w == 0)
            continue;
        Vec2 from = tag->anchor, to = nearest_in(box, from);
        cost += rect_overlaps(rect_inset(box, -14, -7), other->place) ? 2 : 0;
        cost += rect_overlaps(rect_inset(box, -8, 0), other->place) ? 3 : 0;
        cost += own > RING_PITCH && clip_segment(other->place, &from, &to) ? 10 : 0;
    }
    return cost + mistaken;
}

typedef struct Placing {
    Rect box; // empty when there is none
    double cost;
} Placing;

// With `crowd` the expected one, nothing that belongs to one moment counts.
static Placing best_place(const Labels *labels, const Crowd *crowd, const Tag *tag, Vec2 size) {
    const bool lasting = crowd == &labels->expected;
    const double preferred = vec_angle(tag->side);
    Placing best = {.cost = NO_PLACE_COST};
    for (int ring = 0; ring < LABEL_RINGS; ring++)
        for (int turn = 0; turn < LABEL_TURNS; turn++) {
            const int away = (turn + 1) / 2;
            double cost = away * 0.3 + ring * 2.2;
            if (cost >= best.cost)
                break;
            const Rect box = beside(
                tag, vec_at_angle(preferred + (turn % 2 ? away : -away) * 360.0 / LABEL_TURNS),
                ring, size);
            if (!free_from(labels, lasting ? labels->block_count : 0, rect_inset(box, -3, 0)))
                continue;
            const Cover cover = crowd_under(crowd, labels->box, rect_inset(box, -1, 0));
            cost += (cover.weight > 0 ? 14 + cover.weight * 0.6 : 0) + (cover.faint > 0 ? 4 : 0);
            cost += lasting || cost >= best.cost ? 0 : muddle(labels, tag, box);
            if (cost < best.cost)
                best = (Placing){box, cost};
        }
    return best;
}

// On its own side of a moving anchor, or where its author put it, sliding along the edge of the
// box.
static Rect riding_place(const Labels *labels, const Tag *tag, Vec2 size) {
    const Rect room = rect_inset(labels->box, 1, 1);
    Rect box = beside(tag, vec_unit(tag->side), 0, size);
    box.x = clamp(box.x + tag->shift.x, room.x, rect_right(room) - box.w);
    box.y = clamp(box.y + tag->shift.y, room.y, rect_bottom(room) - box.h);
    return box;
}

typedef struct Queue {
    Tag *at[LABELS_MAX];
    int count;
} Queue;

// Whether the box covers a thing, as large as a ship, that another label in the queue names.
static bool covers_ship(const Queue *queue, const Tag *tag, Rect box) {
    for (int i = 0; i < queue->count; i++)
        if (queue->at[i] != tag && queue->at[i]->clearance >= LEAST_SHIP &&
            gap_to(box, queue->at[i]) < 0)
            return true;
    return false;
}

typedef struct Round {
    double cost;
    int worst; // in the queue
} Round;

// Each in its turn takes the best place that is left.
static Round place_in_turn(Labels *labels, const DrawList *list, const Crowd *drawn,
                           const Queue *queue, int first_block) {
    Round round = {0};
    double most = 0;
    labels->block_count = first_block;
    for (int i = 0; i < queue->count; i++)
        queue->at[i]->place = (Rect){0};
    for (int i = 0; i < queue->count; i++) {
        Tag *tag = queue->at[i];
        const Placing placing = best_place(labels, drawn, tag, size_of(labels, list, tag));
        const double cost = placing.cost * (tag->quiet ? 0.6 : 1);
        tag->place = placing.box;
        labels_block(labels, tag->place);
        round.cost += cost;
        if (cost > most) {
            most = cost;
            round.worst = i;
        }
    }
    return round;
}

// The label that fares worst chooses first in the next round, and the best round stands.
static void settle(Labels *labels, const DrawList *list, const Crowd *drawn, Queue queue) {
    const int first_block = labels->block_count;
    Round round = place_in_turn(labels, list, drawn, &queue, first_block);
    Queue best = queue;
    double least = round.cost;
    for (int i = 0; i < MORE_ROUNDS && round.worst > 0 && least > 1.5 * queue.count; i++) {
        Tag *worst = queue.at[round.worst];
        for (int k = round.worst; k > 0; k--)
            queue.at[k] = queue.at[k - 1];
        queue.at[0] = worst;
        round = place_in_turn(labels, list, drawn, &queue, first_block);
        if (round.cost < least) {
            least = round.cost;
            best = queue;
        }
    }
    if (round.cost > least)
        place_in_turn(labels, list, drawn, &best, first_block);
}

// In a sweep, a place that other text takes in any picture is worse than one that lines cross.
static void place_held(Labels *labels, const DrawList *list, const Crowd *drawn, Tag *tag,
                       int first_text) {
    HeldLabel *known = held_label_find(list->held_labels, labels, tag);
    const Vec2 size = size_of(labels, list, tag);
    double least = INFINITY;
    tag->place = (Rect){0};
    for (int place = 0; place < LABEL_PLACES; place++) {
        const int ring = place / LABEL_TURNS;
        const double angle = 360.0 * (place % LABEL_TURNS) / LABEL_TURNS;
        const Rect box = beside(tag, vec_at_angle(angle), ring, size),
                   room = rect_inset(box, -3, 0);
        const int crowding = crowd_under(drawn, labels->box, room).weight;
        const double own = fabs(angle_wrap(angle - vec_angle(tag->side))) / 75 + ring * 3 +
                           (crowding > 0 ? 8 + crowding * 0.4 : 0) + muddle(labels, tag, box) +
                           (labels_free(labels, room) ? 0 : 40) +
                           (free_from(labels, first_text, rect_inset(room, -4, -3)) ? 0 : 200);
        if (known && list->held_labels->gathering)
            known->gathered[place] += own;
        const double cost = known && known->settled ? known->costs[place] : own;
        if (cost < least && free_from(labels, first_text, room)) {
            least = cost;
            tag->place = box;
        }
    }
    labels_block(labels, tag->place);
}

// The blocks from `first_mark` are the marks that were drawn, which a label covers only in passing.
// Those from `first_text` are text, which no label may ever cover.
static void place_tags(Labels *labels, const DrawList *list, const Crowd *drawn, int first_mark,
                       int first_text) {
    bool placed[LABELS_MAX] = {false};
    for (int i = 0; i < labels->tag_count; i++) {
        Tag *tag = &labels->tags[i];
        const Vec2 size = size_of(labels, list, tag);
        tag->home = rect_centre(beside(tag, vec_unit(tag->side), 0, size));
        placed[i] = vec_length(tag->shift) > 0;
        if (!placed[i])
            continue;
        tag->place = riding_place(labels, tag, size);
        labels_expect(labels, tag->place);
        labels_block(labels, tag->place);
    }
    for (int i = 0; i < labels->tag_count; i++) {
        Tag *tag = &labels->tags[i];
        if (!tag->stays || placed[i])
            continue;
        const Rect place =
            best_place(labels, &labels->expected, tag, size_of(labels, list, tag)).box;
        labels_expect(labels, place);
        const bool clear =
            labels->pace == PACE_STILL
                ? labels_free(labels, place) &&
                      crowd_under(drawn, labels->box, place).weight == 0 &&
                      muddle(labels, tag, place) == 0
                : free_from(labels, labels->pace == PACE_PAUSING ? first_mark : first_text, place);
        placed[i] = clear || labels->pace == PACE_MOVING ||
                    (labels->pace == PACE_PAUSING && !free_from(labels, first_text, place));
        tag->place = clear ? place : (Rect){0};
        labels_block(labels, tag->place);
    }
    Queue queue = {0};
    for (int quiet = 0; quiet < 2; quiet++)
        for (int i = 0; i < labels->tag_count; i++)
            if (!placed[i] && labels->tags[i].quiet == quiet)
                queue.at[queue.count++] = &labels->tags[i];
    if (list->held_labels) {
        for (int i = 0; i < queue.count; i++)
            place_held(labels, list, drawn, queue.at[i], first_text);
        return;
    }
    if (labels->pace != PACE_MOVING) {
        settle(labels, list, drawn, queue);
        return;
    }
    for (int i = 0; i < queue.count; i++) {
        const Rect place = riding_place(labels, queue.at[i], size_of(labels, list, queue.at[i]));
        queue.at[i]->place =
            free_from(labels, first_text, place) && !covers_ship(&queue, queue.at[i], place)
                ? place
                : (Rect){0};
        labels_block(labels, queue.at[i]->place);
    }
}

// The nearest place in the whole box that is free, or at least free of text.
static Rect far_place(const Labels *labels, const Crowd *drawn, const Tag *tag, Vec2 size,
                      int first_text) {
    enum { PARTS = 24 };
    const Rect room = rect_inset(labels->box, 4, 1);
    Placing best = {riding_place(labels, tag, size), INFINITY};
    for (int row = 0; row <= PARTS; row++)
        for (int column = 0; column <= PARTS; column++) {
            const Rect box = rect(room.x + (room.w - size.x) * column / PARTS,
                                  room.y + (room.h - size.y) * row / PARTS, size.x, size.y);
            if (!free_from(labels, first_text, rect_inset(box, -3, 0)))
                continue;
            const double cost = fabs(gap_to(box, tag)) +
                                crowd_under(drawn, labels->box, box).weight +
                                (labels_free(labels, box) ? 0 : NO_PLACE_COST);
            if (cost < best.cost)
                best = (Placing){box, cost};
        }
    return best.box;
}

// An author's words that have found no place take one, from built-in labels if they must.
static void place_own_words(Labels *labels, const DrawList *list, const Crowd *drawn,
                            int first_text) {
    for (int i = 0; i < labels->tag_count; i++) {
        Tag *tag = &labels->tags[i];
        if (!tag->words || tag->place.w > 0)
            continue;
        const Vec2 size = size_of(labels, list, tag);
        tag->place = labels->pace == PACE_MOVING ? riding_place(labels, tag, size)
                                                 : far_place(labels, drawn, tag, size, first_text);
        labels_block(labels, tag->place);
        for (int k = 0; k < labels->tag_count; k++)
            if (!labels->tags[k].words && rect_overlaps(labels->tags[k].place, tag->place))
                labels->tags[k].place = (Rect){0};
    }
}

// A label that has had to move away is tied to what it names.
static void draw_leader(DrawList *list, const Tag *tag) {
    const Rect box = tag->place;
    const Vec2 nearest = vec(clamp(tag->anchor.x, box.x, rect_right(box)),
                             clamp(tag->anchor.y, box.y + 3, rect_bottom(box) - 3));
    const Vec2 way = vec_unit(vec_sub(nearest, tag->anchor));
    if (!tag->loose &&
        vec_distance(nearest, tag->anchor) > tag->clearance + (FIRST_LED_RING - 0.1) * RING_PITCH)
        draw_line(list, vec_along(tag->anchor, way, tag->clearance), vec_along(nearest, way, -3),
                  pen_solid(1, colour_fade(tag->colour, 0.6)));
}

// Adds the box of the first line to `boxes`, and one for any others, and returns how many.
static int draw_tag(const Labels *labels, DrawList *list, const Tag *tag, Colour note_colour,
                    Rect *boxes) {
    const Rect box = tag->place;
    const bool left = rect_right(box) <= tag->anchor.x;
    const bool right = box.x >= tag->anchor.x;
    const Align align = left ? ALIGN_RIGHT : right ? ALIGN_LEFT : ALIGN_CENTRE;
    const double x = left ? rect_right(box) : right ? box.x : rect_centre(box).x;
    int count = 0;
    double top = box.y;
    for (TagLine line = first_line(labels, list, tag); line.height > 0;
         line = line_after(labels, list, tag, &line)) {
        const Rect letters =
            rect_inset(draw_text(list, vec(x, top + line.height / 2), align, line.font,
                                 line.second && note_colour.a > 0 ? note_colour : tag->colour,
                                 line.words.text),
                       -2, -1.5 - (line.height - round(labels->size * LEADING)) / 2);
        if (count < 2)
            boxes[count++] = letters;
        else
            boxes[1] = rect_union(boxes[1], letters);
        top += line.height;
    }
    return count;
}

// Blocks each small solid shape, such as a ship, a dot or an arrow's head. The uppermost come
// first, in case there are too many.
static void block_marks(Labels *labels, const DrawList *list) {
    const int most = min_int(labels->block_count + MOST_MARKS, LABELS_MAX_BLOCKS - MOST_MARKS);
    for (int i = list->item_count - 1; i >= labels->first_item && labels->block_count < most; i--) {
        const DrawItem *item = &list->items[i];
        if (item->kind != DRAW_FILL || item->colour.a < UINT8_MAX)
            continue;
        const Rect box = draw_bounds(list, item);
        if (fmax(box.w, box.h) <= LARGEST_MARK)
            labels_block(labels, rect_inset(box, 1, 1));
    }
}

void labels_draw(Labels *labels, DrawList *list, Colour note_colour) {
    if (list->muted)
        return;
    // In a sweep any anchor may move.
    for (int i = 0; i < labels->tag_count && list->held_labels; i++)
        labels->tags[i].stays = false;
    Crowd drawn = {0};
    const int first_mark = labels->block_count;
    block_marks(labels, list);
    const int first_text = labels->block_count;
    for (int i = labels->first_item; i < list->item_count; i++) {
        const DrawItem *item = &list->items[i];
        if (item->kind == DRAW_POLYLINE)
            crowd_add_line(&drawn, labels->box, list->points + item->first, item->count,
                           LINE_WEIGHT);
        else if (item->kind == DRAW_TEXT)
            labels_block(labels, item->box);
    }
    place_tags(labels, list, &drawn, first_mark, first_text);
    place_own_words(labels, list, &drawn, first_text);
    // The lines are cut before the text is drawn, since a formula has lines of its own.
    Rect boxes[2 * LABELS_MAX];
    int count = 0;
    for (int i = 0; i < labels->tag_count; i++) {
        if (labels->tags[i].place.w <= 0)
            continue;
        draw_leader(list, &labels->tags[i]);
        list->muted = true;
        count += draw_tag(labels, list, &labels->tags[i], note_colour, boxes + count);
        list->muted = false;
    }
    draw_erase_lines(list, boxes, count);
    for (int i = 0; i < labels->tag_count; i++)
        if (labels->tags[i].place.w > 0)
            draw_tag(labels, list, &labels->tags[i], note_colour, boxes);
}
