// A fault is named from what the frames show, and only where its repair would change them.
#include "sim/modes/ray.h"
#include "sim/modes/turret.h"
#include "study/modes/shots.h"
#include "study/modes/turret.h"

static const Repair repair_rule = {"turret.rule", "repaired", N_("Use the repaired rule")};
static const Repair repair_wrap = {"turret.wrap_fix", "true", N_("Add the wrap fix")};
static const Repair repair_ray = {"turret.ray", "exact", N_("Use the exact ray")};
static const Repair repair_lead = {"turret.lead", "true", N_("Aim ahead")};

const FaultKind fault_endless_spin = {
    .name = VERBATIM("endless spin"),
    .title = N_("The barrel spins for ever"),
    .why = N_("This rule would stop the barrel at {stop} from straight up, but its angles end at "
              "±180°. So it never stops.")};

const FaultKind fault_long_way = {
    .name = VERBATIM("long way round"),
    .title = N_("Turning the long way"),
    .why = N_("The barrel had only {short} to turn, but this rule cannot turn it past straight "
              "down. So it goes the long way round, with {left} still to go.")};

const FaultKind fault_jitter = {
    .name = "jitter",
    .title = N_("The barrel never stops"),
    .why = N_("This rule turns the barrel to {band} from the true aim, and never says “stop”. So "
              "the barrel shakes by {shake} there.")};

const FaultKind fault_ray_stuck = {.name = VERBATIM("integer ray"),
                                   .title = N_("The ray is rounded away"),
                                   .why = N_("The ray that checks for rings is cut to whole "
                                             "numbers, so it never leaves {the shooter}.")};

const FaultKind fault_ray_bent = {
    .name = VERBATIM("integer ray"),
    .title = N_("The ray points the wrong way"),
    .why = N_("The ray that checks for rings has each step cut to whole numbers, so it runs at "
              "{run}, not {barrel} like the barrel.")};

static Fault endless_spin(const Terms *terms, const TurretRules *rules, const TurretFrame *state) {
    const Fault fault = fault_strike(
        terms, &fault_endless_spin,
        AS_ANGLE("stop", turret_sprite_bearing(rules, state->wanted) - rules->band, DECIMALS(1)));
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

static bool turns_as_published(const TurretRules *rules) {
    return rules->rule == RULE_PUBLISHED && rules->speed != 0;
}

static bool faces_long_way(const TurretRules *rules, const TurretFrame *state) {
    const double way = fabs(turret_sprite_bearing(rules, state->wanted) - state->rotation);
    return way > 180 && way < 360;
}

int turret_long_way_start(const History *history, int now) {
    const TurretRules *rules = &history_rules(history)->turret;
    const TurretFrame *present = &history_frame(history, now)->turret;
    if (!turns_as_published(rules) || turret_spins(rules, present->wanted))
        return -1;
    int start = -1;
    for (int frame = now; frame >= 0 && (now - frame) * rules->speed < 360; frame--) {
        const TurretFrame *state = &history_frame(history, frame)->turret;
        start = faces_long_way(rules, state) ? frame : start;
        if (state->turned != present->turned)
            break;
    }
    return start;
}

static double off_aim(const Frame *frame) {
    return number_round(fabs(angle_wrap(frame->turret.wanted - frame->angle)), 1);
}

static Fault long_way(const History *history, int start, int now) {
    const Frame *frame = history_frame(history, now);
    const bool far = faces_long_way(&history_rules(history)->turret, &frame->turret);
    const Terms *terms = history_terms(history);
    const Fault fault = fault_strike(terms, &fault_long_way,
                                     AS_ANGLE("short", off_aim(history_frame(history, start))),
                                     AS_ANGLE("left", far ? 360 - off_aim(frame) : off_aim(frame)));
    return fault_offer(terms, fault, &repair_rule);
}

static Fault with_outcome(Fault fault, const History *history, int now) {
    fault.why = words_then(fault.why, turret_outcome(history, now));
    return fault;
}

static Fault turning_fault(const History *history, int now) {
    const Terms *terms = history_terms(history);
    const TurretRules *rules = &history_rules(history)->turret;
    const Frame *frame = history_frame(history, now);
    if (!turns_as_published(rules))
        return (Fault){0};
    if (turret_spins(rules, frame->turret.wanted))
        return with_outcome(endless_spin(terms, rules, &frame->turret), history, now);
    const int start = turret_long_way_start(history, now);
    if (start >= 0)
        return long_way(history, start, now);
    if (off_aim(frame) > rules->band + 2 * rules->speed || !jitters(history, now))
        return (Fault){0};
    const Fault fault =
        fault_strike(terms, &fault_jitter, AS_ANGLE("shake", rules->speed, DECIMALS(1)),
                     AS_ANGLE("band", rules->band, DECIMALS(1)));
    return with_outcome(fault_offer(terms, fault, &repair_rule), history, now);
}

static bool cuts_its_ray(const History *history) {
    const TurretRules *rules = &history_rules(history)->turret;
    return rules->ringed && rules->ray == RAY_INTEGER;
}

static Ray true_ray(const History *history, int now) {
    const Frame *frame = history_frame(history, now);
    return ray_cast(RAY_EXACT, history_rules(history)->turret.rings, now, frame->shooter,
                    frame->angle);
}

static Fault ray_fault(const History *history, int now) {
    const Terms *terms = history_terms(history);
    const Frame *frame = history_frame(history, now);
    if (!cuts_its_ray(history))
        return (Fault){0};
    const Ray ray = frame->turret.ray, truth = true_ray(history, now);
    if (ray.ring == truth.ring && vec_distance(ray.end, truth.end) <= RING_THICKNESS + 1)
        return (Fault){0};
    const Vec2 run = vec_sub(ray.end, frame->shooter);
    Fault fault = fault_strike(terms, vec_length(run) < 2 ? &fault_ray_stuck : &fault_ray_bent,
                               AS_DIRECTION("run", vec_angle(run), DECIMALS(1)),
                               AS_DIRECTION("barrel", frame->angle, DECIMALS(1)));
    const Sentence effect =
        say(terms,
            (ray.ring < 0) == (truth.ring < 0) ? N_("That can hide a ring from it.")
            : ray.ring < 0 ? N_("It does not see ring {n}, which is in the way.")
                           : N_("It meets ring {n}, though the way is clear."),
            AS_NUMBER("n", max_int(ray.ring, truth.ring) + 1));
    fault.why = words_then(fault.why, effect);
    return fault_offer(terms, fault, &repair_ray);
}

Fault turret_fault(const History *history, int now) {
    const Rules *rules = history_rules(history);
    Fault fault = turning_fault(history, now);
    if (!fault.kind)
        fault = ray_fault(history, now);
    if (!fault.kind && !rules->turret.lead)
        fault = shots_no_lead(history, now, &repair_lead);
    return fault.kind ? fault : shots_fault(history, now);
}

// Most of the way round the first long way, so that both the way gone and the way left show.
static int long_way_telling(const History *history, int until) {
    const TurretRules *rules = &history_rules(history)->turret;
    for (int start = 0; start <= until && turns_as_published(rules); start++) {
        const Frame *frame = history_frame(history, start);
        if (!faces_long_way(rules, &frame->turret) || turret_spins(rules, frame->turret.wanted))
            continue;
        const int telling = (int)fmin(until, start + 0.85 * (360 - off_aim(frame)) / rules->speed);
        return turret_long_way_start(history, telling) >= 0 ? telling : -1;
    }
    return -1;
}

int turret_telling(const History *history, int until) {
    const int long_way = long_way_telling(history, until);
    if (long_way >= 0)
        return long_way;
    for (int now = until; now > 0 && cuts_its_ray(history); now--)
        if ((history_frame(history, now)->turret.ray.ring < 0) != (true_ray(history, now).ring < 0))
            return now;
    return shots_telling(history, until);
}
