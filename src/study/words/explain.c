// The words before the search, during the flight, and at the end.
#include "study/words/parts.h"

#include "sim/gun.h"

static Number shown(double value) {
    return number_short(value, 2);
}

static Label unoffered(const Study *study) {
    const SolverSettings *settings = &study->scene.rules.solver;
    if (solver_arithmetic(settings) == settings->arithmetic)
        return (Label){0};
    return label(" This solver has no %s form, so it works in doubles.",
                 settings->arithmetic == ARITHMETIC_FIXED ? "16.16" : "float");
}

static Label plan(const Study *study) {
    switch (study->trace.construction) {
    case CONSTRUCTION_DIRECT:
        return label("The simplest aim is straight at it.");
    case CONSTRUCTION_QUADRATIC:
        return label("Square both sides of distance = reach to get A·t² + B·t + C = 0.");
    case CONSTRUCTION_POLAR:
        return label("Estimate how far round it moves while the bullet flies, and lead by that.");
    case CONSTRUCTION_TRIANGLE:
        return label("Match its sideways speed, and close the range with what is left.");
    case CONSTRUCTION_SEARCH:
        break;
    }
    return label(
        "Search for the time t at which bdif, the distance less the bullet’s reach, is 0.");
}

Sentence explain_step(const Study *study, int step) {
    const Problem *problem = &study->problem;
    step = min_int(step, study->trace.count);
    if (step < 1)
        return sentence(
            "The target is %s px away. %s%s",
            shown(vec_distance(problem->target.position, problem->shooter.position)).text,
            plan(study).text, unoffered(study).text);
    if (step == study->trace.count && study_intercept_chosen(study))
        return sentence("Step %d: the solver ends at t = %s. Intercept %d is chosen instead, so "
                        "the shot is aimed for t = %s.",
                        step, shown(study->result.answer.time).text, study->scene.rules.intercept,
                        shown(study->result.solution.time).text);
    return study->trace.steps[step - 1].kind == STEP_PROBE ? explain_search_step(study, step)
                                                           : explain_formula_step(study, step);
}

Sentence explain_flight(const Study *study, double frame) {
    const Shot *shot = &study->result.shot;
    if (!study->result.solution.fires || frame >= shot->closest)
        return explain_verdict(study);
    if (frame < shot->fired)
        return sentence("Frame %s: the aim is fixed, but the shot does not leave until frame %s, "
                        "and the target moves on.",
                        number_fixed(frame, 1).text, shown(shot->fired).text);
    const double gap =
        vec_distance(shot_position(shot, frame), study_ship(study, 0, frame).position);
    return sentence("Frame %s: the bullet, fired at %s°, is %s px from the target.",
                    number_fixed(frame, 1).text,
                    shown(gun_angle(&study->scene.rules, shot->muzzle.velocity)).text,
                    number_fixed(gap, 1).text);
}

// What the shot did, as a sentence of its own.
static Label outcome(const Study *study) {
    const Result *result = &study->result;
    const Shot *shot = &result->shot;
    const Number miss = explain_beside(shot->miss, study->scene.rules.target.radius);
    const Number when = shown(shot->closest), earliest = shown(result_earliest(result));
    switch (result->verdict) {
    case VERDICT_HIT:
        return shot->miss < 0.005 ? label("Hit at t = %s, dead centre.", when.text)
                                  : label("Hit at t = %s, %s px off centre.", when.text, miss.text);
    case VERDICT_LATER_ROOT:
        return label("Hit at t = %s, though t = %s was possible.", when.text, earliest.text);
    case VERDICT_FALSE_HIT:
        return result_hit(result)
                   ? label("No intercept exists; the shot only grazes, %s px off centre.",
                           miss.text)
                   : label("No intercept exists, and the shot misses by %s px.", miss.text);
    case VERDICT_MISSED:
        if (result_cut_short(result))
            return label(
                "Still %s px away at frame %s, as far as it is followed; t = %s was possible.",
                miss.text, when.text, earliest.text);
        return result->solution.fires
                   ? label("Missed by %s px, though t = %s was possible.", miss.text, earliest.text)
                   : label("Nothing is fired, though t = %s was possible.", earliest.text);
    case VERDICT_IMPOSSIBLE:
    case VERDICT_COUNT:
        break;
    }
    if (!result->solution.fires)
        return label("No intercept exists: the bullet’s reach never gets to the target, so nothing "
                     "is fired.");
    return label("No intercept exists: the bullet’s reach never gets to the target’s centre. The "
                 "shot is fired anyway and %s %s px%s.",
                 shot->hit ? "grazes it," : "misses by", miss.text, shot->hit ? " off centre" : "");
}

static Label hand_advice(const Study *study) {
    const Rules *rules = &study->scene.rules;
    if (study->true_roots.count == 0 || rules->delay != 0 || rules->arena.wrap)
        return (Label){0};
    Problem truth = gun_problem(rules, study->path, 0);
    truth.settings.predict = PREDICT_PATH;
    double best = NAN, error = INFINITY;
    for (int i = 0; i < study->true_roots.count; i++) {
        const double angle =
            number_round(gun_angle(rules, problem_aim(&truth, study->true_roots.at[i])), 2);
        const double off = fabs(angle_wrap(number_round(rules->hand_angle, 2) - angle));
        if (off < error) {
            error = off;
            best = angle;
        }
    }
    return label(" You aimed at %s° and the exact aim is %s°: %s° apart.",
                 shown(number_round(angle_wrap(rules->hand_angle), 2)).text, shown(best).text,
                 shown(number_round(error, 2)).text);
}

Sentence explain_verdict(const Study *study) {
    const Rules *rules = &study->scene.rules;
    const Fault *fault = &study->fault;
    if (rules->mode == MODE_SINGLE && rules->by_hand)
        return sentence("%s%s", outcome(study).text, hand_advice(study).text);
    if (fault->kind)
        return sentence("%s %s", outcome(study).text, fault->why.text);
    if (study_intercept_chosen(study))
        return sentence("%s This is intercept %d of %d.", outcome(study).text, rules->intercept,
                        study->roots.count);
    const int tries = study->result.answer.evaluations;
    if (tries == 0 || study->result.verdict != VERDICT_HIT)
        return sentence("%s", outcome(study).text);
    return sentence("%s The search took %d evaluation%s of bdif.", outcome(study).text, tries,
                    tries == 1 ? "" : "s");
}
