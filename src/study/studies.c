#include "study/studies.h"

#include "base/memory.h"
#include "platform/workers.h"
#include "scene/keys/field.h"

#include <string.h>

// More would finish sooner on a large machine, but take the window's core on a small one.
enum { MAP_THREADS = 2 };
// Any usual race is whole by then. The rest of a slow one joins in later pictures.
static const double RACE_SECONDS = 0.02;

// A race, with the settings that it was started for.
typedef struct RaceJob {
    Race *race;
    bool fresh;
    uint32_t solvers;
    bool common;
    double tolerance;
} RaceJob;

// The copy that stands beside the scene, with the change that it was made for.
typedef struct Copy {
    Studies *studies;
    Scene scene;
    Beside change;
    uint64_t revision;
    bool sound;
    Error error; // unless it is
} Copy;

// A formula's working, with what it was made for.
typedef struct Working {
    Derivation lines;
    bool settled;
    const Language *language;
} Working;

struct Studies {
    const Scene *scene;
    uint64_t revision;
    const Language *language; // a study keeps its fault in words
    Study *study;
    ShotCheck check;
    const Language *check_language;
    Working working;
    History *history;
    Evolution *evolution;
    RaceJob race, compared;
    Copy *beside; // NULL until it is first read
    Map *map;
    MapImage image;
    int history_frames; // as many as were asked for
    struct Fresh {
        bool study, check, working, history, evolution, beside;
    } fresh;
    struct Asked {
        bool evolution, map;
    } asked;
    MapGrid grid; // that was asked for
    bool moving;  // the scene is being dragged or played
    bool spent;   // the study has just had all of a picture's time
    bool sliced;  // the study, the history and the races are made a slice at a time
};

Studies *studies_new(void) {
    Studies *studies = NEW(Studies, 1);
    studies->study = study_new();
    studies->history = history_new();
    studies->race.race = race_new();
    studies->compared.race = race_new();
    return studies;
}

Studies *studies_new_for_window(void) {
    Studies *studies = studies_new();
    studies->sliced = true;
    return studies;
}

void studies_free(Studies *studies) {
    if (studies->beside) {
        studies_free(studies->beside->studies);
        scene_release(&studies->beside->scene);
        free(studies->beside);
    }
    study_free(studies->study);
    history_free(studies->history);
    evolve_free(studies->evolution);
    race_free(studies->race.race);
    race_free(studies->compared.race);
    map_free(studies->map);
    map_image_free(&studies->image);
    free(studies);
}

void studies_follow(Studies *studies, const Scene *scene, uint64_t revision) {
    const bool changed = scene != studies->scene || revision != studies->revision;
    const bool translated = language_now() != studies->language;
    // Only a history and an evolution hold no words.
    if (changed || translated) {
        studies->fresh = (struct Fresh){.history = studies->fresh.history && !changed,
                                        .evolution = studies->fresh.evolution && !changed};
        studies->race.fresh = studies->compared.fresh = false;
    }
    // The map's image has the reason for its failures in words.
    if (translated)
        studies->image.total = 0;
    studies->scene = scene;
    studies->revision = revision;
    studies->language = language_now();
}

void studies_set_moving(Studies *studies, bool moving) {
    studies->moving = moving;
}

static bool is_costly(const Study *study) {
    return study->settling.work > STUDY_BRIEF_WORK;
}

static const Study *study_within(Studies *studies, int64_t limit) {
    if (!studies->fresh.study) {
        study_sketch(studies->study, studies->scene);
        studies->spent = studies->sliced && is_costly(studies->study);
    }
    studies->fresh.study = true;
    if (!studies->moving)
        study_settle_within(studies->study, limit);
    return studies->study;
}

const Study *studies_study(Studies *studies) {
    return study_within(studies, studies->sliced ? STUDY_BRIEF_WORK : INT64_MAX);
}

const Study *studies_settled(Studies *studies) {
    return study_within(studies, INT64_MAX);
}

const ShotCheck *studies_check(Studies *studies) {
    if (!studies->fresh.check || studies->check_language != language_now())
        shot_check_of(studies_study(studies), &studies->check);
    studies->fresh.check = true;
    studies->check_language = language_now();
    return &studies->check;
}

const Derivation *studies_working(Studies *studies) {
    const Study *study = studies_study(studies);
    Working *working = &studies->working;
    if (studies->fresh.working && working->settled == study->settled &&
        working->language == language_now())
        return &working->lines;
    derivation_of(study, &working->lines);
    working->settled = study->settled;
    working->language = language_now();
    studies->fresh.working = true;
    return &working->lines;
}

const History *studies_history(Studies *studies) {
    const Rules *rules = &studies->scene->rules;
    if (!history_applies(rules))
        return NULL;
    const int usual = ship_type(&rules->target)->recorded ? rules->target.input.count
                                                          : history_suggested_frames(rules);
    const int frames = (int)clamp(fmax(usual, ceil(studies->scene->view.frame)), 1, MAX_FRAMES);
    // A history that runs out of work stops short, and the timeline is then that much shorter.
    if (!studies->fresh.history || frames != studies->history_frames)
        history_begin(studies->history, studies->scene, frames);
    if (!studies->sliced)
        history_advance(studies->history, (Deadline){INFINITY});
    studies->fresh.history = true;
    studies->history_frames = frames;
    return studies->history;
}

const Evolution *studies_evolution(Studies *studies) {
    if (!studies->fresh.evolution) {
        const EvolveSettings settings = evolve_settings_default();
        evolve_free(studies->evolution);
        studies->evolution = evolve_new(&studies->scene->rules, &settings);
    }
    studies->fresh.evolution = studies->asked.evolution = true;
    return studies->evolution;
}

static void advance_race(RaceJob *job, const Scene *scene, Deadline deadline) {
    if (!job->fresh)
        return;
    Scene raced = *scene;
    raced.view.race.solvers = job->solvers;
    raced.view.race.common = job->common;
    raced.view.race.tolerance = job->tolerance;
    race_advance(job->race, &raced, deadline);
}

static void start_race(Studies *studies, RaceJob *job, uint32_t solvers, bool common) {
    const double tolerance = studies->scene->view.race.tolerance;
    if (job->fresh && job->solvers == solvers && job->common == common &&
        job->tolerance == tolerance)
        return;
    *job = (RaceJob){job->race, true, solvers, common, tolerance};
    race_begin(job->race);
    // Each racer costs about as much as the study, which may have had this picture's time.
    if (!studies->sliced)
        advance_race(job, studies->scene, (Deadline){INFINITY});
    else if (solvers == 0 || !is_costly(studies_study(studies)))
        advance_race(job, studies->scene, deadline_in(RACE_SECONDS));
}

void studies_start_races(Studies *studies, bool racing) {
    const View *view = &studies->scene->view;
    if (racing)
        start_race(studies, &studies->race, view->race.solvers, view->race.common);
    else
        start_race(studies, &studies->compared, view->compare, false);
}

const Race *studies_race(const Studies *studies) {
    return studies->race.race;
}

const Race *studies_compared(const Studies *studies) {
    return studies->compared.race;
}

static bool change_copy(Copy *copy) {
    Key key;
    if (!key_parse(copy->change.key, &key, &copy->error))
        return false;
    if (key.item >= field_items(&copy->scene, key.param))
        return error_input(&copy->error, "the scene has no {key}",
                           AS_TEXT("key", copy->change.key));
    return scene_set(&copy->scene, copy->change.key, copy->change.value, &copy->error);
}

Studies *studies_beside(Studies *studies, Error *error) {
    const View *view = &studies->scene->view;
    if (!studies->beside) {
        studies->beside = NEW(Copy, 1);
        studies->beside->studies = studies_new();
        studies->beside->studies->sliced = studies->sliced;
    }
    Copy *copy = studies->beside;
    if (!studies->fresh.beside || strcmp(copy->change.key, view->beside.key) != 0 ||
        strcmp(copy->change.value, view->beside.value) != 0) {
        scene_assign(&copy->scene, studies->scene);
        copy->change = view->beside;
        copy->sound = change_copy(copy);
        studies_follow(copy->studies, &copy->scene, ++copy->revision);
    }
    studies->fresh.beside = true;
    copy->scene.view = *view;
    copy->scene.view.beside = (Beside){0};
    copy->studies->moving = studies->moving;
    if (!copy->sound)
        *error = copy->error;
    return copy->sound ? copy->studies : NULL;
}

const Scene *studies_scene(const Studies *studies) {
    return studies->scene;
}

void studies_ask_map(Studies *studies, const MapGrid *grid) {
    studies->asked.map = true;
    studies->grid = *grid;
}

MapImage *studies_map_image(Studies *studies) {
    if (studies->image.grid.over != studies->scene->view.map.over)
        studies->image.total = 0;
    return &studies->image;
}

void studies_forget_asks(Studies *studies) {
    studies->asked = (struct Asked){0};
    if (studies->beside)
        studies_forget_asks(studies->beside->studies);
}

static const double NEARLY = 0.999;

static double map_share(const Studies *studies) {
    const MapImage *image = &studies->image;
    if (!studies->map || !map_is_of(studies->map, studies->scene, &studies->grid))
        return 0;
    const bool shown =
        image->total > 0 && image->complete && image->serial == map_serial(studies->map);
    return shown ? 1 : fmin(map_progress(studies->map), NEARLY);
}

static double evolution_share(const Studies *studies) {
    if (!studies->fresh.evolution)
        return 0;
    const Evolution *evolution = studies->evolution;
    return evolve_done(evolution)
               ? 1
               : fmin((double)evolve_count(evolution) / evolve_settings(evolution)->generations,
                      NEARLY);
}

static double history_share(const Studies *studies) {
    const History *history = studies->history;
    return studies->fresh.history ? (history_last(history) + 1.0) / (history_span(history) + 1) : 1;
}

static bool is_settling(const Studies *studies) {
    return studies->fresh.study && !studies->moving && !studies->study->settled;
}

static double share_but_for_study(const Studies *studies) {
    double share = history_share(studies);
    if (studies->fresh.beside)
        share = fmin(share, studies_progress(studies->beside->studies));
    if (studies->race.fresh)
        share = fmin(share, race_progress(studies->race.race));
    if (studies->compared.fresh)
        share = fmin(share, race_progress(studies->compared.race));
    if (studies->asked.evolution)
        share = fmin(share, evolution_share(studies));
    return studies->asked.map ? fmin(share, map_share(studies)) : share;
}

double studies_progress(const Studies *studies) {
    return fmin(share_but_for_study(studies), is_settling(studies) ? NEARLY : 1);
}

// A drag starts a new map for every picture. The one before has had a picture's time to become
// sharp, so it is the better one to show.
static void advance_map(Studies *studies, Deadline deadline) {
    if (!studies->map)
        studies->map = map_new(min_int(MAP_THREADS, 2 * workers_available()));
    Map *map = studies->map;
    const bool lagging = map_serial(map) > 0 && map_current_grid(map)->over == studies->grid.over &&
                         map_colouring(map) == studies->scene->view.map.colour;
    if (!lagging)
        map_start(map, studies->scene, &studies->grid);
    map_advance(map, deadline);
    map_image_follow(&studies->image, map);
    if (!map_start(map, studies->scene, &studies->grid))
        map_image_explain(&studies->image, studies->scene);
}

void studies_advance(Studies *studies, Deadline deadline) {
    if (studies->spent) {
        studies->spent = false;
        return;
    }
    const bool making_history = history_share(studies) < 1;
    bool idle = share_but_for_study(studies) == 1;
    if (studies->fresh.history)
        history_advance(studies->history, deadline);
    if (studies->fresh.beside)
        studies_advance(studies->beside->studies, deadline);
    advance_race(&studies->race, studies->scene, deadline);
    advance_race(&studies->compared, studies->scene, deadline);
    if (studies->asked.evolution && !making_history) {
        studies_evolution(studies);
        while (evolve_advance(studies->evolution) && !deadline_passed(deadline))
            continue;
    }
    if (studies->asked.map)
        advance_map(studies, deadline);
    for (; is_settling(studies) && (idle || !deadline_passed(deadline)); idle = false)
        study_settle_within(studies->study, studies->study->settling.work);
}
