// A slot that names nothing is our mistake: it asserts, and otherwise shows as it was written.
#include "base/words/words.h"

#include "base/number.h"

#include <assert.h>
#include <string.h>

// A stretch of a template.
typedef struct Span {
    const char *at;
    size_t length;
} Span;

// A little longer than a Sentence, so that one that is too long is seen to be.
typedef struct Output {
    char text[sizeof(Sentence) + 8];
    size_t length;
} Output;

const Terms *terms_default(void) {
    static const Terms terms = {{"px", "frame", "frames", 1, 1, AXES_SCREEN},
                                {"shooter", "target", "bullet"}};
    return &terms;
}

static bool span_is(Span span, const char *word) {
    return strlen(word) == span.length && memcmp(span.at, word, span.length) == 0;
}

static void put_span(Output *out, Span span) {
    const size_t room = sizeof out->text - 1 - out->length;
    const size_t length = span.length < room ? span.length : room;
    memcpy(out->text + out->length, span.at, length);
    out->length += length;
    out->text[out->length] = '\0';
}

static void put(Output *out, const char *text) {
    put_span(out, (Span){text, strlen(text)});
}

static Number rounded(const Units *units, const Quantity *quantity, double shown) {
    const int places = quantity->rounding == ROUNDING_USUAL ? 2 : quantity->places;
    if (quantity->rounding == ROUNDING_DIGITS)
        return number_digits(shown, places);
    const int decimals = units_decimals(units, quantity->dimension, places);
    return quantity->rounding == ROUNDING_PADDED ? number_fixed(shown, decimals)
                                                 : number_short(shown, decimals);
}

static Label digits_of(const Units *units, const Quantity *quantity) {
    const Dimension dimension = quantity->dimension;
    if (quantity->pair) {
        const Vec2 shown = units_shown_pair(units, dimension, quantity->xy);
        return label("(%s, %s)", rounded(units, quantity, shown.x).text,
                     rounded(units, quantity, shown.y).text);
    }
    const double shown = units_shown(units, dimension, quantity->value);
    const Number number = rounded(units, quantity, shown);
    // A bearing has three figures before its point.
    const int figures = (int)strspn(number.text, "0123456789");
    const bool bearing = dimension == DIM_DIRECTION && units->axes == AXES_COMPASS && figures > 0;
    return label("%s%.*s%s", quantity->sign && shown > 0 ? "+" : "",
                 bearing ? max_int(0, 3 - figures) : 0, "00", number.text);
}

// `how` is what follows the name in the braces.
static bool put_quantity(Output *out, const Units *units, const Quantity *quantity, Span how) {
    if (quantity->text) {
        put(out, quantity->text);
        return how.length == 0;
    }
    const Label digits = digits_of(units, quantity);
    const bool one = strcmp(digits.text, "1") == 0;
    if (how.length > 0 && how.at[0] == '|') {
        const Span first = {how.at + 1, strcspn(how.at + 1, "|}")};
        if (first.length + 2 > how.length)
            return false;
        put_span(out,
                 one ? first : (Span){first.at + first.length + 1, how.length - first.length - 2});
        return true;
    }
    put(out, digits.text);
    if (how.length > 0)
        return span_is(how, ":bare");
    put(out, units_attached(quantity->dimension) ? "" : " ");
    put(out, one && quantity->dimension == DIM_TIME ? units->time
                                                    : units_name(units, quantity->dimension).text);
    return true;
}

static bool put_unit(Output *out, const Units *units, Span slot) {
    static const struct {
        const char *slot;
        Dimension dimension;
    } known[] = {{"unit:length", DIM_LENGTH},
                 {"unit:area", DIM_AREA},
                 {"unit:time", DIM_TIME},
                 {"unit:speed", DIM_SPEED}};
    for (int i = 0; i < COUNT(known); i++)
        if (span_is(slot, known[i].slot)) {
            put(out, units_name(units, known[i].dimension).text);
            return true;
        }
    if (!span_is(slot, "unit:one time"))
        return false;
    put(out, units->time);
    return true;
}

static bool put_name(Output *out, const Names *names, Span slot) {
    const struct {
        const char *slot, *capital, *name;
    } known[] = {{"shooter", "Shooter", names->shooter},
                 {"target", "Target", names->target},
                 {"bullet", "Bullet", names->bullet}};
    for (int i = 0; i < COUNT(known); i++) {
        const bool capital = span_is(slot, known[i].capital);
        if (!capital && !span_is(slot, known[i].slot))
            continue;
        char *first = out->text + out->length;
        put(out, known[i].name);
        if (capital && *first >= 'a' && *first <= 'z')
            *first = (char)(*first - 'a' + 'A');
        return true;
    }
    return false;
}

static bool put_slot(Output *out, const Terms *terms, Span slot, const Quantity *quantities) {
    const Span name = {slot.at, strcspn(slot.at, ":|}")};
    for (const Quantity *quantity = quantities; quantity->name; quantity++)
        if (span_is(name, quantity->name))
            return put_quantity(out, &terms->units, quantity,
                                (Span){slot.at + name.length, slot.length - name.length});
    return put_name(out, &terms->names, slot) || put_unit(out, &terms->units, slot);
}

static void fill(Output *out, const Terms *terms, const char *pattern, const Quantity *quantities) {
    out->length = 0;
    for (const char *at = pattern;;) {
        const Span plain = {at, strcspn(at, "{")};
        put_span(out, plain);
        at += plain.length;
        if (!*at)
            return;
        const Span slot = {at + 1, strcspn(at + 1, "}")};
        const Span written = {at, slot.length + (slot.at[slot.length] ? 2 : 1)};
        const bool slot_is_filled = put_slot(out, terms, slot, quantities);
        assert(slot_is_filled);
        if (!slot_is_filled)
            put_span(out, written);
        at += written.length;
    }
}

Sentence words_sentence(const Terms *terms, const char *pattern, const Quantity *quantities) {
    Output out;
    fill(&out, terms, pattern, quantities);
    return sentence("%s", out.text);
}

Label words_label(const Terms *terms, const char *pattern, const Quantity *quantities) {
    Output out;
    fill(&out, terms, pattern, quantities);
    return label("%s", out.text);
}

Sentence words_then(Sentence first, Sentence second) {
    return sentence("%s%s%s", first.text, *first.text && *second.text ? " " : "", second.text);
}
