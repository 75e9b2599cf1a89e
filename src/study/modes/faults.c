// A fault is named from what the frames show, and only where its repair would change them.
#include "study/words/world.h"

#include "sim/modes/ray.h"
#include "sim/modes/turret.h"
#include "study/words/phrases.h"

static Fault mended(const char *name, Sentence why, const char *key, const char *value,
                    const char *button) {
    return (Fault){.name = name,
                   .why = why,
                   .repair_key = key,
                   .repair_value = value,
                   .repair = label("%s", button)};
}

static Fault rule_fault(const char *name, Sentence why) {
    return mended(name, why, "turret.rule", "repaired", "Use the repaired rule");
}

static Fault endless_spin(const TurretRules *rules, const TurretFrame *state) {
    const double bearing = turret_sprite_bearing(rules, state->wanted);
    const Sentence why = sentence(
        "In sprite angles the target is at %s, so the barrel would turn round at %s. A sprite's "
        "rotation stays within ±180°, and never gets there.",
        words_degrees(bearing).text, words_degrees(bearing - rules->band).text);
    TurretRules fixed = *rules;
    fixed.wrap_fix = true;
    if (!turret_spins(&fixed, state->wanted))
        return mended("endless spin", why, "turret.wrap_fix", "true", "Add the wrap fix");
    return rule_fault("endless spin", why);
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
    const TurretRules *rules = &history_rules(history)->turret;
    const Frame *frame = history_frame(history, now);
    const TurretFrame *state = &frame->turret;
    if (rules->rule != RULE_PUBLISHED || rules->speed == 0)
        return (Fault){0};
    if (turret_spins(rules, state->wanted))
        return endless_spin(rules, state);
    const double off = fabs(angle_wrap(state->wanted - frame->angle));
    const int start = long_way_start(history, now);
    if (start >= 0 && !faces_long_way(rules, state))
        return rule_fault("long way round",
                          sentence("In frame %d the short way led across the seam, so the barrel "
                                   "went round the other way. It still has %s to go.",
                                   start, words_degrees(off).text));
    if (start >= 0)
        return rule_fault("long way round",
                          sentence("The target is %s away, across the seam that points straight "
                                   "down. The rule never crosses it, so it has %s to go.",
                                   words_degrees(off).text,
                                   words_degrees(360 - number_round(off, 1)).text));
    if (off <= rules->band + 2 * rules->speed && jitters(history, now))
        return rule_fault("jitter",
                          sentence("One of the rule's two tests is always true, so the barrel "
                                   "never rests. It shakes by %s at the band's edge, %s off.",
                                   words_degrees(rules->speed).text, words_degrees(off).text));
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
    const Label goes = vec_length(run) < 2
                           ? label("never leaves the turret")
                           : label("runs at %s, not %s", words_degrees(vec_angle(run)).text,
                                   words_degrees(frame->angle).text);
    Label effect = {{0}};
    if (ray.ring < 0 && truth.ring >= 0)
        effect = label(" It reports a clear line through ring %d.", truth.ring + 1);
    else if (ray.ring >= 0 && truth.ring < 0)
        effect = label(" It meets ring %d, though the line is clear.", ray.ring + 1);
    return mended(
        "integer ray",
        sentence("Each step is cut to whole pixels, so the ray %s.%s", goes.text, effect.text),
        "turret.ray", "exact", "Use the exact ray");
}

// Whether the target was so far from its expected place that a perfect aim would have missed.
static bool dodged(const Rules *rules, const Round *round) {
    const bool assumes_straight = rules->mode == MODE_BURST || rules->target.path == PATH_PLAYED ||
                                  rules->solver.predict == PREDICT_STRAIGHT;
    return assumes_straight && round->surprise > rules->target.radius;
}

static Fault stale_plan(const History *history, int index, int now) {
    const Round *round = history_round(history, index);
    const Sentence why = sentence("Shot %d was planned in frame %d, for a target that would keep "
                                  "its velocity. It did not, and the shot missed by %s.",
                                  index + 1, round->aimed, words_pixels(round->passed_by).text);
    if (history_rules(history)->mode != MODE_BURST)
        return (Fault){.name = "target changed course", .why = why};
    // A shorter burst helps only where the first shot was in time.
    const Shot *first = &history_round(history, index - round->nth)->shot;
    return first->hit && first->contact <= now
               ? mended("stale plan", why, "burst.shots", "1", "Look before each shot")
               : (Fault){.name = "stale plan", .why = why};
}

static Fault shot_fault(const History *history, int now) {
    const Rules *rules = history_rules(history);
    const int index = history_tally(history, now).latest;
    if (index < 0 || (rules->mode == MODE_SINGLE && rules->by_hand))
        return (Fault){0};
    const Round *round = history_round(history, index);
    if (round->shot.hit && round->shot.contact <= now)
        return (Fault){0};
    const Label miss = words_pixels(round->passed_by);
    const bool tracks = rules->mode == MODE_TURRET && !rules->turret.lead;
    const bool guesses = rules->solver.solver == solver_find("direct");
    if ((tracks || guesses) && vec_length(round->believed.velocity) > 0) {
        const Sentence why = sentence("Shot %d was aimed at where the target was. The target "
                                      "moved on, and the shot missed by %s.",
                                      index + 1, miss.text);
        return tracks ? mended("no lead", why, "turret.lead", "true", "Lead the target")
                      : mended("no lead", why, "solver.name", "quadratic", "Use quadratic");
    }
    if (dodged(rules, round))
        return stale_plan(history, index, now);
    if (rules->delay > 0 && vec_distance(round->believed.velocity, rules->shooter.velocity) > 0)
        return mended(rules->mode == MODE_BURST ? "stale plan" : "fired late",
                      sentence("Shot %d left %s later than it was aimed for, and missed by %s.",
                               index + 1, words_count(rules->delay, "frame").text, miss.text),
                      "shooter.delay", "0", "Fire on time");
    return (Fault){0};
}

Fault explain_world_fault(const History *history, double time) {
    const int now = history_index(history, time);
    Fault fault = {0};
    if (history_rules(history)->mode == MODE_TURRET) {
        fault = turning_fault(history, now);
        if (!fault.name)
            fault = ray_fault(history, now);
    }
    return fault.name ? fault : shot_fault(history, now);
}
