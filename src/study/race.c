#include "study/race.h"

#include "base/memory.h"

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
    for (int i = 0; i < racer->trace.count; i++) {
        const TraceStep *step = &racer->trace.steps[i];
        const double gap = fabs(step->bdif);
        if (step->kind == STEP_PROBE && gap > 0 && isfinite(gap)) {
            race->least_gap = fmin(race->least_gap, gap);
            race->most_gap = fmax(race->most_gap, gap);
        }
    }
}

void race_update(Race *race, const Scene *scene) {
    Scene entry = *scene;
    SolverSettings *settings = &entry.rules.solver;
    entry.rules.by_hand = false;
    entry.rules.intercept = 0;
    if (scene->view.race.common)
        settings->tolerance = settings->scan.tolerance = settings->halving.tolerance =
            scene->view.race.tolerance;

    race->count = race->most_steps = 0;
    race->frames = race->most_gap = 0;
    race->least_gap = INFINITY;
    for (int row = 0; row < SOLVER_COUNT; row++) {
        if (!(entry.view.race.solvers >> row & 1))
            continue;
        if (!race->studies[row])
            race->studies[row] = study_new();
        settings->solver = row;
        study_update(race->studies[row], &entry);
        race->racers[race->count++] = race->studies[row];
        measure(race, race->studies[row]);
    }
    if (race->most_gap == 0)
        race->least_gap = race->most_gap = 1;
    if (race->count == 0)
        race->frames = 1;
}
