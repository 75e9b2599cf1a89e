// Where a ship is at any time. Units are pixels and frames.
#pragma once

#include "base/common.h"
#include "base/vec.h"
#include "script/error.h"
#include "script/script.h"

// Each has a PathType in paths/, and a row in path.c and in study/paths/table.c.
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
    PATH_SCRIPT,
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
    double beat; // the frames that stand for one in a rule's own constants: the rules' `beat`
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
    Script *script;     // borrowed from the scene
    int script_sharers; // the ships that share one budget with it, itself among them; 0 is 1
} Ship;

Ship ship_default(void);

typedef struct PathState {
    Vec2 position;
    Vec2 velocity; // from this instant on
    double side;   // sine, homing, zigzag: the sideways distance d
    double drift;  // the sideways speed w
    double wanted; // homing: the sideways speed it wants
    int line;      // follows the line of its type's `source` that ran last; 0 when none is marked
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
    PATH_CURVE_WORK = 100, // the readings that it takes to follow a flight round one curve
    PATH_MOST_KEYS = 4,
    PATH_RECENT = 16,
    PATH_MARKS = 177,
    PATH_INPUT_OCTAVES = 19
};

// No coordinate goes past this, so that its square is finite.
#define PATH_FAR 1e150

typedef struct PathType PathType;

// Some paths advance a frame at a time, so a Path remembers where it has been. That is why
// reading one takes a mutable pointer; answers do not depend on the order of the questions.
typedef struct Path {
    Ship ship;
    const PathType *type;
    Body chased; // the shooter, for a homing ship
    uint64_t seed;
    int64_t readings; // questions answered and frames stepped so far: a measure of work
    int script_work;  // the part of that which running a script stands for

    // The rest is private. It is large and path_start sets what it needs, so do not zero it.
    double speed;
    Vec2 forward, across;
    double top_drift, top_sway_speed; // of a ship that sways about a straight line
    Leg cursor;
    int mark_count, next_mark, octave_count, recent_count;
    double input_speed[PATH_INPUT_OCTAVES]; // the most in the first 2ⁿ frames
    Leg marks[PATH_MARKS];                  // legs to start again from; path_copy ends here
    Leg recent[PATH_RECENT]; // the same, from just behind the cursor, where marks are far apart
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

// t, or else the earlier moment after which the ship only flies on, because its rule has run out.
double path_known_until(Path *path, double t);
// The error that ends its script by then, if it has one.
ScriptError path_script_error(Path *path, double t);

// What is certain of a ship's velocity for ever after some moment. h frames later it is
// velocity + acceleration·h, give or take `sway` along `across` and `stray` in any direction.
// Its place is within `wander` of where such a velocity would take it.
typedef struct PathBound {
    Vec2 velocity, acceleration;
    Vec2 across; // a unit vector, or zero
    double sway, stray, wander;
} PathBound;

// For t ≥ 0.
PathBound path_bound(Path *path, double t);

// One kind of path. Code outside its own files asks for a trait, never for the kind.
struct PathType {
    const char *name;        // in files: "sine"
    const char *title;       // on the screen: "Weaving"
    const char *description; // one plain sentence, as a template for say()
    // The scene keys that shape it, and those that few users need. Each list ends with NULL.
    const char *keys[PATH_MOST_KEYS + 1], *rare_keys[PATH_MOST_KEYS + 1];
    const char *source;     // the asset that holds its rule, in a shown region of its name; or NULL
    const char *script_key; // the target's key of the Lua that it runs, or NULL

    bool parabolic;      // its velocity changes by the ship's `acceleration` and by nothing else
    bool turns_steadily; // so predicting its turn is as good as knowing its path
    bool weaves;         // along the wave that the ship's `sine` describes
    bool chases;         // it steers towards the shooter
    bool random;         // the seed decides it, and nobody could foresee it
    bool drawn;          // it follows the ship's `points` to their end
    bool recorded;       // it replays the ship's `input`, whose future no solver may read

    // How it moves, by exactly one of these. A formula for t ≥ 0;
    Motion (*formula)(const Ship *ship, double t);
    // or the leg that holds t ≥ 0;
    Leg (*leg_at)(Path *path, double t);
    // or legs_walk compiled round its rule, for a path whose every leg follows from the last.
    void (*walk)(const Path *path, Leg *leg, double t, int last);
    double (*top_speed)(Path *path, double from, double to);

    // Each of these may be NULL, which means what its comment says.
    // Sets `moved` and `velocity`, in the few legs that are read: `walk` does so in all.
    void (*place_leg)(const Path *path, Leg *leg);
    PathBound (*bound)(Path *path, double t);    // any way, at up to its top speed
    double (*turn_rate)(Path *path, double t);   // straight, but for corners
    double (*heading)(Path *path, double t);     // it faces the way it moves
    double (*top_drift)(const Path *path);       // it does not sway about a straight line
    double (*lap)(const Ship *ship);             // it does not come round again
    double (*known_until)(Path *path, double t); // its rule holds for ever
    // The readings that it adds to following a shot for `frames`, when it moves at `speed`: none.
    double (*work)(const Ship *ship, double speed, double frames);
};

const PathType *path_type(PathKind kind);
static inline const PathType *ship_type(const Ship *ship) {
    return path_type(ship->path);
}
// Whether it keeps one velocity for ever, by its kind of path and not by chance.
bool ship_is_steady(const Ship *ship);
// Whether it has an acceleration, and a path that heeds it.
bool ship_accelerates(const Ship *ship);
// The frames after which it is back at its start; infinite for most.
double ship_lap(const Ship *ship);

// What an arc gains in downward speed each frame, and a homing ship in sideways speed.
double arc_fall(const Ship *ship);
double homing_push(const Ship *ship);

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
