// Equal speeds, and a bullet that is only just fast enough, are ties that users pose on purpose. A
// course in degrees or a change of units leaves them a few last digits apart, and those digits must
// not decide whether there is a meeting. Private to this folder.
#pragma once

#include "base/common.h"

#include <math.h>

// A difference between numbers of about `size`, or 0 if it is no more than their rounding error.
ALWAYS_INLINE double zero_if_tiny(double difference, double size) {
    return fabs(difference) > 1e-14 * size ? difference : 0;
}

// How much faster the bullet is than the `sideways` speed of a target that moves at `pace`. That
// is as uncertain as the pace, but a very slow bullet's whole speed must not count as rounding.
ALWAYS_INLINE double spare_speed(double speed, double sideways, double pace) {
    return zero_if_tiny(speed - fabs(sideways), lesser(pace, 1e3 * speed));
}
