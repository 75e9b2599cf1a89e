// A slot that names nothing shows as it was written. In English it is our mistake, and asserts.
#include "base/words/words.h"

#include "base/utf8.h"
#include "base/words/name.h"

#include <assert.h>
#include <ctype.h>
#include <stdio.h>
#include <string.h>

// A stretch of a template.
typedef struct Span {
    const char *at;
    size_t length;
} Span;

// A little longer than a Sentence or an Error, so that one that is too long is seen to be.
typedef struct Output {
    char text[sizeof((Error){0}).message + 8];
    size_t length;
    bool bare_time; // the template has one, which the others must be comparable with
    int mention_count;
    Mention mentions[MAX_MENTIONS];
} Output;

const Terms *terms_default(void) {
    static const Terms terms = {{"px", "frame", "frames", 1, 1, AXES_SCREEN},
                                {N_IN("name", "shooter"), N_IN("name", "target"),
                                 N_IN("name", "bullet"), N_IN("name", "current")}};
    return &terms;
}

static bool span_is(Span span, const char *word) {
    size_t same = 0;
    while (same < span.length && span.at[same] == word[same])
        same++;
    return same == span.length && !word[same];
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
        return language_number(number_plain(shown, places));
    const int decimals = units_decimals_for(units, quantity->dimension, shown, places);
    return language_number(quantity->rounding == ROUNDING_PADDED ? number_fixed(shown, decimals)
                                                                 : number_short(shown, decimals));
}

Number words_figures(const Units *units, Dimension dimension, Number number) {
    const int figures = (int)strspn(number.text, "0123456789");
    if (dimension != DIM_DIRECTION || units->axes != AXES_COMPASS || figures == 0 ||
        strchr(number.text, 'e'))
        return number;
    // Just west of north rounds up to a full turn.
    const int whole = figures == 3 && strncmp(number.text, "360", 3) == 0 ? 3 : 0;
    Number padded;
    snprintf(padded.text, sizeof padded.text, "%.*s%.40s", max_int(0, 3 - figures) + whole, "000",
             number.text + whole);
    return padded;
}

// A vector along one axis leaves only rounding on the other, which is shown as the 0 that it is.
static Vec2 without_rounding(Vec2 pair) {
    const double least = 1e-14 * vec_length(pair);
    return isfinite(least)
               ? vec(fabs(pair.x) < least ? 0 : pair.x, fabs(pair.y) < least ? 0 : pair.y)
               : pair;
}

static Label digits_of(const Units *units, const Quantity *quantity) {
    const Dimension dimension = quantity->dimension;
    if (quantity->pair) {
        const Vec2 shown = without_rounding(units_shown_pair(units, dimension, quantity->xy));
        return label("(%s%s %s)", rounded(units, quantity, shown.x).text,
                     language_has_decimal_comma() ? ";" : ",",
                     rounded(units, quantity, shown.y).text);
    }
    const double shown = units_shown(units, dimension, quantity->value);
    return label("%s%s", quantity->sign && shown > 0 ? "+" : "",
                 words_figures(units, dimension, rounded(units, quantity, shown)).text);
}

// Empty for a time that is better left in hours: one that is asked for finely, or is days long.
static Label in_minutes(const Units *units, const Quantity *quantity) {
    const double minutes = 60 * units_shown(units, DIM_TIME, quantity->value);
    const bool digits = quantity->rounding == ROUNDING_DIGITS;
    if (strcmp(units->time, "h") != 0 || quantity->pair || quantity->sign ||
        quantity->in_scene_unit || quantity->places > (digits ? 5 : 2) ||
        !(minutes > 0 && minutes < 100 * 60))
        return (Label){0};
    const bool brief = digits && quantity->places < 3;
    if (number_round(60 * minutes, brief ? 0 : 1) < 60)
        return label("%s s", language_number(number_plain(60 * minutes, brief ? 2 : 3)).text);
    const double tenths = number_round(minutes, brief ? 0 : 1), hours = floor(tenths / 60);
    const Number rest = language_number(
        (quantity->rounding == ROUNDING_PADDED ? number_fixed : number_short)(fmod(tenths, 60), 1));
    if (hours > 0)
        return tenths == 60 * hours ? label("%.0f h", hours)
                                    : label(VERBATIM("%.0f h %s min"), hours, rest.text);
    return label(VERBATIM("%s min"),
                 minutes < 10 ? language_number(number_plain(minutes, brief ? 2 : 3)).text
                              : rest.text);
}

bool words_in_minutes(const Units *units, Quantity time) {
    // Whole hours are written as they are.
    return strpbrk(in_minutes(units, &time).text, "ms") != NULL;
}

static void put_number(Output *out, const Units *units, const Quantity *quantity, bool bare) {
    const Dimension dimension = quantity->dimension;
    const bool unit = !bare && (!quantity->bare || units_attached(dimension));
    const Label minutes =
        unit && dimension == DIM_TIME && !out->bare_time ? in_minutes(units, quantity) : (Label){0};
    const Label digits = digits_of(units, quantity);
    const size_t start = out->length;
    put(out, minutes.text[0] ? minutes.text : digits.text);
    if (unit && !minutes.text[0]) {

        put(out, units_attached(dimension) ? "" : " ");
        put(out, units_spoken(units, dimension, strcmp(digits.text, "1") == 0).text);
    }
    if (out->mention_count < MAX_MENTIONS)
        out->mentions[out->mention_count++] =
            (Mention){(short)start, (short)(out->length - start),           quantity->source,
                      dimension,    quantity->pair ? NAN : quantity->value, quantity->when};
}

// `how` is what follows the name in the braces.
static bool put_quantity(Output *out, const Units *units, const Quantity *quantity, Span how) {
    if (quantity->text) {
        const bool cut = quantity->places > 0 && (int)strlen(quantity->text) > quantity->places;
        put_span(out, (Span){quantity->text,
                             cut ? (size_t)utf8_previous(quantity->text, quantity->places + 1)
                                 : strlen(quantity->text)});
        put(out, cut ? "…" : "");
        return how.length == 0 || span_is(how, ":bare");
    }
    if (how.length > 0 && how.at[0] == '|') {
        const bool one = strcmp(digits_of(units, quantity).text, "1") == 0;
        const Span first = {how.at + 1, strcspn(how.at + 1, "|}")};
        if (first.length + 2 > how.length)
            return false;
        put_span(out,
                 one ? first : (Span){first.at + first.length + 1, how.length - first.length - 2});
        return true;
    }
    put_number(out, units, quantity, how.length > 0);
    return how.length == 0 || span_is(how, ":bare");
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
            put(out, units_spoken(units, known[i].dimension, false).text);
            return true;
        }
    const bool sine = span_is(slot, "sin");
    if (!sine && !span_is(slot, VERBATIM("unit:one time")))
        return false;
    put(out, sine ? tr_in("unit", "sin") : units_spoken(units, DIM_TIME, true).text);
    return true;
}

// The slot is "target", "the target", or either with a capital.
static bool put_name(Output *out, const Names *names, Span slot) {
    const struct {
        const char *role, *name;
    } known[] = {{"shooter", names->shooter},
                 {"target", names->target},
                 {"bullet", names->bullet},
                 {"current", names->current}};
    Label form = label("%.*s", (int)slot.length, slot.at);
    form.text[0] = (char)tolower((unsigned char)*slot.at);
    char *space = strchr(form.text, ' ');
    const char *role = space ? space + 1 : form.text;
    if (space)
        *space = '\0';
    for (int i = 0; i < COUNT(known); i++) {
        Label text;
        if (strcmp(role, known[i].role) == 0 &&
            name_in_form(known[i].name, space ? form.text : "", &text)) {
            put(out,
                isupper((unsigned char)*slot.at) ? name_capitalised(text.text).text : text.text);
            return true;
        }
    }
    return false;
}

static bool put_slot(Output *out, const Terms *terms, Span slot, const Quantity *quantities) {
    const Span name = {slot.at, strcspn(slot.at, ":|}")};
    for (const Quantity *quantity = quantities; quantity->name; quantity++)
        if (span_is(name, quantity->name))
            return put_quantity(out, &terms->units, quantity,
                                (Span){slot.at + name.length, slot.length - name.length});
    return slot.length > 0 &&
           (put_unit(out, &terms->units, slot) || put_name(out, &terms->names, slot));
}

static bool has_bare_time(const char *pattern, const Quantity *quantities) {
    for (const Quantity *quantity = quantities; quantity->name; quantity++)
        if (quantity->dimension == DIM_TIME &&
            strstr(pattern, label("{%s:bare}", quantity->name).text))
            return true;
    return false;
}

static void fill(Output *out, const Terms *terms, const char *message, const Quantity *quantities) {
    const char *pattern = tr(message);
    out->length = 0;
    out->mention_count = 0;
    out->bare_time = strstr(pattern, ":bare}") && has_bare_time(pattern, quantities);
    for (const char *at = pattern;;) {
        const Span plain = {at, strcspn(at, "{")};
        put_span(out, plain);
        at += plain.length;
        if (!*at)
            return;
        const Span slot = {at + 1, strcspn(at + 1, "}")};
        const Span written = {at, slot.length + (slot.at[slot.length] ? 2 : 1)};
        const size_t length = out->length;
        const int mention_count = out->mention_count;
        if (!put_slot(out, terms, slot, quantities)) {
            assert(language_now()->catalogue);
            out->length = length;
            out->mention_count = mention_count;
            put_span(out, written);
        }
        at += written.length;
    }
}

// Whether the number is whole in a text that may have been cut short.
static bool is_kept(Mention mention, size_t size) {
    return (size_t)(mention.at + mention.length) + sizeof "…" < size;
}

static void add_mentions(Sentence *text, const Mention *mentions, int count, size_t shift) {
    for (int i = 0; i < count && text->mention_count < MAX_MENTIONS; i++) {
        Mention mention = mentions[i];
        mention.at = (short)(mention.at + (int)shift);
        if (is_kept(mention, sizeof text->text))
            text->mentions[text->mention_count++] = mention;
    }
}

Sentence words_sentence(const Terms *terms, const char *pattern, const Quantity *quantities) {
    Output out;
    fill(&out, terms, pattern, quantities);
    Sentence text = sentence("%s", out.text);
    add_mentions(&text, out.mentions, out.mention_count, 0);
    return text;
}

Label words_label(const Terms *terms, const char *pattern, const Quantity *quantities) {
    Output out;
    fill(&out, terms, pattern, quantities);
    Label text = label("%s", out.text);
    if (out.mention_count > 0 && is_kept(out.mentions[0], sizeof text.text))
        text.mention = out.mentions[0];
    return text;
}

bool words_error(Error *error, ErrorKind kind, const char *pattern, const Quantity *quantities) {
    Output out;
    fill(&out, terms_default(), pattern, quantities);
    return error_set(error, kind, "%s", out.text);
}

void words_append(Sentence *text, const Sentence *more) {
    const size_t length = strlen(text->text);
    const size_t added = strlen(more->text) + 1;
    if (length + added <= sizeof text->text)
        memmove(text->text + length, more->text, added);
    else
        memcpy(text->text, sentence("%s%s", text->text, more->text).text, sizeof text->text);
    add_mentions(text, more->mentions, more->mention_count, length);
}

Sentence words_then(Sentence first, Sentence second) {
    if (*first.text && *second.text)
        words_append(&first, &(Sentence){" "});
    words_append(&first, &second);
    return first;
}
