// A world, kept from one update to the next, with a running score beside each frame. Frames past
// the last one asked for are kept too, so shortening and lengthening a timeline costs nothing.
#include "study/world/history.h"

#include "base/memory.h"
#include "sim/work.h"
#include "sim/world.h"
#include "study/modes/mode.h"

#include <assert.h>

// A slice takes a fiftieth of a second at worst.
enum { SLICE_FRAMES = 1200 };
static const double SLICE_WORK = WORK_BRIEF / 25;

typedef struct Score {
    int decided, hits, latest;
} Score;

struct History {
    Scene scene;
    World world;
    int last, span;
    double most_work;
    double longest; // of the rounds' durations
    Score *scores;
    int score_capacity;
};

History *history_new(void) {
    return NEW(History, 1);
}

void history_free(History *history) {
    if (!history)
        return;
    scene_release(&history->scene);
    world_free(&history->world);
    free(history->scores);
    free(history);
}

// How many of the frames already made are also the new scene's.
static int frames_in_common(const History *history, const Scene *scene) {
    const int made = history->world.frame_count;
    if (made == 0)
        return 0;
    const Ship *was = &history->scene.rules.target, *is = &scene->rules.target;
    if (!scene_same_but_input(&history->scene, scene))
        return 0;
    if (!ship_type(is)->recorded)
        return made;
    if (was->input.at == is->input.at && was->input.count == is->input.count)
        return made;
    // A recording that grows in place keeps what it had.
    const int both = min_int(was->input.count, is->input.count);
    int frame = was->input.at == is->input.at ? both : 0;
    while (frame < both && vec_equal(was->input.at[frame], is->input.at[frame]))
        frame++;
    return min_int(frame, made);
}

// The score that an event at `time` first counts in, or NULL when that is not to be remade.
static Score *score_for(History *history, double time, int from) {
    const double frame = ceil(time);
    return frame >= from && frame < history->world.frame_count ? &history->scores[(int)frame]
                                                               : NULL;
}

static void keep_score(History *history, int from) {
    const World *world = &history->world;
    GROW(history->scores, history->score_capacity, world->frame_count);
    for (int frame = from; frame < world->frame_count; frame++)
        history->scores[frame] = (Score){.latest = -1};
    history->longest = 0;
    for (int i = 0; i < world->round_count; i++) {
        const Round *round = &world->rounds[i];
        history->longest = fmax(history->longest, round->duration);
        Score *score = score_for(history, round->decided, from);
        if (score) {
            score->decided++;
            score->latest = i;
        }
        score = round->shot.hit ? score_for(history, round->shot.contact, from) : NULL;
        if (score) {
            score->hits++;
            score->latest = i;
        }
    }
    for (int frame = max_int(from, 1); frame < world->frame_count; frame++) {
        Score *score = &history->scores[frame];
        score->decided += score[-1].decided;
        score->hits += score[-1].hits;
        if (score->latest < 0)
            score->latest = score[-1].latest;
    }
}

static double work_spent(const World *world) {
    return world->frame_count == 0 ? 0 : world->frames[world->frame_count - 1].work;
}

static void make_slice(History *history) {
    World *world = &history->world;
    const int end = world->frame_count + SLICE_FRAMES;
    const double enough = work_spent(world) + SLICE_WORK;
    while (world->frame_count <= history->span && world->frame_count < end &&
           work_spent(world) <= enough)
        if (work_spent(world) > history->most_work || !world_step(world))
            history->span = world->frame_count - 1;
}

static bool unfinished(const History *history) {
    return history->world.frame_count <= history->span;
}

// Makes slices until the deadline, and always one.
static void make_frames(History *history, Deadline deadline) {
    const int from = history->world.frame_count;
    do
        make_slice(history);
    while (unfinished(history) && !deadline_passed(deadline));
    keep_score(history, from);
    history->last = min_int(history->span, history->world.frame_count - 1);
}

static void resume(History *history, const Scene *scene, int last, double most_work) {
    assert(last >= 0 && last <= MAX_FRAMES);
    const int keep = frames_in_common(history, scene);
    scene_assign(&history->scene, scene);
    world_resume(&history->world, &history->scene.rules, keep);
    history->span = last;
    history->most_work = most_work;
}

void history_begin(History *history, const Scene *scene, int last) {
    // A recording was computed a frame at a time as it was played, and must replay to its end.
    resume(history, scene, last, ship_type(&scene->rules.target)->recorded ? INFINITY : WORK_BRIEF);
    make_frames(history, (Deadline){-INFINITY});
}

void history_advance(History *history, Deadline deadline) {
    if (unfinished(history))
        make_frames(history, deadline);
}

int history_span(const History *history) {
    return history->span;
}

bool history_update(History *history, const Scene *scene, int last, Error *error) {
    resume(history, scene, last, INFINITY);
    make_frames(history, (Deadline){INFINITY});
    if (history->last < last)
        error_input(error,
                    "aiming and following this many shots passes the limit on work at frame {n} of "
                    "{all}; ask for fewer frames, fire less often or shorten solver.horizon",
                    AS_COUNT("n", history->last), AS_COUNT("all", last));
    return history->last == last;
}

const Rules *history_rules(const History *history) {
    return &history->scene.rules;
}

const Terms *history_terms(const History *history) {
    return &history->scene.terms;
}

int history_last(const History *history) {
    return history->last;
}

int history_index(const History *history, double time) {
    assert(history->world.frame_count > 0);
    return (int)clamp(time, 0, history->last);
}

const Frame *history_frame(const History *history, double time) {
    return &history->world.frames[history_index(history, time)];
}

ScriptError history_solver_error(const History *history, double time) {
    const World *world = &history->world;
    return world->error_frame <= history_index(history, time) ? world->error : (ScriptError){0};
}

double history_angle(const History *history, double time) {
    const int index = history_index(history, time);
    const Frame *frame = history_frame(history, index), *next = history_frame(history, index + 1);
    const Rules *rules = history_rules(history);
    const ModeStudy *mode = mode_study(rules);
    const double turn = mode->swing && next != frame ? mode->swing(rules, frame, next) : 0;
    return angle_wrap(frame->angle + turn * clamp(time - index, 0, 1));
}

static int fired_by(const History *history, double time) {
    int low = 0, high = history_frame(history, history->last)->rounds;
    while (low < high) {
        const int middle = low + (high - low) / 2;
        if (history->world.rounds[middle].shot.fired <= time)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

int history_shot_count(const History *history) {
    return fired_by(history, history->last);
}

const Round *history_round(const History *history, int index) {
    assert(index >= 0 && index < history->world.round_count);
    return &history->world.rounds[index];
}

Flying history_flying(const History *history, double time) {
    return (Flying){fired_by(history, time - history->longest - 1), fired_by(history, time)};
}

Tally history_tally(const History *history, double time) {
    const int index = history_index(history, time);
    const Score score = history->scores[index];
    return (Tally){.fired = fired_by(history, index),
                   .decided = score.decided,
                   .hits = score.hits,
                   .rate = score.decided ? (double)score.hits / score.decided : 0,
                   .latest = score.latest};
}

bool history_applies(const Rules *rules) {
    return !rules_fire_once(rules) || ship_type(&rules->target)->recorded;
}

static double wave_frames(const Rules *rules) {
    // The slowest ship crosses in 140 frames.
    return rules->wave.count ? (rules->wave.count - 1.0) * rules->wave.interval + 140 : 0;
}

int history_suggested_frames(const Rules *rules) {
    if (ship_type(&rules->target)->recorded && rules->target.input.count > 0)
        return min_int(rules->target.input.count, MAX_FRAMES);
    const double frames = mode_study(rules)->frames(rules);
    return (int)ceil(clamp(fmax(frames, wave_frames(rules)), 1, MAX_FRAMES));
}

// The frame with the most kinds of ship in full sight, and of those the one with the most ships.
static int wave_in_sight(const History *history) {
    Fleet *fleet = fleet_new(history_rules(history));
    int best = 0, most = 0;
    for (int newest = 0; newest < fleet_count(fleet); newest++) {
        const int frame = min_int((int)fleet_appears(fleet, newest) + 15, history->last);
        bool seen[PATH_COUNT] = {0};
        int worth = 0;
        for (int i = 0; i < fleet_count(fleet); i++) {
            if (!fleet_in_wave(fleet, i) || frame < fleet_appears(fleet, i) ||
                fleet_at(fleet, i, frame).position.x < 100)
                continue;
            worth += seen[fleet_ship(fleet, i)->path] ? 1 : MAX_WAVE;
            seen[fleet_ship(fleet, i)->path] = true;
        }
        best = worth > most ? frame : best;
        most = max_int(most, worth);
    }
    fleet_free(fleet);
    return best;
}

int history_telling_frame(const History *history) {
    const Rules *rules = history_rules(history);
    // A recording ends where its player stopped, and goes on from there.
    if (ship_type(&rules->target)->recorded)
        return history->last;
    if (rules->wave.count > 0)
        return wave_in_sight(history);
    return mode_study(rules)->telling(history,
                                      min_int(history->last, history_suggested_frames(rules)));
}
