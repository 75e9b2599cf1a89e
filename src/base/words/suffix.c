// A unit is a name, divided by any number of others: "m", "m/s", "m/s^2", "m/s/s", "m s^-1" and
// "nautical miles an hour".
#include "base/words/typed.h"

#include "base/text.h"
#include "base/words/language.h"

#include <stdlib.h>
#include <string.h>

typedef struct Word {
    const char *spellings; // each between spaces, with _ for a space within one
    Powers powers;
    double size; // in metres, seconds and degrees; 0 for the pixel and the frame
} Word;

static const Word words[] = {
    {VERBATIM(" px pixel pixels "), {1, 0, 0}, 0},
    {VERBATIM(" mm millimetre millimetres millimeter millimeters "), {1, 0, 0}, 0.001},
    {VERBATIM(" cm centimetre centimetres centimeter centimeters "), {1, 0, 0}, 0.01},
    {VERBATIM(" m metre metres meter meters "), {1, 0, 0}, 1},
    {VERBATIM(" km kms kilometre kilometres kilometer kilometers "), {1, 0, 0}, 1000},
    {VERBATIM(" in inch inches "), {1, 0, 0}, 0.0254},
    {VERBATIM(" ft foot feet "), {1, 0, 0}, 0.3048},
    {VERBATIM(" yd yard yards "), {1, 0, 0}, 0.9144},
    {VERBATIM(" mi mile miles "), {1, 0, 0}, 1609.344},
    {VERBATIM(" nmi nm nautical_mile nautical_miles sea_mile sea_miles "), {1, 0, 0}, 1852},
    {VERBATIM(" frame frames tick ticks "), {0, 1, 0}, 0},
    {VERBATIM(" ms millisecond milliseconds "), {0, 1, 0}, 0.001},
    {VERBATIM(" s sec secs second seconds "), {0, 1, 0}, 1},
    {VERBATIM(" min mins minute minutes "), {0, 1, 0}, 60},
    {VERBATIM(" h hr hrs hour hours "), {0, 1, 0}, 3600},
    {VERBATIM(" kn kt kts knot knots "), {1, -1, 0}, 1852},
    {VERBATIM(" mph "), {1, -1, 0}, 1609.344},
    {VERBATIM(" kph kmh kmph "), {1, -1, 0}, 1000},
    {VERBATIM(" ' deg degree degrees "), {0, 0, 1}, 1},
    {VERBATIM(" rad radian radians "), {0, 0, 1}, 180 / PI},
};

#define LETTERS "abcdefghijklmnopqrstuvwxyz"

static const Word *find_word(const char *name) {
    const Label sought = label(" %s ", name);
    for (int i = 0; i < COUNT(words); i++)
        if (strstr(words[i].spellings, sought.text))
            return &words[i];
    return NULL;
}

static Label take_letters(const char **at) {
    *at += strspn(*at, " ");
    const size_t length = **at == '\'' ? 1 : strspn(*at, LETTERS);
    const Label letters = label("%.*s", (int)length, *at);
    *at += length;
    *at += strspn(*at, " ");
    return letters;
}

static const Word *take_word(const char **at) {
    const Label first = take_letters(at);
    const Word *word = find_word(first.text);
    return word ? word : find_word(label("%s_%s", first.text, take_letters(at).text).text);
}

static bool take_sign(const char **at, const char *sign) {
    const size_t length = strlen(sign);
    if (strncmp(*at, sign, length) != 0 ||
        (strchr(LETTERS, *sign) && strspn(*at, LETTERS) != length))
        return false;
    *at += length + strspn(*at + length, " ");
    return true;
}

// Takes "/s", "per second squared" or "s^-2", and returns the power that divides; 0 for none.
static int take_divisor(const char **at, const Word **word) {
    const bool over =
        take_sign(at, "/") || take_sign(at, "per") || take_sign(at, "a") || take_sign(at, "an");
    *word = take_word(at);
    if (!*word || (*word)->powers.time + (*word)->powers.length != 1)
        return 0;
    if (over)
        return take_sign(at, "2") || take_sign(at, "^2") || take_sign(at, "squared") ? 2 : 1;
    take_sign(at, "^");
    return take_sign(at, "-1") ? 1 : take_sign(at, "-2") ? 2 : 0;
}

static double time_size(const Units *units, double seconds) {
    return seconds == 0 ? units->frame : seconds / units_time_at(units_time_index(units))->size;
}

// NaN for a length that crosses between pixels and real ones. The speeds are all by the hour.
static double word_size(const Units *units, const Word *word) {
    if (word->powers.length == 0)
        return word->powers.angle ? word->size : time_size(units, word->size);
    const double own = units_length_at(units_length_index(units))->size;
    if ((own == 0) != (word->size == 0))
        return NAN;
    return (own == 0 ? 1 : word->size / own) / (word->powers.time ? time_size(units, 3600) : 1);
}

const char *suffix_size(const Units *units, Dimension dimension, const char *suffix, double *size) {
    Powers powers = {0};
    *size = 1;
    for (bool first = *suffix != '/'; *suffix; first = false) {
        const Word *word = first ? take_word(&suffix) : NULL;
        const int power = !first ? -take_divisor(&suffix, &word) : take_sign(&suffix, "^2") ? 2 : 1;
        if (!word || power == 0)
            return N_("\"{typed}\" is not a number with a known unit");
        powers.length += power * word->powers.length;
        powers.time += power * word->powers.time;
        powers.angle += power * word->powers.angle;
        const double factor = pow(word_size(units, word), abs(power));
        *size = power > 0 ? *size * factor : *size / factor;
    }
    const Powers wanted = units_powers(dimension);
    if (dimension == DIM_NUMBER)
        return N_("\"{typed}\" has a unit, but this is a plain number");
    if (powers.length != wanted.length || powers.time != wanted.time ||
        powers.angle != wanted.angle)
        return N_("\"{typed}\" has the wrong kind of unit; this is in {unit}");
    return isnan(*size) ? N_("\"{typed}\" cannot be turned into {unit}, as a pixel has no real "
                             "size; see units.length")
                        : NULL;
}
