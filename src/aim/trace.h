// What a solver did, step by step. Views ask what a trace holds, never which solver made it.
// Tracing never changes an answer, and a solver given no trace records nothing.
#pragma once

#include "base/common.h"
#include "base/vec.h"
#include "script/error.h"

typedef enum StepKind {
    STEP_PROBE, // one evaluation of bdif
    STEP_TRIAL, // one trial shot: `t` is when it passes, `bdif` its signed miss, `next` an angle
    // Quadratics
    STEP_A,
    STEP_B,
    STEP_C,
    STEP_D,
    STEP_ROOTS,
    // Sight-line constructions
    STEP_RANGE,    // range and bearing
    STEP_TIME,     // polar: range / speed
    STEP_SIDEWAYS, // the target's speed across the line of sight
    STEP_TURN,     // the lead angle
    STEP_CLOSING,  // triangle: what is left of the bullet's speed closes the range
    // The last step of every formula: the answer, or that there is none
    STEP_ANSWER
} StepKind;

// What the solver did about a step.
typedef enum Move {
    MOVE_NONE,
    MOVE_ACCEPT,
    MOVE_GIVE_UP,
    MOVE_UNREACHABLE,
    MOVE_OWN_RULE,   // to `next`, by a rule that the trace does not know
    MOVE_ANSWER,     // stops, and gives `next` as its answer without having found it close enough
    MOVE_STEP,       // on by the same step
    MOVE_REVERSE,    // overshot: half the step, the other way
    MOVE_GROW,       // no sign change yet: a longer bracket
    MOVE_BRACKET,    // to the middle of low..high
    MOVE_ITERATE,    // t ← distance / speed
    MOVE_CHORD,      // along the chord from the probe before
    MOVE_TANGENT,    // along the tangent
    MOVE_SAFE_SPEED, // as far as the speed bound allows
    MOVE_SAFE_CURVE  // as far as the parabola under bdif allows, or to a jump in velocity
} Move;

typedef struct TraceStep {
    StepKind kind;
    Move move;
    int line;         // of the trace call that recorded the step
    int move_line;    // of the one that recorded the move, or of the `return`; 0 when there is none
    double t, bdif;   // a probe's, or the answer's; NaN for other steps
    double next;      // the next t that the move leads to; NaN when the search ends here
    double low, high; // MOVE_GROW, MOVE_BRACKET: the bracket after this probe
    // Chords, tangents and safe steps follow bdif + slope·h − bend·h²/2 from t to next.
    // A method that gives up because `next` would leave 0..horizon still records its slope.
    double slope, bend;
    double angle; // a trial shot's, in degrees and not wrapped
} TraceStep;

typedef enum Construction {
    CONSTRUCTION_SEARCH,
    CONSTRUCTION_DIRECT,
    CONSTRUCTION_QUADRATIC,
    CONSTRUCTION_POLAR,
    CONSTRUCTION_TRIANGLE,
    CONSTRUCTION_TRIALS,
    CONSTRUCTION_GOAL // the line of sight, the heading and the answer to a goal other than meeting
} Construction;

// A·t² + B·t + C = 0, as the solver's own arithmetic had it.
typedef struct QuadraticWork {
    Vec2 r, v; // the target, relative to the bullet's frame
    double speed;
    bool expanded;        // B and C came from the absolute positions below
    Vec2 shooter, target; // b and p
    double a, b, c, d;
    int root_count;  // 0 when D < 0; 1 when A = 0 and B ≠ 0; else 2
    double roots[2]; // ascending
    int taken;       // which root, or −1
} QuadraticWork;

// Speeds are relative to the frame that the method assumes for the bullet.
typedef struct SightWork {
    Vec2 r, v;
    double speed, range, bearing;
    double radial;   // the target's speed away from the shooter
    double sideways; // its speed across the line of sight, clockwise
    double forward;  // triangle: the bullet's speed along the line of sight; NaN when none is left
    double lead;     // degrees from the bearing; NaN when there is none
    double time;     // NaN when there is none
} SightWork;

enum { TRACE_MAX_STEPS = 100000 };

// The caller supplies `steps` and `capacity` and zeroes the rest. Steps past the capacity are
// dropped.
typedef struct Trace {
    TraceStep *steps;
    int capacity, count;
    Construction construction;
    double tolerance; // a search stops when |bdif| is within this; 0 for a formula
    QuadraticWork quadratic;
    SightWork sight;
    ScriptError error; // what stopped the solver, if anything did
} Trace;
