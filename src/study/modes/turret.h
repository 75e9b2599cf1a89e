// The turret's own faults, which lie in how it turns and in how it looks through its rings.
#pragma once

#include "study/shot/study.h"
#include "study/world/history.h"

// Its own, or else that of its latest shot.
Fault turret_fault(const History *history, int now);
// The frame up to `until` that shows such a fault best, or else the one that shows a shot.
int turret_telling(const History *history, int until);
// The frame in which the barrel set out the long way round, if it is still on that way; else −1.
int turret_long_way_start(const History *history, int now);
// How the latest shot ended, and whether the barrel was to blame.
Sentence turret_outcome(const History *history, int now);
