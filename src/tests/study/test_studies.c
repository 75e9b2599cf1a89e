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

TEST(a_fault_is_told_again_when_the_language_changes) {
    Scene scene = scene_default();
    scene.rules.solver.solver = solver_find("polar");
    Studies *studies = studies_new();
    studies_follow(studies, &scene, 1);
    // The bullet is twice as fast as the target crosses: half a radian, where 30° is needed.
    assert_contains(studies_study(studies)->fault.why.text, "28.65°");

    const Language *english = language_use(language_find("de"));
    studies_follow(studies, &scene, 1);
    const Sentence why = studies_study(studies)->fault.why;
    language_use(english);
    assert_contains(why.text, "28,65°");
    studies_free(studies);
}
