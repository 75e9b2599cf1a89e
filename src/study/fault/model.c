// The faults that come from a wrong picture of the world, or from firing late.
#include "study/fault/diagnosis.h"

#include "sim/wrap_segment.h"

const FaultKind fault_ignored_gravity = {
    .name = VERBATIM("ignored gravity"),
    .title = N_("Forgot gravity"),
    .why = N_("This method ignores gravity, which pulls {the bullet} off its straight line."),
    .repair = &repair_search};

const FaultKind fault_ignored_inheritance = {
    .name = VERBATIM("ignored inherited velocity"),
    .title = N_("Forgot that {the shooter} moves"),
    .why = N_("{The shooter} is moving, which carries {the bullet} along at {speed}, and the aim "
              "leaves that out."),
    .repair = &repair_formula};

const FaultKind fault_assumed_inheritance = {
    .name = VERBATIM("assumed inherited velocity"),
    .title = N_("{The bullet} was not carried along"),
    .why = N_("The aim expects {the shooter}’s movement to carry {the bullet} along at {speed}, "
              "but {the bullet} gets none of that speed."),
    .repair = &repair_angle};

const FaultKind fault_ignored_current = {
    .name = VERBATIM("ignored the current"),
    .title = N_("Forgot {the current}"),
    .why = N_("{The current} carries {the bullet} along at {drift}, and the aim leaves that out."),
    .repair = &repair_angle};

const FaultKind fault_expected_straight = {
    .name = VERBATIM("wrong motion model"),
    .title = N_("{The target} changed course"),
    .why = N_("The method expects {the target} to fly straight on, but it changes course."),
    .repair = &repair_path};

const FaultKind fault_target_weaved = {
    .name = VERBATIM("wrong motion model"),
    .title = N_("{The target} weaved"),
    .why =
        N_("The method expects {the target} to fly straight on, but it weaves from side to side."),
    .repair = &repair_path};

const FaultKind fault_target_chased = {
    .name = VERBATIM("wrong motion model"),
    .title = N_("{The target} steered at {the shooter}"),
    .why = N_(
        "The method expects {the target} to fly straight on, but it steers towards {the shooter}."),
    .repair = &repair_path};

const FaultKind fault_target_turned = {
    .name = VERBATIM("wrong motion model"),
    .title = N_("{The target} turned"),
    .why = N_("The method expects {the target} to fly straight on, but it keeps turning."),
    .repair = &repair_path};

const FaultKind fault_target_accelerated = {
    .name = VERBATIM("wrong motion model"),
    .title = N_("{The target} changed speed"),
    .why = N_("The method expects {the target} to fly straight on at one speed, but its speed "
              "keeps changing."),
    .repair = &repair_path};

const FaultKind fault_expected_turn = {.name = VERBATIM("wrong motion model"),
                                       .title = N_("{The target} changed course"),
                                       .why = N_("The method expects {the target} to keep turning "
                                                 "as it does at the start, but it does not."),
                                       .repair = &repair_path};

const FaultKind fault_expected_no_edges = {
    .name = VERBATIM("wrong motion model"),
    .title = N_("{The target} was somewhere else"),
    .why = N_("The method expects {the target} to fly on in a world with no edges, but it leaves "
              "at one edge and comes back at another."),
    .repair = &repair_path};

const FaultKind fault_fired_late = {
    .name = VERBATIM("fired late"),
    .title = N_("Fired late"),
    .why = N_(
        "{The bullet} leaves {delay} after the aim is taken, and by then the aim is out of date."),
    .repair = &repair_allow_delay};

const FaultKind fault_expired = {
    .name = VERBATIM("bullet expired"),
    .title = N_("Out of range"),
    .why = N_("{The bullet} lasts only {life}, and would need {needed} to meet {the target}."),
    .repair = &repair_lifetime,
    .contrast = {"life", "needed"}};

const FaultKind fault_short_lived = {.name = VERBATIM("bullet expired"),
                                     .title = N_("Out of range"),
                                     .why =
                                         N_("{The bullet} lasts only {life}, which is too short."),
                                     .repair = &repair_lifetime};

const FaultKind fault_grounded = {
    .name = VERBATIM("hit the ground"),
    .title = N_("Hit the ground"),
    .why = N_("The ground stops {the bullet} before it can meet {the target}.")};

// What the target did that the method did not expect.
static const FaultKind *surprise(const Study *study) {
    const Rules *rules = &study->scene.rules;
    const PathType *path = ship_type(&rules->target);
    if (study->problem.settings.predict == PREDICT_TURN)
        return &fault_expected_turn;
    return path->weaves           ? &fault_target_weaved
           : path->chases         ? &fault_target_chased
           : path->turns_steadily ? &fault_target_turned
           : path->parabolic      ? &fault_target_accelerated
                                  : &fault_expected_straight;
}

Fault fault_of_oversight(const Study *study, Cause cause) {
    const Rules *rules = &study->scene.rules;
    const Bullet real = bullet_as_aimed(rules->bullet), *believed = &study->problem.bullet;
    const FaultKind *const kinds[CAUSE_COUNT] = {
        [CAUSE_HORIZON] = &fault_chase_too_long,
        [CAUSE_GRAVITY] = study_gravity_differs(study) ? &fault_ignored_gravity : NULL,
        [CAUSE_QUADRATIC_DRAG] =
            believed->air.quadratic < real.air.quadratic ? &fault_ignored_quadratic_drag : NULL,
        [CAUSE_LINEAR_DRAG] = believed->air.linear == real.air.linear ? NULL
                              : vec_length(real.air.wind) > 0         ? &fault_ignored_wind
                                                                      : &fault_ignored_drag,
        [CAUSE_CARRY] = !study_inheritance_differs(study) ? NULL
                        : real.inherit                    ? &fault_ignored_inheritance
                                                          : &fault_assumed_inheritance,
        [CAUSE_CURRENT] = study_current_differs(study) ? &fault_ignored_current : NULL,
        [CAUSE_MOTION] = study->problem.settings.predict == PREDICT_PATH ? NULL : surprise(study),
        [CAUSE_EDGES] = &fault_expected_no_edges,
        [CAUSE_DELAY] = rules->allow_delay ? NULL : &fault_fired_late};
    if (cause == CAUSE_PICTURE)
        return study_prediction_differs(study) ? fault_in_model(study) : (Fault){0};
    return kinds[cause] ? strike(study, kinds[cause], AS_TIME("delay", rules->delay),
                                 AS_SPEED("speed", vec_length(rules->shooter.velocity)),
                                 AS_SPEED("drift", vec_length(real.air.current)))
                        : (Fault){0};
}

// Whether the target is across an edge from where the method would have it at t.
static bool has_wrapped(const Study *study, double t) {
    const Rules *rules = &study->scene.rules;
    return vec_distance(wrap_tile_at(rules, study->path, rules_wait(rules) + t),
                        wrap_tile_at(rules, study->path, 0)) > 0;
}

Fault fault_in_model(const Study *study) {
    const Rules *rules = &study->scene.rules;
    const Result *result = &study->result;
    const double t = result->solution.time > 0        ? result->solution.time
                     : isnan(result_earliest(result)) ? study->frames
                                                      : result_earliest(result);
    const double speed = vec_length(rules->shooter.velocity);
    const double drop = study_gravity_differs(study) ? fabs(rules->bullet.gravity) * t * t / 2 : -1;
    const double inherited = study_inheritance_differs(study) ? speed * t : -1;
    const double drift =
        study_current_differs(study) ? vec_length(rules->bullet.air.current) * t : -1;
    const double carry = fmax(inherited, drift);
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
    const bool by_edges =
        rules->arena.wrap && (has_wrapped(study, t) || ship_is_steady(&rules->target) ||
                              study->problem.settings.predict == PREDICT_PATH);
    return fault_of_oversight(study, slowed > fmax(drop, fmax(carry, stray))
                                         ? (quadratic ? CAUSE_QUADRATIC_DRAG : CAUSE_LINEAR_DRAG)
                                     : drop >= fmax(carry, stray) ? CAUSE_GRAVITY
                                     : carry >= stray
                                         ? (drift > inherited ? CAUSE_CURRENT : CAUSE_CARRY)
                                     : by_edges ? CAUSE_EDGES
                                                : CAUSE_MOTION);
}

Fault fault_of_delay(const Study *study) {
    return strike(study, &fault_fired_late, AS_TIME("delay", study->scene.rules.delay));
}

Fault fault_of_stop(const Study *study, Cause cause) {
    const Explanation *explanation = &study->explanation;
    // With other causes gone too, the time that it would need is that of another scene.
    const bool alone = explanation_named(explanation) == cause_set(cause);
    return strike(study,
                  cause == CAUSE_GROUND ? &fault_grounded
                  : alone               ? &fault_expired
                                        : &fault_short_lived,
                  AS_TIME("life", study->scene.rules.bullet.lifetime),
                  AS_TIME("needed", explanation->needed));
}
