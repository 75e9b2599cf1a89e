// 16.16 fixed-point numbers, as Allegro has them: products and conversions saturate at about
// ±32768, while sums wrap round.
#pragma once

#include <stdint.h>

// A struct, so that it cannot be mixed with a plain int by mistake.
typedef struct Fixed {
    int32_t bits; // the value × 65536
} Fixed;

// Rounds half away from zero. NaN gives 0.
Fixed fixed_from(double value);
double fixed_value(Fixed a);

Fixed fixed_add(Fixed a, Fixed b);
Fixed fixed_sub(Fixed a, Fixed b);
// Rounds towards −∞.
Fixed fixed_mul(Fixed a, Fixed b);
// By way of single precision.
Fixed fixed_hypot(Fixed x, Fixed y);
