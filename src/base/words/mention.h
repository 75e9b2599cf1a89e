// What a number in a text stands for. The formatter notes this for each number that it writes, so
// that a view can link the number to the arena without reading the words round it.
#pragma once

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
    DIM_PER_TIME,   // linear drag
    DIM_PER_LENGTH, // quadratic drag
    DIM_COUNT
} Dimension;

// The length, arrow or angle of a single shot that a number is. See study/shot/sources.h.
typedef enum NumberSource {
    SOURCE_UNSTATED, // it is then found by its dimension and value, where only one source has them
    SOURCE_NONE,
    // As the problem is posed
    SOURCE_RANGE,
    SOURCE_BEARING,
    SOURCE_X,
    SOURCE_Y,
    SOURCE_TARGET_SPEED,
    SOURCE_COURSE,
    SOURCE_VX,
    SOURCE_VY,
    SOURCE_BULLET_SPEED,
    SOURCE_SHOOTER_SPEED,
    SOURCE_RADIUS,
    SOURCE_DELAY,
    SOURCE_LIFETIME,
    SOURCE_GRAVITY,
    // A formula's own
    SOURCE_CROSSING, // the angle from the line of sight to the target's course
    SOURCE_SIDEWAYS,
    SOURCE_AWAY,
    SOURCE_CLOSING,
    SOURCE_LEAD,
    SOURCE_A,
    SOURCE_B,
    SOURCE_C,
    SOURCE_D,
    // At a time of flight, which is `when`
    SOURCE_TIME,
    SOURCE_DISTANCE,
    SOURCE_REACH,
    SOURCE_GAP,
    SOURCE_PLACE,
    // Of the shot that is fired or, where `when` is above 0, of the trial shot with that number
    SOURCE_AIM,
    SOURCE_MISS,
    // Of the shot that is fired
    SOURCE_NEAREST, // where passing at a distance is the answer, and no miss
    SOURCE_MOVED,
    SOURCE_FLOWN,
    SOURCE_COUNT
} NumberSource;

typedef struct Mention {
    short at, length; // in bytes, with its unit; a length of 0 means that there is no number
    NumberSource source;
    Dimension dimension;
    double value, when; // in pixels and frames; a pair's value is NaN
} Mention;

// A text's later numbers are not noted.
enum { MAX_MENTIONS = 12 };
