// The judge for a bullet whose reach is no circle. It is a numerical search: it fires a fan of
// shots all round, and narrows down wherever the miss changes side or dips. So it proves nothing.
#pragma once

#include "sim/rules.h"

typedef struct FanFinding {
    double time;        // of the earliest meeting found, from when the bullet leaves; or NaN
    double angle;       // of the barrel, for it
    double searched_to; // less than the limit where the flights cost too much to follow
    int64_t work;
} FanFinding;

// For a shot that leaves at `fired`, up to `limit` frames later. `guess` is an angle to try first.
FanFinding fan_search(const Rules *rules, Path *path, double fired, double limit, double guess);
