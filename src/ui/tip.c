// Which tip is shown, and where: beside its subject, on the side where it hides the least.
#include "ui/tip.h"

#include "base/memory.h"
#include "base/words/language.h"
#include "draw/paragraph.h"
#include "draw/shape.h"

#include <string.h>

static const double DELAY = 0.6;
static const double MARGIN = 6, STAND_OFF = 8;

typedef enum Side { SIDE_BELOW, SIDE_ABOVE, SIDE_RIGHT, SIDE_LEFT, SIDE_COUNT } Side;

static double area(Rect box) {
    return box.w * box.h;
}

static Name note_at_pointer(const Ui *ui) {
    const Note *best = NULL;
    for (int i = 0; i < ui->tips.before.count; i++) {
        const Note *note = &ui->tips.before.at[i];
        if (rect_has(note->box, ui->input.pointer) && (!best || area(note->box) < area(best->box)))
            best = note;
    }
    for (int i = 0; best && i < ui->before.count; i++) {
        const Control *control = &ui->before.at[i];
        if (name_is(&ui->hot, control->name.text) && control->explained &&
            area(control->box) <= area(best->box))
            best = NULL;
    }
    return best ? best->name : name_of("");
}

static int first_named(const Notes *notes, const char *name) {
    for (int i = 0; i < notes->count; i++)
        if (name_is(&notes->at[i].name, name))
            return i;
    return -1;
}

// A term that is on the screen twice is visited once.
static void move_tour(Tips *tips, int direction) {
    const Notes *notes = &tips->before;
    int at = first_named(notes, tips->toured.text);
    if (at < 0 && direction < 0)
        at = 0;
    for (int tries = 0; tries < notes->count; tries++) {
        at = (at + direction + notes->count) % notes->count;
        if (first_named(notes, notes->at[at].name.text) == at) {
            tips->toured = notes->at[at].name;
            return;
        }
    }
}

static void follow_tour(Ui *ui) {
    Tips *tips = &ui->tips;
    if (ui_take_key(ui, KEY_TAB))
        move_tour(tips, ui->input.shift ? -1 : 1);
    else if (ui_take_key(ui, KEY_RIGHT) || ui_take_key(ui, KEY_DOWN))
        move_tour(tips, 1);
    else if (ui_take_key(ui, KEY_LEFT) || ui_take_key(ui, KEY_UP))
        move_tour(tips, -1);
    else if (ui_take_key(ui, KEY_ESCAPE) || ui->input.pressed ||
             first_named(&tips->before, tips->toured.text) < 0)
        tips->toured = name_of("");
}

void ui_tour(Ui *ui) {
    ui_focus(ui, "");
    if (ui->tips.notes.count > 0)
        ui->tips.toured = ui->tips.notes.at[0].name;
}

void tips_begin(Ui *ui) {
    Tips *tips = &ui->tips;
    const Notes spare = tips->before;
    tips->before = tips->notes;
    tips->notes = spare;
    tips->notes.count = 0;
    tips->text.text[0] = '\0';
    const Name pointed = note_at_pointer(ui);
    // A press starts the wait afresh, for a finger has no hover.
    if (strcmp(pointed.text, tips->pointed.text) != 0 || ui->input.pressed)
        tips->pointed_since = ui->input.now;
    // What comes to lie under a pointer that was left after a click has not been asked about.
    const bool left = ui->input.released ||
                      (!ui->input.pressed && vec_distance(tips->left_at, ui->input.pointer) == 0);
    tips->left_at = left ? ui->input.pointer : vec(0, 0);
    if (left || (ui_dragging(ui) && ui->travelled))
        tips->pointed_since = INFINITY;
    tips->pointed = pointed;
    if (tips->toured.text[0])
        follow_tour(ui);
}

void tips_show(Ui *ui, const char *name, Rect subject, const char *text) {
    ui->tips.text = sentence("%s", text);
    ui->tips.about = name_of(name);
    ui->tips.subject = subject;
    ui->inquired |= ui->input.touching && ui_dragging(ui) && !ui_editing(ui);
}

static bool has_rested(Ui *ui, double since) {
    if (ui->input.now < since + DELAY)
        ui->wake_at = fmin(ui->wake_at, since + DELAY);
    return ui->input.now >= since + DELAY && !ui->tips.toured.text[0];
}

bool ui_word_tip(Ui *ui, const char *text) {
    if (text)
        ui->tips.text = sentence("%s", text);
    return text != NULL;
}

bool ui_tip_is_due(Ui *ui) {
    Control *control = &ui->controls.at[ui->controls.count - 1];
    const char *name = control->name.text;
    control->explained = true;
    const bool pointed = name_is(&ui->hot, name) && !ui->tips.pointed.text[0];
    const bool due = (pointed && has_rested(ui, ui->tips.pointed_since)) ||
                     (name_is(&ui->focus, name) && has_rested(ui, ui->tips.focused_since));
    if (due)
        tips_show(ui, name, control->box, "");
    return due;
}

bool ui_note_is_due(Ui *ui, const char *name, Rect box) {
    Tips *tips = &ui->tips;
    const Rect seen = rect_common(box, draw_clip(ui->list));
    if (!(area(seen) > 0) || !rect_overlaps(box, seen))
        return false;
    const bool toured = name_is(&tips->toured, name) && first_named(&tips->notes, name) < 0;
    GROW(tips->notes.at, tips->notes.capacity, tips->notes.count + 1);
    tips->notes.at[tips->notes.count++] = (Note){name_of(name), seen};
    const bool shown =
        toured || (name_is(&tips->pointed, name) && rect_has(seen, ui->input.pointer) &&
                   has_rested(ui, tips->pointed_since));
    if (shown)
        tips_show(ui, name, seen, "");
    return shown;
}

void ui_allow_long_press(Ui *ui) {
    ui->inquired |= ui->input.touching && has_rested(ui, ui->tips.pointed_since);
}

void ui_hide_tip(Ui *ui) {
    ui->tips.pointed_since = ui->tips.focused_since = INFINITY;
}

static Rect place(const DrawList *list, Rect subject, Vec2 size, Side side) {
    Rect box = rect_around(rect_centre(subject), size.x, size.y);
    if (side == SIDE_BELOW)
        box.y = rect_bottom(subject) + STAND_OFF;
    else if (side == SIDE_ABOVE)
        box.y = subject.y - STAND_OFF - size.y;
    else if (side == SIDE_RIGHT)
        box.x = rect_right(subject) + STAND_OFF;
    else
        box.x = subject.x - STAND_OFF - size.x;
    box.x = round(fmax(MARGIN, fmin(box.x, list->size.x - size.x - MARGIN)));
    box.y = round(fmax(MARGIN, fmin(box.y, list->size.y - size.y - MARGIN)));
    return box;
}

// Roughly the area of text and lines under the box. Hairlines, such as a grid, do not count.
// Text in the same line as the subject counts for most, since the tip is about it.
static double hidden_by(const DrawList *list, Rect box, Rect subject) {
    double hidden = 0;
    for (int i = 0; i < list->item_count; i++) {
        const DrawItem *item = &list->items[i];
        if (item->kind == DRAW_TEXT)
            hidden +=
                area(rect_common(item->box, box)) *
                (fabs(rect_centre(item->box).y - rect_centre(subject).y) < item->box.h / 2 ? 20
                                                                                           : 1);
        for (int k = 1; item->kind == DRAW_POLYLINE && item->width > 1 && k < item->count; k++) {
            const Vec2 a = list->points[item->first + k - 1];
            const Vec2 b = list->points[item->first + k];
            const Rect span = rect_around(vec_scale(vec_add(a, b), 0.5), fabs(a.x - b.x) + 1,
                                          fabs(a.y - b.y) + 1);
            const Rect under = rect_common(span, box);
            hidden += area(under) > 0 ? 10 * hypot(under.w, under.h) : 0;
        }
    }
    return hidden;
}

static Side best_side(const DrawList *list, Rect subject, Vec2 size, bool touching) {
    Side best = SIDE_BELOW;
    double least = INFINITY;
    for (Side side = 0; side < SIDE_COUNT; side++) {
        const Rect box = place(list, subject, size, side);
        // A hand hides what is under the finger.
        const double cost = hidden_by(list, box, subject) +
                            (touching && side == SIDE_BELOW ? area(box) : 0) +
                            1000 * area(rect_common(box, subject));
        if (cost < least) {
            least = cost;
            best = side;
        }
    }
    return best;
}

void tips_end(Ui *ui) {
    Tips *tips = &ui->tips;
    DrawList *list = ui->list;
    if (!tips->text.text[0])
        tips->placed = name_of("");
    if (!tips->text.text[0] || list->muted)
        return;
    const bool touring = tips->toured.text[0];
    const Sentence text =
        touring ? sentence("%s\n%s", tips->text.text, tr("Tab for the next, Esc to stop."))
                : tips->text;
    const Font font = font_regular(14);
    const double width =
        fmin(fmin(300, list->size.x - 40), draw_text_width(list, font, text.text) + 1);
    const Vec2 size = vec(width + 24, paragraph_height(list, font, text.text, width) + 16);
    if (!name_is(&tips->placed, tips->about.text))
        tips->side = (int)best_side(list, tips->subject, size, ui->input.touching);
    tips->placed = tips->about;
    const Rect box = place(list, tips->subject, size, (Side)tips->side);
    if (touring)
        draw_frame(list, rect_inset(tips->subject, -4, -3), 6, 2, ui->theme->ink);
    draw_box(list, box, 8, ui->theme->ink);
    draw_paragraph(list, rect_inset(box, 12, 8), font, ui->theme->panel, text.text);
}
