// The sentences for each kind of step, which explain.c chooses between. `step` counts from 1.
#pragma once

#include "study/words/explain.h"

Sentence explain_search_step(const Study *study, int step);
Sentence explain_formula_step(const Study *study, int step);

// A formula's number as its working shows it: five digits, and all of the whole part.
Number explain_value(double value);

// `value` beside `limit`, with as many decimals as it takes not to look equal to it.
Number explain_beside(double value, double limit);
