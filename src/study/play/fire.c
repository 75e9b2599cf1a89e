// The task of aiming by hand.
#include "study/play/task.h"

#include "base/random.h"
#include "sim/gun.h"
#include "study/lesson/slide.h"
#include "study/words/explain.h"

enum { SAMPLES = 200, PIECES = 100 };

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

// The share of `way` at which a piece from `from` crosses the one from `a` to `b`, or NAN. A little
// before `a` counts, so that a shot straight at the target crosses the start of its path.
static double crossing_share(Vec2 from, Vec2 way, Vec2 a, Vec2 b, double slack) {
    const Vec2 side = vec_sub(b, a), off = vec_sub(a, from);
    const double share = vec_cross(off, side) / vec_cross(way, side);
    const double along = vec_cross(off, way) / vec_cross(way, side);
    return share >= 0 && share <= 1 && along >= -slack / vec_length(side) && along <= 1 ? share
                                                                                        : NAN;
}

// When the shot crosses the target's path with both in sight, or NAN. Of several such times it is
// the one nearest to the closest approach.
static double crossing_time(const Puzzle *puzzle, const Shot *shot, double latest) {
    const double radius = puzzle->slide->scene.rules.target.radius, step = latest / PIECES;
    Vec2 path[PIECES + 1];
    for (int k = 0; k <= PIECES; k++)
        path[k] = study_ship(puzzle->study, 0, 1.3 * puzzle->span * k / PIECES).position;
    double best = NAN;
    for (int i = 0; i < PIECES; i++) {
        const Vec2 from = shot_position(shot, i * step);
        const Vec2 way = vec_sub(shot_position(shot, (i + 1) * step), from);
        for (int k = 0; k < PIECES; k++) {
            const double time =
                step * (i + crossing_share(from, way, path[k], path[k + 1], k == 0 ? radius : 0));
            if (time > shot->closest / 2 &&
                !(fabs(best - shot->closest) <= fabs(time - shot->closest)) &&
                puzzle_shows(puzzle, shot_position(shot, time)) &&
                puzzle_shows(puzzle, study_ship(puzzle->study, 0, time).position))
                best = time;
        }
    }
    return best;
}

Judgement fire_shot(const Puzzle *puzzle, double angle) {
    const Terms *terms = puzzle_terms(puzzle);
    Study *study = grade_study_aim(&puzzle->slide->scene, angle);
    const Shot *shot = &study->result.shot;
    Judgement judgement = {.grade = grade_aim(study), .fires = true, .angle = angle, .shot = *shot};
    if (judgement.grade == GRADE_RIGHT) {
        judgement.meeting = roots_nearest(&puzzle->study->true_roots, shot->closest);
        judgement.until = shot->contact;
        judgement.verdict =
            say_plain_label(shot->miss < study->scene.rules.target.radius / 4 ? N_("A perfect hit!")
                            : scene_is_journey(&study->scene)                 ? N_("Arrived!")
                                                                              : N_("Hit!"));
        judgement.words = say(terms, "{The bullet} and {the target} met after {t}.",
                              AS_TIME("t", shot->contact, DECIMALS(0)));
    } else if (study_lands(study)) {
        judgement.until = fmax(study->landing.frame, 1);
        judgement.gap =
            vec_distance(shot_position(shot, judgement.until), study->scene.rules.target.position);
        judgement.verdict = say_plain_label(NC_("the shot missed", "Miss"));
        judgement.words = words_then( // Translators: {place} is a label, such as "12 m downstream".
            say(terms, "Where {the bullet} landed: {place}.",
                AS_TEXT("place", explain_landing_place(study).text)),
            explain_hint(study));
    } else {
        // A shot that goes nowhere near is watched for as long as a good one would take.
        const double usual =
            puzzle->possible ? result_earliest(&study->result) : puzzle->study->frames;
        const double latest = fmin(fmax(4 * usual, 300), shot->ends);
        const double crossing = crossing_time(puzzle, shot, latest);
        judgement.until = crossing > usual / 3        ? crossing
                          : shot->closest < usual / 3 ? usual
                                                      : fmin(shot->closest, latest);
        judgement.gap = vec_distance(shot_position(shot, judgement.until),
                                     study_ship(study, 0, judgement.until).position);
        judgement.verdict = say_plain_label(NC_("the shot missed", "Miss"));
        judgement.words = words_then(
            say(terms,
                scene_is_journey(&study->scene)
                    ? N_("{The bullet} passed {miss} away from {the target}.")
                : judgement.until == crossing
                    ? N_("When your shot crossed its path, {the target} was {miss} away.")
                    : N_("{The target} was {miss} away from your shot."),
                AS_LENGTH("miss", judgement.gap, DECIMALS(0))),
            puzzle->possible ? explain_hint(study) : say_plain("Could any aim do better?"));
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
        if (exact.grade != GRADE_RIGHT || exact.meeting != i ||
            !puzzle_shows(puzzle, study_ship(puzzle->study, 0, roots->at[i]).position))
            return false;
    }
    // Aiming straight at the target must miss.
    return fire_shot(puzzle, slide_bearing(&puzzle->study->scene)).grade != GRADE_RIGHT;
}

static int par(const Puzzle *puzzle) {
    return 2 * puzzle->meetings;
}

static Sentence prompt(const Puzzle *puzzle) {
    return say(
        puzzle_terms(puzzle),
        puzzle_takes(puzzle, MOVE_CALL) ? N_("Fire, or say that no shot is possible. For a star, "
                                             "your first choice must be right.")
        : puzzle->meetings > 1
            ? N_("Hit it in {m} different places. Do it within {n} shots for a star.")
        : scene_is_journey(&puzzle->slide->scene)
            ? N_("Point, and click or tap to start. Get there within {n} {n|try|tries} for a star.")
            : N_("Point, and click or tap to fire. Hit within {n} {n|shot|shots} for a star."),
        AS_NUMBER("n", puzzle->par), AS_NUMBER("m", puzzle->meetings));
}

static Judgement judge(const Puzzle *puzzle, const PlayMove *move) {
    return fire_shot(puzzle, move->value);
}

const TaskType fire_task = {
    .move = MOVE_FIRE, .fair = fair, .par = par, .prompt = prompt, .judge = judge};
