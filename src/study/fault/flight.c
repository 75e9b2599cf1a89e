// The faults of bullets that slow down or steer.
#include "study/fault/diagnosis.h"

const FaultKind fault_ignored_drag = {
    .name = VERBATIM("ignored drag"),
    .title = N_("Forgot the air"),
    .why = N_("This method ignores the air, which slows {the bullet}."),
    .repair = &repair_search};

const FaultKind fault_ignored_wind = {
    .name = VERBATIM("ignored drag"),
    .title = N_("Forgot the air"),
    .why =
        N_("This method ignores the air, which slows {the bullet} and carries it with the wind."),
    .repair = &repair_search};

const FaultKind fault_ignored_quadratic_drag = {
    .name = VERBATIM("wrong motion model"),
    .title = N_("Left out air resistance"),
    .why =
        N_("The faster {the bullet} goes, the more the air slows it. This method leaves that out."),
    .repair = &repair_trials};

const FaultKind fault_trials_failed = {
    .name = VERBATIM("did not converge"),
    .title = N_("The trial shots did not get close"),
    .why = N_("After {n} trial {n|shot|shots} the best still missed by {miss}, and turning the aim "
              "no longer helped."),
    .repair = &repair_search};

const FaultKind fault_later_trial = {
    .name = VERBATIM("later root"),
    .title = N_("Found a later meeting"),
    .why = N_("The trial shots find the meeting that is nearest to the first trial. That is not "
              "always the earliest meeting."),
    .repair = &repair_search};

const FaultKind fault_orbits = {
    .name = VERBATIM("turning circle"),
    .title = N_("It goes round and round"),
    // Translators: "it" is the bullet, which steers.
    .why = N_("Its tightest circle has a radius of {radius}, and {the target} is inside it. "
              "However hard it turns, it goes round {the target}."),
    .repair = &repair_limit};

const FaultKind fault_turns_slowly = {
    .name = VERBATIM("turn limit"),
    .title = N_("It cannot turn sharply enough"),
    .why = N_(
        "It may turn only {limit}, and it needs to turn faster than that to reach {the target}."),
    .repair = &repair_limit};

const FaultKind fault_tail_chase = {
    .name = VERBATIM("tail chase"),
    .title = N_("It was left behind"),
    // Translators: "it" is the bullet, which steers.
    .why = N_("Chasing puts it behind {the target}, which moves at {pace} along its path. Its "
              "own speed is only {speed:bare}, so it cannot catch up."),
    .repair = &repair_bearing};

const FaultKind fault_outrun = {.name = "outrun",
                                .title = N_("{The target} is too fast"),
                                .why = N_("Along its path {the target} moves at {pace}, and "
                                          "{the bullet} at only "
                                          "{speed:bare}, so steering does not close the distance."),
                                .repair = &repair_search};

const FaultKind fault_steered_wide = {.name = VERBATIM("steered wide"),
                                      .title = N_("It did not turn enough"),
                                      // Translators: "it" is the bullet, which steers.
                                      .why =
                                          N_("It turns only while the line to {the target} turns. "
                                             "From this start, that does not turn it far enough."),
                                      .repair = &repair_chase};

const FaultKind fault_chased_wide = {
    .name = VERBATIM("steered wide"),
    .title = N_("Chasing did not work"),
    // Translators: "it" is the bullet, which steers.
    .why = N_("It heads for where {the target} is now, and not for where the two could meet."),
    .repair = &repair_bearing};

const FaultKind fault_chase_too_long = {
    .name = VERBATIM("beyond the horizon"),
    .title = N_("Still on its way"),
    .why = N_("The simulation ends before it has caught {the target}."),
    .repair = &repair_horizon};

const FaultKind fault_chase_expired = {
    .name = "expired",
    .title = N_("It ran out of time"),
    // Translators: "it" is the bullet, which steers.
    .why = N_("It lasts only {life}, and vanishes before it has caught {the target}."),
    .repair = &repair_lifetime};

const FaultKind fault_chase_grounded = {
    .name = VERBATIM("hit the ground"),
    .title = N_("It hit the ground"),
    // Translators: "it" is the bullet, which steers.
    .why = N_("It steers for {the target} and ignores the ground, which is in its way."),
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
