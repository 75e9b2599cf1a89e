// A dimension is its powers of length and time, and what the axes do to its sign.
#include "base/words/units.h"

#include "base/text.h"
#include "base/utf8.h"
#include "base/words/language.h"

#include <assert.h>
#include <float.h>
#include <string.h>

typedef enum Sense { SENSE_NONE, SENSE_DOWN, SENSE_CLOCKWISE, SENSE_DIRECTION } Sense;

typedef struct DimensionRow {
    int length, time;
    bool degrees;
    Sense sense;
} DimensionRow;

static const DimensionRow rows[] = {
    [DIM_NUMBER] = {0, 0, false, SENSE_NONE},
    [DIM_LENGTH] = {1, 0, false, SENSE_NONE},
    [DIM_AREA] = {2, 0, false, SENSE_NONE},
    [DIM_TIME] = {0, 1, false, SENSE_NONE},
    [DIM_SPEED] = {1, -1, false, SENSE_NONE},
    [DIM_ACCELERATION] = {1, -2, false, SENSE_NONE},
    [DIM_Y] = {1, 0, false, SENSE_DOWN},
    [DIM_VY] = {1, -1, false, SENSE_DOWN},
    [DIM_AY] = {1, -2, false, SENSE_DOWN},
    [DIM_ANGLE] = {0, 0, true, SENSE_NONE},
    [DIM_ANGLE_RATE] = {0, -1, true, SENSE_NONE},
    [DIM_TURN] = {0, 0, true, SENSE_CLOCKWISE},
    [DIM_TURN_RATE] = {0, -1, true, SENSE_CLOCKWISE},
    [DIM_DIRECTION] = {0, 0, true, SENSE_DIRECTION},
    [DIM_PER_TIME] = {0, -1, false, SENSE_NONE},
    [DIM_PER_LENGTH] = {-1, 0, false, SENSE_NONE},
};
static_assert(COUNT(rows) == DIM_COUNT, "every dimension has a row");

// Nearly every call is one of the first cases, where pow is exact but slow.
static double power(double base, int exponent) {
    return exponent == 0 || base == 1 ? 1 : exponent == 1 ? base : pow(base, exponent);
}

static double factor(const Units *units, Dimension dimension) {
    const DimensionRow *row = &rows[dimension];
    const bool flipped = row->sense == SENSE_DOWN
                             ? units->axes != AXES_SCREEN
                             : row->sense != SENSE_NONE && units->axes == AXES_MATHS;
    return (flipped ? -1 : 1) * power(units->pixel, row->length) * power(units->frame, row->time);
}

static bool is_bearing(const Units *units, Dimension dimension) {
    return rows[dimension].sense == SENSE_DIRECTION && units->axes == AXES_COMPASS;
}

double units_shown(const Units *units, Dimension dimension, double value) {
    if (!is_bearing(units, dimension))
        return value * factor(units, dimension) + 0.0;
    const double bearing = angle_wrap(value + 90);
    return bearing < 0 ? fmod(bearing + 360, 360) : bearing;
}

double units_unshown(const Units *units, Dimension dimension, double shown) {
    if (is_bearing(units, dimension))
        return angle_wrap(shown - 90);
    const double by = factor(units, dimension), value = shown / by, whole = nearbyint(value);
    // 0.35 s is 21 frames, and not the first instant of the 22nd.
    const bool near_whole = fabs(by) != 1 && fabs(value - whole) <= 2 * DBL_EPSILON * fabs(whole);
    return (near_whole ? whole : value) + 0.0;
}

double units_written(const Units *units, Dimension dimension, double value) {
    const double shown = units_shown(units, dimension, value);
    for (int digits = 12; fabs(shown) != fabs(value) && digits <= 15; digits += 3) {
        const double brief = number_significant(shown, digits);
        if (units_unshown(units, dimension, brief) == value)
            return brief;
    }
    return shown;
}

static double downwards(const Units *units) {
    return units->axes == AXES_SCREEN ? 1 : -1;
}

Vec2 units_shown_pair(const Units *units, Dimension dimension, Vec2 value) {
    return vec(units_shown(units, dimension, value.x),
               units_shown(units, dimension, downwards(units) * value.y));
}

Vec2 units_unshown_pair(const Units *units, Dimension dimension, Vec2 shown) {
    return vec(units_unshown(units, dimension, shown.x),
               units_unshown(units, dimension, downwards(units) * shown.y));
}

int units_decimals(const Units *units, Dimension dimension, int decimals) {
    return clamp_int(decimals - (int)lround(log10(fabs(factor(units, dimension)))), 0, 17);
}

int units_decimals_for(const Units *units, Dimension dimension, double shown, int decimals) {
    enum { MOST_DIGITS = 5, USUAL_DECIMALS = 2 };
    const int fine = units_decimals(units, dimension, decimals);
    if (decimals > USUAL_DECIMALS || !(fabs(shown) >= 1 && isfinite(shown)))
        return fine;
    return min_int(fine, max_int(decimals, MOST_DIGITS - 1 - (int)log10(fabs(shown))));
}

double units_round(const Units *units, Dimension dimension, double value, int decimals) {
    const double shown = units_shown(units, dimension, value);
    return units_unshown(units, dimension,
                         number_round(shown, units_decimals(units, dimension, decimals)));
}

static bool is_knots(const Units *units, Dimension dimension) {
    return rows[dimension].length == 1 && rows[dimension].time == -1 &&
           strcmp(units->length, "nmi") == 0 && strcmp(units->time, "h") == 0;
}

UnitName units_name(const Units *units, Dimension dimension) {
    const DimensionRow *row = &rows[dimension];
    const char *above = row->degrees      ? "°"
                        : row->length > 0 ? units->length
                        : row->time > 0   ? units->times
                                          : "";
    if (is_knots(units, dimension))
        return (UnitName){"knots"};
    const Label text = row->length < 0 ? label("/%s", units->length)
                                       : label("%s%s%s%s", above, row->time < 0 ? "/" : "",
                                               row->time < 0 ? units->time : "",
                                               row->length == 2 || row->time == -2 ? "²" : "");
    UnitName name;
    utf8_copy(name.text, sizeof name.text, text.text);
    return name;
}

UnitName units_spoken(const Units *units, Dimension dimension, bool one) {
    if (is_knots(units, dimension)) {
        UnitName name;
        utf8_copy(name.text, sizeof name.text,
                  one ? tr_in("unit", "knot") : tr_in("unit", "knots"));
        return name;
    }
    const Units spoken = {tr_in("unit", units->length), tr_in("unit", units->time),
                          tr_in("unit", one ? units->time : units->times)};
    return units_name(&spoken, dimension);
}

bool units_attached(Dimension dimension) {
    return rows[dimension].degrees || dimension == DIM_NUMBER;
}

Powers units_powers(Dimension dimension) {
    return (Powers){rows[dimension].length, rows[dimension].time, rows[dimension].degrees};
}

const UnitKind *units_length_at(int index) {
    static const UnitKind lengths[] = {
        {"px", "px", N_("Pixels"), 0},
        {"cm", "cm", N_("Centimetres"), 0.01},
        {"m", "m", N_("Metres"), 1},
        {"km", "km", N_("Kilometres"), 1000},
        {"ft", "ft", N_("Feet"), 0.3048},
        {"mi", "mi", N_("Miles"), 1609.344},
        {N_IN("unit", "nmi"), "nmi", N_("Nautical miles"), 1852},
    };
    return index < COUNT(lengths) ? &lengths[index] : NULL;
}

const UnitKind *units_time_at(int index) {
    static const UnitKind times[] = {
        {N_IN("unit", "frame"), N_IN("unit", "frames"), N_("Frames"), SECONDS_A_FRAME},
        {"s", "s", N_("Seconds"), 1},
        {"min", "min", N_("Minutes"), 60},
        {"h", "h", N_("Hours"), 3600}};
    return index < COUNT(times) ? &times[index] : NULL;
}

static int index_of(const UnitKind *(*kind_at)(int), const char *name) {
    int index = 0;
    while (strcmp(kind_at(index)->name, name) != 0)
        index++;
    return index;
}

int units_length_index(const Units *units) {
    return index_of(units_length_at, units->length);
}

int units_time_index(const Units *units) {
    return index_of(units_time_at, units->time);
}

Units units_make(int length_index, int time_index, AxesKind axes) {
    const UnitKind *time = units_time_at(time_index);
    return (Units){units_length_at(length_index)->name, time->name, time->plural, 1, 1, axes};
}
