#include "study/studies.h"
#include "tests/support/check.h"

static uint32_t bit_of(const char *solver) {
    return 1U << solver_find(solver);
}

TEST(reading_a_race_runs_no_solver) {
    Scene scene = scene_default();
    scene.view.race.solvers = bit_of("scan") | bit_of("halving") | bit_of("newton");
    scene.view.compare = bit_of("direct") | bit_of("polar");
    Studies *studies = studies_new();
    studies_follow(studies, &scene, 1);
    assert_int_equal(studies_race(studies)->count, 0);
    assert_int_equal(studies_compared(studies)->count, 0);

    studies_start_races(studies, true);
    assert_int_equal(studies_race(studies)->count, 3);
    assert_int_equal(studies_compared(studies)->count, 0);
    studies_start_races(studies, false);
    assert_int_equal(studies_compared(studies)->count, 2);

    // The view may change without a new revision.
    scene.view.compare = bit_of("direct");
    assert_int_equal(studies_compared(studies)->count, 2);
    studies_start_races(studies, false);
    assert_int_equal(studies_compared(studies)->count, 1);
    studies_free(studies);
}
