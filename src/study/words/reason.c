// Why a shot missed, or why no aim could meet the target: a sentence for each cause.
#include "sim/gun.h"
#include "study/fault/fault.h"
#include "study/words/parts.h"

#include <assert.h>

static const struct {
    const char *title; // for the badge, where no fault is named; NULL for none
    const char *first; // when it is the first to be named, and no fault tells of it
    const char *also;  // when it follows another
} words[] = {
    [CAUSE_LIFETIME] = {N_("Out of range"), NULL,
                        N_("{The bullet} also does not last long enough.")},
    [CAUSE_GROUND] = {N_("The ground is in the way"), NULL, N_("The ground is also in the way.")},
    [CAUSE_TURN_LIMIT] = {NULL, N_("{The bullet} cannot turn sharply enough."),
                          N_("It also cannot turn sharply enough.")},
    [CAUSE_HORIZON] = {N_("Did not look far enough"), N_("The look-ahead is too short."),
                       N_("The look-ahead is also too short.")},
    [CAUSE_STEERING] = {NULL, N_("The cause is its way of steering."),
                        N_("Its way of steering is another cause.")},
    [CAUSE_METHOD] = {NULL, N_("The cause is the method."), N_("The method is another cause.")},
    [CAUSE_GRAVITY] = {N_("Gravity is too strong"),
                       N_("Gravity keeps {the bullet} from reaching {the target}."),
                       N_("Gravity is another cause.")},
    [CAUSE_QUADRATIC_DRAG] = {N_("Too much air resistance"),
                              N_("Air resistance keeps {the bullet} from reaching {the target}."),
                              N_("Air resistance is another cause.")},
    [CAUSE_LINEAR_DRAG] = {N_("Too much air resistance"),
                           N_("Air resistance keeps {the bullet} from reaching {the target}."),
                           N_("Air resistance is another cause.")},
    [CAUSE_CARRY] =
        {N_("Carried off course"),
         N_("{The shooter} is moving, and that carries {the bullet} away from {the target}."),
         N_("{The shooter}’s movement is another cause.")},
    [CAUSE_CURRENT] = {N_("{The current} is too strong"),
                       N_("{The current} keeps {the bullet} from reaching {the target}."),
                       N_("{The current} is another cause.")},
    [CAUSE_MOTION] = {N_("{The target} gets away"),
                      N_("{The target} gets away by changing its speed or its course."),
                      N_("{The target}’s change of speed or course is another cause.")},
    [CAUSE_EDGES] = {N_("{The target} goes over the edge"),
                     N_("{The target} gets away by going over the edge of the arena."),
                     N_("{The target}’s jump over the edge is another cause.")},
    [CAUSE_DELAY] = {N_("Fired too late"),
                     N_("{The bullet} leaves too late to reach {the target}."),
                     N_("Firing late is another cause.")},
    [CAUSE_CHOICE] = {NULL, N_("The cause is the meeting that you chose."),
                      N_("The meeting that you chose is another cause.")},
    [CAUSE_HAND] = {NULL, N_("Another aim would hit."), N_("Your aim is also wrong.")},
    [CAUSE_SLOW] = {N_("{The bullet} is too slow"),
                    N_("{The bullet} is too slow to reach {the target}."),
                    N_("{The bullet} is also too slow.")},
    [CAUSE_PICTURE] = {NULL, N_("The method’s prediction has no meeting in it."),
                       N_("The method’s prediction is another cause.")},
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
                    rules_adrift(rules)
                        ? N_("{The bullet} is too slow for {the current}: it goes {speed}, and "
                             "needs more than that.")
                        : N_("{The bullet} is too slow: it goes {speed}, and needs more than that, "
                             "as {the target} gets away just as fast."),
                    speed);
    words_tell_apart(&study->scene.terms, &speed, &least);
    return tell(study,
                rules_adrift(rules)
                    ? (crossing == 0 ? N_("{The bullet} is too slow for {the current}: it goes "
                                          "{speed}, and needs more than {needed:bare}.")
                                     : N_("{The bullet} is too slow for {the current}: it goes "
                                          "{speed}, and needs {needed:bare}."))
                : crossing == 0 ? N_("{The bullet} is too slow: it goes {speed}, and {the target} "
                                     "gets away at {needed:bare}.")
                                : N_("{The bullet} is too slow: it goes {speed}, and needs "
                                     "{needed:bare} to meet {the target} on its way."),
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
    // Its fault goes on to say how it moves.
    if (cause == CAUSE_MOTION && study->fault.kind &&
        study->fault.kind == fault_of_oversight(study, cause).kind)
        return tell(study, "{The target} gets away.");
    const Sentence hint = cause == CAUSE_HAND ? explain_hint(study) : (Sentence){0};
    return hint.text[0] ? hint : tell(study, words[cause].first);
}

// What is left to say of the other aims, when none meets the target.
static Sentence other_aims(const Study *study) {
    const Chance *chance = &study->explanation.chance;
    const Bullet aimed = bullet_as_aimed(study->scene.rules.bullet);
    // A shot that is fired and has a fault to tell of leaves no room for this aside.
    if (chance->kind == CHANCE_CLIP && !(study->result.solution.fires && study->fault.kind))
        return tell(study, "An aim of {aim} would just touch it, {miss} from its centre.",
                    AS_DIRECTION("aim", chance->angle, DECIMALS(9)),
                    explain_beside(&study->scene.terms, "miss", chance->miss,
                                   study->scene.rules.target.radius));
    if (chance->kind != CHANCE_NOT_FOUND || study_steers(study))
        return (Sentence){0};
    return tell(
        study,
        flight_type(&aimed)->round_reach
            ? N_("There is no meeting in the first {looked}, which is as far ahead as was checked.")
            : N_("Many more aims were tried, and none hit. That is a search, not a proof."),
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
            says, tell(study, "On the expected path, {the target} is too fast for {the bullet}."));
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
        says = words_then(
            says, tell(study, "With no delay it would hit, even with the change of course."));
    if (rest && explanation->limits)
        says = words_then(says, tell(study, "Fixing only one is not enough."));
    return words_then(says, other_aims(study));
}

Label explain_cause_title(const Study *study) {
    const Cause lead = leading_cause(&study->explanation);
    if (study->fault.kind || lead == CAUSE_COUNT || !words[lead].title)
        return study->fault.title;
    return say_label(&study->scene.terms, words[lead].title);
}
