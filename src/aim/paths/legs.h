// The walk from leg to leg. Each path compiles it round its own rule, since a call for each leg
// would double its cost. Private to `aim`.
#pragma once

#include "aim/paths/motion.h"

// How the leg before, which took `elapsed` frames, becomes the next. Its index and start are set,
// and it ends after one frame unless the rule says otherwise.
typedef void BeginLeg(const Path *path, Leg *leg, double elapsed);

// Moves `from` on to the leg that holds t, but no further than the one whose index is `last`.
ALWAYS_INLINE void legs_walk(const Path *path, Leg *from, double t, int last, BeginLeg *begin_leg) {
    const bool at_rest = path->speed == 0 && !path->type->recorded;
    Leg leg = *from;
    while (leg.end <= t && leg.index < last) {
        const double elapsed = leg.end - leg.start;
        leg.index++;
        leg.start = leg.end;
        leg.end = at_rest || leg.start >= PATH_LAST_FRAME ? INFINITY : leg.start + 1;
        begin_leg(path, &leg, elapsed);
    }
    *from = leg;
}
