#include "base/fixed.h"
#include "tests/support/check.h"

#include <math.h>

static const double unit = 1.0 / 65536;

TEST(conversion_rounds_half_away_from_zero) {
    assert_int_equal(fixed_from(1.5).bits, 98304);
    assert_int_equal(fixed_from(0.49 * unit).bits, 0);
    assert_int_equal(fixed_from(2.5 * unit).bits, 3);
    assert_int_equal(fixed_from(-2.5 * unit).bits, -3);
    assert_near(fixed_value(fixed_from(-77.25)), -77.25, 0);
}

TEST(conversion_saturates) {
    assert_int_equal(fixed_from(32768).bits, INT32_MAX);
    assert_int_equal(fixed_from(INFINITY).bits, INT32_MAX);
    assert_int_equal(fixed_from(-1e300).bits, -INT32_MAX);
    assert_int_equal(fixed_from(NAN).bits, 0);
}

TEST(products_round_down_and_saturate) {
    const Fixed half = fixed_from(0.5);
    assert_int_equal(fixed_mul((Fixed){3}, half).bits, 1);
    assert_int_equal(fixed_mul((Fixed){-3}, half).bits, -2);
    assert_int_equal(fixed_mul((Fixed){-4}, half).bits, -2);
    assert_int_equal(fixed_mul(fixed_from(50), fixed_from(700)).bits, INT32_MAX);
    assert_int_equal(fixed_mul(fixed_from(-50), fixed_from(700)).bits, -INT32_MAX);
}

TEST(sums_wrap) {
    assert_near(fixed_value(fixed_add(fixed_from(32000), fixed_from(1000))), 33000 - 65536, 0);
    assert_near(fixed_value(fixed_sub(fixed_from(-32000), fixed_from(1000))), 65536 - 33000, 0);
    assert_near(fixed_value(fixed_sub(fixed_from(1), fixed_from(3.5))), -2.5, 0);
}

TEST(the_hypotenuse_has_only_a_floats_digits) {
    assert_near(fixed_value(fixed_hypot(fixed_from(3), fixed_from(-4))), 5, 0);
    assert_near(fixed_value(fixed_hypot(fixed_from(1024 + unit), fixed_from(0))), 1024, 0);
    assert_int_equal(fixed_hypot(fixed_from(30000), fixed_from(30000)).bits, INT32_MAX);
}
