// Where a ship is at any time. Units are pixels and frames.
#pragma once

#include "base/common.h"
#include "base/vec.h"

typedef enum PathKind {
    PATH_LINE,
    PATH_ARC,
    PATH_SINE,
    PATH_HOMING,
    PATH_ZIGZAG,
    PATH_CIRCLE,
    PATH_DODGE,
    PATH_DRAWN,  // through `points`, at the set speed
    PATH_PLAYED, // by `input`, recorded in live play
    PATH_COUNT
} PathKind;

// Borrowed from the scene, which owns the memory.
typedef struct Points {
    const Vec2 *at;
    int count;
} Points;

typedef struct Body {
    Vec2 position, velocity;
} Body;

// A ship at frame 0, and the rule it moves by.
typedef struct Ship {
    Vec2 position, velocity, acceleration;
    double radius;
    PathKind path;
    struct {
        double amplitude, scale, offset;
    } sine;
    struct {
        double divisor, max_speed;
    } homing;
    struct {
        double amplitude, period;
    } zigzag;
    struct {
        double turn; // degrees a frame
    } circle;
    struct {
        double interval; // mean frames between changes of heading
        double turn;     // the largest change, in degrees
    } dodge;
    // Relative to `position`, so that the drawing moves with the ship. It stops at the last one.
    Points points;
    // The velocity during each frame. After the last one it holds.
    Points input;
} Ship;

Ship ship_default(void);

typedef struct PathState {
    Vec2 position;
    Vec2 velocity; // from this instant on
    double side;   // sine, homing, zigzag: the sideways distance d
    double drift;  // the sideways speed w
    double wanted; // homing: the sideways speed it wants
    int line; // arc, sine, homing, zigzag: follows the line of PATH_SOURCE that ran last; else 0
} PathState;

// A straight piece of a path that is made of such pieces. Private to this folder.
typedef struct Leg {
    int index;
    int line;          // as in PathState
    double start, end; // the last leg ends at infinity
    Vec2 moved;        // from the ship's place at frame 0, when the leg starts
    Vec2 velocity;
    double side, drift, wanted;
} Leg;

enum {
    // From here on, past any frame plus any horizon, a path made of legs flies straight.
    PATH_LAST_FRAME = 1 << 18,
    PATH_MARKS = 177,
    PATH_INPUT_OCTAVES = 19
};

// No coordinate goes past this, so that its square is finite.
#define PATH_FAR 1e150

// Some paths advance a frame at a time, so a Path remembers where it has been. That is why
// reading one takes a mutable pointer; answers do not depend on the order of the questions.
typedef struct Path {
    Ship ship;
    Body chased; // the shooter, for a homing ship
    uint64_t seed;
    int64_t readings; // questions answered and frames stepped so far: a measure of work

    // The rest is private. It is large and path_start sets what it needs, so do not zero it.
    double speed;
    Vec2 forward, across;
    Leg cursor;
    int mark_count, next_mark, octave_count;
    double input_speed[PATH_INPUT_OCTAVES]; // the most in the first 2ⁿ frames
    Leg marks[PATH_MARKS];                  // legs to start again from; last, for path_copy
} Path;

void path_start(Path *path, const Ship *ship, Body chased, uint64_t seed);
// Like assigning, but it leaves out the marks that are not yet in use.
void path_copy(Path *to, const Path *from);
// Finite for every finite t. Before frame 0 the first velocity holds.
PathState path_at(Path *path, double t);
// Where the sprite points, in degrees.
double path_heading(Path *path, double t);

// How a ship is moving at an instant, and for how long it keeps to that.
typedef struct Motion {
    Vec2 moved; // from its place at frame 0, which keeps digits that a position would lose
    Vec2 velocity;
    Vec2 acceleration; // constant, and apart from turning
    double turn;       // radians a frame
    double left;       // frames until the velocity next jumps; above 0, and may be infinite
} Motion;

Motion path_motion(Path *path, double t);
// No less than the ship's speed at any time in from..to. May be infinite.
double path_top_speed(Path *path, double from, double to);
// The turn rate that an observer would measure at t, in radians a frame.
double path_turn_rate(Path *path, double t);

// Whether a sine ship starts outside its wave, where the arcsine is NaN. It flies straight.
bool sine_is_nan_spawn(const Ship *ship);
// Whether its recurrence grows without bound: speed / scale ≥ 2. Such a ship flies straight from
// the frame that would take it SINE_RUNAWAY px from its centre line.
bool sine_is_unstable(const Ship *ship);
#define SINE_RUNAWAY 1e12

typedef struct Sway {
    double side, drift;
} Sway;

// The true sinusoid that the recurrence stands for.
Sway sine_closed_form(const Ship *ship, double t);

// The asset that holds each path's rule, in a shown region named as the path is.
#define PATH_SOURCE "aim/paths/motion.c"

// "line", "arc", ..., in the order of PathKind and ended by NULL.
extern const char *const path_names[];
