// A bullet's flight swept against a target's motion: when they are nearest, and when they touch.
// Times count from the problem's moment, and the muzzle is at its shooter's place.
#pragma once

#include "aim/flight.h"
#include "aim/problem.h"

// The work allowed for a real shot, which is some 10,000 frames of a path that turns in each and
// takes a few milliseconds; and for one trial of many.
enum { APPROACH_WORK = 50000, APPROACH_TRIAL_WORK = 2500 };

typedef struct Approach {
    const Problem *problem; // the target moves as its settings predict
    Flight flight;
    double radius;
    double t;             // how far it has got
    double contact;       // when the centres first came within the radius, or NaN
    double closest, miss; // when they have been nearest, and how near
    double side;          // then: +1 if the bullet passed clockwise of the target, else −1
    Vec2 passing;         // then: the bullet's velocity less the target's
    bool parting;         // they are drawing apart at `t`
    double exact;         // a miss of no more than this cannot be bettered
    int work;             // places worked out so far
    int allowance;        // of work
} Approach;

void approach_start(Approach *approach, const Problem *problem, const Bullet *bullet, Vec2 launch,
                    double radius, double precision);
// For a flight with a formula, before its first step. It finds a near approach at once, which lets
// the steps skip most of a path's legs.
void approach_glance(Approach *approach, double until);
// Goes on by one piece, no further than `until`. Returns false, having done nothing, once it is
// there, or has spent its work, or nothing more can change: a guided bullet ends at contact.
bool approach_step(Approach *approach, double until);
// Whether it stopped for want of work.
bool approach_is_spent(const Approach *approach);

// The bullet of the problem fired along `barrel`, and followed until it has passed
// the target, which it is not taken to do before `expected`.
void approach_trial(Approach *approach, const Problem *problem, Vec2 barrel, double expected,
                    double precision);
