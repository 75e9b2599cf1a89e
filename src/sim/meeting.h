// The judge, in a world whose edges may wrap and whose bullets may expire or reach the ground.
// `truth` is gun_truth's. Times count from its moment.
#pragma once

#include "aim/judge.h"
#include "sim/rules.h"

// The earliest meeting up to `limit`.
Ruling meeting_within(const Rules *rules, const Problem *truth, double limit);
// The earliest one after `from`, however late.
Ruling meeting_after(const Rules *rules, const Problem *truth, double from);
// Whether a bullet aimed at the root at t lasts until then. The target must not wrap.
bool meeting_is_reached(const Rules *rules, const Problem *truth, double t);
