// The experiment that the burst bot's article proposes: breed the number of shots in a burst.
//
// A bot's one gene is its shot count. It meets a dodging target in a number of trials, and
//     fitness = hits − blind_cost × frames spent blind, per trial.
// Every bot of a generation meets the same trials, and each generation has new ones. A child
// copies the fitter of two bots picked at random, and may gain or lose one shot.
#pragma once

#include "sim/rules.h"

enum { EVOLVE_MAX_GENERATIONS = 200, EVOLVE_MAX_POPULATION = 100 };

typedef struct EvolveSettings {
    int population, generations;
    int trials, frames; // trials for each generation, and frames in each trial
    double mutation;    // the chance that a child differs from its parent
    double blind_cost;  // in hits for each frame
    double most_work;   // as a world counts it: the generation that passes this is the last
} EvolveSettings;

EvolveSettings evolve_settings_default(void);

// How one shot count did: means per trial.
typedef struct Merit {
    int trials; // 0 when it has not been tried
    double fired, hits, blind, fitness;
    bool cut_short; // a costly solver ran a trial out of work before its last frame
} Merit;

typedef struct Generation {
    int bots[MAX_BURST + 1]; // how many have each shot count
    int fewest, most, fittest;
    double mean_shots, mean_fitness, best_fitness;
} Generation;

typedef struct Evolution Evolution;

// Takes the shooter, the solver, the burst's settings, the seed, and the target's place, speed
// and dodging from the rules; the target dodges whatever its path. The first bots all fire the
// rules' own shot count. Nothing is run yet.
Evolution *evolve_new(const Rules *rules, const EvolveSettings *settings);
void evolve_free(Evolution *evolution);

// Runs one trial for each shot count alive, or for fewer in a costly scene, so that a window can
// spend a set time in each of its frames. False once the last generation is done.
bool evolve_advance(Evolution *evolution);
bool evolve_done(const Evolution *evolution);
// Whether it ran out of work before its last generation.
bool evolve_stopped_early(const Evolution *evolution);

const EvolveSettings *evolve_settings(const Evolution *evolution);
// The finished generations.
int evolve_count(const Evolution *evolution);
const Generation *evolve_generation(const Evolution *evolution, int index);
// Over all the trials that this shot count has had so far.
Merit evolve_merit(const Evolution *evolution, int shots);
// The commonest shot count over the last quarter of the finished generations; 0 before any.
int evolve_winner(const Evolution *evolution);
