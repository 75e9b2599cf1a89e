// The rules run in pixels and frames, with y down. Units say how their numbers are shown.
#pragma once

#include <stdbool.h>

// What a number measures, which decides how it converts and what follows it.
typedef enum Dimension {
    DIM_NUMBER,
    DIM_LENGTH,
    DIM_AREA,
    DIM_TIME,
    DIM_SPEED,
    DIM_ACCELERATION,
    DIM_Y, // these three change sign where y points up
    DIM_VY,
    DIM_AY,
    DIM_ANGLE,      // a size, such as a cone's width
    DIM_ANGLE_RATE, // a size for each frame, such as a top speed of turning
    DIM_TURN,       // signed, clockwise on the screen
    DIM_TURN_RATE,  // the same for each frame
    DIM_DIRECTION,  // clockwise from +x
    DIM_COUNT
} Dimension;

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
// The rules' number that shows exactly at those decimals, for making displayed sums add up.
double units_round(const Units *units, Dimension dimension, double value, int decimals);
// "px", "frames", "px/frame", "°"; empty for a plain number.
UnitName units_name(const Units *units, Dimension dimension);
// Whether the unit follows its number with no space, as ° does.
bool units_attached(Dimension dimension);
