#include "study/studies.h"
#include "tests/support/check.h"
#include "tests/support/scenes.h"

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

// Returns its last line.
static Sentence check_working_is_fresh(Studies *studies) {
    const Derivation *kept = studies_working(studies);
    Derivation fresh;
    derivation_of(studies_study(studies), &fresh);
    assert_true(fresh.count > 0);
    assert_int_equal(kept->count, fresh.count);
    for (int i = 0; i < fresh.count; i++) {
        assert_string_equal(kept->lines[i].note.text, fresh.lines[i].note.text);
        assert_string_equal(kept->lines[i].maths.text, fresh.lines[i].maths.text);
    }
    return fresh.lines[fresh.count - 1].maths;
}

TEST(the_kept_working_follows_the_scene_and_the_language) {
    Scene scene = scene_default();
    Error error;
    assert_true(scene_set(&scene, "solver.name", "quadratic", &error));
    Studies *studies = studies_new();
    studies_set_moving(studies, true);
    studies_follow(studies, &scene, 1);
    const Sentence first = check_working_is_fresh(studies);

    assert_true(scene_set(&scene, "bullet.speed", "9", &error));
    studies_follow(studies, &scene, 2);
    assert_string_not_equal(check_working_is_fresh(studies).text, first.text);
    studies_set_moving(studies, false);
    check_working_is_fresh(studies);

    const Language *before = language_use(language_find("de"));
    check_working_is_fresh(studies);
    language_use(before);
    check_working_is_fresh(studies);
    studies_free(studies);
}

// The meeting is 75,000 frames off, and a formula ignores a fall of about 2,800 px by then.
TEST(a_window_finds_costly_causes_later_and_finds_the_same) {
    const Scene scene = scenes_with("target.path=zigzag target.zigzag.period=2 target.x=3000000 "
                                    "bullet.speed=40 bullet.gravity=1e-6 solver.name=quadratic");
    Studies *whole = studies_new(), *sliced = studies_new_for_window();
    studies_follow(whole, &scene, 1);
    studies_follow(sliced, &scene, 1);
    const Study *expected = studies_study(whole), *study = studies_study(sliced);
    assert_true(expected->settled);
    assert_false(study->settled);
    int slices = 0;
    for (; studies_progress(sliced) < 1; slices++)
        studies_advance(sliced, (Deadline){-INFINITY});
    assert_true(slices > 2);
    assert_true(study->settled);
    assert_true(causes_have(study->explanation.causes, CAUSE_GRAVITY));
    assert_int_equal(study->explanation.causes, expected->explanation.causes);
    assert_string_equal(study->fault.why.text, expected->fault.why.text);
    assert_string_equal(study->fault.repair.text, expected->fault.repair.text);
    studies_free(whole);
    studies_free(sliced);
}
