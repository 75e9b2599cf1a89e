#include "tests/support/audit.h"

#include "base/memory.h"

#include <ctype.h>
#include <string.h>

// A card, a tip or a notice: an opaque box with rounded corners.
static bool is_cover(const DrawItem *item) {
    return item->kind == DRAW_FILL && item->colour.a == 255 && item->count == 24;
}

bool audit_visible(const DrawList *list, int item) {
    for (int i = item + 1; i < list->item_count; i++)
        if (is_cover(&list->items[i]) && draw_bounds(list, &list->items[i]).h > 29 &&
            rect_overlaps(draw_bounds(list, &list->items[i]), list->items[item].box))
            return false;
    return true;
}

void audit_texts(const DrawList *list, Text *texts) {
    for (int i = 0; i < list->item_count; i++)
        if (list->items[i].kind == DRAW_TEXT && audit_visible(list, i))
            text_add(texts, "%s\n", list->letters + list->items[i].first);
}

bool audit_shows(const DrawList *list, const char *text) {
    Text texts = {0};
    audit_texts(list, &texts);
    for (int i = 0; i < texts.length; i++)
        if (texts.bytes[i] == '\n')
            texts.bytes[i] = ' ';
    const bool shown = strstr(text_string(&texts), text) != NULL;
    text_free(&texts);
    return shown;
}

static bool has_word(const char *text, const char *word) {
    for (const char *at = strstr(text, word); at; at = strstr(at + 1, word))
        if ((at == text || !isalpha((unsigned char)at[-1])) &&
            !isalpha((unsigned char)at[strlen(word)]))
            return true;
    return false;
}

static const char *flaw_of(const char *text, Rect box, Rect clip) {
    const size_t length = strlen(text);
    if (has_word(text, "nan") || has_word(text, "inf") || strstr(text, "(null)"))
        return "not a number";
    if (length >= strlen("…") && strcmp(text + length - strlen("…"), "…") == 0)
        return "cut short";
    return box.x < clip.x - 0.5 || rect_right(box) > rect_right(clip) + 0.5 ? "clipped" : NULL;
}

int audit_flaws(const DrawList *list, Text *report) {
    int flaws = 0;
    for (int i = 0; i < list->point_count; i++) {
        if (!vec_finite(list->points[i])) {
            text_add(report, "a point is not finite\n");
            flaws++;
        }
    }
    Rect *seen = NEW(Rect, list->item_count);
    Rect clip = rect(0, 0, list->size.x, list->size.y);
    for (int i = 0; i < list->item_count; i++) {
        const DrawItem *item = &list->items[i];
        if (item->kind == DRAW_CLIP)
            clip = item->box;
        if (item->kind != DRAW_TEXT || !audit_visible(list, i))
            continue;
        const char *text = list->letters + item->first;
        const char *flaw = flaw_of(text, item->box, clip);
        if (flaw) {
            text_add(report, "%s: \"%s\"\n", flaw, text);
            flaws++;
        }
        seen[i] = rect_inset(rect_common(item->box, clip), 0.25, 1);
        for (int j = 0; j < i && seen[i].h > 0; j++) {
            if (seen[j].h > 0 && rect_overlaps(seen[i], seen[j])) {
                text_add(report, "overlap: \"%s\" and \"%s\"\n", text,
                         list->letters + list->items[j].first);
                flaws++;
            }
        }
    }
    free(seen);
    return flaws;
}

bool audit_uses_colour(const DrawList *list, Colour colour) {
    for (int i = 0; i < list->item_count; i++)
        if (memcmp(&list->items[i].colour, &colour, sizeof colour) == 0)
            return true;
    return false;
}

// A ship, a disc, a diamond, an arrow's head, or a stroke of a cross.
static bool is_mark(const DrawList *list, const DrawItem *item) {
    const bool stroke = item->kind == DRAW_POLYLINE && item->width >= 2 && item->count == 2;
    if ((item->kind != DRAW_FILL && !stroke) || item->colour.a < 255)
        return false;
    const Rect box = draw_bounds(list, item);
    return fmin(box.w, box.h) >= 6 && fmax(box.w, box.h) <= (stroke ? 12 : 27);
}

int audit_marks(const DrawList *list, Text *report) {
    Rect *marks = NEW(Rect, list->item_count);
    for (int i = 0; i < list->item_count; i++)
        if (is_mark(list, &list->items[i]))
            marks[i] = draw_bounds(list, &list->items[i]);
    int flaws = 0;
    Rect clip = rect(0, 0, list->size.x, list->size.y);
    for (int i = 0; i < list->item_count; i++) {
        const DrawItem *item = &list->items[i];
        if (item->kind == DRAW_CLIP)
            clip = item->box;
        const bool note = item->layer && strcmp(item->layer, "notes") == 0;
        if (item->kind != DRAW_TEXT || note || !audit_visible(list, i))
            continue;
        // The letters leave room above and below in their box.
        const Rect letters = rect_inset(rect_common(item->box, clip), 1, item->box.h * 0.2);
        int ground = 0;
        for (int k = 0; k < i; k++)
            if (list->items[k].kind == DRAW_FILL && list->items[k].colour.a == 255 &&
                rect_holds(draw_bounds(list, &list->items[k]), letters))
                ground = k + 1;
        for (int k = ground; k < list->item_count && letters.h > 0; k++) {
            if (marks[k].w == 0 || !rect_overlaps(rect_inset(marks[k], 1, 1), letters))
                continue;
            text_add(report, "a mark at (%.0f, %.0f) overlaps \"%s\"\n", rect_centre(marks[k]).x,
                     rect_centre(marks[k]).y, list->letters + item->first);
            flaws++;
            break;
        }
    }
    free(marks);
    return flaws;
}
