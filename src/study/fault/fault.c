// The choice of which fault to name.
#include "study/fault/fault.h"

#include "study/fault/diagnosis.h"

const FaultKind fault_not_exact = {
    .id = FAULT_NOT_EXACT,
    .name = "not exact enough",
    .title = "Not exact enough",
    .why = "The aim is nearly right, but the {target} is tiny: its radius is only {radius}.",
    .repair = &repair_search,
    .slight = true};

const FaultKind fault_marginal = {.id = FAULT_MARGINAL,
                                  .name = "lost to rounding",
                                  .title = "Lost to rounding",
                                  .why = "The {bullet} can only just reach the {target}, so "
                                         "rounding decides whether the meeting is found.",
                                  .repair = &repair_search};

static Fault fault_in_method(const Study *study) {
    switch (study->solver->family) {
    case FAMILY_GUESS:
        return fault_in_guess(study);
    case FAMILY_FORMULA:
        return fault_in_formula(study);
    case FAMILY_SEARCH:
        break;
    }
    return study->solver->flies_trials ? fault_in_trials(study) : fault_in_search(study);
}

static Fault among_causes(const Study *study, Fault fault) {
    const Causes *causes = &study->causes;
    const double radius = study->scene.rules.target.radius;
    const int count = (vec_length(causes->solver) > radius) + (vec_length(causes->model) > radius) +
                      (vec_length(causes->delay) > radius);
    if (count > 1)
        fault.why = words_then(fault.why, say(&study->scene.terms,
                                              count == 2 ? "That is the bigger of two causes."
                                                         : "That is the biggest of three causes."));
    return fault;
}

static Fault diagnose(const Study *study) {
    const Rules *rules = &study->scene.rules;
    const Result *result = &study->result;
    if (study_steers(study))
        return fault_in_steering(study);
    if (rules_by_hand(rules))
        return (Fault){0};
    const bool chosen = study_intercept_chosen(study);
    const Fault method = chosen ? (Fault){0} : fault_in_method(study);
    if (method.kind && !method.kind->slight)
        return method;
    if (result->verdict == VERDICT_IMPOSSIBLE)
        return (Fault){0};
    const Fault ending = fault_of_ending(study);
    if (ending.kind)
        return ending;

    const bool failed = verdict_fails(result->verdict) && !(chosen && result_hit(result));
    const double own = vec_length(study->causes.solver), model = vec_length(study->causes.model),
                 delay = vec_length(study->causes.delay);
    const double least = fmax(method.kind ? own : 0, failed ? 0 : FAULT_VISIBLE);
    if (delay > fmax(least, model))
        return among_causes(study, fault_of_delay(study));
    if (model > least || (failed && !method.kind && study_prediction_differs(study)))
        return among_causes(study, fault_in_model(study));
    if (method.kind || !failed)
        return method;
    if (result->solution.fires && !result->shot.hit)
        return strike(study, &fault_not_exact,
                      AS_LENGTH("radius", rules->target.radius, DIGITS(3)));
    return strike(study, &fault_marginal);
}

Fault fault_find(const Study *study) {
    const Fault fault = diagnose(study);
    return fault.kind ? fault_with_repair(study, fault) : fault;
}
