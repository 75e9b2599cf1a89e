#include "ui/code_box.h"

#include "ui/syntax.h"
#include "ui/widgets.h"

#include <string.h>

static const double PAD = 4, GUTTER_GAP = 8, BAR_WIDTH = 12, LEAST_SIZE = 9;

static int digits_of_last_line(const char *text) {
    int lines = 1;
    for (; *text; text++)
        lines += *text == '\n';
    return lines < 100 ? 2 : lines < 1000 ? 3 : 4;
}

TextBox code_box_lay_out(Ui *ui, const char *name, Rect box, const char *text, double size) {
    const Font font = draw_font(ui->list, font_mono(size));
    const double letter = draw_text_width(ui->list, font, "0123456789") / 10;
    // Where type may not shrink, its rows still close up.
    const double leading = round(fmax(size * 1.42, font.size * 1.18));
    box = rect_inset(box, 0, PAD);
    box.h = fmin(box.h, fmax(1, floor(box.h / leading)) * leading);
    cut_left(&box, round(2 * PAD + digits_of_last_line(text) * letter + GUTTER_GAP));
    cut_right(&box, BAR_WIDTH);
    return (TextBox){.list = ui->list,
                     .text = text,
                     .font = font,
                     .wrap = WRAP_CODE,
                     .box = box,
                     .origin = vec(box.x, box.y - *ui_slot(ui, name)),
                     .leading = leading,
                     .letter_width = letter};
}

static int row_of_line(const TextBox *text_box, int line) {
    TextRow row = text_box_first(text_box);
    while (row.line < line && text_box_next(text_box, &row))
        continue;
    return row.index;
}

static void follow(Ui *ui, const char *name, const TextBox *text_box, CodeStyle style, int rows) {
    const bool editing = name_is(&ui->edit.name, name);
    const int marked = style.faulty ? style.faulty : style.lit;
    const int room = (int)lround(text_box->box.h / text_box->leading);
    // One number for all that calls for scrolling. Leaving the field does not.
    const double state = (editing ? -1 - ui->edit.caret : marked) + room * 0x1p-12;
    double *followed = ui_slot(ui, label("%s.followed", name).text);
    const bool moved = state != *followed && (editing || (*followed >= 0 && marked > 0));
    *followed = state;
    double *offset = ui_slot(ui, name);
    if (moved) {
        const double row = editing ? text_box_place(text_box, ui->edit.caret).y / text_box->leading
                                   : row_of_line(text_box, marked);
        // Text must not move under a pointer that is on it.
        const int ahead = room > 4 && !ui_dragging(ui) && !ui->input.released;
        *offset = text_box->leading *
                  clamp(*offset / text_box->leading, row + 1 + ahead - room, row - ahead);
    }
    *offset = clamp(*offset, 0, max_int(0, rows - room) * text_box->leading);
}

static Colour colour_of(const Theme *theme, const char *text, SyntaxToken token,
                        const NameColour *names) {
    for (; token.kind == SYNTAX_NAME && names && names->name; names++)
        if (strncmp(names->name, text, (size_t)token.length) == 0 && !names->name[token.length])
            return names->colour;
    return token.kind == SYNTAX_KEYWORD   ? theme->keyword
           : token.kind == SYNTAX_LITERAL ? theme->literal
           : token.kind == SYNTAX_COMMENT ? theme->soft
                                          : theme->ink;
}

// Draws each run of one colour as one text. `*token_start` is that of a token that does not lie
// past the row's start, and is moved on for the next row.
static void draw_tokens(const Theme *theme, const TextBox *text_box, const TextRow *row,
                        const NameColour *names, int *token_start) {
    int run = row->start + (int)strspn(text_box->text + row->start, " ");
    Colour ink = theme->ink;
    for (int at = *token_start; at < row->end;) {
        const SyntaxToken token = syntax_token(text_box->text + at);
        const Colour colour = colour_of(theme, text_box->text + at, token, names);
        if (text_box->text[at] != ' ' && memcmp(&colour, &ink, sizeof ink) != 0) {
            if (at > run)
                text_box_draw_text(text_box, row, run, at, ink);
            run = max_int(run, at);
            ink = colour;
        }
        *token_start = at;
        at += token.length;
    }
    if (run < row->end)
        text_box_draw_text(text_box, row, run, row->end, ink);
}

// A bar tells the lit line, and a filled number the faulty one, without colour.
static void draw_margin(Ui *ui, const TextBox *text_box, const TextRow *row, Rect strip,
                        CodeStyle style) {
    const Theme *theme = ui->theme;
    const bool faulty = row->line == style.faulty;
    const double edge = text_box->box.x - GUTTER_GAP;
    if (faulty) {
        draw_box(ui->list, strip, 0, colour_fade(theme->fault, 0.08));
        draw_box(ui->list, rect(strip.x, strip.y, edge + PAD - strip.x, strip.h), 0, theme->fault);
    } else if (row->line == style.lit) {
        draw_box(ui->list, strip, 0, theme->highlight);
        draw_box(ui->list, rect(strip.x, strip.y, 3, strip.h), 0, theme->target);
    }
    if (!row->goes_on)
        draw_text(ui->list, vec(edge, strip.y + strip.h / 2), ALIGN_RIGHT,
                  font_mono(text_box->font.size - 2), faulty ? theme->panel : theme->soft,
                  label("%d", row->line).text);
}

void code_box_draw(Ui *ui, const char *name, Rect box, TextBox *text_box, CodeStyle style) {
    const bool editing = name_is(&ui->edit.name, name);
    const int rows = text_box_rows(text_box);
    const Rect view = rect(box.x + 2, text_box->box.y, fmax(0, box.w - 4), text_box->box.h);
    follow(ui, name, text_box, style, rows);
    Scroll scroll = ui_scroll_begin(ui, name, view);
    text_box->origin.y = scroll.top;
    TextRow row = text_box_first(text_box);
    int token_start = 0;
    do {
        const Rect strip =
            rect(view.x, scroll.top + row.index * text_box->leading, view.w, text_box->leading);
        if (ui->list->muted || !rect_overlaps(rect_inset(strip, 0, 1), view))
            continue;
        draw_margin(ui, text_box, &row, strip, style);
        if (editing)
            text_box_draw_selection(text_box, &row, &ui->edit, colour_fade(ui->theme->track, 0.7));
        draw_tokens(ui->theme, text_box, &row, style.names, &token_start);
    } while (text_box_next(text_box, &row));
    if (editing)
        ui->edit.caret_box = text_box_draw_caret(text_box, ui->edit.caret, ui->theme->ink);
    cut_top(&scroll.content, rows * text_box->leading);
    ui_scroll_end(ui, &scroll);
}

void ui_code(Ui *ui, const char *name, Rect box, const char *text, CodeStyle style) {
    TextBox text_box = code_box_lay_out(ui, name, box, text, style.size);
    while (style.size > LEAST_SIZE && text_box_rows(&text_box) * text_box.leading > text_box.box.h)
        text_box = code_box_lay_out(ui, name, box, text, --style.size);
    code_box_draw(ui, name, box, &text_box, style);
}
