// A line is checked as a reader would check it: its text goes through the reader of typed sums.
#include "study/words/sheet.h"

#include "base/words/notation.h"
#include "base/words/typed.h"
#include "base/words/words.h"
#include "study/shot/sources.h"

#include <assert.h>
#include <string.h>

enum { USUAL_DIGITS = 4, TYPED_DIGITS = 6, MOST_MORE_DIGITS = 10 };
// A sum that is further than this share from its result has lost digits by cancelling.
static const double NEAR_ENOUGH = 0.005;

static Quantity with_digits(const Units *units, Quantity number, int digits) {
    const double size = fabs(units_shown(units, number.dimension, number.value));
    const int whole = size >= 1 && size < 1e13 ? 1 + (int)log10(size) : 0;
    // Only decimals can show a whole part of ten figures without an exponent.
    const bool by_decimals = whole > 0 && number.dimension == DIM_NUMBER;
    number.rounding = by_decimals ? ROUNDING_DECIMALS : ROUNDING_DIGITS;
    number.places = by_decimals ? max_int(0, digits - whole) : max_int(digits, whole);
    return number;
}

// Lengths, times and angles are rounded as they are all over the screen.
Quantity derivation_number(const Terms *terms, Quantity quantity) {
    const Dimension dimension = quantity.dimension;
    if (quantity.pair || quantity.rounding != ROUNDING_USUAL || !isfinite(quantity.value))
        return quantity;
    const bool counted = dimension == DIM_NUMBER || dimension == DIM_SPEED || dimension == DIM_VY;
    if ((counted || quantity.source == SOURCE_X || quantity.source == SOURCE_Y) &&
        source_is_round(&terms->units, dimension, quantity.value))
        return with_digits(&terms->units, quantity, TYPED_DIGITS);
    return counted ? with_digits(&terms->units, quantity, USUAL_DIGITS) : quantity;
}

void sheet_fill(const Study *study, Derivation *out, ShotCheck *check,
                void (*write)(Sheet *sheet)) {
    Sheet sheet = {study, &study->scene.terms, out, check, .rewrite = true};
    for (int round = 0; round <= MOST_MORE_DIGITS && sheet.rewrite; round++) {
        sheet.rewrite = false;
        memcpy(sheet.more_digits, sheet.digits_wanted, sizeof sheet.more_digits);
        sheet.next = (DerivedLine){0};
        sheet.count = out->count = 0;
        write(&sheet);
    }
}

void sheet_put(Sheet *sheet, Quantity number) {
    assert(sheet->count < SHEET_MAX_NUMBERS);
    const int more = sheet->more_digits[sheet->count];
    if (number.source == SOURCE_UNSTATED)
        number.source = SOURCE_NONE;
    number.bare = number.in_scene_unit = true;
    sheet->numbers[sheet->count++] =
        more > 0 ? with_digits(&sheet->terms->units, number, USUAL_DIGITS + 1 + more)
                 : derivation_number(sheet->terms, number);
    sheet->numbers[sheet->count] = (Quantity){0};
}

static int index_of(const Sheet *sheet, const char *name) {
    int i = 0;
    while (i < sheet->count && strcmp(sheet->numbers[i].name, name) != 0)
        i++;
    return i;
}

Quantity sheet_number(const Sheet *sheet, const char *name) {
    assert(index_of(sheet, name) < sheet->count);
    return sheet->numbers[index_of(sheet, name)];
}

// With a decimal comma, a semicolon parts the numbers of a pair.
static Sentence filled_in(const Terms *terms, const char *pattern, const Quantity *numbers) {
    Sentence text = words_sentence(terms, pattern, numbers);
    for (int i = 0; i + 1 < text.mention_count && language_has_decimal_comma(); i++) {
        const int end = text.mentions[i].at + text.mentions[i].length;
        if (text.text[end] == ',' && text.mentions[i + 1].at == end + 2)
            text.text[end] = ';';
    }
    return text;
}

void sheet_add_note(Sheet *sheet, const char *note) {
    Quantity numbers[SHEET_MAX_NUMBERS + 1];
    for (int i = 0; i <= sheet->count; i++) {
        numbers[i] = sheet->numbers[i];
        numbers[i].bare = false;
    }
    sheet->next.note = words_then(sheet->next.note, filled_in(sheet->terms, note, numbers));
}

void sheet_note(Sheet *sheet, const char *note, const char *more) {
    sheet->next.note = sentence("%s", "");
    sheet_add_note(sheet, note);
    sheet->next.more = more;
}

// Takes `end` off the text, if it ends so.
static bool drop_end(Sentence *text, const char *end) {
    const size_t length = strlen(text->text), size = strlen(end);
    if (length < size || strcmp(text->text + length - size, end) != 0)
        return false;
    text->text[length - size] = '\0';
    return true;
}

static void add(Sentence *text, const char *more) {
    if (!*more)
        return;
    const Sentence plain = sentence("%s", more);
    words_append(text, &plain);
}

static bool after_sign(const Sentence *text) {
    const Label sine = label("%s ", tr_in("unit", "sin"));
    const char *const ends[] = {"× ", "÷ ", "+ ", "− ", sine.text, VERBATIM("cos ")};
    const size_t length = strlen(text->text);
    for (int i = 0; i < COUNT(ends); i++)
        if (length >= strlen(ends[i]) &&
            text_starts_with(text->text + length - strlen(ends[i]), ends[i]))
            return true;
    return false;
}

// `written` is the number and all that follows it.
static void add_number(Sentence *text, Mention mention, const char *written) {
    static const char *const colours[OF_MISS + 1] = {
        [OF_TARGET] = "\\target{", [OF_BULLET] = "\\bullet{"};
    const char *end = written + mention.length;
    const bool squared = text_starts_with(end, "²"), negative = text_starts_with(written, "−");
    // A direction keeps its sign, by which it is known.
    const bool kept = squared || mention.dimension == DIM_DIRECTION;
    const bool plus = negative && !kept && drop_end(text, " + ");
    const bool minus = negative && !kept && !plus && drop_end(text, " − ");
    add(text, plus ? " − " : minus ? " + " : "");
    written += plus || minus ? strlen("−") : 0;
    const int figures = isnan(mention.value) ? 0 : (int)strcspn(written, " ");
    Number digits = {{0}};
    memcpy(digits.text, written,
           (size_t)min_int(min_int(figures, (int)(end - written)), COUNT(digits.text) - 1));
    const char *unit = written + strlen(digits.text);
    const bool brackets = (negative && !plus && !minus && (squared || after_sign(text))) ||
                          (squared && strchr(digits.text, 'e'));
    const bool speed = mention.dimension == DIM_SPEED || mention.dimension == DIM_VY;
    const char *colour = speed ? colours[source_belongs(mention.source)] : NULL;
    add(text, brackets ? "(" : "");
    add(text, colour ? colour : "");
    Sentence number = sentence("%s%.*s", notation_number(digits).text, (int)(end - unit), unit);
    mention.at = 0;
    mention.length = (short)strlen(number.text);
    number.mentions[number.mention_count++] = mention;
    words_append(text, &number);
    add(text, colour ? "}" : "");
    add(text, brackets ? ")" : "");
}

static Sentence typeset(const Terms *terms, const char *maths, const Quantity *numbers) {
    Sentence filled = filled_in(terms, maths, numbers), text = sentence("%s", "");
    for (char *at = filled.text; (at = strpbrk(at, "[]"));)
        *at = *at == '[' ? '{' : '}';
    int done = 0;
    for (int i = 0; i < filled.mention_count; i++) {
        const Mention mention = filled.mentions[i];
        add(&text, sentence("%.*s", mention.at - done, filled.text + done).text);
        add_number(&text, mention, filled.text + mention.at);
        done = mention.at + mention.length;
    }
    add(&text, filled.text + done);
    return text;
}

static void end_line(Sheet *sheet, const Sentence *maths) {
    assert(sheet->out->count < DERIVATION_MAX_LINES);
    sheet->next.maths = *maths;
    sheet->out->lines[sheet->out->count++] = sheet->next;
    sheet->next.note = sentence("%s", "");
}

void sheet_line(Sheet *sheet, const char *maths) {
    const Sentence text = typeset(sheet->terms, maths, sheet->numbers);
    end_line(sheet, &text);
}

void sheet_result(Sheet *sheet, const char *maths, const char *result) {
    Quantity number[] = {sheet_number(sheet, result), {0}};
    number->name = "it";
    number->bare = false;
    Sentence text = typeset(sheet->terms, maths, sheet->numbers);
    const Sentence value = typeset(sheet->terms, "{it}", number);
    words_append(&text, &value);
    number->in_scene_unit = false;
    const Sentence on_clock = typeset(sheet->terms, " = {it}", number);
    if (strcmp(on_clock.text + strlen(" = "), value.text) != 0)
        words_append(&text, &on_clock);
    end_line(sheet, &text);
}

// NaN for a sum that has no value.
static double worked_out(const Sheet *sheet, const char *sum) {
    const Language *language = language_use(language_at(0));
    Label plain = notation_plain(typeset(sheet->terms, sum, sheet->numbers).text);
    for (char *at = plain.text; (at = strstr(at, "°"));)
        memset(at, ' ', strlen("°"));
    Typed typed;
    Error ignored;
    const bool read = typed_read(&sheet->terms->units, DIM_NUMBER, plain.text, &typed, &ignored);
    language_use(language);
    return read ? typed.shown : NAN;
}

double sheet_shown(const Sheet *sheet, const char *name) {
    return worked_out(sheet, label("{%s}", name).text);
}

// A number that is on the sheet twice, or with both signs, keeps one rounding.
static void add_digit(Sheet *sheet, const Quantity *number) {
    for (int i = 0; i < sheet->count; i++)
        if (sheet->numbers[i].dimension == number->dimension &&
            fabs(sheet->numbers[i].value) == fabs(number->value))
            sheet->digits_wanted[i] = sheet->more_digits[i] + 1;
}

static void ask_for_digits(Sheet *sheet, const char *sum) {
    for (int i = 0; i < sheet->count; i++) {
        const Quantity *number = &sheet->numbers[i];
        if (number->pair || sheet->more_digits[i] >= MOST_MORE_DIGITS ||
            !strstr(sum, label("{%s}", number->name).text))
            continue;
        const double exact = units_shown(&sheet->terms->units, number->dimension, number->value);
        if (fabs(sheet_shown(sheet, number->name) - exact) > 1e-14 * fabs(exact)) {
            add_digit(sheet, number);
            sheet->rewrite = true;
        }
    }
}

static const char *sign_for(const Sheet *sheet, double found, const char *result) {
    const Units *units = &sheet->terms->units;
    const Quantity number = sheet_number(sheet, result);
    // On a tie, or next to one, the reader could round the other way.
    for (int side = -1; side <= 1; side += 2) {
        Quantity reading = number;
        reading.value = units_unshown(units, number.dimension, found * (1 + side * 1e-12));
        if (!words_same_digits(sheet->terms, number, reading))
            return "≈";
    }
    return "=";
}

static double found_by(const Sheet *sheet, const char *sum, double (*then)(double)) {
    return then ? then(worked_out(sheet, sum)) : worked_out(sheet, sum);
}

const char *sheet_is(const Sheet *sheet, const char *sum, double (*then)(double),
                     const char *result) {
    return sign_for(sheet, found_by(sheet, sum, then), result);
}

static bool all_give(const Sheet *sheet, const SheetSum *sums, int count) {
    for (int i = 0; i < count; i++)
        if (strcmp(sheet_is(sheet, sums[i].sum, NULL, sums[i].result), "=") != 0)
            return false;
    return true;
}

bool sheet_refine(Sheet *sheet, const char *const *names, const SheetSum *sums, int count) {
    if (all_give(sheet, sums, count))
        return false;
    Quantity before[SHEET_MAX_NUMBERS + 1];
    memcpy(before, sheet->numbers, sizeof before);
    for (int more = 1; more <= 3; more++) {
        for (const char *const *name = names; *name; name++) {
            Quantity *number = &sheet->numbers[index_of(sheet, *name)];
            if (number->rounding == ROUNDING_USUAL)
                *number = with_digits(&sheet->terms->units, *number, USUAL_DIGITS);
            number->places++;
        }
        if (all_give(sheet, sums, count))
            return true;
    }
    memcpy(sheet->numbers, before, sizeof before);
    return false;
}

const char *sheet_sign(Sheet *sheet, const char *sum, double (*then)(double), const char *result) {
    const Quantity number = sheet_number(sheet, result);
    const double exact = units_shown(&sheet->terms->units, number.dimension, number.value);
    const double found = found_by(sheet, sum, then);
    if (exact != 0 && !(fabs(found - exact) <= NEAR_ENOUGH * fabs(exact)))
        ask_for_digits(sheet, sum);
    return sign_for(sheet, found, result);
}

void sheet_sum(Sheet *sheet, const char *name, const char *sum, const char *result) {
    // A sum of one plain number needs no working out.
    const bool lone = !strchr(sum, ' ') && !strchr(sum, '\\') && !strstr(sum, "²");
    sheet_result(
        sheet,
        lone ? label("%s = ", tr(name)).text
             : sentence("%s = %s %s ", tr(name), sum, sheet_sign(sheet, sum, NULL, result)).text,
        result);
}

void sum_add(Label *sum, double value, char sign, const char *term) {
    const char *between = sum->text[0] ? (sign == '+' ? " + " : " − ") : (sign == '+' ? "" : "−");
    if (value != 0)
        *sum = label("%s%s%s", sum->text, between, term);
}

const char *sum_text(const Label *sum) {
    return sum->text[0] ? sum->text : "0";
}
