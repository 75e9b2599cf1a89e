// A dimension is its powers of length and time, and what the axes do to its sign.
#include "base/words/units.h"

#include "base/number.h"
#include "base/vec.h"

#include <assert.h>
#include <stdio.h>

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
};
static_assert(COUNT(rows) == DIM_COUNT, "every dimension has a row");

static double factor(const Units *units, Dimension dimension) {
    const DimensionRow *row = &rows[dimension];
    const bool flipped = row->sense == SENSE_DOWN
                             ? units->axes != AXES_SCREEN
                             : row->sense != SENSE_NONE && units->axes == AXES_MATHS;
    return (flipped ? -1 : 1) * pow(units->pixel, row->length) * pow(units->frame, row->time);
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
    return is_bearing(units, dimension) ? angle_wrap(shown - 90)
                                        : shown / factor(units, dimension) + 0.0;
}

int units_decimals(const Units *units, Dimension dimension, int decimals) {
    return clamp_int(decimals - (int)lround(log10(fabs(factor(units, dimension)))), 0, 17);
}

double units_round(const Units *units, Dimension dimension, double value, int decimals) {
    const double shown = units_shown(units, dimension, value);
    return units_unshown(units, dimension,
                         number_round(shown, units_decimals(units, dimension, decimals)));
}

UnitName units_name(const Units *units, Dimension dimension) {
    const DimensionRow *row = &rows[dimension];
    const char *above = row->degrees      ? "°"
                        : row->length > 0 ? units->length
                        : row->time > 0   ? units->times
                                          : "";
    UnitName name;
    snprintf(name.text, sizeof name.text, "%s%s%s%s", above, row->time < 0 ? "/" : "",
             row->time < 0 ? units->time : "", row->length == 2 || row->time == -2 ? "²" : "");
    return name;
}

bool units_attached(Dimension dimension) {
    return rows[dimension].degrees || dimension == DIM_NUMBER;
}
