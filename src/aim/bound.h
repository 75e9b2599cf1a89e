// Keeping numbers within bounds, for inner loops.
#pragma once

#include "aim/path.h"

#define ALWAYS_INLINE static inline __attribute__((always_inline))

// Unlike fmin and fmax these are not library calls. A NaN in `a` gives `b`.
static inline double lesser(double a, double b) {
    return a < b ? a : b;
}
static inline double greater(double a, double b) {
    return a > b ? a : b;
}

static inline double within_far(double value) {
    return lesser(greater(value, -PATH_FAR), PATH_FAR);
}
static inline Vec2 vec_within_far(Vec2 a) {
    return vec(within_far(a.x), within_far(a.y));
}
