// The task of placing a search's tries, against the count of the scene's own method.
#include "study/play/task.h"

#include "sim/gun.h"

enum { LEAST_TRIES = 5, MOST_NOTCHES = 12 };

static bool close_enough(const Puzzle *puzzle, double time) {
    return fabs(study_bdif(puzzle->study, time)) < puzzle->study->trace.tolerance;
}

double search_notch(const Puzzle *puzzle) {
    const Roots *roots = &puzzle->study->roots;
    const double unit = units_shown(&puzzle_terms(puzzle)->units, DIM_TIME, 1);
    double notch = pow(10, floor(log10(unit) + 1e-9)) / unit;
    for (int i = 0; i < MOST_NOTCHES && roots->count > 0 &&
                    !close_enough(puzzle, round(roots->at[0] / notch) * notch);
         i++)
        notch /= 10;
    return notch;
}

double search_time(const Puzzle *puzzle, double time) {
    const double notch = search_notch(puzzle);
    return round(clamp(time, 0, puzzle->span) / notch) * notch;
}

static bool fair(const Puzzle *puzzle) {
    const Study *study = puzzle->study;
    return study->result.verdict == VERDICT_HIT && study->result.answer.outcome == OUTCOME_SOLVED &&
           study->result.answer.evaluations >= LEAST_TRIES &&
           puzzle_shows(puzzle, study_ship(study, 0, result_earliest(&study->result)).position);
}

static int par(const Puzzle *puzzle) {
    return max_int(1, puzzle->study->result.answer.evaluations);
}

static Sentence prompt(const Puzzle *puzzle) {
    return say(puzzle_terms(puzzle),
               "Click or tap the path to try a time. Get the gap under {close}. The method "
               "“{method}” needs {count} "
               "{count|try|tries}: use at most {n} for a star.",
               AS_LENGTH("close", puzzle->study->trace.tolerance),
               AS_TEXT("method", tr(puzzle->study->solver->title)),
               AS_NUMBER("count", puzzle->study->result.answer.evaluations),
               AS_NUMBER("n", puzzle->par));
}

static Judgement judge(const Puzzle *puzzle, const PlayMove *move) {
    const Study *study = puzzle->study;
    const double time = clamp(move->value, 0, MAX_FRAMES);
    const double gap = study_bdif(study, time);
    // A wrong try is no mistake: searching means making some.
    Judgement judgement = {.grade = GRADE_NONE};
    const char *words = gap > 0 ? N_("After {t} {the bullet} is still {gap} short of {the target}.")
                                : N_("After {t} {the bullet} is already {gap} past {the target}.");
    judgement.verdict = say_plain_label(gap > 0 ? N_("Too early") : N_("Too late"));
    if (close_enough(puzzle, time)) {
        judgement =
            fire_shot(puzzle, gun_angle(&study->scene.rules, problem_aim(&study->problem, time)));
        judgement.grade = GRADE_RIGHT;
        judgement.verdict = say_plain_label("Close enough!");
        words = N_("After {t} the gap is only {gap}, so that is where to aim.");
    }
    judgement.words = say(puzzle_terms(puzzle), words, AS_TIME("t", time, DIGITS(8)),
                          AS_LENGTH("gap", fabs(gap), DECIMALS(1)));
    judgement.until = time;
    judgement.reaches = true;
    judgement.gap = gap;
    return judgement;
}

const TaskType search_task = {
    .move = MOVE_TRY, .fair = fair, .par = par, .prompt = prompt, .judge = judge};
