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
        {"Take {the target}’s velocity from {the bullet}’s. As {the target} sees it, {the bullet} "
         "goes in a straight line at {relative}.",
         "On a heading of {aim}, {the bullet} passes {nearest} from {the target}, after {t}.",
         "Then it is moving square to the line between them, as {the target} sees it.", "They pass",
         "{nearest} apart"},
    [PLAN_GIVEN_PARTS] = {"Take {the target}’s velocity from {the bullet}’s. None of what is left "
                          "points towards {the target}.",
                          "On a heading of {aim}, {the bullet} is never nearer than it is at the "
                          "start, {nearest} away.",
                          "As {the target} sees it, {the bullet} does not come towards it at all.",
                          "Never nearer", "than {nearest}"},
    [PLAN_MEETS] = {"", "", "Nothing is nearer than a meeting.", "", ""},
    [PLAN_NEAREST] = {"{The bullet} is too slow to meet it. It does best by heading square to its "
                      "own motion as {the target} sees it: {aim}.",
                      "They cannot meet. On a heading of {aim} {the bullet} comes nearest: "
                      "{nearest}, after {t}.",
                      "Any other heading passes further off.", "As near as it can",
                      "{nearest} apart"},
    [PLAN_OUTRUN] = {"{The target} draws away at {away}, and {the bullet} makes only {speed:bare}, "
                     "so no heading gains on it.",
                     "{The bullet} can get no nearer than it is at the start, {nearest} away.",
                     "Even heading straight at {the target}, on {aim}, it does not gain.",
                     "Never nearer", "than {nearest}"},
    [PLAN_NEVER_QUITE] = {"The two are equally fast, so {the bullet} can close in sideways, but "
                          "never make up {the target}’s start.",
                          "No heading is best: {the bullet} can get as close as you like to "
                          "{limit} from {the target}, but never quite there.",
                          "The nearer its heading is to {the target}’s, the nearer it gets, and "
                          "the longer that takes.",
                          "No best heading", "the limit is {limit}"},
    [PLAN_ESCAPES] = {"{The bullet} makes {speed}, and {the target} comes no faster than that, so "
                      "head straight away: {aim}.",
                      "On a heading of {aim}, {the bullet} is never nearer than it is at the "
                      "start, {nearest} away.",
                      "Any heading in the shaded wedge does as well.", "It keeps away",
                      "never nearer than {nearest}"},
    [PLAN_FURTHEST] = {"{The bullet} is too slow to run away. It does best by heading square to "
                       "its own motion as {the target} sees it: {aim}.",
                       "On a heading of {aim} {the bullet} keeps furthest away: {nearest} at the "
                       "nearest, after {t}.",
                       "Any other heading lets {the target} come nearer.", "As far as it can",
                       "{nearest} apart"},
    [PLAN_SLOWEST] = {"{The target} closes the range by itself. {The bullet} need only keep up "
                      "sideways, at {least}, square to the line between them.",
                      "The least speed is {least}. On a heading of {aim}, {the bullet} then meets "
                      "{the target} after {t}.",
                      "Any slower, and it could not keep up sideways.", "The least speed",
                      "is {least}"},
    [PLAN_WAITS] =
        {"{The target} comes straight at {the bullet}, so there is nothing to keep up with "
         "sideways.",
         "The least speed is 0: {the bullet} waits, and {the target} reaches it after {t}.", "",
         "The least speed", "is 0"},
    [PLAN_NO_SLOWEST] =
        {"{The target} is not coming closer, so {the bullet} must be faster than it.",
         "No speed is the least: any speed above {pace} will do, and that one will not.",
         "The nearer to it, the longer {the bullet} takes.", "No least speed", "any above {pace}"},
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
                         ? "On a heading of {aim}, {the bullet} meets {the target} after {t}."
                         : words[study->plan.kind].outcome);
}

Sentence explain_goal_reason(const Study *study) {
    if (study_lands(study))
        return tell_goal(study, study->landing.frame == study->result.shot.fired
                                    ? "It stays {range} from {the target}."
                                : study->result.shot.closest > study->landing.frame
                                    ? "The bank stops it. In open water it would go on to pass "
                                      "{nearest} from {the target}."
                                : study->plan.time > 0
                                    ? "It is nearest on the way: {nearest}, after {t}."
                                    : "It is nearest at the start, {nearest} away.");
    if (study->plan.tied)
        return tell_goal(study,
                         study->plan.meets
                             ? "A heading of {other} meets it too, but later."
                             : "A heading of {other} is just as good, and any other is worse.");
    if (meets_by_heading(study) && study->plan.kind != PLAN_MEETS)
        return tell(study, study->plan.time > 0
                               ? "As {the target} sees it, {the bullet} comes straight at it."
                               : "They start in the same place.");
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
                                ? "{The target} is {range} away, in the direction {bearing}."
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
