// Everything hangs on one axis, the middle of a line of text. Measuring and drawing are the same
// walk, so they cannot disagree.
#include "draw/maths.h"

#include "base/utf8.h"
#include "base/words/notation.h"

#include <string.h>

enum { MOST_LINES = 8 };
// In ems
static const double HALF_LINE = 0.62, BAR_DROP = 0.06, BAR_CLEAR = 0.08, BAR_OVERHANG = 0.18;
static const double RADICAL = 0.62, RADICAL_CLEAR = 0.1, RULE = 0.07;
static const double POWER_SIZE = 0.8, POWER_RISE = 0.36, INDENT = 1, LEADING = 0.15;
static const double SUBSCRIPT_DROP = 0.3, SCRIPT_SIZE = 0.72, ITALIC_ROOM = 0.05;
// In ordinary text a formula is set closer, so that it fits among the lines.
static const double CLOSE_HALF_LINE = 0.54, CLOSE_FRACTION_SIZE = 0.82, ARROW_HEAD = 0.12;
static const double LEAST_SIZE = 9;

typedef struct Extent {
    double width, up, down;
} Extent;

typedef struct Typesetter {
    const DrawList *measure;
    DrawList *list; // NULL while only measuring
    const Theme *theme;
    Font font;
    Colour colour;
    const Sentence *whole; // whose numbers are to be found, or NULL
    Rect *places;
    bool in_text, italic;
} Typesetter;

// NOLINTBEGIN(misc-no-recursion): as deep as our own formulas nest
static Extent set_all(Typesetter setter, Notation rest, Vec2 at);

static Extent extent_of(Typesetter setter, Notation notation) {
    setter.list = NULL;
    return set_all(setter, notation, vec(0, 0));
}

// In ordinary text, a power may be smaller than the least size of type.
static double width_to(Typesetter setter, const char *text, int length) {
    Measure *measure = setter.measure->measure;
    return measure->width(measure,
                          setter.in_text ? setter.font : draw_font(setter.measure, setter.font),
                          text, length);
}

// A power of ten is left out of its number's place.
static void place_numbers(Typesetter setter, Notation text, Vec2 at) {
    const int length = (int)(text.end - text.at);
    const double half = HALF_LINE * setter.font.size;
    for (int i = 0; i < setter.whole->mention_count; i++) {
        const Mention *mention = &setter.whole->mentions[i];
        const int start = mention->at - (int)(text.at - setter.whole->text);
        if (start < 0 || start >= length)
            continue;
        const double left = width_to(setter, text.at, start),
                     right = width_to(setter, text.at, min_int(start + mention->length, length));
        setter.places[i] = rect(at.x + left, at.y - half, right - left, 2 * half);
    }
}

static Extent set_text(Typesetter setter, Notation text, Vec2 at) {
    const double width = width_to(setter, text.at, (int)(text.end - text.at));
    if (setter.list && setter.whole)
        place_numbers(setter, text, at);
    if (setter.list && !setter.list->muted) {
        // Files drop the spaces round a text, so they are stepped over.
        int before = 0, length = (int)(text.end - text.at);
        while (before < length && text.at[before] == ' ')
            before++;
        while (length > before && text.at[length - 1] == ' ')
            length--;
        at.x += before * width_to(setter, " ", 1);
        draw_text(setter.list, at, ALIGN_LEFT, setter.font, setter.colour,
                  sentence("%.*s", length - before, text.at + before).text);
    }
    const double half = (setter.in_text ? CLOSE_HALF_LINE : HALF_LINE) * setter.font.size;
    return (Extent){width, half, half};
}

// Latin letters, and small Greek ones.
static bool is_variable(const char *text) {
    const uint32_t code = utf8_decode(text).code;
    return (code >= 'a' && code <= 'z') || (code >= 'A' && code <= 'Z') ||
           (code >= 0x3B1 && code <= 0x3C9);
}

static Extent set_letters(Typesetter setter, Notation text, Vec2 at) {
    Extent whole = {0};
    while (text.at < text.end) {
        const bool variable = is_variable(text.at);
        Notation run = {text.at, text.at};
        while (run.end < text.end && is_variable(run.end) == variable)
            run.end += min_int(utf8_decode(run.end).size, (int)(text.end - run.end));
        Typesetter styled = setter;
        styled.font.face = variable ? FACE_ITALIC : setter.font.face;
        const Extent one = set_text(styled, run, vec(at.x + whole.width, at.y));
        whole = (Extent){whole.width + one.width + variable * ITALIC_ROOM * setter.font.size,
                         one.up, one.down};
        text.at = run.end;
    }
    return whole;
}

static Extent set_scripts(Typesetter setter, NotationPart part, Vec2 at) {
    const bool both = part.inner.at < part.inner.end && part.under.at < part.under.end;
    const double rise = (both ? 0.42 : POWER_RISE) * setter.font.size;
    const double drop = (both ? 0.38 : SUBSCRIPT_DROP) * setter.font.size;
    setter.font.size *= SCRIPT_SIZE;
    const Extent over = set_all(setter, part.inner, vec(at.x, at.y - rise));
    const Extent under = set_all(setter, part.under, vec(at.x, at.y + drop));
    return (Extent){fmax(over.width, under.width), rise + over.up, drop + under.down};
}

static Extent set_vector(Typesetter setter, Notation inner, Vec2 at) {
    const double em = setter.font.size, head = ARROW_HEAD * em;
    const Extent body = set_all(setter, inner, at);
    const bool low = inner.end - inner.at == 1 && strchr("acemnopqrsuvwxyzg", *inner.at);
    const Vec2 tip =
        vec(at.x + fmax(body.width, 0.5 * em), at.y - body.up + (low ? 0.14 : -0.06) * em);
    const Vec2 arrow[] = {{at.x + head, tip.y},
                          tip,
                          {tip.x - head, tip.y - 0.8 * head},
                          tip,
                          {tip.x - head, tip.y + 0.8 * head}};
    if (setter.list)
        draw_polyline(setter.list, arrow, COUNT(arrow), 0.8 * RULE * em, setter.colour);
    return (Extent){body.width, fmax(body.up, at.y - tip.y + head), body.down};
}

static Extent set_fraction(Typesetter setter, NotationPart part, Vec2 at) {
    const double em = setter.font.size;
    setter.font.size *= setter.in_text ? CLOSE_FRACTION_SIZE : 1;
    const Extent over = extent_of(setter, part.inner), under = extent_of(setter, part.under);
    const double width = fmax(over.width, under.width) + 2 * BAR_OVERHANG * em;
    const double bar = at.y + BAR_DROP * em;
    const double top = bar - BAR_CLEAR * em - over.down, bottom = bar + BAR_CLEAR * em + under.up;
    if (setter.list) {
        set_all(setter, part.inner, vec(at.x + (width - over.width) / 2, top));
        const Vec2 line[] = {{at.x + RULE * em, bar}, {at.x + width - RULE * em, bar}};
        draw_polyline(setter.list, line, COUNT(line), RULE * em, setter.colour);
        set_all(setter, part.under, vec(at.x + (width - under.width) / 2, bottom));
    }
    return (Extent){width, at.y - top + over.up, bottom - at.y + under.down};
}

static Extent set_root(Typesetter setter, Notation inner, Vec2 at) {
    const double em = setter.font.size;
    const Extent body = set_all(setter, inner, vec(at.x + (RADICAL + RADICAL_CLEAR) * em, at.y));
    const double width = body.width + (RADICAL + 2 * RADICAL_CLEAR) * em;
    const double top = at.y - body.up, bottom = at.y + body.down - 0.18 * em;
    const double hook = mix(bottom, top, 0.45);
    const Vec2 sign[] = {{at.x + 0.03 * em, hook + 0.08 * em},
                         {at.x + 0.16 * em, hook},
                         {at.x + 0.35 * em, bottom},
                         {at.x + RADICAL * em, top},
                         {at.x + width, top}};
    if (setter.list)
        draw_polyline(setter.list, sign, COUNT(sign), RULE * em, setter.colour);
    return (Extent){width, body.up + RADICAL_CLEAR * em, body.down};
}

static Extent set_ten(Typesetter setter, Notation power, Vec2 at) {
    setter.whole = NULL;
    const Extent base = set_text(setter, notation_of("×10"), at);
    const double rise = POWER_RISE * setter.font.size;
    setter.font.size *= POWER_SIZE;
    const Extent raised = set_all(setter, power, vec(at.x + base.width, at.y - rise));
    return (Extent){base.width + raised.width, rise + raised.up, base.down};
}

static Extent set_part(Typesetter setter, NotationPart part, Vec2 at) {
    switch (part.kind) {
    case NOTATION_FRACTION:
        return set_fraction(setter, part, at);
    case NOTATION_ROOT:
        return set_root(setter, part.inner, at);
    case NOTATION_TEN:
        return set_ten(setter, part.inner, at);
    case NOTATION_SCRIPTS:
        return set_scripts(setter, part, at);
    case NOTATION_VECTOR:
        return set_vector(setter, part.inner, at);
    case NOTATION_UPRIGHT:
        setter.italic = false;
        return set_all(setter, part.inner, at);
    case NOTATION_TARGET:
    case NOTATION_BULLET:
        if (setter.theme)
            setter.colour =
                part.kind == NOTATION_TARGET ? setter.theme->target : setter.theme->shooter;
        return set_all(setter, part.inner, at);
    case NOTATION_TEXT:
        break;
    }
    return (setter.italic ? set_letters : set_text)(setter, part.inner, at);
}

static Extent set_all(Typesetter setter, Notation rest, Vec2 at) {
    Extent whole = {0};
    for (NotationPart part; notation_next(&rest, &part);) {
        const Extent one = set_part(setter, part, vec(at.x + whole.width, at.y));
        whole =
            (Extent){whole.width + one.width, fmax(whole.up, one.up), fmax(whole.down, one.down)};
    }
    return whole;
}
// NOLINTEND(misc-no-recursion)

// Where to break what is too wide for one line: at a space outside all braces and brackets.
static const char *line_end(Typesetter setter, Notation rest, double width) {
    const char *relation = NULL, *sign = NULL;
    const Label either = notation_or();
    int depth = 0;
    for (const char *at = rest.at; at < rest.end; at++) {
        depth += (*at == '{' || *at == '(') - (*at == '}' || *at == ')');
        if (*at != ' ' || depth > 0)
            continue;
        const bool clause = at > rest.at && at[-1] == ',';
        const bool is_relation =
            clause || text_starts_with(at, " = ") || text_starts_with(at, " ≈ ");
        if (!(is_relation || text_starts_with(at, " + ") || text_starts_with(at, " − ") ||
              text_starts_with(at, " × ") || text_starts_with(at, either.text)))
            continue;
        const double used = extent_of(setter, (Notation){rest.at, at}).width;
        if (sign && used > width)
            break;
        sign = at;
        // A name alone is no line.
        relation = is_relation && used > 3 * setter.font.size ? at : relation;
        if (clause)
            break;
    }
    return relation ? relation : sign ? sign : rest.end;
}

// Returns the size of all the lines.
static Vec2 set_lines(Typesetter setter, const char *notation, Rect box) {
    Notation rest = notation_of(notation);
    Vec2 size = vec(0, 0);
    for (int i = 0; rest.at < rest.end; i++) {
        const double indent = i > 0 ? INDENT * setter.font.size : 0;
        Notation line = rest;
        Extent extent = extent_of(setter, line);
        if (i + 1 < MOST_LINES && !(extent.width <= box.w - indent)) {
            line.end = line_end(setter, rest, box.w - indent);
            extent = extent_of(setter, line);
        }
        if (setter.list)
            set_all(setter, line, vec(box.x + indent, box.y + size.y + extent.up));
        size = vec(fmax(size.x, indent + extent.width),
                   size.y + extent.up + extent.down + LEADING * setter.font.size);
        rest.at = line.end + (line.end < rest.end);
    }
    return size;
}

// Shrinks the type until the lines fit the width, if they can. Returns their size.
static Vec2 fit(Typesetter *setter, const char *notation, double width) {
    for (;; setter->font.size--) {
        const Vec2 size = set_lines(*setter, notation, rect(0, 0, width, 0));
        if (!(size.x > width) ||
            setter->font.size - 1 < fmax(LEAST_SIZE, setter->measure->least_text))
            return size;
    }
}

double maths_height(const DrawList *list, Font font, const char *notation, double width) {
    return fit(&(Typesetter){.measure = list, .font = font}, notation, width).y;
}

void draw_maths(DrawList *list, const Theme *theme, Rect box, Font font, const Sentence *notation,
                Rect *places) {
    if (list->muted && !places)
        return;
    Typesetter setter = {.measure = list, .font = font};
    fit(&setter, notation->text, box.w);
    setter.list = list;
    setter.theme = theme;
    setter.colour = theme->ink;
    setter.whole = places ? notation : NULL;
    setter.places = places;
    set_lines(setter, notation->text, box);
}

// A mark that belongs to no whole formula is left out.
static Extent set_formulas(Typesetter setter, Notation rest, Vec2 at) {
    Extent whole = {0};
    const Face face = setter.font.face;
    setter.in_text = true;
    while (rest.at < rest.end) {
        const int left = (int)(rest.end - rest.at),
                  formula = min_int(formula_length(rest.at), left);
        const int words = min_int((int)strcspn(rest.at, FORMULA_OPEN FORMULA_CLOSE), left);
        const Vec2 next = vec(at.x + whole.width, at.y);
        setter.italic = formula > 1;
        // There is no bold italic, so a formula has one weight throughout.
        setter.font.face = setter.italic ? FACE_REGULAR : face;
        const Extent one =
            setter.italic ? set_all(setter, (Notation){rest.at + 1, rest.at + formula - 1}, next)
                          : set_text(setter, (Notation){rest.at, rest.at + words}, next);
        whole =
            (Extent){whole.width + one.width, fmax(whole.up, one.up), fmax(whole.down, one.down)};
        rest.at += max_int(max_int(formula, words), 1);
    }
    return whole;
}

Vec2 formulas_extent(const DrawList *list, Font font, const char *text, int length) {
    const Extent extent = set_formulas((Typesetter){.measure = list, .font = draw_font(list, font)},
                                       (Notation){text, text + length}, vec(0, 0));
    return vec(extent.width, 2 * fmax(extent.up, extent.down));
}

void draw_formulas(DrawList *list, Vec2 at, Font font, Colour colour, const char *text) {
    const double least = list->least_text;
    const Typesetter setter = {
        .measure = list, .list = list, .font = draw_font(list, font), .colour = colour};
    list->least_text = 0;
    set_formulas(setter, notation_of(text), at);
    list->least_text = least;
}
