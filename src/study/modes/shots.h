// How shots ended and why, whichever mode fired them. Each speaks of the shot decided last.
#pragma once

#include "study/shot/study.h"
#include "study/world/history.h"

static inline bool round_has_hit(const Round *round, double now) {
    return round->shot.hit && round->shot.contact <= now;
}

// Empty before any shot is decided.
Sentence shots_outcome(const History *history, int now);
Fault shots_fault(const History *history, int now);
// For a shooter known to aim at where the target is; the edit makes it lead.
Fault shots_no_lead(const History *history, int now, const Repair *repair);
// The frame, up to `until`, that decides the last shot to miss by a fault, or else the last shot.
int shots_telling(const History *history, int until);
