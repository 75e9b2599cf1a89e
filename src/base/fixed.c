// Everything is worked in 64 bits and then saturated or wrapped, so no overflow is undefined.
#include "base/fixed.h"

#include <math.h>

enum { ONE = 65536 };

static Fixed saturate(int64_t bits) {
    return (Fixed){(int32_t)(bits > INT32_MAX ? INT32_MAX : bits < -INT32_MAX ? -INT32_MAX : bits)};
}

static Fixed wrap(int64_t bits) {
    return (Fixed){(int32_t)((int64_t)(uint32_t)(bits - INT32_MIN) + INT32_MIN)};
}

Fixed fixed_from(double value) {
    if (fabs(value) < ONE)
        return saturate((int64_t)(value * ONE + copysign(0.5, value)));
    return saturate(value > 0 ? INT64_MAX : value < 0 ? INT64_MIN : 0);
}

double fixed_value(Fixed a) {
    return (double)a.bits / ONE;
}

Fixed fixed_add(Fixed a, Fixed b) {
    return wrap((int64_t)a.bits + b.bits);
}

Fixed fixed_sub(Fixed a, Fixed b) {
    return wrap((int64_t)a.bits - b.bits);
}

Fixed fixed_mul(Fixed a, Fixed b) {
    const int64_t product = (int64_t)a.bits * b.bits;
    return saturate(product / ONE - (product % ONE < 0));
}

// As hypotf, whose last bit differs from one C library to the next.
Fixed fixed_hypot(Fixed x, Fixed y) {
    const double a = (float)fixed_value(x);
    const double b = (float)fixed_value(y);
    return fixed_from((float)sqrt(a * a + b * b));
}
