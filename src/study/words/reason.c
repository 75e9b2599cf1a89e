// Why a shot missed, or why no aim could meet the target: a sentence for each cause.
#include "base/words/contrast.h"
#include "sim/gun.h"
#include "study/fault/fault.h"
#include "study/words/parts.h"

#include <assert.h>

static const struct {
    const char *title; // for the badge, where no fault is named; NULL for none
    const char *first; // when it is the first to be named, and no fault tells of it
    const char *also;  // when it follows another
} words[] = {
    [CAUSE_LIFETIME] = {"Out of range", NULL, "{The bullet} also runs out too soon."},
    [CAUSE_GROUND] = {"The ground is in the way", NULL, "The ground is also in the way."},
    [CAUSE_TURN_LIMIT] = {NULL, "{The bullet} cannot turn sharply enough.",
                          "It also cannot turn sharply enough."},
    [CAUSE_HORIZON] = {"Did not look far enough", "The look-ahead is too short.",
                       "The look-ahead is also too short."},
    [CAUSE_STEERING] = {NULL, "Its way of steering is to blame.",
                        "Its way of steering is to blame too."},
    [CAUSE_METHOD] = {NULL, "The method is to blame.", "The method is to blame too."},
    [CAUSE_GRAVITY] = {"Gravity is too strong",
                       "Gravity keeps {the bullet} from reaching {the target}.",
                       "Gravity is to blame too."},
    [CAUSE_QUADRATIC_DRAG] = {"The air drags too hard",
                              "The air’s drag keeps {the bullet} from reaching {the target}.",
                              "The air is to blame too."},
    [CAUSE_LINEAR_DRAG] = {"The air drags too hard",
                           "The air’s drag keeps {the bullet} from reaching {the target}.",
                           "The air is to blame too."},
    [CAUSE_CARRY] = {"Carried off course",
                     "The moving {shooter} carries {the bullet} off, out of {the target}’s way.",
                     "{The shooter}’s movement is to blame too."},
    [CAUSE_CURRENT] = {"{The current} is too strong",
                       "{The current} keeps {the bullet} from reaching {the target}.",
                       "{The current} is to blame too."},
    [CAUSE_MOTION] = {"{The target} gets away",
                      "{The target} gets away by changing its speed or its course.",
                      "{The target}’s change of speed or course is to blame too."},
    [CAUSE_EDGES] = {"{The target} goes over the edge",
                     "{The target} gets away by going over the edge of the arena.",
                     "{The target}’s jump over the edge is to blame too."},
    [CAUSE_DELAY] = {"Fired too late", "{The bullet} leaves too late to reach {the target}.",
                     "Firing late is to blame too."},
    [CAUSE_CHOICE] = {NULL, "The meeting that you chose is to blame.",
                      "The meeting that you chose is to blame too."},
    [CAUSE_HAND] = {NULL, "Another aim would hit.", "Your aim is off too."},
    [CAUSE_SLOW] = {"{The bullet} is too slow", "{The bullet} is too slow to reach {the target}.",
                    "{The bullet} is also too slow."},
    [CAUSE_PICTURE] = {NULL, "The method’s picture of the future has no meeting in it.",
                       "The method’s picture of the future is to blame too."},
};
static_assert(COUNT(words) == CAUSE_COUNT, "every cause has its words");

Vec2 explain_passing_velocity(const Rules *rules) {
    return vec_sub(rules->target.velocity, gun_carry(rules));
}

double explain_crossing_speed(const Rules *rules) {
    const Bullet aimed = bullet_as_aimed(rules->bullet);
    if (!ship_is_steady(&rules->target) || aimed.gravity != 0 || rules->arena.wrap ||
        rules->delay > 0 || air_drags(&aimed.air))
        return NAN;
    const Vec2 sight = vec_unit(vec_sub(rules->target.position, rules->shooter.position));
    const Vec2 velocity = explain_passing_velocity(rules);
    // A course at right angles to the line is not coming closer, whichever way it is rounded.
    return vec_dot(sight, velocity) < -1e-9 * vec_length(velocity)
               ? fabs(vec_dot(vec_perp(sight), velocity))
               : 0;
}

static Sentence too_slow(const Study *study, Cause cause) {
    const Rules *rules = &study->scene.rules;
    const double crossing = explain_crossing_speed(rules);
    const double needed = crossing == 0 ? vec_length(explain_passing_velocity(rules)) : crossing;
    if (!(needed >= rules->bullet.speed * (1 - 1e-9)))
        return tell(study, words[cause].first);
    Quantity speed = AS_SPEED("speed", rules->bullet.speed, DIGITS(4)),
             least = AS_SPEED("needed", needed, DIGITS(4));
    if (needed <= rules->bullet.speed * (1 + 1e-9))
        return tell(study,
                    rules_adrift(rules) ? "In this {current} {the bullet} is too slow: it goes "
                                          "{speed}, and needs more than that."
                                        : "{The bullet} is too slow: it goes {speed}, and needs "
                                          "more than that, as {the target} gets away just as fast.",
                    speed);
    words_tell_apart(&study->scene.terms, &speed, &least);
    return tell(
        study,
        rules_adrift(rules) ? (crossing == 0 ? "In this {current} {the bullet} is too slow: it "
                                               "goes {speed}, and needs more than {needed:bare}."
                                             : "In this {current} {the bullet} is too slow: it "
                                               "goes {speed}, and needs {needed:bare}.")
        : crossing == 0     ? "{The bullet} is too slow: it goes {speed}, and {the target} gets "
                              "away at {needed:bare}."
                            : "{The bullet} is too slow: it goes {speed}, and needs "
                              "{needed:bare} to cut {the target} off.",
        speed, least);
}

// Whether linear drag is all that acts on the bullet, so that it stops at a known distance.
static bool air_alone(const Rules *rules) {
    const Bullet *bullet = &rules->bullet;
    return bullet->gravity == 0 && bullet->air.quadratic == 0 &&
           vec_length(bullet->air.wind) == 0 && !air_has_current(&bullet->air) &&
           (!bullet->inherit || vec_length(rules->shooter.velocity) == 0);
}

static Sentence first_cause(const Study *study, Cause cause) {
    const Rules *rules = &study->scene.rules;
    const bool only_limit = study->explanation.limits == cause_set(cause);
    if (!words[cause].first)
        return fault_of_stop(study, cause).why;
    if ((cause == CAUSE_SLOW || (cause == CAUSE_CURRENT && rules_adrift(rules))) && only_limit)
        return too_slow(study, cause);
    if (cause == CAUSE_LINEAR_DRAG && only_limit && air_alone(rules))
        return tell(
            study, "The air slows {the bullet} too much: it never gets further than {reach}.",
            AS_LENGTH("reach", rules->bullet.speed / rules->bullet.air.linear, DECIMALS(1)));
    if (cause == CAUSE_DELAY && rules_by_hand(rules) && !study->explanation.limits)
        return words_then(
            tell(study, "{The bullet} leaves {delay} late, and by then your aim is out of date.",
                 AS_TIME("delay", rules->delay)),
            explain_hint(study));
    const Sentence hint = cause == CAUSE_HAND ? explain_hint(study) : (Sentence){0};
    return hint.text[0] ? hint : tell(study, words[cause].first);
}

// What is left to say of the other aims, when none meets the target.
static Sentence other_aims(const Study *study) {
    const Chance *chance = &study->explanation.chance;
    const Bullet aimed = bullet_as_aimed(study->scene.rules.bullet);
    // A shot that is fired and has a fault to tell of leaves no room for this aside.
    if (chance->kind == CHANCE_CLIP && !(study->result.solution.fires && study->fault.kind))
        return tell(study, "An aim of {aim} would clip it, {miss} from its centre.",
                    AS_DIRECTION("aim", chance->angle, DECIMALS(9)),
                    explain_beside(&study->scene.terms, "miss", chance->miss,
                                   study->scene.rules.target.radius));
    if (chance->kind != CHANCE_NOT_FOUND || study_steers(study))
        return (Sentence){0};
    return tell(
        study,
        flight_type(&aimed)->round_reach
            ? "There is no meeting in the first {looked}, which is as far ahead as was checked."
            : "Shots were tried all round, and none met it within {looked}. That is a "
              "numerical search, not a proof.",
        AS_TIME("looked", chance->time));
}

static Cause leading_cause(const Explanation *explanation) {
    return explanation->limits ? causes_first(explanation->limits)
           : causes_have(explanation->causes, explanation->told)
               ? explanation->told
               : causes_first(explanation->causes);
}

Sentence explain_causes(const Study *study) {
    const Explanation *explanation = &study->explanation;
    const Cause lead = leading_cause(explanation);
    Sentence says =
        lead == CAUSE_COUNT || lead == explanation->told ? (Sentence){0} : first_cause(study, lead);
    says = words_then(says, study->fault.why);
    if (!study->result.solution.fires && explanation->chance.kind == CHANCE_MEETING &&
        study->roots.count == 0 && (lead != CAUSE_PICTURE || lead == explanation->told) &&
        study_motion_differs(study))
        says = words_then(
            says, tell(study, "On the path that it expects, {the target} outruns {the bullet}."));
    CauseSet rest =
        explanation_named(explanation) & ~(cause_set(lead) | cause_set(explanation->told));
    // The two kinds of drag are one to the reader.
    const CauseSet air = cause_set(CAUSE_LINEAR_DRAG) | cause_set(CAUSE_QUADRATIC_DRAG);
    if ((rest & air) == air || ((cause_set(lead) | cause_set(explanation->told)) & air))
        rest &= (rest & air) == air ? ~cause_set(CAUSE_LINEAR_DRAG) : ~air;
    for (Cause cause = 0; cause < CAUSE_COUNT; cause++)
        if (causes_have(rest, cause))
            says = words_then(says, tell(study, words[cause].also));
    if (explanation->causes == cause_set(CAUSE_DELAY) && !explanation->limits &&
        study->result.solution.fires && !rules_by_hand(&study->scene.rules) &&
        study_motion_differs(study))
        says = words_then(says,
                          tell(study, "But for that it would hit, despite the change of course."));
    if (rest && explanation->limits)
        says = words_then(says, tell(study, "To mend only one is not enough."));
    return words_then(says, other_aims(study));
}

Label explain_cause_title(const Study *study) {
    const Cause lead = leading_cause(&study->explanation);
    if (study->fault.kind || lead == CAUSE_COUNT || !words[lead].title)
        return study->fault.title;
    return say_label(&study->scene.terms, words[lead].title);
}
