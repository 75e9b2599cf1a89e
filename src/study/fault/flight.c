// The faults of bullets that slow down or steer.
#include "sim/gun.h"
#include "study/fault/diagnosis.h"

static const Repair repair_limit = {"bullet.turn", "0", "Lift the turn limit"};
static const Repair repair_bearing = {"bullet.guidance", "proportional", "Hold the bearing"};
static const Repair repair_chase = {"bullet.guidance", "pursuit", "Chase it"};
static const Repair repair_lifetime = {"bullet.lifetime", "0", "Let it fly on"};

const FaultKind fault_ignored_drag = {.id = FAULT_IGNORED_DRAG,
                                      .name = "ignored drag",
                                      .title = "Forgot the air",
                                      .why = "This method knows nothing of the air, which slows "
                                             "the {bullet} and carries it with the wind.",
                                      .repair = &repair_search};

const FaultKind fault_ignored_quadratic_drag = {
    .id = FAULT_IGNORED_QUADRATIC_DRAG,
    .name = "wrong motion model",
    .title = "Left out the air’s drag",
    .why = "The air drags hardest on a fast {bullet}. This method leaves that out, and expects too "
           "quick a flight.",
    .repair = &repair_trials};

const FaultKind fault_trials_failed = {.id = FAULT_TRIALS_FAILED,
                                       .name = "did not converge",
                                       .title = "The trials did not close in",
                                       .why =
                                           "After {n} trial {n|shot|shots} the best still missed "
                                           "by {miss}, and turning the aim no longer helped.",
                                       .repair = &repair_search};

const FaultKind fault_later_trial = {.id = FAULT_LATER_TRIAL,
                                     .name = "later root",
                                     .title = "Found a later meeting",
                                     .why = "The trial shots close in on the meeting nearest to "
                                            "the first of them, which need not be the earliest.",
                                     .repair = &repair_search};

const FaultKind fault_orbits = {
    .id = FAULT_ORBITS,
    .name = "turning circle",
    .title = "It goes round and round",
    .why = "Its tightest circle has a radius of {radius}, and the {target} is inside it. However "
           "hard it turns, it goes round the {target}.",
    .repair = &repair_limit};

const FaultKind fault_turns_slowly = {
    .id = FAULT_TURNS_SLOWLY,
    .name = "turn limit",
    .title = "It cannot turn sharply enough",
    .why = "It may turn only {limit}, and it needs to turn faster than that to reach the {target}.",
    .repair = &repair_limit};

const FaultKind fault_tail_chase = {
    .id = FAULT_TAIL_CHASE,
    .name = "tail chase",
    .title = "It fell in behind",
    .why = "Chasing brings it in behind the {target}, which flies {pace} to its {speed:bare}. From "
           "there it cannot catch up.",
    .repair = &repair_bearing};

const FaultKind fault_outrun = {.id = FAULT_OUTRUN,
                                .name = "outrun",
                                .title = "The {target} outran it",
                                .why = "The {target} flies {pace} and the {bullet} only "
                                       "{speed:bare}, so steering does not close the distance.",
                                .repair = &repair_search};

const FaultKind fault_steered_wide = {.id = FAULT_STEERED_WIDE,
                                      .name = "steered wide",
                                      .title = "It did not come round",
                                      .why =
                                          "It turns only while the line to the {target} turns. "
                                          "From this start, that is not enough to bring it round.",
                                      .repair = &repair_chase};

const FaultKind fault_chase_too_long = {
    .id = FAULT_CHASE_TOO_LONG,
    .name = "beyond the horizon",
    .title = "Still on its way",
    .why = "It is followed only for so long, and has not caught the {target} by then.",
    .repair = &repair_horizon};

const FaultKind fault_chase_expired = {
    .id = FAULT_CHASE_EXPIRED,
    .name = "expired",
    .title = "It ran out of time",
    .why = "It lasts only {life}, and vanishes before it has caught the {target}.",
    .repair = &repair_lifetime};

const FaultKind fault_chase_grounded = {
    .id = FAULT_CHASE_GROUNDED,
    .name = "hit the ground",
    .title = "It hit the ground",
    .why = "It steers for the {target} and takes no notice of the ground, which is in its way.",
    .repair = &repair_search};

Fault fault_in_trials(const Study *study) {
    const Result *result = &study->result;
    if (result->verdict == VERDICT_LATER_ROOT)
        return strike(study, &fault_later_trial);
    if (result->answer.outcome == OUTCOME_SOLVED || isnan(result_earliest(result)) ||
        study_motion_differs(study))
        return (Fault){0};
    double least = INFINITY;
    for (int i = 0; i < study->trace.count; i++)
        least = fmin(least, fabs(study->trace.steps[i].bdif));
    return strike(study, &fault_trials_failed, AS_NUMBER("n", study->trace.count),
                  AS_LENGTH("miss", least, DIGITS(3)));
}

static bool hits_with(const Study *study, Bullet bullet) {
    Rules rules = study->scene.rules;
    rules.bullet = bullet;
    const Shot *shot = &study->result.shot;
    return gun_fly(&rules, study->path, shot->muzzle.velocity, shot->fired, study->result.duration)
        .hit;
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

static const FaultKind *failed_steering(const Study *study, double pace) {
    const Bullet *bullet = &study->scene.rules.bullet;
    const Shot *shot = &study->result.shot;
    Bullet nimble = *bullet, lasting = *bullet;
    nimble.turn = lasting.lifetime = 0;
    if (isfinite(shot->ends) &&
        (bullet->lifetime == 0 || shot->ends < shot->fired + bullet->lifetime))
        return &fault_chase_grounded;
    if (bullet->lifetime > 0 && hits_with(study, lasting))
        return &fault_chase_expired;
    if (bullet->turn > 0 && hits_with(study, nimble))
        return orbits(study) ? &fault_orbits : &fault_turns_slowly;
    const bool holds = flight_type(bullet)->holds_bearing;
    if (pace >= bullet->speed * (1 - 1e-9))
        return holds ? &fault_outrun : &fault_tail_chase;
    if (holds && !result_cut_short(&study->result))
        return &fault_steered_wide;
    return isfinite(shot->ends) ? &fault_chase_expired : &fault_chase_too_long;
}

Fault fault_in_steering(const Study *study) {
    const Bullet *bullet = &study->scene.rules.bullet;
    if (study->result.shot.hit)
        return (Fault){0};
    const double pace = vec_length(study_ship(study, 0, study->result.shot.closest).velocity);
    return strike(study, failed_steering(study, pace),
                  AS_LENGTH("radius", flight_turning_radius(bullet), DECIMALS(1)),
                  AS(DIM_ANGLE_RATE, "limit", bullet->turn), AS_SPEED("pace", pace),
                  AS_SPEED("speed", bullet->speed), AS_TIME("life", bullet->lifetime));
}
