// The faults that come from a wrong picture of the world, or from firing late.
#include "study/fault/diagnosis.h"

const FaultKind fault_ignored_gravity = {
    .id = FAULT_IGNORED_GRAVITY,
    .name = "ignored gravity",
    .title = "Forgot gravity",
    .why = "This method knows nothing of gravity, which pulls the {bullet} off its straight line.",
    .repair = &repair_search};

const FaultKind fault_ignored_inheritance = {
    .id = FAULT_IGNORED_INHERITANCE,
    .name = "ignored inherited velocity",
    .title = "Forgot that the {shooter} moves",
    .why =
        "The moving {shooter} carries the {bullet} along at {speed}, and the aim leaves that out.",
    .repair = &repair_formula};

const FaultKind fault_assumed_inheritance = {
    .id = FAULT_ASSUMED_INHERITANCE,
    .name = "assumed inherited velocity",
    .title = "The {bullet} was not carried along",
    .why = "The aim counts on the moving {shooter} to carry the {bullet} along at {speed}, but "
           "this {bullet} flies just where it is pointed.",
    .repair = &repair_angle};

const FaultKind fault_expected_straight = {
    .id = FAULT_EXPECTED_STRAIGHT,
    .name = "wrong motion model",
    .title = "The {target} changed course",
    .why = "The shot is aimed as if the {target} would fly straight on, but it changes course "
           "after the {bullet} has left.",
    .repair = &repair_path};

const FaultKind fault_target_weaved = {
    .id = FAULT_TARGET_WEAVED,
    .name = "wrong motion model",
    .title = "The {target} weaved",
    .why = "The shot is aimed as if the {target} would fly straight on, but it weaves from side to "
           "side, away from the place aimed at.",
    .repair = &repair_path};

const FaultKind fault_target_chased = {
    .id = FAULT_TARGET_CHASED,
    .name = "wrong motion model",
    .title = "The {target} steered at the {shooter}",
    .why = "The shot is aimed as if the {target} would fly straight on, but it steers towards the "
           "{shooter}, away from the place aimed at.",
    .repair = &repair_path};

const FaultKind fault_target_turned = {
    .id = FAULT_TARGET_TURNED,
    .name = "wrong motion model",
    .title = "The {target} turned",
    .why = "The shot is aimed as if the {target} would fly straight on, but it keeps turning, away "
           "from the place aimed at.",
    .repair = &repair_path};

const FaultKind fault_target_accelerated = {
    .id = FAULT_TARGET_ACCELERATED,
    .name = "wrong motion model",
    .title = "The {target} changed speed",
    .why = "The shot is aimed as if the {target} would fly straight on at one speed, but its speed "
           "keeps changing.",
    .repair = &repair_path};

const FaultKind fault_expected_turn = {
    .id = FAULT_EXPECTED_TURN,
    .name = "wrong motion model",
    .title = "The {target} changed course",
    .why = "The method expects the {target} to keep turning as it does at the start. It does not, "
           "so it is not at the place aimed at.",
    .repair = &repair_path};

const FaultKind fault_expected_no_edges = {
    .id = FAULT_EXPECTED_NO_EDGES,
    .name = "wrong motion model",
    .title = "The {target} was somewhere else",
    .why = "The method expects the {target} to fly on in a world with no edges. It does not, so it "
           "is not at the place aimed at.",
    .repair = &repair_path};

const FaultKind fault_fired_late = {
    .id = FAULT_FIRED_LATE,
    .name = "fired late",
    .title = "Fired late",
    .why =
        "The {bullet} leaves {delay} after the aim is taken, and by then the aim is out of date.",
    .repair = &repair_allow_delay};

const FaultKind fault_expired = {
    .id = FAULT_EXPIRED,
    .name = "bullet expired",
    .title = "Out of range",
    .why = "The {bullet} lasts only {life}, but the meeting that it is aimed at is {t} away."};

const FaultKind fault_grounded = {
    .id = FAULT_GROUNDED,
    .name = "hit the ground",
    .title = "Hit the ground",
    .why = "The {bullet} reaches the ground after {life}, but the meeting that it is aimed at is "
           "{t} away."};

// What the target did that the method did not expect.
static const FaultKind *surprise(const Study *study) {
    const Rules *rules = &study->scene.rules;
    const PathType *path = ship_type(&rules->target);
    if (rules->arena.wrap)
        return &fault_expected_no_edges;
    if (study->problem.settings.predict == PREDICT_TURN)
        return &fault_expected_turn;
    return path->weaves           ? &fault_target_weaved
           : path->chases         ? &fault_target_chased
           : path->turns_steadily ? &fault_target_turned
           : path->parabolic      ? &fault_target_accelerated
                                  : &fault_expected_straight;
}

Fault fault_in_model(const Study *study) {
    const Rules *rules = &study->scene.rules;
    const Result *result = &study->result;
    const double t = result->solution.time > 0        ? result->solution.time
                     : isnan(result_earliest(result)) ? study->frames
                                                      : result_earliest(result);
    const double speed = vec_length(rules->shooter.velocity);
    const double drop = study_gravity_differs(study) ? fabs(rules->bullet.gravity) * t * t / 2 : -1;
    const double carry = study_inheritance_differs(study) ? speed * t : -1;
    const double stray = study_motion_differs(study)
                             ? vec_distance(study_predicted(study, t), study_true_place(study, t))
                             : -1;

    const Bullet *bullet = &rules->bullet;
    const bool quadratic = bullet->air.quadratic > study->problem.bullet.air.quadratic;
    // Roughly what the drag that it leaves out takes off the way flown.
    const double left_out = bullet->air.linear - study->problem.bullet.air.linear +
                            (quadratic ? bullet->air.quadratic * bullet->speed : 0);
    const double slowed =
        study_drag_differs(study)
            ? (bullet->speed + vec_length(bullet->air.wind)) * (t - drag_spread(left_out, t))
            : -1;
    if (slowed > fmax(drop, fmax(carry, stray)))
        return strike(study, quadratic ? &fault_ignored_quadratic_drag : &fault_ignored_drag);
    if (drop >= fmax(carry, stray))
        return strike(study, &fault_ignored_gravity);
    if (carry >= stray)
        return strike(
            study, rules->bullet.inherit ? &fault_ignored_inheritance : &fault_assumed_inheritance,
            AS_SPEED("speed", speed));
    return strike(study, surprise(study));
}

Fault fault_of_delay(const Study *study) {
    return strike(study, &fault_fired_late, AS_TIME("delay", study->scene.rules.delay));
}

Fault fault_of_ending(const Study *study) {
    const Result *result = &study->result;
    const double life = result->shot.ends - result->shot.fired, t = result->solution.time;
    // When a meeting was possible, a wrong picture of the world is the better explanation.
    const bool misled = study_prediction_differs(study) && !isnan(result_earliest(result));
    if (!result->claimed || !(life < t) || misled || result->verdict == VERDICT_HIT)
        return (Fault){0};
    const double lifetime = study->scene.rules.bullet.lifetime;
    const bool expired = lifetime > 0 && result->shot.ends == result->shot.fired + lifetime;
    return strike(study, expired ? &fault_expired : &fault_grounded, AS_TIME("life", life),
                  AS_TIME("t", t));
}
