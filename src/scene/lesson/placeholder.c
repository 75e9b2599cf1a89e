#include "scene/lesson/placeholder.h"

#include "base/number.h"
#include "scene/keys/nearest.h"
#include "sim/rules.h"

#include <string.h>
#include <strings.h>

#define LETTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"

enum { LONGEST = 80, MOST_DECIMALS = 12 };

const char *fact_name(Fact fact) {
    static const char *const names[FACT_COUNT] = {[FACT_KEY] = "",
                                                  [FACT_TIME] = "time",
                                                  [FACT_TRUE_TIME] = "true_time",
                                                  [FACT_PROBES] = "probes",
                                                  [FACT_REPEATS] = "repeats",
                                                  [FACT_SHOT] = "shot",
                                                  [FACT_VERDICT] = "verdict",
                                                  [FACT_FAULT] = "fault",
                                                  [FACT_MISS] = "miss",
                                                  [FACT_CONTACT] = "contact",
                                                  [FACT_RANGE] = "range",
                                                  [FACT_SPEED] = "speed",
                                                  [FACT_LEAD] = "lead",
                                                  [FACT_TRUE_LEAD] = "true_lead",
                                                  [FACT_COURSE] = "course",
                                                  [FACT_CLOSEST] = "closest",
                                                  [FACT_LEAST_SPEED] = "least_speed",
                                                  [FACT_ROOTS] = "roots",
                                                  [FACT_A] = "A",
                                                  [FACT_B] = "B",
                                                  [FACT_C] = "C",
                                                  [FACT_D] = "D",
                                                  [FACT_HITS] = "hits",
                                                  [FACT_SHOTS] = "shots",
                                                  [FACT_LOCKED] = "locked",
                                                  [FACT_WINNER] = "winner",
                                                  [FACT_DISTANCE] = "distance",
                                                  [FACT_REACH] = "reach",
                                                  [FACT_BDIF] = "bdif",
                                                  [FACT_SLOPE] = "slope",
                                                  [FACT_PROBE] = "probe",
                                                  [FACT_PROBE_BDIF] = "probe_bdif",
                                                  [FACT_ROOT] = "root",
                                                  [FACT_FLIGHT] = "flight",
                                                  [FACT_MISSED] = "missed",
                                                  [FACT_BARREL] = "barrel",
                                                  [FACT_BEARING] = "bearing"};
    return names[fact];
}

// The length with its braces of the placeholder that the text starts with, or 0.
static int braced_length(const char *text) {
    if (text[0] != '{' || strspn(text + 1, LETTERS) == 0)
        return 0;
    const size_t inside = strspn(text + 1, LETTERS "0123456789_.():-");
    return text[1 + inside] == '}' && inside <= LONGEST ? (int)inside + 2 : 0;
}

Piece placeholder_piece(const char *text) {
    const int doubled = text[0] == '{' ? braced_length(text + 1) : 0;
    if (doubled > 0 && text[1 + doubled] == '}')
        return (Piece){text + 1, doubled, false, text + doubled + 2};
    const int braced = braced_length(text);
    if (braced > 0)
        return (Piece){text + 1, braced - 2, true, text + braced};
    const int length = 1 + (int)strcspn(text + 1, "{");
    return (Piece){text, length, false, text + length};
}

static bool parse_name(const char *name, Placeholder *placeholder, Error *error) {
    // The words that the window uses.
    static const struct {
        const char *name;
        Fact fact;
    } plain[] = {{"tries", FACT_PROBES}, {"try", FACT_PROBE},      {"try_gap", FACT_PROBE_BDIF},
                 {"gap", FACT_BDIF},     {"meetings", FACT_ROOTS}, {"meeting", FACT_ROOT}};
    Nearest nearest = {.typed = name};
    for (int i = 0; i < COUNT(plain); i++) {
        placeholder->fact = plain[i].fact;
        if (strcasecmp(name, plain[i].name) == 0)
            return true;
        nearest_offer(&nearest, plain[i].name);
    }
    for (Fact fact = FACT_KEY + 1; fact < FACT_COUNT; fact++) {
        placeholder->fact = fact;
        if (strcasecmp(name, fact_name(fact)) == 0)
            return true;
        nearest_offer(&nearest, fact_name(fact));
    }
    Key key;
    Error ignored;
    if (key_parse(name, &key, &ignored) && key.param->type <= PARAM_CHOICE) {
        placeholder->fact = FACT_KEY;
        placeholder->key = key_name(key);
        return true;
    }
    for (int row = 0; row < param_count(); row++)
        if (param_at(row)->type <= PARAM_CHOICE)
            nearest_offer(&nearest, param_at(row)->key);
    if (!nearest.best.text[0])
        return error_set(error, ERROR_INPUT, "unknown placeholder {%s}; {{%s}} shows the braces",
                         name, name);
    return error_set(error, ERROR_INPUT,
                     "unknown placeholder {%s}; the nearest is {%s}, and {{%s}} shows the braces",
                     name, nearest.best.text, name);
}

// Reads a number from 0 to `most` that runs up to one of `ends`, and moves past it.
static bool take_number(const char **text, const char *ends, double most, double *value) {
    const int length = (int)strcspn(*text, ends);
    *value = number_in(label("%.*s", length, *text).text);
    *text += length;
    return *value >= 0 && *value <= most;
}

static bool take_sign(const char **text, char sign) {
    const bool found = **text == sign;
    *text += found;
    return found;
}

bool placeholder_parse(const char *inside, int length, Placeholder *placeholder, Error *error) {
    const Label whole = label("%.*s", min_int(length, LONGEST), inside);
    const char *rest = whole.text + strcspn(whole.text, "(:");
    const Label name = label("%.*s", (int)(rest - whole.text), whole.text);
    *placeholder = (Placeholder){.decimals = -1};
    if (!parse_name(name.text, placeholder, error))
        return false;
    if (placeholder->fact >= FACT_DISTANCE &&
        !(take_sign(&rest, '(') && take_number(&rest, ")", MAX_FRAMES, &placeholder->argument) &&
          take_sign(&rest, ')')))
        return error_set(error, ERROR_INPUT, "{%s} needs a number from 0 to %d, as in {%s(2)}",
                         whole.text, MAX_FRAMES, name.text);
    double decimals = -1;
    if ((take_sign(&rest, ':') && !take_number(&rest, ".", MOST_DECIMALS, &decimals)) || *rest)
        return error_set(error, ERROR_INPUT,
                         "{%s} may end only in a colon and 0 to %d decimals, as in {time:1}",
                         whole.text, MOST_DECIMALS);
    placeholder->decimals = (int)decimals;
    return true;
}

static bool piece_check(Piece piece, Error *error) {
    Placeholder placeholder;
    return !piece.braced || placeholder_parse(piece.start, piece.length, &placeholder, error);
}

bool placeholder_check(const char *text, Error *error) {
    for (; *text; text = placeholder_piece(text).next)
        if (!piece_check(placeholder_piece(text), error))
            return false;
    return true;
}

bool placeholder_any(const char *text) {
    for (; *text; text = placeholder_piece(text).next)
        if (placeholder_piece(text).braced)
            return true;
    return false;
}

void placeholder_escape_unknown(const char *text, Text *escaped) {
    while (*text) {
        const Piece piece = placeholder_piece(text);
        Error ignored;
        text_add(escaped, piece_check(piece, &ignored) ? "%.*s" : "{%.*s}",
                 (int)(piece.next - text), text);
        text = piece.next;
    }
}

bool placeholder_uses(const char *text, Fact fact) {
    while (*text) {
        const Piece piece = placeholder_piece(text);
        Placeholder placeholder;
        Error ignored;
        if (piece.braced && placeholder_parse(piece.start, piece.length, &placeholder, &ignored) &&
            placeholder.fact == fact)
            return true;
        text = piece.next;
    }
    return false;
}
