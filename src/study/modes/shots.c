#include "study/modes/shots.h"

#include "study/fault/diagnosis.h"
#include "study/modes/mode.h"

static const Repair repair_method = {"solver.name", "quadratic", N_("Aim ahead")};
static const Repair repair_burst = {"burst.shots", "1", N_("Look before each shot")};

const FaultKind fault_no_lead = {
    .name = VERBATIM("no lead"),
    .title = N_("Did not aim ahead"),
    .why = N_("Shot {n} was aimed at where {the target} was. {The target} moved on while {the "
              "bullet} flew, so it missed by {miss}.")};

#define CHANGED_COURSE                                                                             \
    N_("Shot {n} was aimed at where {the target} would be if it kept going as it was. It changed " \
       "course, so the shot missed by {miss}.")
#define STOPPED                                                                                    \
    N_("Shot {n} was aimed at where {the target} would be if it kept going. It stopped instead, "  \
       "so the shot missed by {miss}.")
#define LEFT_LATE                                                                                  \
    N_("Shot {n} left {delay} later than planned. {The target} had moved on by then, so the shot " \
       "missed by {miss}.")

const FaultKind fault_changed_course = {.name = VERBATIM("target changed course"),
                                        .title = N_("{The target} changed course"),
                                        .why = CHANGED_COURSE};
const FaultKind fault_stopped = {
    .name = VERBATIM("target changed course"), .title = N_("{The target} stopped"), .why = STOPPED};
const FaultKind fault_late_round = {
    .name = VERBATIM("fired late"), .title = N_("Fired late"), .why = LEFT_LATE};

const FaultKind fault_jumped = {
    .name = VERBATIM("target changed course"),
    .title = N_("{The target} went over the edge"),
    .why = N_("While shot {n} flew, {the target} left by one edge and came back by the other. No "
              "aim allows for that, so the shot missed by {miss}.")};

// The first three again, for a shooter that plans ahead.
const FaultKind fault_stale_plan = {.name = VERBATIM("stale plan"),
                                    .title = N_("{The target} changed course"),
                                    .why = CHANGED_COURSE};
const FaultKind fault_stopped_plan = {
    .name = VERBATIM("stale plan"), .title = N_("{The target} stopped"), .why = STOPPED};
const FaultKind fault_late_burst = {
    .name = VERBATIM("stale plan"), .title = N_("Fired late"), .why = LEFT_LATE};

// It offers no repair if that is NULL.
static Fault missed(const History *history, int index, const FaultKind *kind,
                    const Repair *repair) {
    const Terms *terms = history_terms(history);
    const Fault fault =
        fault_strike(terms, kind, AS_NUMBER("n", index + 1),
                     AS_LENGTH("miss", history_round(history, index)->passed_by, DECIMALS(1)),
                     AS_TIME("delay", history_rules(history)->delay));
    return fault_offer(terms, fault, repair);
}

// Whether it was aimed clear of the target, and the two met where they were meant to.
static bool hit_by_leading(const Rules *rules, const Round *round) {
    const double radius = rules->target.radius;
    return !rules_by_hand(rules) && vec_distance(round->aim, round->believed.position) > radius &&
           vec_distance(round->aim, shot_position(&round->shot, round->shot.contact)) < 4 * radius;
}

// Whether a search along the target's true path aimed it.
static bool knew_the_way(const Rules *rules, const Round *round) {
    return isfinite(round->time) && rules->solver.predict == PREDICT_PATH &&
           !rules_by_hand(rules) && solver_at(rules->solver.solver)->family == FAMILY_SEARCH &&
           !mode_type(rules->mode)->plans_ahead && !ship_type(&rules->target)->recorded;
}

static bool stayed_put(const History *history, const Round *round, int now) {
    return vec_distance(history_frame(history, round->aimed)->target,
                        history_frame(history, fmin(round->decided, now))->target) <=
           history_rules(history)->target.radius;
}

Sentence shots_outcome(const History *history, int now) {
    const int index = history_tally(history, now).latest;
    if (index < 0)
        return (Sentence){{0}};
    const Round *round = history_round(history, index);
    return say(history_terms(history),
               !round_has_hit(round, now) ? N_("Shot {n} missed by {miss}.")
               : round->track             ? N_("Shot {n} steered after {the target}, and hit.")
               : hit_by_leading(history_rules(history), round)
                   ? N_("Shot {n} hit: it was aimed at where {the target} would be.")
               : knew_the_way(history_rules(history), round)
                   ? N_("Shot {n} hit: the method knows {the target}’s path, so it aims where they "
                        "will meet.")
               : stayed_put(history, round, now)
                   ? N_("Shot {n} hit: {the target} did not move out of its way in time.")
                   : N_("Shot {n} hit."),
               AS_NUMBER("n", index + 1), AS_LENGTH("miss", round->passed_by, DECIMALS(1)));
}

// The shot decided last, if it missed and the user did not aim it; else −1.
static int latest_miss(const History *history, int now) {
    const int index = history_tally(history, now).latest;
    return index < 0 || rules_by_hand(history_rules(history)) ||
                   round_has_hit(history_round(history, index), now)
               ? -1
               : index;
}

Fault shots_no_lead(const History *history, int now, const Repair *repair) {
    const int index = latest_miss(history, now);
    if (index < 0 || history_round(history, index)->track ||
        vec_length(history_round(history, index)->believed.velocity) == 0)
        return (Fault){0};
    return missed(history, index, &fault_no_lead, repair);
}

// Whether the target was so far from its expected place that a perfect aim would have missed.
static bool dodged(const Rules *rules, const Round *round) {
    const bool assumes_straight = mode_type(rules->mode)->plans_ahead ||
                                  ship_type(&rules->target)->recorded ||
                                  rules->solver.predict == PREDICT_STRAIGHT;
    return assumes_straight && round->surprise > rules->target.radius;
}

static Fault changed_course(const History *history, int index, int now) {
    const Round *round = history_round(history, index);
    const bool stopped = vec_length(round->believed.velocity) > 0 &&
                         vec_distance(history_frame(history, round->decided - 1)->target,
                                      history_frame(history, round->decided)->target) == 0;
    if (!mode_type(history_rules(history)->mode)->plans_ahead)
        return missed(history, index, stopped ? &fault_stopped : &fault_changed_course, NULL);
    // A shorter burst helps only where the first shot was in time.
    const bool helps = round_has_hit(history_round(history, index - round->nth), now);
    return missed(history, index, stopped ? &fault_stopped_plan : &fault_stale_plan,
                  helps ? &repair_burst : NULL);
}

// A fault of the bullet's flight, told after how the shot ended.
static Fault of_flight(const History *history, int now, const FaultKind *kind,
                       const Repair *repair) {
    const Terms *terms = history_terms(history);
    const Bullet *bullet = &history_rules(history)->bullet;
    const Round *round = history_round(history, history_tally(history, now).latest);
    Fault fault = fault_strike(
        terms, kind, AS(DIM_ANGLE_RATE, "limit", bullet->turn), AS_SPEED("speed", bullet->speed),
        AS_SPEED("pace", vec_length(round->believed.velocity)), AS_TIME("life", bullet->lifetime));
    fault.why = words_then(shots_outcome(history, now), fault.why);
    return fault_offer(terms, fault, repair);
}

static Fault steering_fault(const History *history, const Round *round, int now) {
    const Bullet *bullet = &history_rules(history)->bullet;
    const FaultKind *kind = vec_length(round->believed.velocity) >= bullet->speed ? &fault_outrun
                            : round->shot.closest >= round->shot.fired + bullet->lifetime * 0.999 &&
                                    bullet->lifetime > 0
                                ? &fault_chase_expired
                            : bullet->turn > 0 ? &fault_turns_slowly
                                               : NULL;
    return kind ? of_flight(history, now, kind, kind->repair->value ? kind->repair : NULL)
                : (Fault){0};
}

static Fault drag_fault(const History *history, int now) {
    // Translators: “Safe steps” and “Trial shots” are the names of methods.
    static const Repair search = {"solver.name", "earliest", N_("Use Safe steps")},
                        trials = {"solver.name", "shooting", N_("Use Trial shots")};
    const Rules *rules = history_rules(history);
    const Solver *solver = solver_at(rules->solver.solver);
    if (rules->bullet.air.quadratic > 0 && !solver->flies_trials)
        return of_flight(history, now, &fault_ignored_quadratic_drag, &trials);
    return rules->bullet.air.linear > 0 && solver->family != FAMILY_SEARCH
               ? of_flight(history, now, &fault_ignored_drag, &search)
               : (Fault){0};
}

static bool jumped(const History *history, const Round *round) {
    const Bounds *arena = &history_rules(history)->arena;
    if (!arena->wrap)
        return false;
    for (int frame = round->aimed; frame < round->decided; frame++) {
        const Vec2 move = vec_sub(history_frame(history, frame + 1)->target,
                                  history_frame(history, frame)->target);
        if (fabs(move.x) > arena->width / 2 || fabs(move.y) > arena->height / 2)
            return true;
    }
    return false;
}

Fault shots_fault(const History *history, int now) {
    const Rules *rules = history_rules(history);
    const int index = latest_miss(history, now);
    if (index < 0)
        return (Fault){0};
    const Round *round = history_round(history, index);
    if (round->track)
        return steering_fault(history, round, now);
    const Fault drag = drag_fault(history, now);
    if (drag.kind)
        return drag;
    if (solver_at(rules->solver.solver)->no_lead && vec_length(round->believed.velocity) > 0)
        return shots_no_lead(history, now, &repair_method);
    if (jumped(history, round))
        return missed(history, index, &fault_jumped, NULL);
    if (dodged(rules, round))
        return changed_course(history, index, now);
    if (rules->delay > rules_wait(rules) &&
        vec_distance(round->believed.velocity, rules->shooter.velocity) > 0)
        return missed(history, index,
                      mode_type(rules->mode)->plans_ahead ? &fault_late_burst : &fault_late_round,
                      &repair_allow_delay);
    return (Fault){0};
}

int shots_telling(const History *history, int until) {
    int last = -1;
    for (int now = until; now > 0; now--) {
        if (history_tally(history, now).decided == history_tally(history, now - 1).decided)
            continue;
        if (latest_miss(history, now) >= 0 &&
            mode_study(history_rules(history))->fault(history, now).kind)
            return now;
        last = max_int(last, now);
    }
    return last < 0 ? until : last;
}
