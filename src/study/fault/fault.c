// The choice of which fault to name. For a miss it is that of the chief among its causes.
#include "study/fault/diagnosis.h"

#include "sim/work.h"

// Two meetings whose times differ by less than this share are the same to a reader.
static const double SAME_MEETING = 1e-4;

const FaultKind fault_not_exact = {
    .name = VERBATIM("not exact enough"),
    .title = N_("Not exact enough"),
    .why = N_("The method’s aim is not exact, and the hit radius is only {radius}."),
    .repair = &repair_search,
    .slight = true};

const FaultKind fault_marginal = {.name = VERBATIM("lost to rounding"),
                                  .title = N_("Lost to rounding"),
                                  .why = N_("{The bullet} can only just reach {the target}, so "
                                            "rounding decides whether the meeting is found."),
                                  .repair = &repair_search};

const FaultKind fault_no_such_meeting = {
    .name = VERBATIM("no such intercept"),
    .title = N_("There is no meeting {n}"),
    .why = N_("You chose meeting {n}, but the method finds no such meeting."),
    .repair = &repair_choice};

// A fault, and the cause that it tells of; CAUSE_COUNT for none of the traced ones.
typedef struct Diagnosis {
    Fault fault;
    Cause told;
} Diagnosis;

static Fault fault_of_family(const Study *study) {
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

// A method is measured against its own picture of the future. Where the first meeting there is not
// the true one, the figures that its fault tells must not pass for true ones.
static Fault fault_in_method(const Study *study) {
    if (study_intercept_chosen(study))
        return (Fault){0};
    Fault fault = fault_of_family(study);
    const Chance *chance = &study->explanation.chance;
    const bool is_true = chance->kind == CHANCE_MEETING &&
                         fabs(first_root(study) - chance->time) <= SAME_MEETING * chance->time;
    if (fault.kind && fault.kind->tells_meeting && !isnan(first_root(study)) && !is_true)
        fault.why =
            words_then(fault.why, say(&study->scene.terms,
                                      "That is in the method’s own prediction, which is wrong."));
    return fault;
}

// For a method that is to blame, though it shows none of its known faults.
static Fault inexact(const Study *study) {
    return study->result.solution.fires && !study->result.shot.hit
               ? strike(study, &fault_not_exact,
                        AS_LENGTH("radius", study->scene.rules.target.radius, DIGITS(3)))
               : strike(study, &fault_marginal);
}

// Where no cause of a miss is to be told: whatever puts the shot furthest off, if that shows.
static Fault greatest_error(const Study *study, Fault method) {
    const Result *result = &study->result;
    if (result->verdict == VERDICT_IMPOSSIBLE)
        return (Fault){0};
    const bool failed = verdict_fails(result->verdict) && !study_intercept_chosen(study);
    const double own = vec_length(study->causes.solver), model = vec_length(study->causes.model),
                 delay = vec_length(study->causes.delay);
    const double least = fmax(method.kind ? own : 0, failed ? 0 : FAULT_VISIBLE);
    if (delay > fmax(least, model))
        return fault_of_delay(study);
    if (model > least || (failed && !method.kind && study_prediction_differs(study)))
        return fault_in_model(study);
    return method.kind || !failed ? method : inexact(study);
}

// Of the causes of a miss that was not bound to be one, that which put the shot furthest off.
static Diagnosis chief_cause(const Study *study, Fault method) {
    const CauseSet causes = study->explanation.causes;
    const Causes *parts = &study->causes;
    Diagnosis chief = {.told = CAUSE_COUNT};
    double most = -1;
    for (Cause cause = 0; cause < CAUSE_COUNT; cause++) {
        if (!causes_have(causes, cause))
            continue;
        Fault fault = fault_of_oversight(study, cause);
        Vec2 part = parts->model;
        if (cause == CAUSE_METHOD ||
            (cause == CAUSE_HORIZON && !study->result.solution.fires && method.kind)) {
            fault = method.kind ? method : inexact(study);
            part = parts->solver;
        } else if (cause == CAUSE_DELAY) {
            part = parts->delay;
        }
        if (fault.kind && vec_length(part) > most) {
            chief = (Diagnosis){fault, cause};
            most = vec_length(part);
        }
    }
    return chief;
}

static Diagnosis diagnose(const Study *study) {
    const Explanation *explanation = &study->explanation;
    const Result *result = &study->result;
    const Cause first = causes_first(explanation_named(explanation));
    if (study_steers(study)) {
        const Fault fault = result->shot.hit ? (Fault){0} : fault_in_steering(study, first);
        if (fault.kind || !verdict_fails(result->verdict))
            return (Diagnosis){fault, fault.kind ? first : CAUSE_COUNT};
        const bool late = causes_have(explanation->limits, CAUSE_DELAY);
        return (Diagnosis){late ? fault_of_delay(study) : fault_in_steering(study, CAUSE_STEERING),
                           CAUSE_COUNT};
    }
    if (rules_by_hand(&study->scene.rules))
        return (Diagnosis){.told = CAUSE_COUNT};
    if (study_intercept_missing(study))
        return (Diagnosis){
            strike(study, &fault_no_such_meeting, AS_NUMBER("n", study->scene.rules.intercept)),
            CAUSE_CHOICE};
    const bool stopped =
        first == CAUSE_LIFETIME || (first == CAUSE_GROUND && result->solution.fires);
    if (stopped && explanation->limits)
        return (Diagnosis){fault_of_stop(study, first), first};
    const Fault method = fault_in_method(study);
    if (method.kind && !method.kind->slight)
        return (Diagnosis){method,
                           method.kind->repair == &repair_horizon ? CAUSE_HORIZON : CAUSE_METHOD};
    if (stopped)
        return (Diagnosis){fault_of_stop(study, first), first};
    if (first == CAUSE_CHOICE)
        return (Diagnosis){.told = CAUSE_COUNT};
    if (causes_have(explanation->limits, CAUSE_DELAY) && result->verdict == VERDICT_MISSED)
        return (Diagnosis){fault_of_delay(study), CAUSE_COUNT};
    const Diagnosis chief = explanation->limits ? (Diagnosis){0} : chief_cause(study, method);
    return chief.fault.kind ? chief : (Diagnosis){greatest_error(study, method), CAUSE_COUNT};
}

static void name_fault(Study *study) {
    const Diagnosis diagnosis = diagnose(study);
    study->fault = diagnosis.fault;
    study->explanation.told = diagnosis.told;
}

void fault_diagnose(Study *study, int64_t allowance) {
    study->explanation = ending_of(study);
    study->settling.work += study->explanation.chance.work;
    // The answer to another goal is exact, and to pass at a distance is no fault.
    if (study->goal != GOAL_MEET) {
        study->explanation.traced = true;
        study->fault = (Fault){0};
        return;
    }
    const int64_t limit = study->settling.work + allowance;
    // An experiment cannot be stopped half way, so one that must follow the target far is paid for
    // before it starts. It follows it to aim, to judge and to fly.
    const Problem *problem = &study->problem;
    const double speed = vec_length(problem->target.velocity),
                 range = vec_distance(problem->target.position, problem->shooter.position),
                 frames = clamp(fmax(study->explanation.chance.time, range / problem->bullet.speed),
                                0, MAX_FRAMES);
    if (!result_hit(&study->result))
        study->settling.work += 3 * (int64_t)work_to_follow(&study->scene.rules, speed, frames);
    causes_trace(study, limit);
    name_fault(study);
}

bool fault_trace(Study *study, int64_t limit) {
    if (study->explanation.traced)
        return true;
    causes_trace(study, limit);
    if (study->explanation.traced)
        name_fault(study);
    return study->explanation.traced;
}
