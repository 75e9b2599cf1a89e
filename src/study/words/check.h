// The check of a single shot: one short argument from Pythagoras, whatever the method was.
#pragma once

#include "study/shot/sources.h"
#include "study/words/derivation.h"

enum { CHECK_SAMPLES = 60 };

// A right-angled triangle whose short sides lie along the axes.
typedef struct CheckTriangle {
    Vec2 way;         // along its long side; a short side that shows as 0 is 0
    Label from, to;   // what is at the ends of that
    Belonging length; // whose colour the long side has
    Label across, upright, slope;
} CheckTriangle;

typedef struct ShotCheck {
    // The first line comes before the triangle, and the last is the conclusion. There are none
    // where no simple sum is true.
    Derivation sums;
    CheckTriangle triangle;
    double time;  // that it is made at, from the bullet's leaving
    Vec2 drift;   // from the aim point to the target; 0 where the check has no aim point
    bool closest; // at that time they pass each other, and the run does not merely stop
    bool at_most; // speed × time is only a limit to how far the bullet goes

    // Where the method's own plot cannot show why that is the time, these do: the distance from the
    // bullet to the target at even times up to `span`. Otherwise that is 0. With no shot, they are
    // the distances that the bullet would have to travel.
    double span, apart[CHECK_SAMPLES + 1];
} ShotCheck;

void shot_check_of(const Study *study, ShotCheck *check);
