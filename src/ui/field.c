#include "ui/field.h"

#include "base/utf8.h"
#include "base/words/entry.h"
#include "base/words/words.h"
#include "draw/paragraph.h"
#include "draw/shape.h"
#include "ui/edit.h"
#include "ui/tip.h"

#include <string.h>

static bool has_lines(FieldKind kind) {
    return kind == FIELD_PARAGRAPH || kind == FIELD_CODE;
}

static TextBox lay_out(Ui *ui, const char *name, Rect box, Field field) {
    const char *text = ui_field_text(ui, name, field.value);
    if (field.kind == FIELD_CODE)
        return code_box_lay_out(ui, name, box, text, field.code.size);
    const Font font = field.quiet ? font_bold(15) : font_regular(field.size > 0 ? field.size : 14);
    const double leading = paragraph_leading(font);
    return (TextBox){.list = ui->list,
                     .text = text,
                     .font = font,
                     .wrap = has_lines(field.kind) ? WRAP_WORDS : WRAP_NONE,
                     .leading = leading,
                     .box = rect_inset(box, 7, has_lines(field.kind) ? 6 : (box.h - leading) / 2)};
}

static void scroll_to_caret(TextBox *text_box, Edit *edit, FieldKind kind) {
    const Vec2 caret = text_box_place(text_box, edit->caret);
    text_box->origin = vec(text_box->box.x, text_box->box.y);
    if (has_lines(kind)) {
        edit->shift =
            fmax(0, clamp(edit->shift, caret.y + text_box->leading - text_box->box.h, caret.y));
        text_box->origin.y -= edit->shift;
        return;
    }
    const double excess = text_box_place(text_box, (int)strlen(edit->text)).x - text_box->box.w;
    edit->shift = excess > 0
                      ? clamp(clamp(edit->shift, caret.x - text_box->box.w, caret.x), 0, excess)
                  : kind == FIELD_NUMBER ? excess
                                         : 0;
    text_box->origin.x -= edit->shift;
}

static void draw_typing(Ui *ui, TextBox *text_box, FieldKind kind) {
    scroll_to_caret(text_box, &ui->edit, kind);
    draw_push_clip(ui->list, rect_inset(text_box->box, -2, -1));
    TextRow row = text_box_first(text_box);
    do {
        text_box_draw_selection(text_box, &row, &ui->edit, ui->theme->track);
        text_box_draw_text(text_box, &row, row.start, row.end, ui->theme->ink);
    } while (text_box_next(text_box, &row));
    ui->edit.caret_box = text_box_draw_caret(text_box, ui->edit.caret, ui->theme->ink);
    draw_pop_clip(ui->list);
}

// Past the first row or the last, the caret goes to that end of the text.
static void move_by_rows(Edit *edit, const TextBox *text_box, double rows, bool selecting) {
    const Vec2 from = text_box_place(text_box, edit->caret);
    const Vec2 to =
        vec(isnan(edit->column) ? from.x : edit->column, from.y + (rows + 0.5) * text_box->leading);
    edit_move(edit,
              to.y < 0                                             ? 0
              : to.y > text_box_rows(text_box) * text_box->leading ? (int)strlen(edit->text)
                                                                   : text_box_byte_at(text_box, to),
              selecting);
    edit->column = to.x;
}

// False for a key that the field has no use for.
static bool take_key(Ui *ui, const TextBox *text_box, Keystroke key, bool shift) {
    Edit *edit = &ui->edit;
    const bool lines = text_box->wrap != WRAP_NONE;
    const double page = fmax(1, floor(text_box->box.h / text_box->leading) - 1);
    if (key == KEY_UNDO || key == KEY_REDO)
        edit_history_move(ui->edit_history, edit, key == KEY_REDO || shift ? 1 : -1);
    else if (lines && (key == KEY_UP || key == KEY_DOWN))
        move_by_rows(edit, text_box, key == KEY_UP ? -1 : 1, shift);
    else if (edit->code && (key == KEY_PAGE_UP || key == KEY_PAGE_DOWN))
        move_by_rows(edit, text_box, key == KEY_PAGE_UP ? -page : page, shift);
    else if (lines && !edit->code && key == KEY_ENTER)
        edit_insert(edit, "\n", true);
    else
        return edit_key(edit, key, shift, &ui->copied);
    return true;
}

static void take_keys(Ui *ui, const TextBox *text_box) {
    Edit *edit = &ui->edit;
    const Input input = ui->input;
    edit_history_follow(ui->edit_history, edit);
    if (input.text)
        edit_insert(edit, input.text, text_box->wrap != WRAP_NONE);
    const bool taken = take_key(ui, text_box, input.key, input.shift);
    if (taken)
        ui->input.key = KEY_NONE;
    edit->takes_tab |= edit->code && (taken || input.text);
    // Outside the field, Undo takes code back a line at a time.
    ui->gesture += edit->code && input.key == KEY_ENTER;
    edit_history_follow(ui->edit_history, edit);
}

static int byte_under(const TextBox *text_box, Vec2 point) {
    return text_box_byte_at(text_box, vec_sub(point, text_box->origin));
}

// A finger scrolls code up and down. So it selects only if it sets off sideways, and places the
// caret as it lifts.
static void take_pointer(Ui *ui, const TextBox *text_box, Touch touch, FieldKind kind, bool fresh) {
    Edit *edit = &ui->edit;
    const Input *input = &ui->input;
    const bool scrolls = edit->code && input->touching;
    const bool places =
        scrolls ? input->released && touch.clicked && !touch.dragged
                : touch.pressed && !(fresh && (kind == FIELD_NUMBER || kind == FIELD_NAME));
    if (touch.pressed && input->clicks > 1 && !has_lines(kind)) {
        edit_key(edit, KEY_SELECT_ALL, false, &ui->copied);
    } else if (touch.pressed && input->clicks > 1) {
        edit_move(edit, byte_under(text_box, input->pointer), false);
        (input->clicks == 2 ? edit_select_word : edit_select_line)(edit);
    } else if (places && input->clicks <= 1) {
        edit_move(edit, byte_under(text_box, input->pointer), input->shift && !fresh);
    } else if (touch.dragged && !(scrolls && ui->upright)) {
        if (scrolls && !edit->selecting)
            edit_move(edit, byte_under(text_box, ui->press), false);
        edit_move(edit, byte_under(text_box, input->pointer), true);
    }
    edit->selecting = touch.dragged;
    edit->takes_tab |= edit->code && touch.held;
}

static void draw_at_rest(Ui *ui, const TextBox *text_box, Field field) {
    const bool hinted = !field.value[0] && field.hint;
    const char *text = hinted ? field.hint : field.shown ? field.shown : field.value;
    const Colour ink = hinted ? ui->theme->soft : ui->theme->ink;
    if (has_lines(field.kind))
        draw_paragraph(ui->list, text_box->box, text_box->font, ink, text);
    else
        draw_text_in(ui->list, text_box->box, field.kind == FIELD_NUMBER ? ALIGN_RIGHT : ALIGN_LEFT,
                     hinted ? (Font){text_box->font.face, fmin(text_box->font.size, 15)}
                            : text_box->font,
                     ink, text);
}

// The limit is shown from when four fifths of the room are used. The owner of code shows it always.
static void show_limit(Ui *ui, const char *name, Rect box) {
    const int most = ui->edit.most_bytes, left = most - (int)strlen(ui->edit.text);
    if (ui->edit.overflow)
        tips_show(ui, name, box,
                  say(terms_default(), "That text is too long: this field holds {most} bytes.",
                      AS_NUMBER("most", most))
                      .text);
    else if (left < most / 5 && !ui->edit.code)
        tips_show(ui, name, box,
                  say(terms_default(),
                      "There is room for at most {left} more {left|letter|letters}.",
                      AS_NUMBER("left", left))
                      .text);
}

static void begin(Ui *ui, const char *name, Field field) {
    Edit *edit = &ui->edit;
    edit_begin(edit, name, field.value);
    edit->live = field.live || has_lines(field.kind);
    edit->code = field.kind == FIELD_CODE;
    if (field.most_bytes > 0)
        edit->most_bytes = field.most_bytes;
    // The first key must not replace a whole program.
    if (edit->code)
        edit_move(edit, 0, false);
    ui->edit_history = edit_history_for(ui->edit_history, edit);
    ui->gesture += edit->live;
    ui->focus = name_of(name);
}

// True when Enter ended the typing.
static bool take_ending(Ui *ui, const char *name, Field field) {
    const bool lines = has_lines(field.kind);
    const bool entered = !lines && ui_take_key(ui, KEY_ENTER);
    const bool abandoned = ui_take_key(ui, KEY_ESCAPE);
    // After Enter the shortcuts work again, and Tab goes on from here.
    if (entered || abandoned) {
        ui_focus(ui, "");
        ui->resume = name_of(name);
    }
    // Sentences cost too much to lose at a key, and Undo can take them back.
    if (abandoned && !lines && field.live)
        memcpy(ui->left.text, ui->left.original, sizeof ui->left.text);
    else if (abandoned && !lines)
        ui->left.name = name_of("");
    return entered;
}

static void draw_field(Ui *ui, const char *name, Rect box, Field field, bool hover) {
    const Theme *theme = ui->theme;
    const bool editing = name_is(&ui->edit.name, name), code = field.kind == FIELD_CODE;
    TextBox text_box = lay_out(ui, name, box, field);
    if (editing || code)
        draw_box(ui->list, box, 5, theme->panel);
    else if (hover || !field.quiet)
        draw_box(ui->list, box, 5, hover ? theme->hover : theme->control);
    if (code)
        code_box_draw(ui, name, box, &text_box, field.code);
    else if (editing)
        draw_typing(ui, &text_box, field.kind);
    else
        draw_at_rest(ui, &text_box, field);
    if (editing) {
        draw_frame(ui->list, box, 5, 2, ui->edit.overflow ? theme->fault : theme->ink);
        show_limit(ui, name, box);
    } else if (code) {
        draw_frame(ui->list, box, 5, 1, hover ? theme->soft : theme->track);
    }
}

static Typed take_typing(Ui *ui, const char *name, Rect box, Field field) {
    const Touch touch =
        ui_control(ui, name, box,
                   (Description){.role = field.kind == FIELD_CODE ? ROLE_CODE : ROLE_FIELD,
                                 .label = field.label  ? field.label
                                          : field.hint ? field.hint
                                                       : name,
                                 .value = ui_field_text(ui, name, field.value)});
    const Input input = ui->input;
    Typed typed = {0};
    // A finger may be setting off to scroll, so it must lift first.
    const bool fresh =
        !name_is(&ui->edit.name, name) && ((input.touching ? touch.clicked : touch.pressed) ||
                                           (touch.focus && (touch.clicked || ui->focus_moved)));
    if (fresh)
        begin(ui, name, field);
    if (name_is(&ui->edit.name, name))
        typed.entered = take_ending(ui, name, field);
    if (name_is(&ui->left.name, name)) {
        typed.text = strcmp(ui->left.text, field.value) != 0 ? ui->left.text : NULL;
        ui->left.name = name_of("");
    }
    if (name_is(&ui->edit.name, name)) {
        TextBox text_box = lay_out(ui, name, box, field);
        if (field.kind != FIELD_CODE)
            scroll_to_caret(&text_box, &ui->edit, field.kind);
        take_pointer(ui, &text_box, touch, field.kind, fresh);
        take_keys(ui, &text_box);
        typed.unfinished = ui->edit.live && (input.text || input.key != KEY_NONE) &&
                           strcmp(ui->edit.text, field.value) != 0;
        if (typed.unfinished)
            typed.text = ui->edit.text;
    }
    draw_field(ui, name, box, field, touch.hover);
    if (touch.hover)
        ui->cursor = CURSOR_TEXT;
    return typed;
}

Typed ui_field(Ui *ui, const char *name, Rect box, Field field) {
    if (field.kind != FIELD_NUMBER)
        return take_typing(ui, name, box, field);
    const Sentence value = entry_in_language(field.value);
    field.value = value.text;
    const Typed typed = take_typing(ui, name, box, field);
    if (typed.text == ui->left.text)
        utf8_copy(ui->left.text, sizeof ui->left.text, entry_from_language(typed.text).text);
    return typed;
}

const char *ui_field_text(const Ui *ui, const char *name, const char *value) {
    return name_is(&ui->edit.name, name) ? ui->edit.text : value;
}
