// The ring turret: its sentence says what keeps it from firing.
#include "study/modes/turret.h"

#include "study/modes/mode.h"
#include "study/modes/shots.h"

#include <assert.h>

static double off_aim(const Frame *frame) {
    return fabs(angle_wrap(frame->turret.wanted - frame->angle));
}

Sentence turret_outcome(const History *history, int now) {
    const int index = history_tally(history, now).latest;
    if (index >= 0 && !round_has_hit(history_round(history, index), now)) {
        const Round *round = history_round(history, index);
        const double off = off_aim(history_frame(history, round->due));
        if (off >= 0.5)
            return say(history_terms(history),
                       "Shot {n} left {off} from its aim, and missed by {miss}.",
                       AS_NUMBER("n", index + 1), AS_ANGLE("off", off, DECIMALS(1)),
                       AS_LENGTH("miss", round->passed_by, DECIMALS(1)));
    }
    return shots_outcome(history, now);
}

static Sentence waiting(const History *history, int now) {
    const Terms *terms = history_terms(history);
    const TurretRules *rules = &history_rules(history)->turret;
    const Frame *frame = history_frame(history, now);
    if (frame->action == ACTION_BLOCKED) {
        const int ring = frame->turret.ray.ring;
        return say(
            terms,
            rules->rings[ring].gap > 0
                ? N_("The barrel is lined up, but waits for the opening in ring {n} to come round.")
                : N_("The barrel is lined up, but ring {n} has no opening to fire through."),
            AS_NUMBER("n", ring + 1));
    }
    if (frame->action == ACTION_RELOAD)
        return say(
            terms, "The barrel is lined up, and {the shooter} can fire again in {t}.",
            AS_TIME("t", history_round(history, frame->rounds - 1)->due + rules->reload - now));
    if (frame->action == ACTION_FIRE)
        return say(terms,
                   rules->ringed
                       ? N_("The barrel is lined up and so are the rings’ openings: it fires.")
                       : N_("The barrel is lined up, so it fires."));
    return say(terms,
               frame->turret.leading
                   ? N_("The barrel is {off} from its aim, and may fire only within {band}.")
                   : N_("The barrel points {off} away from {the target}, and may fire only within "
                        "{band}."),
               AS_ANGLE("off", off_aim(frame), DECIMALS(1)),
               AS_ANGLE("band", rules->band, DECIMALS(1)));
}

static Sentence doing(const History *history, int now) {
    return words_then(waiting(history, now), turret_outcome(history, now));
}

static int code(const Rules *rules, const Frame *frame, CodeSpot spots[MAX_CODE_SPOTS]) {
    static const CodeSpot turning[] = {
        {N_("Repaired rule"), "sim/modes/turret.c", "repaired", 0},
        {N_("Published rule"), "sim/modes/turret.c", "published", 0}};
    static const CodeSpot rays[] = {{N_("Exact ray"), "sim/modes/ray.c", "exact", 0},
                                    {N_("Ray in decimals"), "sim/modes/ray.c", "real", 0},
                                    {N_("Ray in whole numbers"), "sim/modes/ray.c", "integer", 0}};
    static_assert(COUNT(turning) == RULE_PUBLISHED + 1 && COUNT(rays) == RAY_INTEGER + 1,
                  "every rule and ray has its code");
    spots[0] = turning[rules->turret.rule];
    spots[0].line = frame->turret.turn_line;
    int count = 1;
    if (rules->turret.ringed) {
        spots[count] = rays[rules->turret.ray];
        spots[count++].line = frame->turret.ray.line;
    }
    spots[count++] = (CodeSpot){N_("Trigger"), "sim/modes/turret.c", "trigger", frame->line};
    return count;
}

// Time for the long way round.
static double frames(const Rules *rules) {
    return rules->turret.speed > 0 ? clamp(400 / rules->turret.speed, 600, 3600) : 600;
}

static double swing(const Rules *rules, const Frame *frame, const Frame *next) {
    (void)rules;
    (void)frame;
    return next->turret.turned;
}

static bool locked(const Frame *frame) {
    return frame->turret.locked;
}

static const char *locked_value(const Frame *frame) {
    return locked(frame) ? "true" : "false";
}

static const char *clear_value(const Frame *frame) {
    return frame->turret.ray.ring < 0 ? "true" : "false";
}

static const char *remark(const Frame *frame) {
    return !locked(frame)               ? ""
           : frame->turret.ray.ring < 0 ? NC_("a turret", "locked")
                                        : N_("locked, a ring in the way");
}

const ModeStudy turret_study = {
    .sentence = doing,
    .fault = turret_fault,
    .code = code,
    .frames = frames,
    .telling = turret_telling,
    .swing = swing,
    .locked = locked,
    .columns = {{"locked", locked_value, false}, {"clear", clear_value, false}},
    .remark = remark};
