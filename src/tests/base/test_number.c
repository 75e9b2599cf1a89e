#include "base/number.h"
#include "base/random.h"
#include "tests/support/check.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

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

static void check_against_printf(double value, int places) {
    char fixed[64], general[64];
    snprintf(fixed, sizeof fixed, "%.*f", places, value);
    snprintf(general, sizeof general, "%.*g", places + 1, value);
    assert_string_equal(number_fixed(value, places).text, fixed);
    assert_true(number_round(-value, places) == -strtod(fixed, NULL));
    assert_true(number_significant(-value, places + 1) == -strtod(general, NULL));
    if (!strchr(general, 'e'))
        assert_string_equal(number_digits(value, places + 1).text, general);
}

// Ties, powers of ten and their neighbours are where a short cut could differ.
TEST(rounding_is_that_of_printf) {
    Random random = random_start(2, 0);
    for (int i = 0; i < 20000; i++) {
        const int places = random_below(&random, 17);
        const double ten = pow(10, random_below(&random, 20) - 7);
        const double values[] = {random_between(&random, 0, ten), ten,
                                 (random_below(&random, 100000) + 0.5) / pow(10, places),
                                 ten * (1 - 0.5 / pow(10, places + 1)), 0};
        const double value = values[i % 5];
        check_against_printf(value, places);
        check_against_printf(nextafter(value, 0), places);
        check_against_printf(nextafter(value, INFINITY), places);
    }
}
