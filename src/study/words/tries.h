// The words for the table of a search's tries. Steps count from 1.
#pragma once

#include "study/shot/study.h"

// A gap below this, as it is shown, is only rounding, and would need an exponent.
#define LEAST_PLAIN 1e-10

typedef struct TryRow {
    Label tried, found; // a time and its gap, or a trial shot's aim and its miss
    Label why;          // the next try follows: "too early: on by 20"
    Label brief;        // the same for a narrow column
} TryRow;

// Whether a meeting follows this time. Only then is a bullet that falls short "too early".
bool time_is_early(const Study *study, double t);
// Whether the first trial shot hits, because the time at which the gap is 0 gave its aim.
bool tries_need_no_trial(const Study *study);
// A row that is `alone` needs no digits to tell it from the one before.
TryRow explain_try(const Study *study, int step, bool alone);
// What a reader must know to follow the rows' reasons; empty where they speak for themselves.
Sentence explain_tries_rule(const Study *study);

// A bullet that steers has rows for its flight instead: the time since it left, how far it is from
// the target, and how far it turns by the time `next`. The last row has no later one.
TryRow explain_chase(const Study *study, double t, double next);
Sentence explain_chase_rule(const Study *study);

// The method's time. A search that stops at 78.125 answers just that.
Quantity explain_answer(const Study *study, const char *slot);
// A try's numbers, rounded as every panel shows them.
Quantity explain_try_time(const Study *study, int step, const char *slot);
Quantity explain_try_gap(const Study *study, int step, const char *slot);
// How far the next try is from it, as the difference of the two times as they are shown.
Quantity explain_try_stride(const Study *study, int step, const char *slot);
// The same for a trial shot.
Quantity explain_trial_aim(const Study *study, int step, const char *slot);
Quantity explain_trial_miss(const Study *study, int step, const char *slot);
