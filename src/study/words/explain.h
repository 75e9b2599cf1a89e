// The words for a study. Numbers that are shown together add up at the precision shown.
// Steps count from 1; step 0 is the moment before the search.
#pragma once

#include "base/number.h"
#include "study/shot/study.h"

// One or two short sentences, about 150 letters at most.
Sentence explain_step(const Study *study, int step);
// A probe's t as that sentence gives it.
Number explain_probe_time(const Study *study, const TraceStep *probe);
// While the shot flies; from its closest approach on, the verdict.
Sentence explain_flight(const Study *study, double frame);
// Hit, or why not. It names the fault.
Sentence explain_verdict(const Study *study);

// A probe's row in the table of steps. Each column keeps one precision for the whole trace.
typedef struct ProbeRow {
    Number t, bdif;
    Label then; // "overshot: step −10"
} ProbeRow;

ProbeRow explain_probe(const Study *study, int step);

// A formula's step: name = formula = numbers = value, as in "A", "v·v − s²", "9 − 36", "−27".
// `formula` and `numbers` may be empty.
typedef struct Working {
    Label name, formula, numbers, value;
    bool rounded; // the numbers shown give the value only nearly: write "≈" before it, not "="
} Working;

Working explain_working(const Study *study, int step);
