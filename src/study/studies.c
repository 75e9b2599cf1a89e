#include "study/studies.h"

#include "base/memory.h"

// More would finish sooner on a large machine, but take the window's core on a small one.
enum { MAP_THREADS = 2 };

struct Studies {
    const Scene *scene;
    uint64_t revision;
    Study *study;
    History *history;
    Evolution *evolution;
    Race *race;
    Map *map;
    MapImage image;
    View raced;         // the view that `race` was made for
    int history_frames; // as many as were asked for
    struct Fresh {
        bool study, history, evolution, race;
    } fresh;
};

Studies *studies_new(void) {
    Studies *studies = NEW(Studies, 1);
    studies->study = study_new();
    studies->history = history_new();
    return studies;
}

void studies_free(Studies *studies) {
    study_free(studies->study);
    history_free(studies->history);
    if (studies->evolution)
        evolve_free(studies->evolution);
    race_free(studies->race);
    map_free(studies->map);
    map_image_free(&studies->image);
    free(studies);
}

void studies_follow(Studies *studies, const Scene *scene, uint64_t revision) {
    if (scene != studies->scene || revision != studies->revision)
        studies->fresh = (struct Fresh){0};
    studies->scene = scene;
    studies->revision = revision;
}

const Study *studies_study(Studies *studies) {
    if (!studies->fresh.study)
        study_update(studies->study, studies->scene);
    studies->fresh.study = true;
    return studies->study;
}

const History *studies_history(Studies *studies) {
    const Rules *rules = &studies->scene->rules;
    if (!history_applies(rules))
        return NULL;
    const int usual = rules->target.path == PATH_PLAYED ? rules->target.input.count
                                                        : history_suggested_frames(rules);
    const int frames = (int)clamp(fmax(usual, ceil(studies->scene->view.frame)), 1, MAX_FRAMES);
    // A history that runs out of work stops short, and the timeline is then that much shorter.
    if (!studies->fresh.history || frames != studies->history_frames)
        history_update_briefly(studies->history, studies->scene, frames);
    studies->fresh.history = true;
    studies->history_frames = frames;
    return studies->history;
}

const Evolution *studies_evolution(Studies *studies) {
    if (!studies->fresh.evolution) {
        const EvolveSettings settings = evolve_settings_default();
        if (studies->evolution)
            evolve_free(studies->evolution);
        studies->evolution = evolve_new(&studies->scene->rules, &settings);
    }
    studies->fresh.evolution = true;
    return studies->evolution;
}

bool studies_evolve(Studies *studies) {
    studies_evolution(studies);
    return evolve_advance(studies->evolution);
}

const Race *studies_race(Studies *studies) {
    const View *view = &studies->scene->view, *raced = &studies->raced;
    if (!studies->race)
        studies->race = race_new();
    if (!studies->fresh.race || view->race.solvers != raced->race.solvers ||
        view->race.common != raced->race.common || view->race.tolerance != raced->race.tolerance)
        race_update(studies->race, studies->scene);
    studies->fresh.race = true;
    studies->raced = *view;
    return studies->race;
}

Map *studies_map(Studies *studies) {
    if (!studies->map)
        studies->map = map_new(MAP_THREADS);
    return studies->map;
}

MapImage *studies_map_image(Studies *studies) {
    return &studies->image;
}
