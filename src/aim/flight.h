// Where a bullet is at any time. It answers with a Motion, as a ship's path does, so that a
// collision is one swept against the other. Times count from the firing, and places from the
// muzzle.
#pragma once

#include "aim/bullet.h"
#include "aim/path.h"

// Each has a FlightType in flights/, and a row in flight.c.
typedef enum FlightKind {
    FLIGHT_FREE,
    FLIGHT_LINEAR,
    FLIGHT_QUADRATIC,
    FLIGHT_PURSUIT,
    FLIGHT_PROPORTIONAL,
    FLIGHT_COUNT
} FlightKind;

// The error allowed in one stride, as a share of the speed. Answers come out some ten times finer.
#define FLIGHT_FINE 1e-8
#define FLIGHT_ROUGH 1e-4
// No curved flight is followed for more frames than this.
#define FLIGHT_LONGEST 1e12

// The bullet at one end of a stride.
typedef struct Knot {
    double t;
    Vec2 moved, velocity, acceleration;
} Knot;

// The curve that has both knots' places, velocities and accelerations.
Knot knot_between(const Knot *from, const Knot *to, double t);

typedef struct FlightType FlightType;

// A flight with no formula is integrated in strides whose lengths follow from the error alone, so
// no answer depends on how long a frame is.
typedef struct Flight {
    const FlightType *type;
    Bullet bullet;
    Vec2 launch; // its velocity as it leaves
    double precision;
    Knot from, to; // the present stride
    double next;   // the length to try for the one after
    int strides;   // so far: a measure of work
    Motion target; // a guided one's, as the stride begins
    int side;      // pursuit: ±1 while it turns that way to face the target, and 0 once it does
} Flight;

// A bullet's acceleration, `t` frames into the present stride.
typedef Vec2 Accelerate(const Flight *flight, double t, Body body);

// One kind of flight. Code outside its own files asks for a trait, never for the kind.
struct FlightType {
    const char *name;                     // of its shown region: "pursuit"
    const char *title;                    // on the screen: "Chase it"
    const char *description;              // a plain sentence or two, as a template for say()
    const char *source;                   // the asset that holds its code
    const char *keys[PATH_MOST_KEYS + 1]; // the scene keys that shape it, ended by NULL

    bool round_reach;   // all that it can reach at one time is a circle, so bdif is true of it
    bool holds_bearing; // it steers to keep the line of sight from turning

    // How it moves, by exactly one of these. A formula;
    Motion (*formula)(const Bullet *bullet, Vec2 launch, double t);
    // or an acceleration, with stride_try compiled round it.
    Accelerate *accelerate;
    double (*try_stride)(Flight *flight, double frames);
    // Readies `from` and returns the longest stride that is safe; 0 once its velocity is steady.
    double (*begin_stride)(Flight *flight);
    // May end the stride sooner, where its rule changes. NULL where it never does.
    void (*cut_stride)(Flight *flight);
    // The turn that a guided one's law asks for, in radians a frame, before any limit.
    double (*demand)(const Bullet *bullet, Body own, Body target);
};

const FlightType *flight_type(const Bullet *bullet);
const FlightType *guidance_type(Guidance guidance);

// The part of a velocity over the ground that is the bullet's own, and not the current's.
static inline Vec2 flight_through(const Flight *flight, Vec2 velocity) {
    return vec_sub(velocity, flight->bullet.air.current);
}

void flight_start(Flight *flight, const Bullet *bullet, Vec2 launch, double precision);
// For t ≥ 0, and not before the present stride. `left` is what remains of the stride. A guided
// flight does not go on by itself: it answers only within the stride that flight_steer made.
Motion flight_motion(Flight *flight, double t);
// Goes on to the stride that holds t. It does nothing to a guided flight, or one with a formula.
void flight_advance(Flight *flight, double t);
// Makes a guided flight's next stride, of at most `frames`, towards a target that moves so.
void flight_steer(Flight *flight, Motion target, double frames);

// The radius of the tightest circle that a guided bullet can fly; 0 with no limit.
double flight_turning_radius(const Bullet *bullet);

// How far a bullet of speed 1 gets in t frames under linear drag k. It never passes 1 / k.
double drag_spread(double k, double t);
// The motion under gravity and linear drag alone. With the inherited velocity as `launch`, it is
// that of the centre of the bullet's reach.
Motion drag_motion(const Bullet *bullet, Vec2 launch, double t);
