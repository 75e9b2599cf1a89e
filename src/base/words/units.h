// The rules run in pixels and frames, with y down. Units say how their numbers are shown.
#pragma once

#include "base/vec.h"
#include "base/words/mention.h"

typedef enum AxesKind { AXES_SCREEN, AXES_MATHS, AXES_COMPASS } AxesKind;

typedef struct Units {
    const char *length;       // "px"
    const char *time, *times; // "frame", "frames"
    double pixel, frame;      // one of each, in these units
    AxesKind axes;
} Units;

typedef struct UnitName {
    char text[32];
} UnitName;

// From the rules' number to the one that is shown, and back.
double units_shown(const Units *units, Dimension dimension, double value);
double units_unshown(const Units *units, Dimension dimension, double shown);
// How many decimals are as fine in these units as `decimals` are in pixels and frames.
int units_decimals(const Units *units, Dimension dimension, int decimals);
// The same for one value, as it is shown: the units add no decimal past its fifth digit.
int units_decimals_for(const Units *units, Dimension dimension, double shown, int decimals);
// The rules' number that shows exactly at those decimals, for making displayed sums add up.
double units_round(const Units *units, Dimension dimension, double value, int decimals);
// "px", "frames", "px/frame", "knots", "°"; empty for a plain number.
UnitName units_name(const Units *units, Dimension dimension);
// The same in the present language, for people. `one`: it follows the number 1.
UnitName units_spoken(const Units *units, Dimension dimension, bool one);
// Whether the unit follows its number with no space, as ° does.
bool units_attached(Dimension dimension);

// The shortest number that units_unshown turns back into exactly `value`. One always exists for a
// value that has been through units_shown and units_unshown.
double units_written(const Units *units, Dimension dimension, double value);
// A point or a velocity.
Vec2 units_shown_pair(const Units *units, Dimension dimension, Vec2 value);
Vec2 units_unshown_pair(const Units *units, Dimension dimension, Vec2 shown);

typedef struct Powers {
    int length, time, angle;
} Powers;

Powers units_powers(Dimension dimension);

// A unit that a scene can be in.
typedef struct UnitKind {
    const char *name, *plural, *title; // "h", "h", "Hours"
    double size;                       // in metres or seconds; 0 for the pixel, which has none
} UnitKind;

#define SECONDS_A_FRAME (1.0 / 60)

// Each is NULL past the last. The first are the pixel and the frame.
const UnitKind *units_length_at(int index);
const UnitKind *units_time_at(int index);
int units_length_index(const Units *units);
int units_time_index(const Units *units);
// `pixel` and `frame` are left at 1.
Units units_make(int length_index, int time_index, AxesKind axes);
