// A fault is named from what the frames show, and only where its repair would change them.
#include "study/words/world.h"

#include "base/number.h"
#include "sim/modes/ray.h"
#include "sim/modes/turret.h"

static const Repair repair_rule = {"turret.rule", "repaired", "Use the repaired rule"};
static const Repair repair_wrap = {"turret.wrap_fix", "true", "Add the wrap fix"};
static const Repair repair_ray = {"turret.ray", "exact", "Use the exact ray"};
static const Repair repair_lead = {"turret.lead", "true", "Aim ahead"};
static const Repair repair_method = {"solver.name", "quadratic", "Use the quadratic"};
static const Repair repair_burst = {"burst.shots", "1", "Look before each shot"};
static const Repair repair_delay = {"shooter.delay", "0", "Fire on time"};

const FaultKind fault_endless_spin = {
    .id = FAULT_ENDLESS_SPIN,
    .name = "endless spin",
    .title = "The barrel spins for ever",
    .why = "The rule has the {target} at {bearing}, and would turn round at {turn}. But its angles "
           "stay within ±180°, so the barrel never gets there.",
    .repair = &repair_rule};

const FaultKind fault_faces_long_way = {
    .id = FAULT_FACES_LONG_WAY,
    .name = "long way round",
    .title = "Turning the long way",
    .why = "The {target} is {off} away, across the seam that points straight down. The rule never "
           "crosses it, so it has {long} to go.",
    .repair = &repair_rule};

const FaultKind fault_went_long_way = {
    .id = FAULT_WENT_LONG_WAY,
    .name = "long way round",
    .title = "Turning the long way",
    .why = "After {start} the short way led across the seam, so the barrel went round the other "
           "way. It still has {off} to go.",
    .repair = &repair_rule};

const FaultKind fault_jitter = {
    .id = FAULT_JITTER,
    .name = "jitter",
    .title = "The barrel never rests",
    .why = "The rule always says “turn left” or “turn right”, never “stop”. So the barrel shakes "
           "by {shake}, {off} away from the {target}.",
    .repair = &repair_rule};

const FaultKind fault_ray_stuck = {
    .id = FAULT_RAY_STUCK,
    .name = "integer ray",
    .title = "The ray is rounded away",
    .why = "Each piece of the ray is cut to whole numbers, so the ray never leaves the turret.",
    .repair = &repair_ray};

const FaultKind fault_ray_bent = {
    .id = FAULT_RAY_BENT,
    .name = "integer ray",
    .title = "The ray points the wrong way",
    .why = "Each piece of the ray is cut to whole numbers, so the ray runs at {ray}, not {barrel}.",
    .repair = &repair_ray};

const FaultKind fault_no_lead = {.id = FAULT_NO_LEAD,
                                 .name = "no lead",
                                 .title = "Did not aim ahead",
                                 .why = "Shot {shot} was aimed at where the {target} was. The "
                                        "{target} moved on, and the shot missed by {miss}.",
                                 .repair = &repair_lead};

const FaultKind fault_changed_course = {
    .id = FAULT_CHANGED_COURSE,
    .name = "target changed course",
    .title = "The {target} changed course",
    .why = "Shot {shot} was aimed for a {target} that would fly straight on. It did not, and the "
           "shot missed by {miss}."};

const FaultKind fault_stale_plan = {.id = FAULT_STALE_PLAN,
                                    .name = "stale plan",
                                    .title = "The plan was out of date",
                                    .why =
                                        "Shot {shot} was planned for a {target} that would fly "
                                        "straight on. It did not, and the shot missed by {miss}.",
                                    .repair = &repair_burst};

#define LEFT_LATE "Shot {shot} left {delay} later than it was aimed for, and missed by {miss}."

const FaultKind fault_late_burst = {.id = FAULT_LATE_BURST,
                                    .name = "stale plan",
                                    .title = "Fired late",
                                    .why = LEFT_LATE,
                                    .repair = &repair_delay};

const FaultKind fault_late_round = {.id = FAULT_LATE_ROUND,
                                    .name = "fired late",
                                    .title = "Fired late",
                                    .why = LEFT_LATE,
                                    .repair = &repair_delay};

static Fault mendable(const Terms *terms, Fault fault) {
    return fault_offer(terms, fault, fault.kind->repair);
}

static Fault endless_spin(const Terms *terms, const TurretRules *rules, const TurretFrame *state) {
    const double bearing = turret_sprite_bearing(rules, state->wanted);
    const Fault fault =
        fault_strike(terms, &fault_endless_spin, AS_ANGLE("bearing", bearing, DECIMALS(1)),
                     AS_ANGLE("turn", bearing - rules->band, DECIMALS(1)));
    TurretRules fixed = *rules;
    fixed.wrap_fix = true;
    return fault_offer(terms, fault,
                       turret_spins(&fixed, state->wanted) ? &repair_rule : &repair_wrap);
}

// Whether the barrel has just turned round at the band's edge. When it follows a moving target it
// does so only now and then, so this looks back a few frames.
static bool jitters(const History *history, int now) {
    const double turned = history_frame(history, now)->turret.turned;
    for (int frame = now - 1; frame > 0 && frame >= now - 8; frame--)
        if (history_frame(history, frame)->turret.turned * turned < 0)
            return true;
    return false;
}

static bool faces_long_way(const TurretRules *rules, const TurretFrame *state) {
    const double way = fabs(turret_sprite_bearing(rules, state->wanted) - state->rotation);
    return way > 180 && way < 360;
}

// The frame in which the barrel set out the long way round, if it is still on that way; else −1.
static int long_way_start(const History *history, int now) {
    const TurretRules *rules = &history_rules(history)->turret;
    const double turned = history_frame(history, now)->turret.turned;
    int start = -1;
    for (int frame = now; frame >= 0 && (now - frame) * rules->speed < 360; frame--) {
        const TurretFrame *state = &history_frame(history, frame)->turret;
        start = faces_long_way(rules, state) ? frame : start;
        if (state->turned != turned)
            break;
    }
    return start;
}

static Fault turning_fault(const History *history, int now) {
    const Terms *terms = history_terms(history);
    const TurretRules *rules = &history_rules(history)->turret;
    const Frame *frame = history_frame(history, now);
    const TurretFrame *state = &frame->turret;
    if (rules->rule != RULE_PUBLISHED || rules->speed == 0)
        return (Fault){0};
    if (turret_spins(rules, state->wanted))
        return endless_spin(terms, rules, state);
    const double off = fabs(angle_wrap(state->wanted - frame->angle));
    const Quantity away = AS_ANGLE("off", number_round(off, 1));
    const int start = long_way_start(history, now);
    if (start >= 0)
        return mendable(terms, fault_strike(terms,
                                            faces_long_way(rules, state) ? &fault_faces_long_way
                                                                         : &fault_went_long_way,
                                            away, AS_TIME("start", start),
                                            AS_ANGLE("long", 360 - away.value)));
    if (off <= rules->band + 2 * rules->speed && jitters(history, now))
        return mendable(terms, fault_strike(terms, &fault_jitter, away,
                                            AS_ANGLE("shake", rules->speed, DECIMALS(1))));
    return (Fault){0};
}

static Fault ray_fault(const History *history, int now) {
    const TurretRules *rules = &history_rules(history)->turret;
    const Frame *frame = history_frame(history, now);
    if (rules->ray != RAY_INTEGER)
        return (Fault){0};
    const Ray ray = frame->turret.ray;
    const Ray truth = ray_cast(RAY_EXACT, rules->rings, now, frame->shooter, frame->angle);
    if (ray.ring == truth.ring && vec_distance(ray.end, truth.end) <= RING_THICKNESS + 1)
        return (Fault){0};
    const Vec2 run = vec_sub(ray.end, frame->shooter);
    const Terms *terms = history_terms(history);
    Fault fault = fault_strike(terms, vec_length(run) < 2 ? &fault_ray_stuck : &fault_ray_bent,
                               AS_DIRECTION("ray", vec_angle(run), DECIMALS(1)),
                               AS_DIRECTION("barrel", frame->angle, DECIMALS(1)));
    if ((ray.ring < 0) != (truth.ring < 0))
        fault.why = words_then(fault.why,
                               say(terms,
                                   ray.ring < 0 ? "It reports a clear line through ring {ring}."
                                                : "It meets ring {ring}, though the line is clear.",
                                   AS_NUMBER("ring", max_int(ray.ring, truth.ring) + 1)));
    return mendable(terms, fault);
}

// Whether the target was so far from its expected place that a perfect aim would have missed.
static bool dodged(const Rules *rules, const Round *round) {
    const bool assumes_straight = rules->mode == MODE_BURST || rules->target.path == PATH_PLAYED ||
                                  rules->solver.predict == PREDICT_STRAIGHT;
    return assumes_straight && round->surprise > rules->target.radius;
}

static Fault missed(const History *history, int index, const FaultKind *kind) {
    return fault_strike(history_terms(history), kind, AS_NUMBER("shot", index + 1),
                        AS_LENGTH("miss", history_round(history, index)->passed_by, DECIMALS(1)),
                        AS_TIME("delay", history_rules(history)->delay));
}

static Fault stale_plan(const History *history, int index, int now) {
    if (history_rules(history)->mode != MODE_BURST)
        return missed(history, index, &fault_changed_course);
    const Fault fault = missed(history, index, &fault_stale_plan);
    // A shorter burst helps only where the first shot was in time.
    const Shot *first = &history_round(history, index - history_round(history, index)->nth)->shot;
    return first->hit && first->contact <= now ? mendable(history_terms(history), fault) : fault;
}

static Fault shot_fault(const History *history, int now) {
    const Rules *rules = history_rules(history);
    const int index = history_tally(history, now).latest;
    if (index < 0 || (rules->mode == MODE_SINGLE && rules->by_hand))
        return (Fault){0};
    const Round *round = history_round(history, index);
    if (round->shot.hit && round->shot.contact <= now)
        return (Fault){0};
    const Terms *terms = history_terms(history);
    const bool tracks = rules->mode == MODE_TURRET && !rules->turret.lead;
    const bool guesses = rules->solver.solver == solver_find("direct");
    if ((tracks || guesses) && vec_length(round->believed.velocity) > 0)
        return fault_offer(terms, missed(history, index, &fault_no_lead),
                           tracks ? &repair_lead : &repair_method);
    if (dodged(rules, round))
        return stale_plan(history, index, now);
    if (rules->delay > 0 && vec_distance(round->believed.velocity, rules->shooter.velocity) > 0)
        return mendable(terms,
                        missed(history, index,
                               rules->mode == MODE_BURST ? &fault_late_burst : &fault_late_round));
    return (Fault){0};
}

Fault explain_world_fault(const History *history, double time) {
    const int now = history_index(history, time);
    Fault fault = {0};
    if (history_rules(history)->mode == MODE_TURRET) {
        fault = turning_fault(history, now);
        if (!fault.kind)
            fault = ray_fault(history, now);
    }
    return fault.kind ? fault : shot_fault(history, now);
}
