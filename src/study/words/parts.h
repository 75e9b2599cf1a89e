// What the files of a single shot's words share. `step` counts from 1.
#pragma once

#include "study/words/explain.h"

#define tell(study, ...) say(&(study)->scene.terms, __VA_ARGS__)

Sentence explain_search_step(const Study *study, int step);
Sentence explain_formula_step(const Study *study, int step);
Sentence explain_trial_step(const Study *study, int step);
ProbeRow explain_trial(const Study *study, int step);
// A guided bullet on its way, and how it came to hit.
Sentence explain_steering(const Study *study, double frame);
Sentence explain_why_steered(const Study *study);
// In degrees, whichever way.
double explain_turned(const Shot *shot, double from, double to);
// Each cause of a miss, or of there being no meeting, and the chief of them in brief.
Sentence explain_causes(const Study *study);
Label explain_cause_title(const Study *study);

// Where and when a boat comes to the bank.
Sentence explain_landing(const Study *study);

// For a goal other than meeting. The step may be 0.
Sentence explain_goal_step(const Study *study, int step);
Sentence explain_goal_outcome(const Study *study);
Sentence explain_goal_reason(const Study *study);
Badge explain_goal_badge(const Study *study);

// The target's velocity, less whatever carries the bullet along.
Vec2 explain_passing_velocity(const Rules *rules);
// The least speed at which a straight bullet can cut off a straight target that is coming closer;
// 0 if it is not coming closer, and NaN in any other scene.
double explain_crossing_speed(const Rules *rules);

// A length to the place of the third figure of `size`, or to whole units.
Quantity explain_length(const Terms *terms, Quantity length, double size);
// A length with one decimal, or as many as it takes not to look like 0, or equal to `limit`.
Quantity explain_beside(const Terms *terms, const char *name, double value, double limit);
