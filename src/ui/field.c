#include "ui/field.h"

#include "base/utf8.h"
#include "draw/paragraph.h"
#include "draw/shape.h"
#include "ui/edit.h"

#include <string.h>

// How the text being edited lies in its box.
typedef struct Sheet {
    DrawList *list;
    const char *text;
    Font font;
    bool wraps;
    Rect box;    // inside the padding
    Vec2 origin; // of the first line's top left corner, once scrolled
    double leading;
} Sheet;

static double span(const Sheet *sheet, int from, int to) {
    return sheet->list->measure->width(sheet->list->measure, sheet->font, sheet->text + from,
                                       to - from);
}

static TextLine line_from(const Sheet *sheet, int start) {
    const int rest = (int)strlen(sheet->text + start);
    return sheet->wraps
               ? paragraph_line(sheet->list, sheet->font, sheet->text + start, sheet->box.w)
               : (TextLine){rest, rest};
}

static bool is_last(const Sheet *sheet, int start, TextLine line) {
    return !sheet->text[start + line.next] &&
           (line.next == 0 || sheet->text[start + line.next - 1] != '\n');
}

// Relative to the origin.
static Vec2 place_of(const Sheet *sheet, int caret) {
    for (int start = 0, row = 0;; row++) {
        const TextLine line = line_from(sheet, start);
        if (caret < start + line.next || is_last(sheet, start, line))
            return vec(span(sheet, start, caret), row * sheet->leading);
        start += line.next;
    }
}

static int caret_at(const Sheet *sheet, Vec2 place) {
    int start = 0;
    TextLine line = line_from(sheet, 0);
    for (int row = 1; row * sheet->leading <= place.y && !is_last(sheet, start, line); row++) {
        start += line.next;
        line = line_from(sheet, start);
    }
    int caret = start;
    for (double x = 0; caret < start + line.length;) {
        const int next = caret + utf8_decode(sheet->text + caret).size;
        const double width = span(sheet, caret, next);
        if (x + width / 2 > place.x)
            break;
        x += width;
        caret = next;
    }
    return caret;
}

static void scroll_to_caret(Sheet *sheet, Edit *edit, FieldKind kind) {
    const Vec2 caret = place_of(sheet, edit->caret);
    sheet->origin = vec(sheet->box.x, sheet->box.y);
    if (sheet->wraps) {
        edit->shift = fmax(0, clamp(edit->shift, caret.y + sheet->leading - sheet->box.h, caret.y));
        sheet->origin.y -= edit->shift;
        return;
    }
    const double excess = span(sheet, 0, (int)strlen(edit->text)) - sheet->box.w;
    edit->shift = excess > 0 ? clamp(clamp(edit->shift, caret.x - sheet->box.w, caret.x), 0, excess)
                  : kind == FIELD_NUMBER ? excess
                                         : 0;
    sheet->origin.x -= edit->shift;
}

static void draw_sheet(const Sheet *sheet, const Edit *edit, const Theme *theme) {
    const int from = min_int(edit->caret, edit->anchor);
    const int to = max_int(edit->caret, edit->anchor);
    for (int start = 0, row = 0;; row++) {
        const TextLine line = line_from(sheet, start);
        const double y = sheet->origin.y + row * sheet->leading;
        const int a = clamp_int(from, start, start + line.length);
        const int b = clamp_int(to, start, start + line.length);
        draw_box(sheet->list,
                 rect(sheet->origin.x + span(sheet, start, a), y + 1, span(sheet, a, b),
                      sheet->leading - 2),
                 2, theme->track);
        Text shown = {0};
        text_add_bytes(&shown, edit->text + start, (size_t)line.length);
        draw_text(sheet->list, vec(sheet->origin.x, y + sheet->leading / 2), ALIGN_LEFT,
                  sheet->font, theme->ink, shown.bytes);
        text_free(&shown);
        if (is_last(sheet, start, line))
            break;
        start += line.next;
    }
    // The caret does not blink: a window at rest draws nothing.
    const Vec2 caret = vec_add(sheet->origin, place_of(sheet, edit->caret));
    draw_line(sheet->list, vec(caret.x, caret.y + 2), vec(caret.x, caret.y + sheet->leading - 2),
              pen_solid(1.5, theme->ink));
}

static void take_keys(Ui *ui, const Sheet *sheet) {
    Edit *edit = &ui->edit;
    const Input input = ui->input;
    if (input.text)
        edit_insert(edit, input.text, sheet->wraps);
    if (sheet->wraps && ui_take_key(ui, KEY_ENTER))
        edit_insert(edit, "\n", true);
    if (sheet->wraps && (ui_take_key(ui, KEY_UP) || ui_take_key(ui, KEY_DOWN))) {
        const Vec2 move = vec(0, sheet->leading * (input.key == KEY_UP ? -0.5 : 1.5));
        edit_move(edit, caret_at(sheet, vec_add(place_of(sheet, edit->caret), move)), input.shift);
    }
    if (edit_key(edit, ui->input.key, input.shift, &ui->copied))
        ui->input.key = KEY_NONE;
}

static void draw_at_rest(Ui *ui, const Sheet *sheet, Field field) {
    const bool hinted = !field.value[0] && field.hint;
    const char *text = hinted ? field.hint : field.shown ? field.shown : field.value;
    const Colour ink = hinted ? ui->theme->soft : ui->theme->ink;
    if (sheet->wraps)
        draw_paragraph(ui->list, sheet->box, sheet->font, ink, text);
    else
        draw_text_in(ui->list, sheet->box, field.kind == FIELD_NUMBER ? ALIGN_RIGHT : ALIGN_LEFT,
                     sheet->font, ink, text);
}

static void edit_sheet(Ui *ui, Sheet *sheet, Touch touch, FieldKind kind, bool fresh) {
    Edit *edit = &ui->edit;
    scroll_to_caret(sheet, edit, kind);
    if (touch.pressed && ui->input.clicks > 1) {
        edit_key(edit, KEY_SELECT_ALL, false, &ui->copied);
    } else if ((touch.pressed && !(fresh && kind == FIELD_NUMBER)) || touch.dragged) {
        const bool selecting = touch.dragged || (ui->input.shift && !fresh);
        edit_move(edit, caret_at(sheet, vec_sub(ui->input.pointer, sheet->origin)), selecting);
    }
    take_keys(ui, sheet);
    scroll_to_caret(sheet, edit, kind);
    draw_push_clip(ui->list, rect_inset(sheet->box, -2, -1));
    draw_sheet(sheet, edit, ui->theme);
    draw_pop_clip(ui->list);
}

Typed ui_field(Ui *ui, const char *name, Rect box, Field field) {
    const Theme *theme = ui->theme;
    const Touch touch = ui_touch(ui, name, box, REACH_KEYS);
    const bool wraps = field.kind == FIELD_PARAGRAPH;
    const Font font = field.kind == FIELD_NUMBER ? font_mono(14) : font_regular(14);
    const double leading = paragraph_leading(font);
    Sheet sheet = {.list = ui->list,
                   .text = ui->edit.text,
                   .font = font,
                   .wraps = wraps,
                   .leading = leading,
                   .box = rect_inset(box, 7, wraps ? 6 : (box.h - leading) / 2)};
    Typed typed = {0};
    const bool fresh = !name_is(&ui->edit.name, name) &&
                       (touch.pressed || (touch.focus && (touch.clicked || ui->focus_moved)));
    if (fresh) {
        edit_begin(&ui->edit, name, field.value);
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
        if (abandoned)
            ui->left.name = name_of("");
    }
    if (name_is(&ui->left.name, name)) {
        typed.text = strcmp(ui->left.text, field.value) != 0 ? ui->left.text : NULL;
        ui->left.name = name_of("");
    }

    if (name_is(&ui->edit.name, name)) {
        draw_box(ui->list, box, 5, theme->panel);
        edit_sheet(ui, &sheet, touch, field.kind, fresh);
        draw_frame(ui->list, box, 5, 2, ui->edit.overflow ? theme->fault : theme->ink);
        if (ui->edit.overflow) {
            ui->tip = sentence("That text is too long: a field holds %d bytes.", EDIT_MAX_BYTES);
            ui->tip_for = box;
        }
    } else {
        draw_box(ui->list, box, 5, touch.hover ? theme->hover : theme->control);
        draw_at_rest(ui, &sheet, field);
    }
    if (touch.hover)
        ui->cursor = CURSOR_TEXT;
    return typed;
}

const char *ui_field_text(const Ui *ui, const char *name, const char *value) {
    return name_is(&ui->edit.name, name) ? ui->edit.text : value;
}
