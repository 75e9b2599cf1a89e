#include "base/common.h"
#include "base/random.h"
#include "base/vec.h"
#include "tests/support/check.h"

TEST(an_angle_wraps_to_the_same_double_as_the_library_gives) {
    static const double seams[] = {180, -180, 540, -540, 360e9 + 180};
    for (int i = 0; i < COUNT(seams); i++)
        assert_near(angle_wrap(seams[i]), 180, 0);
    assert_true(isnan(angle_wrap(INFINITY)));
    Random random = random_start(1, 0);
    for (int i = 0; i < 100000; i++) {
        const double turns = round(random_between(&random, -1, 1) * pow(10, i % 10));
        // Every other one is a hair from a half or a whole turn.
        const double angle = i % 2 ? 180 * turns + random_between(&random, -1, 1) * 1e-9
                                   : random_between(&random, -1, 1) * pow(10, i % 17);
        const double expected = remainder(angle, 360);
        assert_near(angle_wrap(angle), expected == -180 ? 180 : expected, 0);
    }
}
