// The faults of the methods that only estimate.
#include "study/fault/diagnosis.h"

const FaultKind fault_did_not_lead = {
    .name = VERBATIM("did not lead"),
    .title = N_("Did not aim ahead"),
    .why = N_("It is aimed at where {the target} started, but {the target} moves on while {the "
              "bullet} travels. It must be aimed ahead."),
    .repair = &repair_formula,
    .slight = true};

const FaultKind fault_led_too_little = {
    .name = VERBATIM("led too little"),
    .title = N_("Aimed too little ahead"),
    .why = N_("This shortcut aims only {lead} ahead of {the target}, where {exact} is needed."),
    .repair = &repair_angle,
    .contrast = {"lead", "exact"},
    .slight = true,
    .tells_meeting = true};

const FaultKind fault_ignored_closing = {
    .name = VERBATIM("ignored radial speed"),
    .title = N_("Sooner than expected"),
    .why = N_("The sideways speeds match closely, so the direction is right. But the method "
              "expects {expected}: it forgets that {the "
              "target} is coming closer at {speed}."),
    .repair = &repair_angle,
    .slight = true};

const FaultKind fault_ignored_receding = {
    .name = VERBATIM("ignored radial speed"),
    .title = N_("Later than expected"),
    .why = N_("The sideways speeds match closely, so the direction is right. But the method "
              "expects {expected}: it forgets that {the "
              "target} is moving away at {speed}."),
    .repair = &repair_angle,
    .slight = true};

static bool aim_is_visibly_off(const Study *study) {
    const double error = vec_length(study->causes.solver);
    return error >= FAULT_VISIBLE || error > study->scene.rules.target.radius;
}

Fault fault_in_guess(const Study *study) {
    const SightWork *sight = &study->trace.sight;
    const double root = first_root(study);
    if (isnan(root) || study->result.answer.outcome != OUTCOME_SOLVED)
        return (Fault){0};
    if (study->trace.construction == CONSTRUCTION_DIRECT) {
        if (!aim_is_visibly_off(study))
            return (Fault){0};
        return strike(study, &fault_did_not_lead);
    }
    if (aim_is_visibly_off(study)) {
        const double exact = to_degrees(asin(fmin(1, fabs(sight->sideways) / sight->speed)));
        return strike(study, &fault_led_too_little, AS_ANGLE("lead", fabs(sight->lead)),
                      AS_ANGLE("exact", exact));
    }
    if (!(fabs(sight->radial) * sight->time >= FAR_FROM_ROOT * sight->speed))
        return (Fault){0};
    return strike(study, sight->radial > 0 ? &fault_ignored_receding : &fault_ignored_closing,
                  AS_TIME("expected", sight->time), AS_SPEED("speed", fabs(sight->radial)));
}
