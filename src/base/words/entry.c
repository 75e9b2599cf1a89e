#include "base/words/entry.h"

#include "base/utf8.h"
#include "base/words/language.h"
#include "base/words/units.h"

#include <string.h>
#include <strings.h>
#include <utf8proc.h>

static bool is_letter(const char *at) {
    const utf8proc_category_t category = utf8proc_category((int32_t)utf8_decode(at).code);
    return category == UTF8PROC_CATEGORY_LU || category == UTF8PROC_CATEGORY_LL;
}

// The start of a text, and what it is rewritten as.
typedef struct Swap {
    size_t length;
    const char *with;
} Swap;

// The longest whole word wins. A symbol keeps its case, since "M" is not "m".
static void offer(Swap *swap, const char *text, const char *word, const char *with) {
    const size_t length = strlen(word);
    if (length > swap->length && (length > 2 ? strncasecmp : strncmp)(text, word, length) == 0 &&
        !is_letter(text + length))
        *swap = (Swap){length, with};
}

static Swap in_english(const char *text) {
    static const char *const others[] = {"knot", "knots", "ticks", N_IN("unit", "degrees"),
                                         // Translators: the sine, as a pupil types it.
                                         N_IN("unit", "sin")};
    Swap swap = {0};
    for (int i = 0; i < COUNT(others); i++)
        offer(&swap, text, tr_in("unit", others[i]), others[i]);
    for (int list = 0; list < 2; list++) {
        const UnitKind *unit = NULL;
        for (int i = 0; (unit = (list == 0 ? units_length_at : units_time_at)(i)); i++) {
            offer(&swap, text, tr_in("unit", unit->plural), unit->plural);
            offer(&swap, text, tr_in("unit", unit->name), unit->name);
            offer(&swap, text, tr(unit->title), unit->plural);
        }
    }
    return swap;
}

// The decimal mark of the number that the text starts with. NULL unless it has exactly one mark.
static char *only_mark(char *figures) {
    char *mark = figures + strspn(figures, FIGURES);
    return *mark && strchr(".,", *mark) &&
                   strspn(mark + 1, FIGURES) == strspn(mark + 1, FIGURES ".,")
               ? mark
               : NULL;
}

// Past the number that the text starts with, and on to the next.
static char *next_number(char *at) {
    at += strspn(at, FIGURES ".,");
    return at + strcspn(at, FIGURES ".,");
}

Sentence entry_from_language(const char *text) {
    Text words = {0};
    for (bool within = false; *text;) {
        const Swap swap = within || !language_now()->catalogue ? (Swap){0} : in_english(text);
        const size_t length = swap.with ? swap.length : (size_t)utf8_decode(text).size;
        text_add_bytes(&words, swap.with ? swap.with : text,
                       swap.with ? strlen(swap.with) : length);
        within = is_letter(text);
        text += length;
    }
    Sentence neutral = sentence("%s", text_string(&words));
    text_free(&words);
    for (char *at = neutral.text; language_has_decimal_comma() && *at; at = next_number(at)) {
        char *mark = only_mark(at);
        if (mark)
            *mark = number_may_be_thousands(at, '.') ? ',' : '.';
    }
    return neutral;
}

Sentence entry_in_language(const char *text) {
    Sentence shown = sentence("%s", text);
    for (char *at = shown.text; language_has_decimal_comma() && *at; at = next_number(at)) {
        char *mark = only_mark(at);
        if (mark && strspn(mark + 1, FIGURES) > 0)
            *mark = ',';
    }
    return shown;
}
