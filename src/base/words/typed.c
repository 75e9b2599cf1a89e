// The text is first made plain ASCII, then read by recursive descent, whose depth the limit on its
// length bounds. What is left after the sum must be a unit.
#include "base/words/typed.h"

#include "base/words/words.h"

#include <stdlib.h>
#include <string.h>

#define LETTERS "abcdefghijklmnopqrstuvwxyz"

typedef struct Reading {
    const char *at;
    Label quoted;  // what was typed, for a refusal
    UnitName unit; // that was expected
    Error *error;
} Reading;

// No sign is shorter than what stands in for it.
static void make_plain(const char *text, char *plain) {
    static const char *const signs[][2] = {
        {"−", "-"},      {"–", "-"},      {"×", "*"},  {"·", "*"},    {"÷", "/"},
        {"π", "pi"},     {"°", "'"},      {"º", "'"},  {"˚", "'"},    {"²", "^2"},
        {"\u00A0", " "}, {"\u2009", " "}, {"\t", " "}, {"\r", " "},   {"\n", " "},
        {"\u202F", " "}, {"'", "?"},      {"√", "&"},  {"⁻²", "^-2"}, {"⁻¹", "^-1"},
        {"&", "?"}};
    while (*text) {
        int i = *text >= '(' && *text <= 'z' ? COUNT(signs) : 0;
        while (i < COUNT(signs) && !text_starts_with(text, signs[i][0]))
            i++;
        if (i == COUNT(signs)) {
            *plain++ = (char)(*text >= 'A' && *text <= 'Z' ? *text - 'A' + 'a' : *text);
            text++;
        } else {
            memcpy(plain, signs[i][1], strlen(signs[i][1]));
            plain += strlen(signs[i][1]);
            text += strlen(signs[i][0]);
        }
    }
    *plain = '\0';
}

static bool refuse(const Reading *reading, const char *why) {
    return error_input(reading->error, why, AS_TEXT("typed", reading->quoted.text),
                       AS_TEXT("unit", reading->unit.text));
}

static bool take(Reading *reading, const char *sign) {
    while (*reading->at == ' ')
        reading->at++;
    if (!text_starts_with(reading->at, sign))
        return false;
    const size_t length = strlen(sign);
    if (strchr(LETTERS, *sign) && strspn(reading->at, LETTERS) != length)
        return false;
    reading->at += length;
    return true;
}

static bool is_decimal_comma(const char *number, size_t length) {
    const size_t before = strspn(number, FIGURES), after = strspn(number + before + 1, FIGURES);
    return number[before] == ',' && before > 0 && after > 0 && before + 1 + after == length &&
           !number_may_be_thousands(number, ',');
}

static bool read_number(Reading *reading, double *value) {
    char digits[TYPED_MAX_BYTES + 1];
    const size_t length = strspn(reading->at, FIGURES ".,");
    memcpy(digits, reading->at, strlen(reading->at) + 1);
    char *comma = memchr(digits, ',', length), *end = NULL;
    if (comma && !is_decimal_comma(digits, length))
        return number_refuse_comma(reading->quoted.text, digits, reading->error);
    if (comma)
        *comma = '.';
    // Cut off there, strtod can read no hexadecimal, "inf" or "nan".
    digits[strspn(digits, FIGURES ".e+-")] = '\0';
    *value = strtod(digits, &end);
    reading->at += end - digits;
    return end > digits || refuse(reading, N_("\"{typed}\" is not a number"));
}

// Exact where a pupil knows the answer: at 0°, 30° and 90°, and their mirror images.
static double sine_of(double degrees) {
    const double angle = angle_wrap(degrees), acute = 90 - fabs(90 - fabs(angle));
    const double from_zero = fabs(angle) < 90 ? fabs(angle) : acute;
    return copysign(from_zero == 30 ? 0.5 : sin(to_radians(from_zero)), angle);
}

static double cosine_of(double degrees) {
    return sine_of(90 - angle_wrap(degrees));
}

static double tangent_of(double degrees) {
    return sine_of(degrees) / cosine_of(degrees);
}

static bool read_sum(Reading *reading, double *value);

static bool read_factor(Reading *reading, double *value);

static bool read_operand(Reading *reading, double *value) {
    static const struct {
        const char *name;
        double (*apply)(double);
        bool of_angle;
    } functions[] = {{"sqrt", sqrt, false},
                     {"&", sqrt, false},
                     {"sin", sine_of, true},
                     {"cos", cosine_of, true},
                     {"tan", tangent_of, true}};
    const bool minus = take(reading, "-");
    if (minus || take(reading, "+")) {
        if (*reading->at == '-' || *reading->at == '+')
            return refuse(reading, N_("\"{typed}\" is not a number"));
        if (!read_factor(reading, value))
            return false;
        *value *= minus ? -1 : 1;
        return true;
    }
    for (int i = 0; i < COUNT(functions); i++) {
        if (!take(reading, functions[i].name))
            continue;
        const bool bracket = take(reading, "(");
        if (!(bracket ? read_sum : read_factor)(reading, value))
            return false;
        if (functions[i].of_angle)
            take(reading, "'");
        *value = functions[i].apply(*value);
        return !bracket || take(reading, ")") ||
               refuse(reading, N_("\"{typed}\" has no closing bracket"));
    }
    if (take(reading, "("))
        return read_sum(reading, value) &&
               (take(reading, ")") || refuse(reading, N_("\"{typed}\" has no closing bracket")));
    *value = PI;
    return take(reading, "pi") || read_number(reading, value);
}

static bool read_factor(Reading *reading, double *value) {
    if (!read_operand(reading, value))
        return false;
    if (take(reading, "^2"))
        *value *= *value;
    return true;
}

// As in "15 sin 70°" and "2pi", which need no sign between them.
static bool factor_follows(Reading reading) {
    return take(&reading, "sin") || take(&reading, "cos") || take(&reading, "tan") ||
           take(&reading, "sqrt") || take(&reading, "&") || take(&reading, "pi");
}

// As in "0.02 /s".
static bool unit_follows(Reading reading) {
    return take(&reading, "/") && !factor_follows(reading) && strspn(reading.at, LETTERS) > 0;
}

static bool read_product(Reading *reading, double *value) {
    for (bool ok = read_factor(reading, value); ok;) {
        const bool times = take(reading, "*") || factor_follows(*reading);
        if (!times && (unit_follows(*reading) || !take(reading, "/")))
            return true;
        double next = 1;
        ok = read_factor(reading, &next) &&
             (times || next != 0 || refuse(reading, N_("\"{typed}\" divides by 0")));
        if (ok)
            *value = times ? *value * next : *value / next;
    }
    return false;
}

static bool read_sum(Reading *reading, double *value) {
    for (bool ok = read_product(reading, value); ok;) {
        const bool plus = take(reading, "+");
        if (!plus && !take(reading, "-"))
            return true;
        double next = 0;
        ok = read_product(reading, &next);
        *value += plus ? next : -next;
    }
    return false;
}

// In "1 h 12 min", takes the hours and returns them. NaN, taking nothing, for anything else.
static double take_hours(Reading *reading, double value) {
    Reading ahead = *reading;
    if (!(value >= 0) || !(take(&ahead, "h") || take(&ahead, "hour") || take(&ahead, "hours")) ||
        strspn(ahead.at + strspn(ahead.at, " "), FIGURES) == 0)
        return NAN;
    *reading = ahead;
    return value;
}

bool typed_read(const Units *units, Dimension dimension, const char *text, Typed *typed,
                Error *error) {
    if (strlen(text) > TYPED_MAX_BYTES)
        return error_input(error, "the value has {size} bytes; the limit is {most}",
                           AS_COUNT("size", strlen(text)), AS_COUNT("most", TYPED_MAX_BYTES));
    char plain[TYPED_MAX_BYTES + 1];
    make_plain(text, plain);
    if (!plain[strspn(plain, " ")])
        return error_input(error, "a number is needed");
    Reading reading = {plain, label("%.*s", 40, text + strspn(text, BLANK)),
                       units_spoken(units, dimension, false), error};
    double value = 0, size = 1;
    if (!read_sum(&reading, &value))
        return false;
    const double hours = take_hours(&reading, value);
    if (!isnan(hours) && !read_sum(&reading, &value))
        return false;
    const bool has_unit = *reading.at != '\0';
    if (!isnan(hours) && !has_unit)
        return refuse(&reading,
                      N_("\"{typed}\" needs a unit after its second number, as in 1 h 12 min"));
    if (has_unit && !strchr(LETTERS "'/", *reading.at))
        return refuse(&reading, N_("\"{typed}\" is not a number"));
    const char *why = has_unit ? suffix_size(units, dimension, reading.at, &size) : NULL;
    value *= size;
    if (!why && !isnan(hours))
        why = suffix_size(units, dimension, "h", &size);
    if (why)
        return refuse(&reading, why);
    value += isnan(hours) ? 0 : hours * size;
    if (!isfinite(value))
        return refuse(&reading, isnan(value) ? N_("\"{typed}\" has no value")
                                             : N_("\"{typed}\" is too large a number"));
    *typed = (Typed){value + 0.0, has_unit};
    return true;
}
