#include "ui/text_box.h"

#include "base/code_text.h"
#include "base/utf8.h"
#include "draw/paragraph.h"
#include "draw/shape.h"

#include <string.h>

static double span(const TextBox *text_box, int from, int to) {
    return text_box->list->measure->width(text_box->list->measure, text_box->font,
                                          text_box->text + from, to - from);
}

// It breaks before a comment, or else at the last space that fits.
static TextLine code_line(const char *text, int letters) {
    const int whole = (int)strcspn(text, "\n"), indent = (int)strspn(text, " ");
    int fits = 0, space = 0;
    bool comment = strncmp(text + indent, "--", 2) == 0, before_comment = false;
    for (; fits < whole && letters > 0; letters--) {
        fits += utf8_decode(text + fits).size;
        if (text[fits] == ' ' && fits > indent && !before_comment) {
            space = fits;
            before_comment = !comment && strncmp(text + fits, " --", 3) == 0;
            comment |= before_comment;
        }
    }
    if (fits == whole)
        return (TextLine){whole, whole + (text[whole] == '\n')};
    return space > 0 ? (TextLine){space, space + 1} : (TextLine){fits, fits};
}

static void fill_row(const TextBox *text_box, TextRow *row) {
    const char *text = text_box->text + row->start;
    TextLine line;
    if (text_box->wrap == WRAP_CODE) {
        const int letters = max_int(1, (int)(text_box->box.w / text_box->letter_width));
        if (!row->goes_on)
            row->hang = min_int((int)strspn(text, " ") + 2 * CODE_INDENT, letters / 2);
        line = code_line(text, letters - (row->goes_on ? row->hang : 0));
    } else if (text_box->wrap == WRAP_WORDS) {
        line = paragraph_line(text_box->list, text_box->font, text, text_box->box.w);
    } else {
        line.length = line.next = (int)strlen(text);
    }
    const bool last = !text[line.next] && (line.next == 0 || text[line.next - 1] != '\n');
    row->end = row->start + line.length;
    row->next = last ? -1 : row->start + line.next;
}

TextRow text_box_first(const TextBox *text_box) {
    TextRow row = {.line = 1};
    fill_row(text_box, &row);
    return row;
}

bool text_box_next(const TextBox *text_box, TextRow *row) {
    if (row->next < 0)
        return false;
    row->start = row->next;
    row->goes_on = text_box->text[row->start - 1] != '\n';
    row->line += !row->goes_on;
    row->index++;
    fill_row(text_box, row);
    return true;
}

int text_box_rows(const TextBox *text_box) {
    TextRow row = text_box_first(text_box);
    while (text_box_next(text_box, &row))
        continue;
    return row.index + 1;
}

static Vec2 place_in_row(const TextBox *text_box, const TextRow *row, int at) {
    return vec((row->goes_on ? row->hang * text_box->letter_width : 0) +
                   span(text_box, row->start, at),
               row->index * text_box->leading);
}

Vec2 text_box_place(const TextBox *text_box, int at) {
    TextRow row = text_box_first(text_box);
    while (at >= row.next && text_box_next(text_box, &row))
        continue;
    return place_in_row(text_box, &row, at);
}

int text_box_byte_at(const TextBox *text_box, Vec2 place) {
    TextRow row = text_box_first(text_box);
    while ((row.index + 1) * text_box->leading <= place.y && text_box_next(text_box, &row))
        continue;
    int at = row.start;
    for (double x = place_in_row(text_box, &row, at).x; at < row.end;) {
        const int next = at + utf8_decode(text_box->text + at).size;
        const double width = span(text_box, at, next);
        if (x + width / 2 > place.x)
            break;
        x += width;
        at = next;
    }
    return at;
}

void text_box_draw_selection(const TextBox *text_box, const TextRow *row, const Edit *edit,
                             Colour colour) {
    const int from = min_int(edit->caret, edit->anchor), to = max_int(edit->caret, edit->anchor);
    if (from == to || from > row->end || to <= row->start)
        return;
    const Vec2 left = place_in_row(text_box, row, max_int(from, row->start));
    const Vec2 right = place_in_row(text_box, row, min_int(to, row->end));
    // The end of a line shows that it is selected too.
    const double more = to > row->end ? text_box->font.size / 3 : 0;
    draw_box(text_box->list,
             rect(text_box->origin.x + left.x, text_box->origin.y + left.y + 1,
                  right.x - left.x + more, text_box->leading - 2),
             2, colour);
}

void text_box_draw_text(const TextBox *text_box, const TextRow *row, int from, int to,
                        Colour colour) {
    const Vec2 at = vec_add(text_box->origin, place_in_row(text_box, row, from));
    Text shown = {0};
    text_add_bytes(&shown, text_box->text + from, (size_t)(to - from));
    draw_text(text_box->list, vec(at.x, at.y + text_box->leading / 2), ALIGN_LEFT, text_box->font,
              colour, text_string(&shown));
    text_free(&shown);
}

// It does not blink: a window at rest draws nothing.
Rect text_box_draw_caret(const TextBox *text_box, int caret, Colour colour) {
    const Vec2 top = vec_add(text_box->origin, text_box_place(text_box, caret));
    draw_line(text_box->list, vec(top.x, top.y + 2), vec(top.x, top.y + text_box->leading - 2),
              pen_solid(1.5, colour));
    return rect(top.x, top.y, 1, text_box->leading);
}
