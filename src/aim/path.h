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
    Vec2 velocity;  // from this instant on
    double heading; // of the sprite, in degrees
    double side;    // sine, homing, zigzag: the sideways distance d
    double drift;   // the sideways speed w
    double wanted;  // homing: the sideways speed it wants
} PathState;

// Some paths advance a frame at a time, so a Path remembers where it has been. That is why
// reading one takes a mutable pointer; answers do not depend on the order of the questions.
typedef struct Path {
    Ship ship;
    Body chased; // the shooter, for a homing ship
    uint64_t seed;
} Path;

void path_start(Path *path, const Ship *ship, Body chased, uint64_t seed);
// Finite for every finite t. Before frame 0 the first velocity holds.
PathState path_at(Path *path, double t);

// "line", "arc", ..., in the order of PathKind and ended by NULL.
extern const char *const path_names[];
