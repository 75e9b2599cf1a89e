#include "study/studies.h"

#include "base/memory.h"

struct Studies {
    const Scene *scene;
    uint64_t revision;
    Study *study;
    History *history;
    Evolution *evolution;
    int history_frames; // as many as were asked for
    struct Fresh {
        bool study, history, evolution;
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
        history_update(studies->history, studies->scene, frames, NULL);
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
