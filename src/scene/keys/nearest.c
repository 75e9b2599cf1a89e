// Nearness is the number of letters to add, drop, change or swap with a neighbour.
#include "scene/keys/nearest.h"

#include "base/words/words.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

enum { LONGEST = 48 };

static bool alike(char a, char b) {
    return tolower((unsigned char)a) == tolower((unsigned char)b);
}

static int edit_distance(const char *a, const char *b) {
    const int rows = (int)strnlen(a, LONGEST), columns = (int)strnlen(b, LONGEST);
    int cost[LONGEST + 1][LONGEST + 1] = {{0}};
    for (int i = 0; i <= rows; i++)
        for (int j = 0; j <= columns; j++) {
            if (i == 0 || j == 0) {
                cost[i][j] = i + j;
                continue;
            }
            cost[i][j] = min_int(cost[i - 1][j - 1] + !alike(a[i - 1], b[j - 1]),
                                 min_int(cost[i - 1][j], cost[i][j - 1]) + 1);
            if (i > 1 && j > 1 && alike(a[i - 1], b[j - 2]) && alike(a[i - 2], b[j - 1]))
                cost[i][j] = min_int(cost[i][j], cost[i - 2][j - 2] + 1);
        }
    return cost[rows][columns];
}

// "gravity" or "target.gravity" for "bullet.gravity": the right word in the wrong group. A short
// word is too common to tell.
static bool same_ending(const char *typed, const char *known) {
    const char *ours = strrchr(known, '.'), *theirs = strrchr(typed, '.');
    return ours && strcasecmp(ours + 1, theirs ? theirs + 1 : typed) == 0 &&
           (!theirs || strlen(ours + 1) > 4);
}

// One in three letters, up to three. The groups that the two share are no evidence: "burst.time"
// is no nearer to "burst.cone" than "time" is to "cone".
static int slips_allowed(const char *typed, const char *known) {
    size_t shared = 0;
    for (size_t i = 0; typed[i] && alike(typed[i], known[i]); i++)
        if (typed[i] == '.' || typed[i] == '-')
            shared = i + 1;
    return clamp_int((int)strnlen(typed + shared, LONGEST) / 3, 1, 3);
}

void nearest_offer(Nearest *nearest, const char *known) {
    // In tenths of an edit, so that a shared word can rank between one slip and two.
    const int edits = edit_distance(nearest->typed, known);
    const size_t length = strlen(nearest->typed);
    const bool shared = same_ending(nearest->typed, known) ||
                        (length > 2 && strncasecmp(nearest->typed, known, length) == 0);
    if (!shared && edits > slips_allowed(nearest->typed, known))
        return;
    const int distance = shared ? min_int(10 * edits, 11 + edits / 2) : 10 * edits;
    if (!nearest->best.text[0] || distance < nearest->distance) {
        nearest->best = label("%s", known);
        nearest->distance = distance;
    }
}

Label nearest_advice(const Nearest *nearest, const char *otherwise) {
    return nearest->best.text[0]
               ? say_plain_label("the nearest is \"{word}\"", AS_TEXT("word", nearest->best.text))
               : label("%s", otherwise);
}
