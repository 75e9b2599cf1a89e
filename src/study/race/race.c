#include "study/race/race.h"

#include "base/memory.h"

enum { SINGLE_ROUNDS = 12 };
static const double ROUND_GROWTH = 1.25;

Race *race_new(void) {
    return NEW(Race, 1);
}

void race_free(Race *race) {
    if (!race)
        return;
    for (int row = 0; row < SOLVER_COUNT; row++)
        study_free(race->studies[row]);
    free(race);
}

static void measure(Race *race, const Study *racer) {
    race->frames = fmax(race->frames, racer->frames);
    race->most_steps = max_int(race->most_steps, racer->trace.count);
    race->most_probes = max_int(race->most_probes, race_probes(racer));
    for (int i = 0; i < racer->trace.count; i++) {
        const TraceStep *step = &racer->trace.steps[i];
        const double gap = fabs(step->bdif);
        if (race_probes(racer) > 0 && gap > 0 && isfinite(gap)) {
            race->least_gap = fmin(race->least_gap, gap);
            race->most_gap = fmax(race->most_gap, gap);
        }
    }
}

void race_begin(Race *race) {
    race->count = race->next_row = 0;
}

double race_progress(const Race *race) {
    return (double)race->next_row / SOLVER_COUNT;
}

static void measure_all(Race *race) {
    race->most_steps = race->most_probes = 0;
    race->frames = race->most_gap = 0;
    race->least_gap = INFINITY;
    for (int i = 0; i < race->count; i++)
        measure(race, race->racers[i]);
    if (race->most_gap == 0)
        race->least_gap = race->most_gap = 1;
    if (race->count == 0)
        race->frames = 1;
}

void race_advance(Race *race, const Scene *scene, Deadline deadline) {
    if (race->next_row == SOLVER_COUNT)
        return;
    Scene entry = *scene;
    SolverSettings *settings = &entry.rules.solver;
    entry.rules.goal = GOAL_MEET;
    entry.rules.by_hand = false;
    entry.rules.intercept = 0;
    entry.rules.mode = MODE_SINGLE;
    entry.rules.reload = entry.rules.enemy_count = entry.rules.wave.count = 0;
    if (scene->view.race.common)
        settings->tolerance = settings->scan.tolerance = settings->halving.tolerance =
            scene->view.race.tolerance;

    for (const int before = race->count; race->next_row < SOLVER_COUNT; race->next_row++) {
        const int row = race->next_row;
        if (!(entry.view.race.solvers >> row & 1))
            continue;
        if (race->count > before && deadline_passed(deadline))
            break;
        if (!race->studies[row])
            race->studies[row] = study_new();
        settings->solver = row;
        study_sketch(race->studies[row], &entry);
        race->racers[race->count++] = race->studies[row];
    }
    measure_all(race);
}

int race_probes(const Study *racer) {
    return racer->solver->family == FAMILY_SEARCH ? racer->trace.count : 0;
}

static double evaluations_by(const Race *race, double round) {
    const double grown = ceil(SINGLE_ROUNDS * pow(ROUND_GROWTH, round - SINGLE_ROUNDS));
    return fmin(round <= SINGLE_ROUNDS ? round : grown, race->most_probes);
}

int race_rounds(const Race *race) {
    int rounds = 1;
    while (evaluations_by(race, rounds) < race->most_probes)
        rounds++;
    return rounds;
}

double race_evaluations(const Race *race, double round) {
    return mix(evaluations_by(race, floor(round)), evaluations_by(race, ceil(round)),
               round - floor(round));
}

bool race_finished(const Race *race, const Study *racer, double round) {
    return round >= 1 && race_evaluations(race, round) >= race_probes(racer);
}
