#include "tests/support/calculator.h"

#include "base/text.h"
#include "base/vec.h"
#include "tests/support/check.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

static bool take(const char **at, const char *token) {
    *at += strspn(*at, " ");
    const bool found = strncmp(*at, token, strlen(token)) == 0;
    *at += found ? strlen(token) : 0;
    return found;
}

Figure read_figure(const char **at) {
    const double sign = take(at, "−") ? -1 : 1;
    take(at, "+");
    if (!isdigit((unsigned char)**at))
        fail_msg("no number at \"%s\"", *at);
    size_t length = strspn(*at, "0123456789");
    Figure figure = {0, 1};
    if ((*at)[length] == '.' && isdigit((unsigned char)(*at)[length + 1])) {
        const size_t decimals = strspn(*at + length + 1, "0123456789");
        figure.unit = pow(10, -(double)decimals);
        length += 1 + decimals;
    }
    figure.value = sign * strtod(label("%.*s", (int)length, *at).text, NULL);
    *at += length;
    if (**at == 'e') {
        ++*at;
        const double scale = pow(10, read_figure(at).value);
        figure = (Figure){figure.value * scale, figure.unit * scale};
    }
    return figure;
}

// NOLINTBEGIN(misc-no-recursion): as deep as the sum's brackets
static double factor(const char **at, double plus_or_minus, double t) {
    if (take(at, "−"))
        return -factor(at, plus_or_minus, t);
    if (take(at, "±"))
        return plus_or_minus * factor(at, plus_or_minus, t);
    if (take(at, "√"))
        return sqrt(factor(at, plus_or_minus, t));
    if (take(at, "sin"))
        return sin(to_radians(factor(at, plus_or_minus, t)));
    if (take(at, "cos"))
        return cos(to_radians(factor(at, plus_or_minus, t)));
    double value;
    if (take(at, "(")) {
        value = calculator_sum(at, plus_or_minus, t);
        assert_true(take(at, ")"));
    } else {
        value = take(at, "t") ? t : take(at, "π") ? PI : read_figure(at).value;
    }
    take(at, "°");
    return take(at, "²") ? value * value : value;
}

static bool factor_follows(const char *at) {
    return *at == 't' || take(&at, "π") || take(&at, "sin") || take(&at, "cos");
}

static double product(const char **at, double plus_or_minus, double t) {
    double value = factor(at, plus_or_minus, t);
    for (;;) {
        if (factor_follows(*at) || take(at, "×"))
            value *= factor(at, plus_or_minus, t);
        else if (take(at, "/") || take(at, "÷"))
            value /= factor(at, plus_or_minus, t);
        else
            return value;
    }
}

double calculator_sum(const char **at, double plus_or_minus, double t) {
    double value = product(at, plus_or_minus, t);
    for (;;) {
        const double sign = take(at, "+")   ? 1
                            : take(at, "−") ? -1
                            : take(at, "±") ? plus_or_minus
                                            : 0;
        if (sign == 0)
            return value;
        value += sign * product(at, plus_or_minus, t);
    }
}
// NOLINTEND(misc-no-recursion)

Figure figure_after(const char *text, const char *words) {
    const char *at = strstr(text, words);
    assert_non_null(at);
    at += strlen(words);
    return read_figure(&at);
}

void assert_rounds_to(double computed, Figure shown, const char *text) {
    if (!(fabs(computed - shown.value) <= shown.unit / 2))
        fail_msg("%s gives %.17g, but %.17g is shown", text, computed, shown.value);
}
