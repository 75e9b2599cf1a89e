// Two numbers that a sentence sets against each other must not be shown as equal.
#include "base/words/words.h"

#include <string.h>

enum { FEWEST_PLACES = 4, MOST_PLACES = 12 };

static bool same_as(const Terms *terms, const char *form, Quantity a, Quantity b) {
    a.name = b.name = "x";
    return strcmp(say_label(terms, form, a).text, say_label(terms, form, b).text) == 0;
}

bool words_same_digits(const Terms *terms, Quantity a, Quantity b) {
    return same_as(terms, "{x:bare}", a, b);
}

// With its unit, a time in hours may be shown in minutes, so both forms count.
static bool look_alike(const Terms *terms, Quantity a, Quantity b) {
    return same_as(terms, "{x}", a, b) || words_same_digits(terms, a, b);
}

void words_tell_apart(const Terms *terms, Quantity *a, Quantity *b) {
    if (!(fabs(a->value - b->value) > 1e-10 * fabs(a->value)))
        return;
    for (int places = FEWEST_PLACES; places <= MOST_PLACES && look_alike(terms, *a, *b); places++) {
        a->rounding = b->rounding = ROUNDING_DIGITS;
        a->places = b->places = places;
    }
}
