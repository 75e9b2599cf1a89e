// A bullet that has been flown against the target's true path (sim/sweep.h), and where it is at
// any time.
#pragma once

#include "sim/track.h"

// What ends a bullet's flight. Only a guided one ends at the target: the others fly on through it.
typedef enum Stop { STOP_NONE, STOP_LIFETIME, STOP_GROUND, STOP_TARGET } Stop;

// Times are on the path's clock.
typedef struct Shot {
    double fired;
    Body muzzle; // the bullet as it leaves
    double gravity;
    bool hit;       // the centres came within the target's radius
    double contact; // when they first did; NaN for a miss
    double closest; // when they were nearest
    double miss;    // how near
    double ends;    // when something stops the bullet; infinite if nothing does
    Stop stop;
    double lost; // when a target that wraps very often could be followed no further; or NaN

    // These are 0 for a line or a parabola.
    Air air;
    // A guided bullet's way, borrowed from whoever kept it. Without it only the outcome is known.
    const Track *track;
    double side; // as it passed: +1 if it was clockwise of the target, else −1
    int work;    // that flying it took
} Shot;

Vec2 shot_position(const Shot *shot, double time);
Body shot_body(const Shot *shot, double time);
// The same for a series of growing times. `cursor` starts as {0}, and saves flying each afresh.
Body shot_follow(const Shot *shot, Flight *cursor, double time);
// Places between two times, close enough that the lines between them keep within about `error` of
// the flight, if `capacity` allows. Returns their count.
int shot_outline(const Shot *shot, double from, double to, double error, Vec2 *places,
                 int capacity);
// Whether it is neither a line nor a parabola.
bool shot_curves(const Shot *shot);
