// The shape of a quadratic solver's A·t² + B·t + C, and where its roots lie in the complex plane.
#pragma once

#include "aim/trace.h"
#include "scene/keys/param.h"

typedef enum RootRole {
    ROOT_TAKEN,
    ROOT_TAKEN_IN_PAST,
    ROOT_LATER,
    ROOT_IN_PAST,
    ROOT_PASSED_OVER,
    ROOT_FALSE, // rounding made it: the two are apart then
    ROOT_COMPLEX
} RootRole;

typedef struct ParabolaRoot {
    Vec2 at; // real and imaginary parts
    RootRole role;
} ParabolaRoot;

typedef struct Parabola {
    int root_count; // a double root counts once
    ParabolaRoot roots[2];
    Range times; // holds 0 and the roots
    // As the bullet slows, only A changes. The roots meet at t = −2C/B, and leave the real axis
    // along a circle from there to 0. This is its centre; NaN when B = 0.
    double locus;
} Parabola;

// The same equation with its numbers as these units and axes show them.
QuadraticWork parabola_shown(const QuadraticWork *work, const Units *units);
Parabola parabola_of(const QuadraticWork *work);
// Whether the speeds are equal, and A is only what rounding has left.
bool parabola_is_line(const QuadraticWork *work);
double parabola_at(const QuadraticWork *work, double t);
// The equation's left side before squaring. The right is speed × t.
double parabola_distance(const QuadraticWork *work, double t);
const char *root_role_name(RootRole role);
