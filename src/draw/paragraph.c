#include "draw/paragraph.h"

#include "base/utf8.h"
#include "base/words/notation.h"
#include "draw/maths.h"

#include <string.h>

// No line on any screen holds more.
enum { MAX_LINE_BYTES = 600 };
static const double CLOSE_LEADING = 1.15;

// A formula is never broken, so it counts as one letter.
static int letter_size(const char *text) {
    return *text == *FORMULA_OPEN ? max_int(formula_length(text), 1) : utf8_decode(text).size;
}

static int word_end(const char *text, int at) {
    while (text[at += (int)strcspn(text + at, " \n" FORMULA_OPEN)] == *FORMULA_OPEN)
        at += letter_size(text + at);
    return at;
}

// The most whole letters that fit.
static int longest_start(const DrawList *list, Font font, const char *text, int length,
                         double width) {
    int fits = 0;
    while (fits < length) {
        const int more = fits + letter_size(text + fits);
        if (more > MAX_LINE_BYTES || draw_part_width(list, font, text, more) > width)
            break;
        fits = more;
    }
    return fits;
}

static bool is_digit(char letter) {
    return letter >= '0' && letter <= '9';
}

// An equation such as "t = 80" stays on one line, as does a number with the word after it, which
// is mostly its unit. A number that ends the text stays with the word before it.
static bool binds(const char *text, int space) {
    static const char *const signs[] = {" = ", " + ", " × "};
    if (text[space] != ' ')
        return false;
    for (int i = 0; i < COUNT(signs); i++) {
        const int start = space + 1 - (int)strlen(signs[i]);
        if (text_starts_with(text + space, signs[i]) ||
            (start >= 0 && text_starts_with(text + start, signs[i])))
            return true;
    }
    const char *next = text + space + 1;
    return (space > 0 && is_digit(text[space - 1]) && !is_digit(*next)) ||
           (is_digit(*next) && next[strspn(next, "0123456789.")] == '\0');
}

TextLine paragraph_line(const DrawList *list, Font font, const char *text, double width) {
    const int whole = (int)strcspn(text, "\n");
    // Most text is short, and need not be measured word by word.
    if (whole * font.size < 3 * width && whole <= MAX_LINE_BYTES &&
        draw_part_width(list, font, text, whole) <= width)
        return (TextLine){whole, whole + (text[whole] == '\n')};
    int fits = 0;
    int loose = 0; // the same, breaking at any space
    for (double used = 0; loose < whole;) {
        const int end = word_end(text, loose + (int)strspn(text + loose, " "));
        if (end > MAX_LINE_BYTES)
            break;
        used += draw_part_width(list, font, text + loose, end - loose);
        if (used > width + 1e-9)
            break;
        loose = end;
        fits = binds(text, end) ? fits : end;
    }
    if (loose == whole)
        return (TextLine){whole, whole + (text[whole] == '\n')};
    if (fits == 0)
        fits = loose;
    if (fits == 0)
        fits = max_int(longest_start(list, font, text, whole, width),
                       min_int(whole, letter_size(text)));
    const int next = fits + (int)strspn(text + fits, " ");
    return (TextLine){fits, next + (text[next] == '\n')};
}

double paragraph_line_height(const DrawList *list, Font font, const char *text, int length) {
    const double leading = paragraph_leading(draw_font(list, font));
    return memchr(text, *FORMULA_OPEN, (size_t)length)
               ? fmax(leading, formulas_extent(list, font, text, length).y)
               : leading;
}

double paragraph_height(const DrawList *list, Font font, const char *text, double width) {
    const double leading = paragraph_leading(draw_font(list, font));
    double more = 0;
    int lines = 0;
    for (; *text; lines++) {
        const TextLine line = paragraph_line(list, font, text, width);
        more += paragraph_line_height(list, font, text, line.length) - leading;
        text += line.next;
    }
    return lines * leading + more;
}

Font paragraph_fit(const DrawList *list, Font font, double least, const char *text, Rect box) {
    font = draw_font(list, font);
    least = fmax(least, list->least_text);
    while (font.size - 1 >= least && paragraph_height(list, font, text, box.w) > box.h + 0.01)
        font.size--;
    return font;
}

Sentence paragraph_abridge(const DrawList *list, Font font, const char *text, Rect box) {
    Sentence kept = sentence("%s", text);
    for (int end = (int)strlen(kept.text); end > 0; end--) {
        if (kept.text[end] != ' ' || kept.text[end - 1] != '.')
            continue;
        if (paragraph_height(list, font, kept.text, box.w) <= box.h + 0.01)
            break;
        kept.text[end] = '\0';
    }
    return kept;
}

static Sentence cut_short(const DrawList *list, Font font, const char *text, int length,
                          double width) {
    const double room = width - draw_text_width(list, font, "…");
    return sentence("%.*s%s", longest_start(list, font, text, length, room), text,
                    room >= 0 ? "…" : "");
}

double draw_paragraph(DrawList *list, Rect box, Font font, Colour colour, const char *text) {
    const double leading = paragraph_leading(draw_font(list, font));
    double used = 0;
    while (*text && used + leading <= box.h + 0.01) {
        const TextLine line = paragraph_line(list, font, text, box.w);
        const double height = paragraph_line_height(list, font, text, line.length);
        const bool last = text[line.next] && used + height + leading > box.h + 0.01;
        const Sentence shown = last ? cut_short(list, font, text, line.length, box.w)
                                    : sentence("%.*s", line.length, text);
        draw_text(list, vec(box.x, box.y + used + height / 2), ALIGN_LEFT, font, colour,
                  shown.text);
        used += height;
        text += line.next;
    }
    return used;
}

void paragraph_places(const DrawList *list, Rect box, Font font, const Sentence *text,
                      Rect *places) {
    const double leading = paragraph_leading(draw_font(list, font));
    for (int i = 0; i < text->mention_count; i++)
        places[i] = (Rect){0};
    for (int at = 0; text->mention_count > 0 && text->text[at] && leading <= box.h + 0.01;) {
        const char *start = text->text + at;
        const TextLine line = paragraph_line(list, font, start, box.w);
        const Rect row = cut_top(&box, leading);
        for (int i = 0; i < text->mention_count; i++) {
            const int from = text->mentions[i].at - at;
            if (from < 0 || from >= line.length)
                continue;
            const int to = min_int(from + text->mentions[i].length, line.length);
            const double left = draw_part_width(list, font, start, from);
            places[i] =
                rect(row.x + left, row.y, draw_part_width(list, font, start, to) - left, row.h);
        }
        at += line.next;
    }
}

// Where to break a text so that two close lines fill the box; of no length if they cannot.
static TextLine first_of_two(const DrawList *list, Rect box, Font font, const char *text) {
    const TextLine line = paragraph_line(list, font, text, box.w);
    const bool fits = 2 * CLOSE_LEADING * draw_font(list, font).size <= box.h &&
                      text[line.length] == ' ' && !strpbrk(text, "\n" FORMULA_OPEN) &&
                      draw_text_width(list, font, text + line.next) <= box.w;
    return fits ? line : (TextLine){0};
}

Rect draw_text_in(DrawList *list, Rect box, Align align, Font font, Colour colour,
                  const char *text) {
    const double least = fmax(fmax(font.size - 3, fmin(font.size, 11)), list->least_text);
    double width = draw_text_width(list, font, text);
    while (width > box.w && font.size - 1 >= least) {
        width *= (font.size - 1) / font.size;
        font.size--;
    }
    const double x[] = {
        [ALIGN_LEFT] = box.x, [ALIGN_CENTRE] = box.x + box.w / 2, [ALIGN_RIGHT] = rect_right(box)};
    const Vec2 at = vec(x[align], box.y + box.h / 2);
    if (width <= box.w)
        return draw_text_measured(list, at, align, font, colour, text, width);
    const TextLine line = first_of_two(list, box, font, text);
    if (line.length > 0) {
        const double half = CLOSE_LEADING * draw_font(list, font).size / 2;
        const Rect upper = draw_text(list, vec(at.x, at.y - half), align, font, colour,
                                     sentence("%.*s", line.length, text).text);
        return rect_union(
            upper, draw_text(list, vec(at.x, at.y + half), align, font, colour, text + line.next));
    }
    return draw_text(list, at, align, font, colour,
                     cut_short(list, font, text, (int)strlen(text), box.w).text);
}
