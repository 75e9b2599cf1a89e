// The truth about a problem, whatever its solver says.
#pragma once

#include "aim/problem.h"

// The earliest intercept on the true path, up to `limit` frames; NaN when there is none.
// Any limit is safe: the work is bounded, at about a million evaluations.
double judge_earliest(const Problem *problem, double limit);

// The first root of problem_bdif in from..limit; NaN when there is none.
double judge_root_after(const Problem *problem, double from, double limit);

// The roots of problem_bdif (so on the predicted path) in 0..limit, ascending. Returns how many
// it stored; a double root counts once. Set `settings.predict` to PREDICT_PATH for the true ones.
int judge_roots(const Problem *problem, double limit, double *roots, int capacity);
