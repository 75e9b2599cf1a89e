// The task of aiming by hand.
#include "study/play/task.h"

#include "base/random.h"
#include "sim/gun.h"
#include "study/words/explain.h"

enum { SAMPLES = 200 };

double fire_angle(const Puzzle *puzzle, double time) {
    const Rules *rules = &puzzle->study->scene.rules;
    const Problem truth = gun_truth(rules, puzzle->study->path, 0);
    return flight_type(&truth.bullet)->round_reach ? gun_angle(rules, problem_aim(&truth, time))
                                                   : study_true_angle(puzzle->study);
}

Shot fire_preview(const Puzzle *puzzle, double angle) {
    const Rules *rules = &puzzle->study->scene.rules;
    return gun_fly(rules, puzzle->study->path, gun_velocity(rules, angle), 0,
                   rules->solver.horizon);
}

static int nearest_meeting(const Puzzle *puzzle, double time) {
    const Roots *roots = &puzzle->study->true_roots;
    int nearest = 0;
    for (int i = 1; i < roots->count; i++)
        if (fabs(roots->at[i] - time) < fabs(roots->at[nearest] - time))
            nearest = i;
    return nearest;
}

Judgement fire_shot(const Puzzle *puzzle, double angle) {
    const Terms *terms = puzzle_terms(puzzle);
    Scene scene = puzzle->slide->scene;
    scene.rules.by_hand = true;
    scene.rules.hand_angle = angle_wrap(angle);
    Study *study = study_new();
    study_update(study, &scene);
    const Shot *shot = &study->result.shot;
    Judgement judgement = {.right = shot->hit, .fires = true, .angle = angle, .shot = *shot};
    if (shot->hit) {
        judgement.meeting = nearest_meeting(puzzle, shot->closest);
        judgement.until = shot->contact;
        judgement.verdict =
            label(shot->miss < scene.rules.target.radius / 4 ? "Dead centre!" : "Hit!");
        judgement.words = say(terms, "The {bullet} and the {target} met after {t}.",
                              AS_TIME("t", shot->contact, DECIMALS(0)));
    } else {
        // A shot that goes nowhere near is watched for as long as a good one would take.
        const double usual =
            puzzle->possible ? result_earliest(&study->result) : puzzle->study->frames;
        judgement.until =
            shot->closest < usual / 3 ? usual : fmin(shot->closest, fmax(4 * usual, 300));
        judgement.gap = vec_distance(shot_position(shot, judgement.until),
                                     study_ship(study, 0, judgement.until).position);
        judgement.verdict = label("Miss");
        judgement.words = words_then(say(terms, "The {target} was {miss} away from your shot.",
                                         AS_LENGTH("miss", judgement.gap, DECIMALS(0))),
                                     puzzle->possible ? explain_hint(study)
                                                      : sentence("Could any aim do better?"));
    }
    study_free(study);
    return judgement;
}

// Not even a graze.
static bool clearly_impossible(const Puzzle *puzzle) {
    const Study *study = puzzle->study;
    bool clear = !puzzle->possible;
    for (int i = 0; i <= SAMPLES && clear; i++)
        clear = study_true_bdif(study, 3 * study->frames * i / SAMPLES) >
                4 * study->scene.rules.target.radius;
    return clear;
}

// Where some rounds have no shot, one round of each play has one.
static bool wants_a_meeting(const Puzzle *puzzle) {
    Random random = random_start(puzzle->seed / LEVEL_ROUNDS, 2);
    return !puzzle->slide->level.call ||
           random_below(&random, LEVEL_ROUNDS) == (int)(puzzle->seed % LEVEL_ROUNDS);
}

static bool fair(const Puzzle *puzzle) {
    if (!wants_a_meeting(puzzle))
        return clearly_impossible(puzzle);
    const Roots *roots = &puzzle->study->true_roots;
    if (roots->count < max_int(1, puzzle->slide->level.meetings))
        return false;
    for (int i = 0; i < puzzle->meetings; i++) {
        const Judgement exact = fire_shot(puzzle, fire_angle(puzzle, roots->at[i]));
        if (!exact.right || exact.meeting != i ||
            !puzzle_shows(puzzle, study_ship(puzzle->study, 0, roots->at[i]).position))
            return false;
    }
    // Aiming straight at the target must not do.
    const Rules *rules = &puzzle->study->scene.rules;
    return !fire_shot(puzzle, vec_angle(vec_sub(rules->target.position, rules->shooter.position)))
                .right;
}

static int par(const Puzzle *puzzle) {
    return 2 * puzzle->meetings;
}

static Sentence prompt(const Puzzle *puzzle) {
    return say(
        puzzle_terms(puzzle),
        puzzle_takes(puzzle, MOVE_CALL)
            ? "Fire, or say that no shot is possible. The star needs the right choice at once."
        : puzzle->meetings > 1
            ? "Hit it in {m} different places. Do it within {n} shots for a star."
            : "Point, and click or tap to fire. Hit within {n} {n|shot|shots} for a star.",
        AS_NUMBER("n", puzzle->par), AS_NUMBER("m", puzzle->meetings));
}

static Judgement judge(const Puzzle *puzzle, const PlayMove *move) {
    return fire_shot(puzzle, move->value);
}

const TaskType fire_task = {
    .move = MOVE_FIRE, .fair = fair, .par = par, .prompt = prompt, .judge = judge};
