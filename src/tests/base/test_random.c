// Saved scenes name a seed, so the generator may never change.
#include "base/random.h"
#include "tests/support/check.h"

TEST(the_bits_are_those_of_splitmix64) {
    Random random = {1234567};
    assert_true(random_bits(&random) == 6457827717110365317U);
    assert_true(random_bits(&random) == 3203168211198807973U);
    assert_true(random_bits(&random) == 9817491932198370423U);
}

// Worked with unbounded integers from the rules in the header.
TEST(streams_and_ranges_give_known_answers) {
    Random random = random_start(1, 0);
    assert_true(random_bits(&random) == 12793040940332582595U);
    assert_near(random_between(&random, 5, 10), 9.858834199276156, 0);
    assert_int_equal(random_below(&random, 1000), 933);

    random = random_start(56, 3);
    assert_true(random_bits(&random) == 15503181760391033308U);
    assert_near(random_between(&random, 5, 10), 5.756204939069095, 0);
    assert_int_equal(random_below(&random, 1000), 39);
}
