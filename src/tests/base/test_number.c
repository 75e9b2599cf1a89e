#include "base/number.h"
#include "base/random.h"
#include "tests/support/check.h"

#include <math.h>
#include <stdlib.h>

TEST(exact_text_is_short_and_reads_back) {
    assert_string_equal(number_exact(0.1).text, "0.1");
    assert_string_equal(number_exact(1e-6).text, "1e-6");
    assert_string_equal(number_exact(-300).text, "-300");
    Random random = random_start(1, 0);
    for (int i = 0; i < 20000; i++) {
        const double value =
            ldexp(random_between(&random, -1, 1), random_below(&random, 200) - 100);
        assert_true(strtod(number_exact(value).text, NULL) == value);
    }
}

TEST(people_get_a_true_minus_and_no_negative_zero) {
    assert_string_equal(number_fixed(-37.512, 2).text, "−37.51");
    assert_string_equal(number_fixed(-0.001, 2).text, "0.00");
    assert_string_equal(number_short(90, 2).text, "90");
    assert_string_equal(number_short(0.000123, 2).text, "0.00012");
    assert_string_equal(number_digits(1e-6, 3).text, "1e−6");
    assert_string_equal(number_digits(123456, 3).text, "123000");
    assert_string_equal(number_fixed(NAN, 2).text, "none");
}

TEST(typed_numbers_are_read_or_refused_by_cause) {
    double value = 0;
    Error error;
    assert_true(number_parse(" −1.5e2 ", &value, &error));
    assert_near(value, -150, 0);
    assert_false(number_parse("1,5", &value, &error));
    assert_contains(error.message, "decimal comma");
    const char *const bad[] = {"", "nan", "inf", "0x10", "1e999", "1 2", "--1"};
    for (int i = 0; i < COUNT(bad); i++)
        assert_false(number_parse(bad[i], &value, &error));
    assert_near(value, -150, 0);
}
