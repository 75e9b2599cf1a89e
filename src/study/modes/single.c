// The plain gun, when it fires again and again.
#include "sim/gun.h"
#include "study/modes/mode.h"
#include "study/modes/shots.h"

static const char *aim_pattern(const Rules *rules, const Round *round, double lead) {
    const Vec2 sight = vec_sub(round->believed.position, gun_shooter(rules, round->due).position);
    if (rules->by_hand)
        return N_("You aimed the latest shot at {angle}.");
    if (fabs(lead) < 0.05)
        return N_("The latest shot was aimed straight at {the target}.");
    return lead * vec_cross(sight, round->believed.velocity) > 0
               ? N_("The latest shot was aimed {lead} ahead of {the target}.")
               : N_("The latest shot was aimed {lead} to one side of {the target}.");
}

static Sentence doing(const History *history, int now) {
    const Terms *terms = history_terms(history);
    const Frame *frame = history_frame(history, now);
    if (frame->action == ACTION_NO_AIM || frame->rounds == 0)
        return say(terms,
                   "The method finds no way to meet {the target}, so {the shooter} does not fire.");
    // This holds from one shot to the next, so that it can be read while the world plays.
    const Round *round = history_round(history, frame->rounds - 1);
    const double lead = angle_wrap(round->angle - history_frame(history, round->aimed)->bearing);
    return words_then(say(terms, aim_pattern(history_rules(history), round, lead),
                          AS_DIRECTION("angle", round->angle, DECIMALS(1)),
                          AS_ANGLE("lead", fabs(lead), DECIMALS(1))),
                      shots_outcome(history, now));
}

static int code(const Rules *rules, const Frame *frame, CodeSpot spots[MAX_CODE_SPOTS]) {
    (void)rules;
    spots[0] = (CodeSpot){N_("Repeated fire"), "sim/modes/single.c", "single", frame->line};
    return 1;
}

static double frames(const Rules *rules) {
    if (rules->reload > 0)
        return fmax(600, 4.0 * rules->reload) + rules->delay;
    // Until the one shot has hit or passed, and a moment more.
    Path path;
    fleet_target_path(rules, &path);
    const Firing firing = gun_fire(rules, &path, 0, NULL);
    return firing.solution.fires ? fmax(firing.shot.closest + 30, 120) : 120;
}

const ModeStudy single_study = {.sentence = doing,
                                .fault = shots_fault,
                                .code = code,
                                .frames = frames,
                                .telling = shots_telling};
