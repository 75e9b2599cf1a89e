// The words for a goal other than meeting. Passing at a distance is an answer here, and the bullet
// may be a boat, so nothing misses, is fired or flies.
#include "study/words/derivation.h"
#include "study/words/parts.h"

#include <assert.h>

static const struct {
    const char *rule;    // the step that finds the heading, or the velocity between the two
    const char *outcome; // the answer
    const char *reason;
    const char *badge, *detail;
} words[] = {
    [PLAN_GIVEN] =
        {N_("Subtract {the target}’s velocity from {the bullet}’s. As {the target} sees it, {the "
            "bullet} goes in a straight line at {relative}."),
         N_("On a heading of {aim}, {the bullet} passes {nearest} from {the target}, after {t}."),
         N_("Then it is moving at right angles to the line between them, as {the target} sees it."),
         N_("They pass"), N_("{nearest} apart")},
    [PLAN_GIVEN_PARTS] =
        {N_("Subtract {the target}’s velocity from {the bullet}’s. None of what is left points "
            "towards {the target}."),
         N_("On a heading of {aim}, {the bullet} is never nearer than it is at the start, "
            "{nearest} away."),
         N_("As {the target} sees it, {the bullet} does not come towards it at all."),
         N_("Never nearer"), N_("{nearest} at the start")},
    [PLAN_MEETS] = {"", "", N_("Nothing is nearer than a meeting."), "", ""},
    [PLAN_NEAREST] = {N_("{The bullet} is too slow to meet it. It does best by heading at right "
                         "angles to its own motion as {the target} sees it: {aim}."),
                      N_("They cannot meet. On a heading of {aim} {the bullet} comes nearest: "
                         "{nearest}, after {t}."),
                      N_("Any other heading passes further away."), N_("As near as it can"),
                      N_("{nearest} apart")},
    [PLAN_OUTRUN] = {N_("{The target} moves away at {away}, and {the bullet}’s speed is only "
                        "{speed:bare}, so no heading brings it nearer."),
                     N_("{The bullet} can get no nearer than it is at the start, {nearest} away."),
                     N_("Even heading straight at {the target}, on {aim}, it gets no nearer."),
                     N_("Never nearer"), N_("{nearest} at the start")},
    [PLAN_NEVER_QUITE] = {N_("The two are equally fast, so {the bullet} can get closer sideways, "
                             "but {the target} always stays ahead."),
                          N_("No heading is best: {the bullet} can get as close as you like to "
                             "{limit} from {the target}, but never quite there."),
                          N_("The nearer its heading is to {the target}’s, the nearer it gets, and "
                             "the longer that takes."),
                          N_("No best heading"), N_("the limit is {limit}")},
    [PLAN_ESCAPES] = {N_("{The bullet} moves at {speed}, and {the target} comes no faster than "
                         "that, so head directly away from it: {aim}."),
                      N_("On a heading of {aim}, {the bullet} is never nearer than it is at the "
                         "start, {nearest} away."),
                      N_("Any heading in the shaded area is just as good."), N_("It keeps away"),
                      N_("never nearer than {nearest}")},
    [PLAN_FURTHEST] = {N_("{The bullet} is too slow to run away. It does best by heading at right "
                          "angles to its own motion as {the target} sees it: {aim}."),
                       N_("On a heading of {aim} {the bullet} keeps furthest away: {nearest} at "
                          "the nearest, after {t}."),
                       N_("Any other heading lets {the target} come nearer."),
                       N_("As far as it can"), N_("{nearest} apart")},
    [PLAN_SLOWEST] = {N_("{The target} comes closer by itself. {The bullet} only needs to match "
                         "its sideways speed, {least}, at right angles to the line between them."),
                      N_("The least speed is {least}. On a heading of {aim}, {the bullet} then "
                         "meets {the target} after {t}."),
                      N_("If it were slower, it could not match the sideways speed."),
                      N_("The least speed"), "{least}"},
    [PLAN_WAITS] =
        {N_("{The target} comes straight at {the bullet}, so there is no sideways speed to match."),
         N_("The least speed is 0: {the bullet} waits, and {the target} reaches it after {t}."), "",
         N_("The least speed"), "0"},
    [PLAN_NO_SLOWEST] =
        {N_("{The target} is not coming closer, so {the bullet} must be faster than it."),
         N_("There is no least speed: any speed above {pace} works, but exactly that speed does "
            "not."),
         N_("The nearer the speed is to that, the longer {the bullet} takes."),
         N_("No least speed"), N_("any speed above {pace}")},
};
static_assert(COUNT(words) == PLAN_COUNT, "every kind of answer has its words");

static Quantity speed_of(const Study *study, const char *name, double value, NumberSource source) {
    return derivation_number(&study->scene.terms, AS_SPEED(name, value, FROM(source)));
}

static Sentence tell_goal(const Study *study, const char *pattern) {
    const GoalPlan *plan = &study->plan;
    return tell(study, pattern, AS_LENGTH("range", vec_length(plan->r), FROM(SOURCE_RANGE)),
                AS_DIRECTION("bearing", vec_angle(plan->r), FROM(SOURCE_BEARING)),
                AS_DIRECTION("aim", study_heading(study), FROM(SOURCE_AIM)),
                AS_DIRECTION("other", vec_angle(plan->other), FROM(SOURCE_NONE)),
                AS_LENGTH("nearest", plan->distance, FROM(SOURCE_NEAREST)),
                AS_LENGTH("limit", plan->distance, FROM(SOURCE_NONE)),
                AS_TIME("t", plan->time, FROM_AT(SOURCE_TIME, plan->time)),
                speed_of(study, "speed", study->scene.rules.bullet.speed, SOURCE_BULLET_SPEED),
                speed_of(study, "least", vec_length(plan->u), SOURCE_BULLET_SPEED),
                speed_of(study, "pace", vec_length(plan->v), SOURCE_TARGET_SPEED),
                speed_of(study, "away", vec_dot(vec_unit(plan->r), plan->v), SOURCE_AWAY),
                speed_of(study, "relative", vec_distance(plan->u, plan->v), SOURCE_NONE));
}

// The goals of speed have a meeting in their own words.
static bool meets_by_heading(const Study *study) {
    return study->plan.meets && study->goal != GOAL_SLOWEST;
}

Sentence explain_goal_outcome(const Study *study) {
    if (study_lands(study))
        return explain_landing(study);
    return tell_goal(study,
                     meets_by_heading(study)
                         ? N_("On a heading of {aim}, {the bullet} meets {the target} after {t}.")
                         : words[study->plan.kind].outcome);
}

Sentence explain_goal_reason(const Study *study) {
    if (study_lands(study))
        return tell_goal(study, study->landing.frame == study->result.shot.fired
                                    ? N_("It stays {range} from {the target}.")
                                : study->result.shot.closest > study->landing.frame
                                    ? N_("The bank stops it. In open water it would go on to pass "
                                         "{nearest} from {the target}.")
                                : study->plan.time > 0
                                    ? N_("It is nearest on the way: {nearest}, after {t}.")
                                    : N_("It is nearest at the start, {nearest} away."));
    if (study->plan.tied)
        return tell_goal(study,
                         study->plan.meets
                             ? N_("A heading of {other} meets it too, but later.")
                             : N_("A heading of {other} is just as good, and any other is worse."));
    if (meets_by_heading(study) && study->plan.kind != PLAN_MEETS)
        return tell(study, study->plan.time > 0
                               ? N_("As {the target} sees it, {the bullet} comes straight at it.")
                               : N_("They start in the same place."));
    if (result_hit(&study->result) && !study->plan.meets)
        return tell(study, "That is within the hit radius, so they touch.");
    return tell_goal(study, words[study->plan.kind].reason);
}

Sentence explain_goal_step(const Study *study, int step) {
    if (step < 1)
        return tell(study, study->solver->description);
    if (step == study->trace.count)
        return explain_goal_outcome(study);
    return tell_goal(study, study->trace.steps[step - 1].kind == STEP_RANGE
                                ? N_("{The target} is {range} away, in the direction {bearing}.")
                                : words[study->plan.kind].rule);
}

Badge explain_goal_badge(const Study *study) {
    if (meets_by_heading(study))
        return (Badge){.tone = TONE_HIT, .outcome = say_label(&study->scene.terms, "They meet")};
    if (study_lands(study))
        return (Badge){.tone = TONE_NEUTRAL,
                       .outcome = say_label(&study->scene.terms, "It lands"),
                       .cause = explain_landing_place(study)};
    return (Badge){.tone = result_hit(&study->result) ? TONE_HIT : TONE_NEUTRAL,
                   .outcome = say_label(&study->scene.terms, words[study->plan.kind].badge),
                   .cause = label("%s", tell_goal(study, words[study->plan.kind].detail).text)};
}
