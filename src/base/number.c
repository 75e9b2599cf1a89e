#include "base/number.h"

#include "base/words/words.h"

#include <assert.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define MINUS "−"

enum { ASCII_BYTES = 40 };

// A rounded number, which is `whole` ÷ 10^`decimals`.
typedef struct Decimal {
    bool negative;
    uint64_t whole;
    int decimals;
} Decimal;

// Each is exact in a double.
static const double TENS[] = {1,   1e1,  1e2,  1e3,  1e4,  1e5,  1e6,  1e7,  1e8,
                              1e9, 1e10, 1e11, 1e12, 1e13, 1e14, 1e15, 1e16, 1e17};

// Rounds as printf does, in a tenth of the time. The product is off by less than 0.0001, so it
// decides all but what is near a tie. False for those, and for numbers of more than 12 digits.
static bool round_to_decimals(double value, int decimals, Decimal *rounded) {
    if (decimals < 0 || decimals >= COUNT(TENS))
        return false;
    const double scaled = fabs(value) * TENS[decimals];
    if (!(scaled < 1e12))
        return false;
    const uint64_t below = (uint64_t)scaled;
    const double rest = scaled - (double)below;
    *rounded = (Decimal){signbit(value) != 0, below + (rest > 0.5), decimals};
    return fabs(rest - 0.5) > 0.001;
}

// The same for "%g", where that has no exponent.
static bool round_to_digits(double value, int digits, Decimal *rounded) {
    const double size = fabs(value);
    int decimals = 0;
    if (!(size >= 1e-4))
        return size == 0 && round_to_decimals(value, 0, rounded);
    while (decimals + 1 < COUNT(TENS) && size * TENS[decimals] < TENS[digits - 1])
        decimals++;
    return digits <= 12 && round_to_decimals(value, decimals, rounded) &&
           (double)rounded->whole < TENS[digits];
}

// One division of exact numbers gives the nearest double, as strtod would.
static double decimal_value(Decimal number) {
    const double size = (double)number.whole / TENS[number.decimals];
    return number.negative ? -size : size;
}

// Fills `ascii` from its end, and returns where the text starts.
static char *decimal_text(Decimal number, char ascii[ASCII_BYTES]) {
    char *at = ascii + ASCII_BYTES - 1;
    *at = '\0';
    for (int place = 0; place <= number.decimals || number.whole > 0; place++) {
        if (place > 0 && place == number.decimals)
            *--at = '.';
        *--at = (char)('0' + number.whole % 10);
        number.whole /= 10;
    }
    if (number.negative)
        *--at = '-';
    return at;
}

// "1e-06" becomes "1e-6", and "1e+20" "1e20".
static void tidy_exponent(char *text) {
    char *at = strchr(text, 'e');
    if (!at)
        return;
    at += at[1] == '-' ? 2 : 1;
    const char *digits = at + strspn(at, "+0");
    memmove(at, digits, strlen(digits) + 1);
}

static void drop_zeros(char *text) {
    if (!strchr(text, '.') || strchr(text, 'e'))
        return;
    size_t length = strlen(text);
    while (text[length - 1] == '0')
        length--;
    text[text[length - 1] == '.' ? length - 1 : length] = '\0';
}

Number number_exact(double value) {
    assert(isfinite(value));
    Number result;
    for (int digits = 15; digits <= 17; digits++) {
        snprintf(result.text, sizeof result.text, "%.*g", digits, value);
        if (strtod(result.text, NULL) == value)
            break;
    }
    tidy_exponent(result.text);
    return result;
}

static Number for_people(const char *ascii) {
    Number result = {{0}};
    if (ascii[0] == '-' && ascii[strspn(ascii, "-0.")] == '\0')
        ascii++;
    for (char *to = result.text; *ascii; ascii++) {
        if (*ascii == '-') {
            memcpy(to, MINUS, sizeof MINUS);
            to += strlen(MINUS);
        } else {
            *to++ = *ascii;
        }
    }
    return result;
}

Number number_digits(double value, int digits) {
    if (isnan(value))
        return for_people("none");
    if (isinf(value))
        return for_people(value > 0 ? "∞" : "-∞");
    char ascii[ASCII_BYTES];
    Decimal rounded;
    digits = clamp_int(digits, 1, 17);
    if (round_to_digits(value, digits, &rounded)) {
        for (; rounded.decimals > 0 && rounded.whole % 10 == 0; rounded.decimals--)
            rounded.whole /= 10;
        return for_people(decimal_text(rounded, ascii));
    }
    snprintf(ascii, sizeof ascii, "%.*g", digits, value);
    if (strstr(ascii, "e+") && fabs(value) < 1e9)
        snprintf(ascii, sizeof ascii, "%.0f", strtod(ascii, NULL));
    tidy_exponent(ascii);
    return for_people(ascii);
}

Number number_fixed(double value, int decimals) {
    if (!(fabs(value) < 1e15))
        return number_digits(value, 6);
    char ascii[ASCII_BYTES];
    Decimal rounded;
    if (round_to_decimals(value, decimals, &rounded))
        return for_people(decimal_text(rounded, ascii));
    snprintf(ascii, sizeof ascii, "%.*f", clamp_int(decimals, 0, 17), value);
    return for_people(ascii);
}

Number number_plain(double value, int digits) {
    const double size = fabs(value);
    if (!(size >= 1e-10 && size < 1e-4))
        return number_digits(value, digits);
    Number result = number_fixed(value, max_int(digits, 1) - 1 - (int)floor(log10(size)));
    drop_zeros(result.text);
    return result;
}

Number number_short(double value, int decimals) {
    Number result = number_fixed(value, decimals);
    drop_zeros(result.text);
    return value != 0 && strcmp(result.text, "0") == 0 ? number_plain(value, 2) : result;
}

double number_round(double value, int decimals) {
    if (!(fabs(value) < 1e15))
        return value;
    Decimal rounded;
    if (round_to_decimals(value, decimals, &rounded))
        return decimal_value(rounded) + 0.0;
    char ascii[ASCII_BYTES];
    snprintf(ascii, sizeof ascii, "%.*f", clamp_int(decimals, 0, 17), value);
    return strtod(ascii, NULL) + 0.0;
}

double number_significant(double value, int digits) {
    Decimal rounded;
    digits = clamp_int(digits, 1, 17);
    if (round_to_digits(value, digits, &rounded))
        return decimal_value(rounded);
    char ascii[ASCII_BYTES];
    snprintf(ascii, sizeof ascii, "%.*g", digits, value);
    return strtod(ascii, NULL);
}

int number_decimals(double spacing) {
    return spacing > 0 ? (int)fmin(15, fmax(0, ceil(-log10(spacing) - 1e-9))) : 0;
}

bool number_may_be_thousands(const char *figures, char mark) {
    const size_t before = strspn(figures, FIGURES);
    return before >= 1 && before <= 3 && figures[0] != '0' && figures[before] == mark &&
           strspn(figures + before + 1, FIGURES) == 3 &&
           strspn(figures, FIGURES ".,") == before + 4;
}

bool number_refuse_comma(const char *typed, const char *figures, Error *error) {
    if (!language_has_decimal_comma() || !number_may_be_thousands(figures, ','))
        return error_input(error,
                           "\"{typed}\" is ambiguous: it has a decimal comma or a thousands "
                           "separator; write the number with a point only, as in 1234.5",
                           AS_EXCERPT("typed", typed));
    // It had a comma in a file, or a point in a field. This advice is right for both.
    const int before = (int)strspn(figures, FIGURES);
    return error_input(
        error,
        "this number is ambiguous: its mark could be a thousands separator; write {large} or "
        "{small}",
        AS_TEXT("large", label("%.*s%.3s", before, figures, figures + before + 1).text),
        AS_TEXT("small", label("%.*s0", before + 4, figures).text));
}

bool number_parse(const char *text, double *value, Error *error) {
    const char *at = text + strspn(text, BLANK);
    char ascii[400];
    size_t length = 0;
    while (*at && length + 1 < sizeof ascii) {
        const bool minus = strncmp(at, MINUS, strlen(MINUS)) == 0;
        ascii[length++] = (char)(minus ? '-' : *at);
        at += minus ? strlen(MINUS) : 1;
    }
    while (length > 0 && strchr(BLANK, ascii[length - 1]))
        length--;
    ascii[length] = '\0';
    if (length == 0)
        return error_input(error, "a number is needed");
    if (strchr(ascii, ',') && strspn(ascii, "0123456789+-.,eE") == length)
        return number_refuse_comma(ascii, ascii + strspn(ascii, "+-"), error);
    char *end = NULL;
    const double parsed = strtod(ascii, &end);
    if (*at || *end || strspn(ascii, "0123456789+-.eE") != length)
        return error_input(error, "\"{typed}\" is not a number", AS_EXCERPT("typed", ascii));
    if (!isfinite(parsed))
        return error_input(error, "{typed} is too large a number", AS_EXCERPT("typed", ascii));
    *value = parsed;
    return true;
}

double number_in(const char *text) {
    double value = 0;
    return number_parse(text, &value, NULL) ? value : NAN;
}
