// The words before the search and during the flight.
#include "study/words/parts.h"

#include "sim/gun.h"

static Sentence arithmetic_note(const Study *study) {
    const SolverSettings *settings = &study->scene.rules.solver;
    if (solver_arithmetic(settings) == settings->arithmetic)
        return (Sentence){0};
    return tell(study,
                settings->arithmetic == ARITHMETIC_FIXED
                    ? N_("This method cannot use 16.16 numbers, so it uses doubles (16 digits).")
                    : N_("This method cannot use floats, so it uses doubles (16 digits)."));
}

static const char *plan(const Study *study) {
    switch (study->trace.construction) {
    case CONSTRUCTION_DIRECT:
        return N_("{The target} is {range} away. The simplest aim is straight at it.");
    case CONSTRUCTION_QUADRATIC:
        return N_("{The target} is {range} away. At a meeting, its distance equals how far {the "
                  "bullet} has gone. Pythagoras turns that into A·t² + B·t + C = 0.");
    case CONSTRUCTION_POLAR:
        return N_("{The target} is {range} away. Estimate how far round it moves while {the "
                  "bullet} travels, and aim that far ahead.");
    case CONSTRUCTION_TRIANGLE:
        return N_("{The target} is {range} away. Give {the bullet} the same sideways speed, and "
                  "use the rest of its speed to get closer.");
    case CONSTRUCTION_TRIALS:
        return N_("{The target} is {range} away. Fire a trial shot, see how far it misses, and "
                  "correct the aim until it hits.");
    case CONSTRUCTION_GOAL:
    case CONSTRUCTION_SEARCH:
        break;
    }
    return N_("{The target} is {range} away. Try one time after another, until {the bullet} can go "
              "exactly as far as {the target} will then be.");
}

static Sentence chosen_instead(const Study *study) {
    const Solution *answer = &study->result.answer;
    return tell(study,
                answer->outcome == OUTCOME_SOLVED && !isnan(answer->time)
                    ? N_("The method answers {answer}. But you chose meeting {n}, so the shot is "
                         "aimed at where {the target} will be after {t}.")
                    : N_("The method gives up. But you chose meeting {n}, so the shot is aimed at "
                         "where {the target} will be after {t}."),
                AS_TIME("answer", answer->time), AS_NUMBER("n", study->scene.rules.intercept),
                AS_TIME("t", study->result.solution.time));
}

Sentence explain_step(const Study *study, int step) {
    const Problem *problem = &study->problem;
    step = min_int(step, study->trace.count);
    if (step == study->trace.count && study->trace.error.fault != SCRIPT_FINE)
        return explain_outcome(study);
    if (study->trace.construction == CONSTRUCTION_GOAL)
        return explain_goal_step(study, step);
    if (step < 1) {
        const double range = vec_distance(problem->target.position, problem->shooter.position);
        return words_then(tell(study, plan(study), AS_LENGTH("range", range, DECIMALS(1))),
                          arithmetic_note(study));
    }
    if (step == study->trace.count && study_intercept_chosen(study))
        return chosen_instead(study);
    if (study->trace.steps[step - 1].kind == STEP_TRIAL)
        return explain_trial_step(study, step);
    return study->trace.steps[step - 1].kind == STEP_PROBE ? explain_search_step(study, step)
                                                           : explain_formula_step(study, step);
}

Sentence explain_flight(const Study *study, double frame) {
    const Shot *shot = &study->result.shot;
    if (explain_decided(study, frame))
        return explain_verdict(study);
    if (frame < shot->fired)
        return tell(study,
                    "The aim is fixed, but {the bullet} waits {delay} before it leaves, and the "
                    "clock starts then. Meanwhile {the target} moves on.",
                    AS_TIME("delay", shot->fired));
    if (study_steers(study))
        return explain_steering(study, frame);
    const double apart = vec_distance(shot_position(shot, fmin(frame, study->landing.frame)),
                                      study_ship(study, 0, frame).position);
    return tell(
        study,
        isnan(study_heading(study))
            ? N_("After {t} {the target} is {apart} from {the bullet}, which waits.")
        : rules_adrift(&study->scene.rules)
            ? N_("After {t} {the bullet}, heading {angle} and carried by {the current}, is {apart} "
                 "from {the target}.")
            : N_("After {t} {the bullet}, sent off at {angle}, is {apart} from {the target}."),
        AS_TIME("t", frame - shot->fired, PADDED(1)), AS_LENGTH("apart", apart, PADDED(1)),
        AS_DIRECTION("angle", gun_angle(&study->scene.rules, shot->muzzle.velocity)));
}
