// Several solvers on one scene. Each racer is a whole study, so it has its trace, its verdict,
// its fault and its sentences.
#pragma once

#include "platform/clock.h"
#include "study/shot/study.h"

typedef struct Race {
    int count;
    const Study *racers[SOLVER_COUNT]; // those in the scene's view.race.solvers, in table order
    double frames;                     // how long the longest flight is worth watching; above 0
    int most_steps;                    // in any one trace
    int most_probes;                   // in any one search
    // The extremes of |bdif| over all probes, leaving out 0, for a log scale. Both are 1 when
    // there is no such probe.
    double least_gap, most_gap;
    Study *studies[SOLVER_COUNT]; // by row of the solver table; made when first needed
    int next_row;                 // the first that is still to be looked at
} Race;

Race *race_new(void);
void race_free(Race *race);
// Starts again with no racers. A racer's own scene has that solver, the common tolerance if
// view.race.common is set, no aim picked by the user, and one shot at the target alone.
void race_begin(Race *race);
// Adds racers until the deadline, and at least one. The scene must not change between calls.
void race_advance(Race *race, const Scene *scene, Deadline deadline);
double race_progress(const Race *race);

// A racer's evaluations of bdif, which are the steps of its trace; 0 for a guess or a formula.
int race_probes(const Study *racer);

// The race is shown in rounds: one evaluation each at first, then ever more, so that a search of
// four steps can be watched beside one of a thousand. There is always at least one round.
int race_rounds(const Race *race);
// The evaluations made by the end of a round. It runs smoothly between whole rounds.
double race_evaluations(const Race *race, double round);
// Whether the racer has its answer by the end of that round.
bool race_finished(const Race *race, const Study *racer, double round);

// The state of the race at the end of a round, or at a frame of the flight once that is above 0.
Sentence race_sentence(const Race *race, int round, double frame);
