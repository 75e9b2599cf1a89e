#include "study/check/read/names.h"

#include "base/words/words.h"

#include <ctype.h>
#include <string.h>

// How well a name fits. A frame may be a game's own count, so it beats a hint only beside bdif.
typedef enum Fit { FIT_NONE, FIT_HINT, FIT_FRAME, FIT_WORD, FIT_SYMBOL } Fit;

static const struct {
    const char *name;
    Logged means;
    Fit fit; // as the whole name; as one word of several it is a hint
} known[] = {
    {"t", LOGGED_TIME, FIT_SYMBOL},       {"time", LOGGED_TIME, FIT_WORD},
    {"frame", LOGGED_TIME, FIT_FRAME},    {"frames", LOGGED_TIME, FIT_FRAME},
    {"dt", LOGGED_TIME, FIT_HINT},        {"tau", LOGGED_TIME, FIT_HINT},
    {"tof", LOGGED_TIME, FIT_HINT},       {"eta", LOGGED_TIME, FIT_HINT},
    {"guess", LOGGED_TIME, FIT_HINT},     {"estimate", LOGGED_TIME, FIT_HINT},
    {"sec", LOGGED_TIME, FIT_HINT},       {"secs", LOGGED_TIME, FIT_HINT},
    {"seconds", LOGGED_TIME, FIT_HINT},   {"bdif", LOGGED_GAP, FIT_SYMBOL},
    {"gap", LOGGED_GAP, FIT_WORD},        {"bdiff", LOGGED_GAP, FIT_WORD},
    {"error", LOGGED_GAP, FIT_HINT},      {"err", LOGGED_GAP, FIT_HINT},
    {"diff", LOGGED_GAP, FIT_HINT},       {"dif", LOGGED_GAP, FIT_HINT},
    {"difference", LOGGED_GAP, FIT_HINT}, {"residual", LOGGED_GAP, FIT_HINT},
    {"delta", LOGGED_GAP, FIT_HINT},      {"f", LOGGED_GAP, FIT_HINT},
    {"miss", LOGGED_GAP, FIT_HINT},       {"shortfall", LOGGED_GAP, FIT_HINT},
};

bool names_is(Cell cell, const char *name) {
    const int from = cell_skip(cell, 0, "# ");
    if (!cell_has_at(cell, from, name))
        return false;
    const int after = cell_skip(cell, from + (int)strlen(name), " ");
    return after == cell.length || strchr("([", cell.at[after]);
}

bool names_counts_tries(Cell name) {
    static const char *const counts[] = {"step", "try",     "tries", "index", "iter", "iteration",
                                         "row",  "attempt", "n",     "i",     "k",    ""};
    for (int i = 0; i < COUNT(counts); i++)
        if (names_is(name, counts[i]))
            return true;
    return false;
}

// Words are parted as in time_guess, timeGuess or "time guess".
static int word_end(Cell name, int at) {
    do
        at++;
    while (at < name.length && isalpha((unsigned char)name.at[at]) &&
           !(isupper((unsigned char)name.at[at]) && islower((unsigned char)name.at[at - 1])));
    return at;
}

static Fit fit_of(Cell name, Logged quantity) {
    for (int i = 0; i < COUNT(known); i++)
        if (names_is(name, known[i].name))
            return known[i].means == quantity ? known[i].fit : FIT_NONE;
    bool hints[LOGGED_COUNT] = {false};
    for (int at = 0; at < min_int(name.length, 60) && !strchr("([", name.at[at]);) {
        const int end = isalpha((unsigned char)name.at[at]) ? word_end(name, at) : at + 1;
        for (int i = 0; i < COUNT(known); i++)
            hints[known[i].means] |= names_is((Cell){name.at + at, end - at}, known[i].name);
        at = end;
    }
    return hints[quantity] && hints[LOGGED_TIME] != hints[LOGGED_GAP] ? FIT_HINT : FIT_NONE;
}

static void choose(const Cell *names, int count, Logged quantity, Naming *naming) {
    Fit best = FIT_NONE, second = FIT_NONE;
    int rival = -1;
    for (int i = 0; i < count; i++) {
        const Fit fit = fit_of(names[i], quantity);
        if (fit > second) {
            second = fit > best ? best : fit;
            rival = fit > best ? naming->at[quantity] : i;
        }
        if (fit > best) {
            best = fit;
            naming->at[quantity] = i;
        }
    }
    naming->sure |= quantity == LOGGED_GAP && best == FIT_SYMBOL;
    if (second != FIT_NONE && (second == best || (best == FIT_FRAME && !naming->sure))) {
        naming->rivals[0] = naming->at[quantity];
        naming->rivals[1] = rival;
    }
}

Naming names_choose(const Cell *names, int count) {
    Naming naming = {{-1, -1}, false, {-1, -1}};
    choose(names, count, LOGGED_GAP, &naming);
    choose(names, count, LOGGED_TIME, &naming);
    return naming;
}

bool names_check(Naming naming, const Cell *names, int line, Error *error) {
    if (naming.rivals[0] < 0)
        return true;
    const Label one = cell_label(names[naming.rivals[0]]);
    const Label other = cell_label(names[naming.rivals[1]]);
    if (strcmp(one.text, other.text) == 0)
        return error_input(error, "line {line}: two columns are named {name}",
                           AS_COUNT("line", line), AS_TEXT("name", one.text));
    const bool time = naming.rivals[0] == naming.at[LOGGED_TIME];
    return error_input(error,
                       time ? N_("line {line}: either \"{one}\" or \"{other}\" could be the time; "
                                 "call the right one t")
                            : N_("line {line}: either \"{one}\" or \"{other}\" could be the gap; "
                                 "call the right one gap"),
                       AS_COUNT("line", line), AS_TEXT("one", one.text),
                       AS_TEXT("other", other.text));
}
