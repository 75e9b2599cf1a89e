// Each solver's rule and its faults, with the figures that the mathematics page gives.
#include "tests/aim/examples.h"

TEST(direct_misses_whatever_crosses) {
    Example example;
    example_set(&example, vec(300, 0), vec(0, 3), 6);
    const Solution solution = example_solve(&example, "direct", NULL);
    assert_near(solution.time, 50, 0);
    assert_near(vec_distance(solution.velocity, vec(6, 0)), 0, 0);
    assert_near(example_fly(&example, solution.velocity, 1000).miss, 300 / sqrt(5), 1e-9);
    example.shooter.velocity = vec(0, 2);
    example.bullet.inherit = true;
    assert_near(vec_distance(example_solve(&example, "direct", NULL).velocity, vec(6, 2)), 0, 0);
}

TEST(scan_steps_over_its_window) {
    Example example;
    example_set(&example, vec(102, 0), vec(-4, 0), 8);
    const Solution solution = example_solve(&example, "scan", NULL);
    assert_int_equal(solution.outcome, OUTCOME_GAVE_UP);
    assert_false(solution.fires);
    assert_int_equal(solution.evaluations, SCAN_TRIES);
    assert_near(example_truth(&example, 1000), 8.5, 1e-12);
    example.settings.scan.step = 0.001;
    assert_int_equal(example_solve(&example, "scan", NULL).evaluations, SCAN_TRIES);
    example.settings.scan.step = 0.5;
    assert_near(example_solve(&example, "scan", NULL).time, 8.5, 0);
}

TEST(scan_stops_early_or_where_there_is_no_root) {
    Example example;
    example_set(&example, vec(100, 0), vec(5.5, 0), 6);
    assert_near(example_solve(&example, "scan", NULL).time, 191, 0);
    assert_near(example_truth(&example, 1000), 200, 1e-11);
    example_set(&example, vec(100, 60), vec(-10, 0), 5);
    assert_near(example_solve(&example, "scan", NULL).time, 12, 0);
    assert_true(isnan(example_truth(&example, 1000)));
}

TEST(halving_skips_both_roots_or_takes_the_later) {
    Example example;
    example_set(&example, vec(100, 0), vec(-10, 0), 4);
    const Solution solution = example_solve(&example, "halving", NULL);
    assert_int_equal(solution.outcome, OUTCOME_GAVE_UP);
    assert_true(solution.fires);
    assert_int_equal(solution.evaluations, HALVING_TRIES);
    assert_near(solution.time, 1040, 0);
    assert_near(example_solve(&example, "earliest", NULL).time, 100.0 / 14, 1e-6);
    example.bullet.speed = 5;
    assert_near(example_solve(&example, "halving", NULL).time, 20, 0);
    assert_near(example_truth(&example, 1000), 100.0 / 15, 1e-12);
}

TEST(halving_converges_on_an_overflow) {
    Example example;
    example_set(&example, vec(100, 0), vec(50, 0), 45);
    assert_int_equal(example_solve(&example, "halving", NULL).outcome, OUTCOME_GAVE_UP);
    example.settings.arithmetic = ARITHMETIC_FIXED;
    const Solution solution = example_solve(&example, "halving", NULL);
    assert_int_equal(solution.outcome, OUTCOME_SOLVED);
    // 50·t sticks at 32768, and adding 100 wraps it to −32668.
    assert_near(solution.time, 32668.0 / 45, 1.0 / 45);
}

TEST(the_naive_quadratic_fires_into_the_past) {
    Example example;
    example_set(&example, vec(100, 0), vec(8, 0), 6);
    const Solution solution = example_solve(&example, "quadratic-naive", NULL);
    assert_int_equal(solution.outcome, OUTCOME_SOLVED);
    assert_near(solution.time, -50, 0);
    assert_near(vec_distance(solution.velocity, vec(-6, 0)), 0, 0);
    assert_int_equal(example_solve(&example, "quadratic", NULL).outcome, OUTCOME_UNREACHABLE);
}

TEST(the_naive_quadratic_gives_up_at_equal_speeds) {
    Example example;
    example_set(&example, vec(100, 100), vec(-6, 0), 6);
    const Solution solution = example_solve(&example, "quadratic-naive", NULL);
    assert_int_equal(solution.outcome, OUTCOME_GAVE_UP);
    assert_true(solution.fires && isnan(solution.time));
    assert_near(vec_angle(solution.velocity), 45, 1e-12);
    assert_near(example_solve(&example, "quadratic", NULL).time, 100.0 / 6, 1e-14);
}

TEST(the_expanded_quadratic_cancels_in_float) {
    Example example;
    example_set(&example, vec(100030.3, 100040.7), vec(4, 0), 6);
    example.shooter.position = vec(100000.3, 100000.7);
    const double exact = 6 + sqrt(161); // −20t² + 240t + 2500 = 0
    assert_near(example_solve(&example, "quadratic-expanded", NULL).time, exact, 1e-6);
    example.settings.arithmetic = ARITHMETIC_FLOAT;
    TraceStep steps[8];
    Trace trace = {.steps = steps, .capacity = COUNT(steps)};
    assert_near(example_solve(&example, "quadratic-expanded", &trace).time, 12, 0);
    assert_near(trace.quadratic.c, 0, 0);
    assert_true(trace.quadratic.expanded);
    const char *const sound[] = {"quadratic-naive", "quadratic"};
    for (int i = 0; i < COUNT(sound); i++) {
        const double time = example_solve(&example, sound[i], &trace).time;
        assert_near(trace.quadratic.c, 2500, 0);
        assert_near(time, exact, 1e-5);
        assert_true(time == (float)time);
    }
}

TEST(polar_takes_an_angle_for_its_sine) {
    Example example;
    example_set(&example, vec(300, 0), vec(0, 3), 6);
    Solution solution = example_solve(&example, "polar", NULL);
    assert_near(vec_angle(solution.velocity), 28.65, 0.005);
    assert_near(solution.time, 50, 0);
    assert_near(example_fly(&example, solution.velocity, 1000).miss, 7.03, 0.005);
    solution = example_solve(&example, "triangle", NULL);
    assert_near(vec_angle(solution.velocity), 30, 1e-12);
    assert_near(solution.time, 100 / sqrt(3), 1e-12);
}

TEST(polar_ignores_radial_speed_and_assumes_inheritance) {
    Example example;
    example_set(&example, vec(300, 0), vec(-4, 3), 6);
    example.shooter.velocity = vec(0, 3);
    const Solution solution = example_solve(&example, "polar", NULL);
    assert_near(solution.time, 50, 0);
    assert_near(vec_distance(solution.velocity, vec(6, 0)), 0, 0);
}

TEST(iterate_need_not_converge_on_a_faster_target) {
    Example example;
    example_set(&example, vec(100, 0), vec(-12, 0), 10);
    TraceStep steps[4];
    Trace trace = {.steps = steps, .capacity = COUNT(steps)};
    const Solution solution = example_solve(&example, "iterate", &trace);
    assert_int_equal(solution.outcome, OUTCOME_GAVE_UP);
    assert_int_equal(solution.evaluations, TEXTBOOK_TRIES);
    const double times[] = {0, 10, 2, 7.6};
    assert_int_equal(trace.count, COUNT(times));
    for (int i = 0; i < COUNT(times); i++)
        assert_near(steps[i].t, times[i], 1e-12);
    assert_int_equal(steps[3].move, MOVE_ITERATE);
}

TEST(bisection_can_double_past_both_roots) {
    Example example;
    example_set(&example, vec(120, 0), vec(-10, 0), 2); // roots 10 and 15
    const Solution solution = example_solve(&example, "bisection", NULL);
    assert_int_equal(solution.outcome, OUTCOME_UNREACHABLE);
    assert_int_equal(solution.evaluations, 12); // 0, 1, 2, 4, ... 512, 1000
}

TEST(chords_and_tangents_point_backwards_while_bdif_rises) {
    Example example;
    example_set(&example, vec(100, 0), vec(8, 0), 6);
    example.ship.acceleration = vec(-0.2, 0);
    example.settings.predict = PREDICT_PATH;
    assert_int_equal(example_solve(&example, "newton", NULL).outcome, OUTCOME_GAVE_UP);
    assert_int_equal(example_solve(&example, "secant", NULL).outcome, OUTCOME_GAVE_UP);
    // 100 + 2t − t²/10 = 0
    assert_near(example_solve(&example, "earliest", NULL).time, 10 + sqrt(1100), 1e-6);
}

TEST(earliest_grazes_in_16_where_the_speed_bound_takes_54734) {
    Example example;
    example_set(&example, vec(400, 300), vec(-10, 0), 6);
    const Solution solution = example_solve(&example, "earliest", NULL);
    assert_int_equal(solution.evaluations, 16);
    assert_near(solution.time, 62.5, 0.01);
    int evaluations = 1;
    double t = 0;
    while (example_bdif(&example, t) > 1e-6) {
        t += example_bdif(&example, t) / 16;
        evaluations++;
    }
    assert_int_equal(evaluations, 54734);
}

TEST(earliest_stops_at_the_horizon_or_its_budget) {
    Example example;
    example_set(&example, vec(7000, 0), vec(0, 0), 6);
    assert_int_equal(example_solve(&example, "earliest", NULL).outcome, OUTCOME_UNREACHABLE);
    assert_near(example_solve(&example, "quadratic", NULL).time, 7000.0 / 6, 1e-12);
    // A ship that whirls round the muzzle, just out of reach of a crawling bullet.
    example_set(&example, vec(0, -1), vec(PI, 0), 1e-9);
    example.ship.path = PATH_CIRCLE;
    example.ship.circle.turn = 180;
    example.settings.predict = PREDICT_PATH;
    example.settings.horizon = 100000;
    const Solution solution = example_solve(&example, "earliest", NULL);
    assert_int_equal(solution.outcome, OUTCOME_GAVE_UP);
    assert_int_equal(solution.evaluations, EARLIEST_TRIES);
}

TEST(a_search_predicts_as_it_is_told) {
    Example example;
    // A quarter turn brings it from (300, 0) to (0, 300) in the 50 frames that the bullet needs.
    example_set(&example, vec(300, 0), vec(0, 3 * PI), 6);
    example.ship.path = PATH_CIRCLE;
    example.ship.circle.turn = 1.8;
    assert_int_equal(example_solve(&example, "earliest", NULL).outcome, OUTCOME_UNREACHABLE);
    for (Predict predict = PREDICT_TURN; predict <= PREDICT_PATH; predict++) {
        example.settings.predict = predict;
        const Solution solution = example_solve(&example, "earliest", NULL);
        assert_near(solution.time, 50, 1e-6);
        assert_near(vec_angle(solution.velocity), 90, 1e-5);
        assert_int_equal(example_solve(&example, "triangle", NULL).outcome, OUTCOME_UNREACHABLE);
    }
}

TEST(only_the_searches_allow_for_gravity) {
    Example example;
    example_set(&example, vec(300, 0), vec(0, 0), 10);
    example.bullet.gravity = 0.2;
    const Vec2 lob = example_solve(&example, "newton", NULL).velocity;
    assert_near(vec_angle(lob), -to_degrees(asin(0.6)) / 2, 1e-5);
    assert_true(example_fly(&example, lob, 1000).hit);
    const Vec2 flat = example_solve(&example, "quadratic", NULL).velocity;
    assert_false(example_fly(&example, flat, 1000).hit);
}
