// The faults of bullets that slow down or steer.
#include "study/fault/diagnosis.h"

const FaultKind fault_ignored_drag = {
    .name = "ignored drag",
    .title = "Forgot the air",
    .why = "This method knows nothing of the air, which slows {the bullet}.",
    .repair = &repair_search};

const FaultKind fault_ignored_wind = {.name = "ignored drag",
                                      .title = "Forgot the air",
                                      .why = "This method knows nothing of the air, which slows "
                                             "{the bullet} and carries it with the wind.",
                                      .repair = &repair_search};

const FaultKind fault_ignored_quadratic_drag = {
    .name = "wrong motion model",
    .title = "Left out the air’s drag",
    .why = "The air drags hardest on a fast {bullet}. This method leaves that out.",
    .repair = &repair_trials};

const FaultKind fault_trials_failed = {.name = "did not converge",
                                       .title = "The trials did not close in",
                                       .why =
                                           "After {n} trial {n|shot|shots} the best still missed "
                                           "by {miss}, and turning the aim no longer helped.",
                                       .repair = &repair_search};

const FaultKind fault_later_trial = {.name = "later root",
                                     .title = "Found a later meeting",
                                     .why = "The trial shots close in on the meeting nearest to "
                                            "the first of them, which need not be the earliest.",
                                     .repair = &repair_search};

const FaultKind fault_orbits = {
    .name = "turning circle",
    .title = "It goes round and round",
    .why = "Its tightest circle has a radius of {radius}, and {the target} is inside it. However "
           "hard it turns, it goes round {the target}.",
    .repair = &repair_limit};

const FaultKind fault_turns_slowly = {
    .name = "turn limit",
    .title = "It cannot turn sharply enough",
    .why = "It may turn only {limit}, and it needs to turn faster than that to reach {the target}.",
    .repair = &repair_limit};

const FaultKind fault_tail_chase = {
    .name = "tail chase",
    .title = "It fell in behind",
    .why = "Chasing brings it in behind {the target}, which flies {pace} to its {speed:bare}. From "
           "there it cannot catch up.",
    .repair = &repair_bearing};

const FaultKind fault_outrun = {.name = "outrun",
                                .title = "{The target} outran it",
                                .why = "{The target} flies {pace} and {the bullet} only "
                                       "{speed:bare}, so steering does not close the distance.",
                                .repair = &repair_search};

const FaultKind fault_steered_wide = {.name = "steered wide",
                                      .title = "It did not come round",
                                      .why =
                                          "It turns only while the line to {the target} turns. "
                                          "From this start, that is not enough to bring it round.",
                                      .repair = &repair_chase};

const FaultKind fault_chased_wide = {
    .name = "steered wide",
    .title = "Chasing did not work",
    .why = "It heads for where {the target} is now, and not for where the two could meet.",
    .repair = &repair_bearing};

const FaultKind fault_chase_too_long = {
    .name = "beyond the horizon",
    .title = "Still on its way",
    .why = "It is followed only for so long, and has not caught {the target} by then.",
    .repair = &repair_horizon};

const FaultKind fault_chase_expired = {
    .name = "expired",
    .title = "It ran out of time",
    .why = "It lasts only {life}, and vanishes before it has caught {the target}.",
    .repair = &repair_lifetime};

const FaultKind fault_chase_grounded = {
    .name = "hit the ground",
    .title = "It hit the ground",
    .why = "It steers for {the target} and takes no notice of the ground, which is in its way.",
    .repair = &repair_search};

Fault fault_in_trials(const Study *study) {
    const Result *result = &study->result;
    if (result->verdict == VERDICT_LATER_ROOT)
        return strike(study, &fault_later_trial);
    const CauseSet causes = study->explanation.causes;
    if (result->answer.outcome == OUTCOME_SOLVED)
        return (Fault){0};
    if (causes_have(causes, CAUSE_HORIZON) && first_root(study) > study->problem.settings.horizon)
        return fault_in_abandoned(study);
    if (!causes_have(causes, CAUSE_METHOD) && !causes_have(causes, CAUSE_HORIZON) &&
        (isnan(result_earliest(result)) || study_motion_differs(study)))
        return (Fault){0};
    double least = INFINITY;
    for (int i = 0; i < study->trace.count; i++)
        least = fmin(least, fabs(study->trace.steps[i].bdif));
    return strike(study, &fault_trials_failed, AS_NUMBER("n", study->trace.count),
                  AS_LENGTH("miss", least, DIGITS(3)));
}

// Whether it has gone right round, and ends with the target inside its tightest circle.
static bool orbits(const Study *study) {
    const Bullet *bullet = &study->scene.rules.bullet;
    const Shot *shot = &study->result.shot;
    const double turn = track_turn(shot->track, shot->closest - shot->fired),
                 radius = flight_turning_radius(bullet);
    const Body own = shot_body(shot, shot->closest);
    const Vec2 centre =
        vec_along(own.position, vec_perp(vec_unit(own.velocity)), copysign(radius, turn));
    return (shot->closest - shot->fired) * bullet->turn > 360 &&
           vec_distance(centre, study_ship(study, 0, shot->closest).position) < radius;
}

static const FaultKind *failed_steering(const Study *study, Cause cause, double pace) {
    const Bullet *bullet = &study->scene.rules.bullet;
    const bool holds = flight_type(bullet)->holds_bearing,
               outpaced = pace >= bullet->speed * (1 - 1e-9);
    switch (cause) {
    case CAUSE_LIFETIME:
        return &fault_chase_expired;
    case CAUSE_GROUND:
        return study->result.shot.stop == STOP_GROUND ? &fault_chase_grounded : NULL;
    case CAUSE_TURN_LIMIT:
        return orbits(study) ? &fault_orbits : &fault_turns_slowly;
    case CAUSE_HORIZON:
        return &fault_chase_too_long;
    case CAUSE_SLOW:
        return !outpaced ? NULL : holds ? &fault_outrun : &fault_tail_chase;
    case CAUSE_STEERING:
    case CAUSE_COUNT:
        return holds ? &fault_steered_wide : outpaced ? &fault_tail_chase : &fault_chased_wide;
    default:
        return NULL;
    }
}

Fault fault_in_steering(const Study *study, Cause cause) {
    const Bullet *bullet = &study->scene.rules.bullet;
    const double pace = vec_length(study_ship(study, 0, study->result.shot.closest).velocity);
    const FaultKind *kind = failed_steering(study, cause, pace);
    if (!kind)
        return (Fault){0};
    return strike(study, kind, AS_LENGTH("radius", flight_turning_radius(bullet), DECIMALS(1)),
                  AS(DIM_ANGLE_RATE, "limit", bullet->turn), AS_SPEED("pace", pace),
                  AS_SPEED("speed", bullet->speed), AS_TIME("life", bullet->lifetime));
}
