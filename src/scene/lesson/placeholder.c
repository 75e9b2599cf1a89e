#include "scene/lesson/placeholder.h"

#include "base/words/notation.h"
#include "scene/keys/nearest.h"
#include "sim/rules.h"

#include <string.h>
#include <strings.h>

#define LETTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"

enum { LONGEST = 80, MOST_DECIMALS = 12 };

const FactType fact_types[FACT_COUNT] = {
    [FACT_KEY] = {"", DIM_NUMBER},
    [FACT_TIME] = {"time", DIM_TIME},
    [FACT_TRUE_TIME] = {"true_time", DIM_TIME},
    [FACT_PROBES] = {"probes", DIM_NUMBER},
    [FACT_REPEATS] = {"repeats", DIM_NUMBER},
    [FACT_SHOT] = {"shot", DIM_NUMBER},
    [FACT_ACCURACY] = {"accuracy", DIM_NUMBER},
    [FACT_VERDICT] = {"verdict", DIM_NUMBER},
    [FACT_FAULT] = {"fault", DIM_NUMBER},
    [FACT_MISS] = {"miss", DIM_LENGTH},
    [FACT_CONTACT] = {"contact", DIM_TIME},
    [FACT_RANGE] = {"range", DIM_LENGTH},
    [FACT_SPEED] = {"speed", DIM_SPEED},
    [FACT_LEAD] = {"lead", DIM_ANGLE},
    [FACT_TRUE_LEAD] = {"true_lead", DIM_ANGLE},
    [FACT_COURSE] = {"course", DIM_DIRECTION},
    [FACT_CLOSEST] = {"closest", DIM_TIME},
    [FACT_LEAST_SPEED] = {"least_speed", DIM_SPEED},
    [FACT_ROOTS] = {"roots", DIM_NUMBER},
    [FACT_A] = {"A", DIM_NUMBER},
    [FACT_B] = {"B", DIM_NUMBER},
    [FACT_C] = {"C", DIM_AREA},
    [FACT_D] = {"D", DIM_NUMBER},
    [FACT_HITS] = {"hits", DIM_NUMBER},
    [FACT_SHOTS] = {"shots", DIM_NUMBER},
    [FACT_LOCKED] = {"locked", DIM_NUMBER},
    [FACT_WINNER] = {"winner", DIM_NUMBER},
    [FACT_DISTANCE] = {"distance", DIM_LENGTH},
    [FACT_REACH] = {"reach", DIM_LENGTH},
    [FACT_BDIF] = {"bdif", DIM_LENGTH},
    [FACT_SLOPE] = {"slope", DIM_SPEED},
    [FACT_PROBE] = {"probe", DIM_TIME},
    [FACT_PROBE_BDIF] = {"probe_bdif", DIM_LENGTH},
    [FACT_ROOT] = {"root", DIM_TIME},
    [FACT_FLIGHT] = {"flight", DIM_TIME},
    [FACT_MISSED] = {"missed", DIM_LENGTH},
    [FACT_BARREL] = {"barrel", DIM_DIRECTION},
    [FACT_BEARING] = {"bearing", DIM_DIRECTION},
};

// The length with its braces of the placeholder that the text starts with, or 0.
static int braced_length(const char *text) {
    if (text[0] != '{' || strspn(text + 1, LETTERS) == 0)
        return 0;
    const size_t inside = strspn(text + 1, LETTERS "0123456789_.():-");
    return text[1 + inside] == '}' && inside <= LONGEST ? (int)inside + 2 : 0;
}

// The place after the dollar sign that closes the maths which the text opens, or NULL. One that
// comes just before a digit closes nothing, so "$5 or $6" is text.
static const char *maths_end(const char *text) {
    const char *at = text + 1;
    while (*at && *at != '$')
        at += at[0] == '\\' && at[1] ? 2 : 1;
    return *at && !(at[1] >= '0' && at[1] <= '9') ? at + 1 : NULL;
}

static bool check_maths(const char *text, const char *end, Error *error) {
    Text formulas = {0};
    const bool read = tex_read(text + 1, (int)(end - text) - 2, &formulas, error);
    text_free(&formulas);
    return read;
}

static Piece plain_piece(const char *text, int length) {
    return (Piece){text, length, false, text, text + length, NULL};
}

static int value_length(const char *text) {
    const int braced = text_starts_with(text, "\\val") ? braced_length(text + 4) : 0;
    return braced > 0 ? 4 + braced : 0;
}

static Piece maths_piece(const char *text, const char *end) {
    const int value = value_length(text);
    if (value > 0)
        return (Piece){text + 5, value - 6, true, text, text + value, end};
    const char *next = text + 1;
    while (next < end && value_length(next) == 0)
        next++;
    return (Piece){text, (int)(next - text), false, text, next, end};
}

static Piece first_piece(const char *text) {
    if (text_starts_with(text, "\\$"))
        return (Piece){text + 1, 1, false, text, text + 2, NULL};
    const char *end = text[0] == '$' ? maths_end(text) : NULL;
    if (end)
        return check_maths(text, end, NULL) ? maths_piece(text, end)
                                            : plain_piece(text, (int)(end - text));
    const int doubled = text[0] == '{' ? braced_length(text + 1) : 0;
    if (doubled > 0 && text[1 + doubled] == '}')
        return (Piece){text + 1, doubled, false, text, text + doubled + 2, NULL};
    const int braced = braced_length(text);
    if (braced > 0)
        return (Piece){text + 1, braced - 2, true, text, text + braced, NULL};
    return plain_piece(text, *text ? 1 + (int)strcspn(text + 1, "{$\\") : 0);
}

bool placeholder_next(Piece *piece) {
    *piece = piece->maths_end && piece->next < piece->maths_end
                 ? maths_piece(piece->next, piece->maths_end)
                 : first_piece(piece->next);
    return piece->length > 0;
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
        if (strcasecmp(name, fact_types[fact].name) == 0)
            return true;
        nearest_offer(&nearest, fact_types[fact].name);
    }
    Key key;
    if (key_parse(name, &key, NULL) && key.param->type <= PARAM_CHOICE) {
        placeholder->fact = FACT_KEY;
        placeholder->key = key_name(key);
        return true;
    }
    for (int row = 0; row < param_count(); row++)
        if (param_at(row)->type <= PARAM_CHOICE)
            nearest_offer(&nearest, param_at(row)->key);
    return error_input(error,
                       nearest.best.text[0]
                           ? N_("unknown placeholder {name}; the nearest is {nearest}, and "
                                "{doubled} shows the braces")
                           : N_("unknown placeholder {name}; {doubled} shows the braces"),
                       AS_TEXT("name", label("{%s}", name).text),
                       AS_TEXT("nearest", label("{%s}", nearest.best.text).text),
                       AS_TEXT("doubled", label("{{%s}}", name).text));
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
        return error_input(error, "{name} needs a number from 0 to {most}, as in {example}",
                           AS_TEXT("name", label("{%s}", whole.text).text),
                           AS_COUNT("most", MAX_FRAMES),
                           AS_TEXT("example", label("{%s(2)}", name.text).text));
    double decimals = -1;
    if ((take_sign(&rest, ':') && !take_number(&rest, ".", MOST_DECIMALS, &decimals)) || *rest)
        return error_input(
            error, "{name} may end only in a colon and 0 to {most} decimals, as in {example}",
            AS_TEXT("name", label("{%s}", whole.text).text), AS_COUNT("most", MOST_DECIMALS),
            AS_TEXT("example", "{time:1}"));
    placeholder->decimals = (int)decimals;
    return true;
}

static bool piece_check(Piece piece, Error *error) {
    Placeholder placeholder;
    return !piece.braced || placeholder_parse(piece.start, piece.length, &placeholder, error);
}

bool placeholder_check(const char *text, Error *error) {
    for (Piece piece = {.next = text}; placeholder_next(&piece);)
        if (!piece_check(piece, error))
            return false;
    return true;
}

static bool piece_proofread(Piece piece, Error *error) {
    if (piece.maths_end || piece.source[0] != '$')
        return piece_check(piece, error);
    const char *end = maths_end(piece.source);
    if (!end)
        return error_input(
            error, "a $ opens maths that is never closed, so it is kept as text; \\$ is a dollar");
    check_maths(piece.source, end, error);
    const int shown = (int)strcspn(piece.start, "\n");
    return error_input(
        error, "the maths {maths} is kept as text: {cause}",
        AS_TEXT("maths", label("%.*s", min_int(shown, piece.length), piece.start).text),
        AS_TEXT("cause", error->message));
}

bool placeholder_proofread(const char *text, Error *error) {
    Text faults = {0};
    for (Piece piece = {.next = text}; placeholder_next(&piece);)
        if (!piece_proofread(piece, error) && !strstr(text_string(&faults), error->message))
            text_add(&faults, "%s%s", faults.length > 0 ? "; " : "", error->message);
    const bool sound = faults.length == 0 || error_set(error, ERROR_INPUT, "%s", faults.bytes);
    text_free(&faults);
    return sound;
}

bool placeholder_any(const char *text) {
    for (Piece piece = {.next = text}; placeholder_next(&piece);)
        if (piece.braced)
            return true;
    return false;
}

void placeholder_escape_unknown(const char *text, Text *escaped) {
    for (Piece piece = {.next = text}; placeholder_next(&piece);) {
        if (piece_check(piece, NULL))
            text_add_bytes(escaped, piece.source, (size_t)(piece.next - piece.source));
        else
            text_add(escaped, piece.maths_end ? "\\text{%.*s}" : "{{%.*s}}", piece.length,
                     piece.start);
    }
}

void placeholder_escape(const char *text, Text *escaped) {
    while (*text) {
        const int braced = braced_length(text);
        if (braced > 0)
            text_add(escaped, "{%.*s}", braced, text);
        else
            text_add(escaped, *text == '$' ? "\\%c" : "%c", *text);
        text += max_int(braced, 1);
    }
}

void placeholder_escape_dollars(const char *words, Text *escaped) {
    for (; *words; words++)
        text_add(escaped, *words == '$' ? "\\%c" : "%c", *words);
}

void placeholder_unescape_dollars(const char *words, Text *plain) {
    for (; *words; words++)
        if (!text_starts_with(words, "\\$"))
            text_add_bytes(plain, words, 1);
}

Sentence placeholder_unescaped(const char *words) {
    Text plain = {0};
    placeholder_unescape_dollars(words, &plain);
    const Sentence unescaped = sentence("%s", text_string(&plain));
    text_free(&plain);
    return unescaped;
}

int placeholder_escapes(const char *text) {
    int count = 0;
    for (Piece piece = {.next = text}; placeholder_next(&piece);)
        count += piece.braced ? 0 : (int)(piece.next - piece.source) - piece.length;
    return count;
}

bool placeholder_uses(const char *text, Fact fact) {
    for (Piece piece = {.next = text}; placeholder_next(&piece);) {
        Placeholder placeholder;
        if (piece.braced && placeholder_parse(piece.start, piece.length, &placeholder, NULL) &&
            placeholder.fact == fact)
            return true;
    }
    return false;
}
