// Several solvers on one scene. Each racer is a whole study, so it has its trace, its verdict,
// its fault and its sentences.
#pragma once

#include "study/study.h"

typedef struct Race {
    int count;
    const Study *racers[SOLVER_COUNT]; // those in the scene's view.race.solvers, in table order
    double frames;                     // how long the longest flight is worth watching; above 0
    int most_steps;                    // in any one trace
    // The extremes of |bdif| over all probes, leaving out 0, for a log scale. Both are 1 when
    // there is no such probe.
    double least_gap, most_gap;
    Study *studies[SOLVER_COUNT]; // by row of the solver table; made when first needed
} Race;

Race *race_new(void);
void race_free(Race *race);
// Recomputes everything. A racer's own scene is the one to load when it is clicked: it has that
// solver, the common tolerance if view.race.common is set, and no aim picked by the user.
void race_update(Race *race, const Scene *scene);
