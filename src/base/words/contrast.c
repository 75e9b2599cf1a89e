#include "base/words/contrast.h"

#include <string.h>

enum { FEWEST_PLACES = 4, MOST_PLACES = 12 };

// With its unit, a time in hours may be shown in minutes, so both forms count.
static bool look_alike(const Terms *terms, Quantity a, Quantity b) {
    static const char *const forms[] = {"{x}", "{x:bare}"};
    a.name = b.name = "x";
    for (int i = 0; i < COUNT(forms); i++)
        if (strcmp(say_label(terms, forms[i], a).text, say_label(terms, forms[i], b).text) == 0)
            return true;
    return false;
}

void words_tell_apart(const Terms *terms, Quantity *a, Quantity *b) {
    if (!(fabs(a->value - b->value) > 1e-10 * fabs(a->value)))
        return;
    for (int places = FEWEST_PLACES; places <= MOST_PLACES && look_alike(terms, *a, *b); places++) {
        a->rounding = b->rounding = ROUNDING_DIGITS;
        a->places = b->places = places;
    }
}
