// The truth about a problem, whatever its solver says.
#pragma once

#include "aim/problem.h"

// The end of a look for a root of problem_bdif, so on the predicted path. Set `settings.predict`
// to PREDICT_PATH for the true ones.
typedef struct Ruling {
    double time;     // of the root; NaN when none was found
    double clear_to; // then, how far the look got: infinite when it proved that there is none
} Ruling;

// The first root in from..limit. Any limit is safe: after about a million evaluations the look
// ends short of it, and says so.
Ruling judge_between(const Problem *problem, double from, double limit);
// The same, for a limit that may be infinite: it ends early once no root can follow, and it is
// exact for a steady target. It follows a path that is made of legs no further than JUDGE_FAR,
// and a script's only to the horizon or for JUDGE_SCRIPT_BEATS.
Ruling judge_onwards(const Problem *problem, double from, double limit);
enum { JUDGE_FAR = 100000, JUDGE_SCRIPT_BEATS = 2000 };

// Whether bdif surely has no root from t on, for a target that is then at `place` in the world.
bool judge_rules_out(const Problem *problem, double t, Vec2 place, PathBound bound);

// A time from which bdif surely stays above `margin`, if one is soon found, or else `limit`.
double judge_settled(const Problem *problem, double margin, double limit);

// The earliest intercept on the true path, up to `limit` frames; NaN when none is found.
double judge_earliest(const Problem *problem, double limit);
// The first time after a root at which bdif is clearly not 0. May lie past the limit.
double judge_past_root(const Problem *problem, double root, double limit);
// The roots in 0..limit, ascending. Returns how many it stored; a double root counts once.
int judge_roots(const Problem *problem, double limit, double *roots, int capacity);
