#include "study/shot/study.h"
#include "tests/support/check.h"
#include "tests/support/scenes.h"

static Result result_for(const char *solver, Vec2 position, Vec2 velocity, double speed,
                         const char *edits) {
    Scene scene = scenes_line(solver, position, velocity, speed);
    scenes_edit(&scene, edits);
    return result_of(&scene.rules, NULL);
}

TEST(each_verdict_has_its_scene) {
    assert_int_equal(result_for("quadratic", vec(400, 0), vec(0, 3), 5, "").verdict, VERDICT_HIT);
    assert_int_equal(result_for("halving", vec(100, 0), vec(-10, 0), 5, "").verdict,
                     VERDICT_LATER_ROOT);
    assert_int_equal(result_for("scan", vec(102, 0), vec(-4, 0), 8, "").verdict, VERDICT_MISSED);
    assert_int_equal(result_for("earliest", vec(100, 0), vec(8, 0), 6, "").verdict,
                     VERDICT_IMPOSSIBLE);
    assert_int_equal(result_for("quadratic-naive", vec(100, 0), vec(8, 0), 6, "").verdict,
                     VERDICT_FALSE_HIT);
}

TEST(a_claim_with_no_root_is_false_even_when_the_shot_grazes) {
    const Result result = result_for("scan", vec(100, 60), vec(-10, 0), 5, "");
    assert_true(result.shot.hit);
    assert_true(isnan(result.true_time));
    assert_int_equal(result.verdict, VERDICT_FALSE_HIT);
}

TEST(guesses_claim_no_intercept) {
    assert_int_equal(result_for("direct", vec(100, 0), vec(8, 0), 6, "").verdict,
                     VERDICT_IMPOSSIBLE);
    assert_int_equal(result_for("polar", vec(100, 0), vec(8, 0), 6, "").verdict,
                     VERDICT_IMPOSSIBLE);
    assert_int_equal(result_for("direct", vec(100, 0), vec(3, 0), 6, "").verdict, VERDICT_HIT);
}

TEST(a_formula_misses_a_possible_shot_at_a_curving_target) {
    assert_int_equal(
        result_for("quadratic", vec(300, 0), vec(0, 3), 6, "target.path=circle").verdict,
        VERDICT_MISSED);
}

TEST(the_horizon_makes_nothing_false_or_impossible) {
    // The gap of 1500 closes at 1 px a frame.
    const Result formula = result_for("quadratic", vec(1500, 0), vec(5, 0), 6, "");
    assert_int_equal(formula.verdict, VERDICT_HIT);
    assert_near(formula.true_time, 1500, 1e-9);

    const Result search = result_for("earliest", vec(1500, 0), vec(5, 0), 6, "");
    assert_int_equal(search.verdict, VERDICT_MISSED);
    assert_true(isnan(search.true_time));
    assert_near(search.late_time, 1500, 1e-9);

    // Scan stops at 998, and the root is at 1002.
    const Result early = result_for("scan", vec(1002, 0), vec(5, 0), 6, "");
    assert_int_equal(early.verdict, VERDICT_HIT);
    assert_near(early.true_time, 1002, 1e-9);

    assert_int_equal(result_for("direct", vec(1500, 0), vec(5, 0), 6, "").verdict, VERDICT_HIT);
    assert_int_equal(
        result_for("earliest", vec(3000, 0), vec(4, 0), 6, "target.path=zigzag solver.predict=path")
            .verdict,
        VERDICT_MISSED);
    assert_int_equal(result_for("bisection", vec(217, -160), vec(3, 4), 5, "").verdict,
                     VERDICT_IMPOSSIBLE);
    // At equal speeds bdif tends to 0 and never gets there.
    assert_int_equal(result_for("quadratic", vec(10, 0), vec(0, 5), 5, "").verdict,
                     VERDICT_IMPOSSIBLE);
}

TEST(straight_scenes_agree_with_the_school_formula) {
    Random random = random_start(1, 0);
    int seen[VERDICT_COUNT] = {0};
    for (int i = 0; i < 20000; i++) {
        const Scene scene = scenes_random(&random, VARIETY_STRAIGHT);
        const Vec2 r = scene.rules.target.position, v = scene.rules.target.velocity;
        const double a = vec_dot(v, v) - pow(scene.rules.bullet.speed, 2), b = 2 * vec_dot(r, v);
        const double d = b * b - 4 * a * vec_dot(r, r);
        if (fabs(a) < 1e-6 || fabs(d) < 1e-3)
            continue;
        const double first = (-b - sqrt(d)) / (2 * a), second = (-b + sqrt(d)) / (2 * a);
        const Result result = result_of(&scene.rules, NULL);
        seen[result.verdict]++;
        if (!(first >= 0)) {
            assert_true(result.verdict == VERDICT_IMPOSSIBLE ||
                        result.verdict == VERDICT_FALSE_HIT);
            continue;
        }
        assert_near(result_earliest(&result), first, 1e-6 * first);
        const double met = result.shot.closest;
        const bool later = a > 0 && fabs(met - second) < fabs(met - first);
        if (!result_hit(&result))
            assert_int_equal(result.verdict, VERDICT_MISSED);
        else if (!later)
            assert_int_equal(result.verdict, VERDICT_HIT);
        else if (fabs(met - second) < (second - first) / 4 && result.claimed)
            assert_int_equal(result.verdict, VERDICT_LATER_ROOT);
    }
    for (int i = 0; i < VERDICT_COUNT; i++)
        assert_true(seen[i] > 0);
}

TEST(the_flight_ends_a_little_after_the_closest_approach) {
    Study *study = study_new();
    const Scene scene = scenes_line("quadratic", vec(400, 0), vec(0, 3), 5);
    study_update(study, &scene);
    assert_true(study->frames > 100 && study->frames < 125);
    assert_int_equal(study->true_roots.count, 1);
    assert_near(study->true_roots.at[0], 100, 1e-9);
    assert_near(study_bdif(study, 0), 400, 0);
    assert_false(study_prediction_differs(study));
    study_free(study);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_verdict_has_its_scene),
        cmocka_unit_test(a_claim_with_no_root_is_false_even_when_the_shot_grazes),
        cmocka_unit_test(guesses_claim_no_intercept),
        cmocka_unit_test(a_formula_misses_a_possible_shot_at_a_curving_target),
        cmocka_unit_test(the_horizon_makes_nothing_false_or_impossible),
        cmocka_unit_test(straight_scenes_agree_with_the_school_formula),
        cmocka_unit_test(the_flight_ends_a_little_after_the_closest_approach),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
