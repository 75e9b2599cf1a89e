#include "ui/field.h"

#include "base/utf8.h"
#include "base/words/words.h"
#include "draw/paragraph.h"
#include "draw/shape.h"
#include "ui/edit.h"
#include "ui/tip.h"

#include <string.h>

// How the text being edited lies in its box.
typedef struct TextBox {
    DrawList *list;
    const char *text;
    Font font;
    bool wraps;
    Rect box;    // inside the padding
    Vec2 origin; // of the first line's top left corner, once scrolled
    double leading;
} TextBox;

static double span(const TextBox *text_box, int from, int to) {
    return text_box->list->measure->width(text_box->list->measure, text_box->font,
                                          text_box->text + from, to - from);
}

static TextLine line_from(const TextBox *text_box, int start) {
    const int rest = (int)strlen(text_box->text + start);
    return text_box->wraps ? paragraph_line(text_box->list, text_box->font, text_box->text + start,
                                            text_box->box.w)
                           : (TextLine){rest, rest};
}

static bool is_last(const TextBox *text_box, int start, TextLine line) {
    return !text_box->text[start + line.next] &&
           (line.next == 0 || text_box->text[start + line.next - 1] != '\n');
}

// Relative to the origin.
static Vec2 place_of(const TextBox *text_box, int caret) {
    for (int start = 0, row = 0;; row++) {
        const TextLine line = line_from(text_box, start);
        if (caret < start + line.next || is_last(text_box, start, line))
            return vec(span(text_box, start, caret), row * text_box->leading);
        start += line.next;
    }
}

static int caret_at(const TextBox *text_box, Vec2 place) {
    int start = 0;
    TextLine line = line_from(text_box, 0);
    for (int row = 1; row * text_box->leading <= place.y && !is_last(text_box, start, line);
         row++) {
        start += line.next;
        line = line_from(text_box, start);
    }
    int caret = start;
    for (double x = 0; caret < start + line.length;) {
        const int next = caret + utf8_decode(text_box->text + caret).size;
        const double width = span(text_box, caret, next);
        if (x + width / 2 > place.x)
            break;
        x += width;
        caret = next;
    }
    return caret;
}

static void scroll_to_caret(TextBox *text_box, Edit *edit, FieldKind kind) {
    const Vec2 caret = place_of(text_box, edit->caret);
    text_box->origin = vec(text_box->box.x, text_box->box.y);
    if (text_box->wraps) {
        edit->shift =
            fmax(0, clamp(edit->shift, caret.y + text_box->leading - text_box->box.h, caret.y));
        text_box->origin.y -= edit->shift;
        return;
    }
    const double excess = span(text_box, 0, (int)strlen(edit->text)) - text_box->box.w;
    edit->shift = excess > 0
                      ? clamp(clamp(edit->shift, caret.x - text_box->box.w, caret.x), 0, excess)
                  : kind == FIELD_NUMBER ? excess
                                         : 0;
    text_box->origin.x -= edit->shift;
}

static void draw_sheet(const TextBox *text_box, const Edit *edit, const Theme *theme) {
    const int from = min_int(edit->caret, edit->anchor);
    const int to = max_int(edit->caret, edit->anchor);
    for (int start = 0, row = 0;; row++) {
        const TextLine line = line_from(text_box, start);
        const double y = text_box->origin.y + row * text_box->leading;
        const int a = clamp_int(from, start, start + line.length);
        const int b = clamp_int(to, start, start + line.length);
        draw_box(text_box->list,
                 rect(text_box->origin.x + span(text_box, start, a), y + 1, span(text_box, a, b),
                      text_box->leading - 2),
                 2, theme->track);
        Text shown = {0};
        text_add_bytes(&shown, edit->text + start, (size_t)line.length);
        draw_text(text_box->list, vec(text_box->origin.x, y + text_box->leading / 2), ALIGN_LEFT,
                  text_box->font, theme->ink, shown.bytes);
        text_free(&shown);
        if (is_last(text_box, start, line))
            break;
        start += line.next;
    }
    // The caret does not blink: a window at rest draws nothing.
    const Vec2 caret = vec_add(text_box->origin, place_of(text_box, edit->caret));
    draw_line(text_box->list, vec(caret.x, caret.y + 2),
              vec(caret.x, caret.y + text_box->leading - 2), pen_solid(1.5, theme->ink));
}

static void take_keys(Ui *ui, const TextBox *text_box) {
    Edit *edit = &ui->edit;
    const Input input = ui->input;
    if (input.text)
        edit_insert(edit, input.text, text_box->wraps);
    if (text_box->wraps && ui_take_key(ui, KEY_ENTER))
        edit_insert(edit, "\n", true);
    if (text_box->wraps && (ui_take_key(ui, KEY_UP) || ui_take_key(ui, KEY_DOWN))) {
        const Vec2 move = vec(0, text_box->leading * (input.key == KEY_UP ? -0.5 : 1.5));
        edit_move(edit, caret_at(text_box, vec_add(place_of(text_box, edit->caret), move)),
                  input.shift);
    }
    if (edit_key(edit, ui->input.key, input.shift, &ui->copied))
        ui->input.key = KEY_NONE;
}

static void draw_at_rest(Ui *ui, const TextBox *text_box, Field field) {
    const bool hinted = !field.value[0] && field.hint;
    const char *text = hinted ? field.hint : field.shown ? field.shown : field.value;
    const Colour ink = hinted ? ui->theme->soft : ui->theme->ink;
    if (text_box->wraps)
        draw_paragraph(ui->list, text_box->box, text_box->font, ink, text);
    else
        draw_text_in(ui->list, text_box->box, field.kind == FIELD_NUMBER ? ALIGN_RIGHT : ALIGN_LEFT,
                     text_box->font, ink, text);
}

static void edit_sheet(Ui *ui, TextBox *text_box, Touch touch, FieldKind kind, bool fresh) {
    Edit *edit = &ui->edit;
    scroll_to_caret(text_box, edit, kind);
    if (touch.pressed && ui->input.clicks > 1) {
        edit_key(edit, KEY_SELECT_ALL, false, &ui->copied);
    } else if ((touch.pressed && !(fresh && (kind == FIELD_NUMBER || kind == FIELD_NAME))) ||
               touch.dragged) {
        const bool selecting = touch.dragged || (ui->input.shift && !fresh);
        edit_move(edit, caret_at(text_box, vec_sub(ui->input.pointer, text_box->origin)),
                  selecting);
    }
    take_keys(ui, text_box);
    scroll_to_caret(text_box, edit, kind);
    draw_push_clip(ui->list, rect_inset(text_box->box, -2, -1));
    draw_sheet(text_box, edit, ui->theme);
    draw_pop_clip(ui->list);
}

// The limit is shown from when four fifths of the room are used.
static void show_limit(Ui *ui, const char *name, Rect box) {
    const int most = ui->edit.most_bytes, left = most - (int)strlen(ui->edit.text);
    if (ui->edit.overflow)
        tips_show(ui, name, box,
                  say(terms_default(), "That text is too long: this field holds {most} bytes.",
                      AS_NUMBER("most", most))
                      .text);
    else if (left < most / 5)
        tips_show(ui, name, box,
                  say(terms_default(),
                      "There is room for at most {left} more {left|letter|letters}.",
                      AS_NUMBER("left", left))
                      .text);
}

Typed ui_field(Ui *ui, const char *name, Rect box, Field field) {
    const Theme *theme = ui->theme;
    const Touch touch = ui_touch(ui, name, box, REACH_KEYS);
    ui_describe(ui, (Description){.role = ROLE_FIELD,
                                  .label = field.label  ? field.label
                                           : field.hint ? field.hint
                                                        : name,
                                  .value = ui_field_text(ui, name, field.value)});
    const bool wraps = field.kind == FIELD_PARAGRAPH;
    const Font font = field.quiet ? font_bold(15) : font_regular(14);
    const double leading = paragraph_leading(font);
    TextBox text_box = {.list = ui->list,
                        .text = ui->edit.text,
                        .font = font,
                        .wraps = wraps,
                        .leading = leading,
                        .box = rect_inset(box, 7, wraps ? 6 : (box.h - leading) / 2)};
    const Input input = ui->input;
    Typed typed = {0};
    // A finger may be setting off to scroll, so it must lift first.
    const bool fresh =
        !name_is(&ui->edit.name, name) && ((ui->input.touching ? touch.clicked : touch.pressed) ||
                                           (touch.focus && (touch.clicked || ui->focus_moved)));
    if (fresh) {
        edit_begin(&ui->edit, name, field.value);
        ui->edit.live = field.live || wraps;
        if (field.most_bytes > 0)
            ui->edit.most_bytes = field.most_bytes;
        ui->gesture += ui->edit.live;
        ui->focus = name_of(name);
    }
    if (name_is(&ui->edit.name, name)) {
        typed.entered = !wraps && ui_take_key(ui, KEY_ENTER);
        const bool abandoned = ui_take_key(ui, KEY_ESCAPE);
        // After Enter the shortcuts work again, and Tab goes on from here.
        if (typed.entered || abandoned) {
            ui_focus(ui, "");
            ui->resume = name_of(name);
        }
        // Sentences cost too much to lose at a key, and Undo can take them back.
        if (abandoned && !wraps && field.live)
            memcpy(ui->left.text, ui->left.original, sizeof ui->left.text);
        else if (abandoned && !wraps)
            ui->left.name = name_of("");
    }
    if (name_is(&ui->left.name, name)) {
        typed.text = strcmp(ui->left.text, field.value) != 0 ? ui->left.text : NULL;
        ui->left.name = name_of("");
    }

    if (name_is(&ui->edit.name, name)) {
        draw_box(ui->list, box, 5, theme->panel);
        edit_sheet(ui, &text_box, touch, field.kind, fresh);
        draw_frame(ui->list, box, 5, 2, ui->edit.overflow ? theme->fault : theme->ink);
        show_limit(ui, name, box);
        typed.unfinished = ui->edit.live && (input.text || input.key != KEY_NONE) &&
                           strcmp(ui->edit.text, field.value) != 0;
        if (typed.unfinished)
            typed.text = ui->edit.text;
    } else {
        if (touch.hover || !field.quiet)
            draw_box(ui->list, box, 5, touch.hover ? theme->hover : theme->control);
        draw_at_rest(ui, &text_box, field);
    }
    if (touch.hover)
        ui->cursor = CURSOR_TEXT;
    return typed;
}

const char *ui_field_text(const Ui *ui, const char *name, const char *value) {
    return name_is(&ui->edit.name, name) ? ui->edit.text : value;
}
