// `quadratic`, `earliest` and the judge, held against references that share no method with them.
#include "tests/aim/examples.h"

static long double straight_bdif(Vec2 r, Vec2 v, double speed, long double t) {
    return hypotl(r.x + v.x * t, r.y + v.y * t) - speed * t;
}

// On a straight course bdif is convex: find its lowest point by thirds, and bisect before it.
static double reference_time(Vec2 r, Vec2 v, double speed, double limit) {
    long double low = 0, high = limit;
    for (int i = 0; i < 80 && straight_bdif(r, v, speed, high) > 0; i++) {
        const long double third = (high - low) / 3;
        if (straight_bdif(r, v, speed, low + third) < straight_bdif(r, v, speed, high - third))
            high -= third;
        else
            low += third;
    }
    if (straight_bdif(r, v, speed, high) > 0)
        return NAN;
    low = 0;
    for (int i = 0; i < 80; i++) {
        const long double middle = (low + high) / 2;
        *(straight_bdif(r, v, speed, middle) > 0 ? &low : &high) = middle;
    }
    return (double)high;
}

static void check_time(double actual, double expected, double limit) {
    if (isnan(expected))
        assert_false(actual <= limit);
    else
        assert_near(actual, expected, 1e-8 * expected);
}

TEST(straight_lines_at_every_scale) {
    Random random = random_start(1, 0);
    int possible = 0;
    for (int i = 0; i < 10000; i++) {
        const double length = pow(10, random_between(&random, -7, 7));
        const double pace = pow(10, random_between(&random, -6, 6));
        const Vec2 r = random_vec(&random, length), v = random_vec(&random, pace);
        // One in ten has speeds that are equal but for rounding.
        const double speed = i % 10 ? random_between(&random, 0.01, 1.2) * pace : vec_length(v);
        const double limit = 1000 * length / pace, time = reference_time(r, v, speed, limit);
        possible += !isnan(time);
        Example example;
        example_set(&example, r, v, speed);
        example.settings.horizon = limit;
        example.settings.tolerance = 1e-13 * length;
        check_time(quadratic_time(r, v, speed), time, limit);
        check_time(example_solve(&example, "quadratic", NULL).time, time, limit);
        check_time(example_solve(&example, "triangle", NULL).time, time, limit);
        check_time(example_solve(&example, "earliest", NULL).time, time, limit);
        check_time(example_truth(&example, limit), time, limit);
        // The school formula's choice of root is sound.
        if (i % 10 && !isnan(time))
            check_time(example_solve(&example, "quadratic-naive", NULL).time, time, limit);
    }
    assert_in_range(possible, 3000, 7000);
}

TEST(an_equally_fast_target_is_caught_only_if_it_is_closing) {
    const char *const solvers[] = {"quadratic", "triangle", "earliest"};
    for (int i = 0; i < 21 * 21; i++) {
        const int column = i % 21, row = i / 21;
        const Vec2 r = vec(column - 10, row - 10), v = vec(3, 4);
        Example example;
        example_set(&example, r, v, 5);
        const bool possible = vec_dot(r, v) < 0 || vec_length(r) == 0;
        for (int k = 0; k < COUNT(solvers); k++)
            assert_int_equal(example_solve(&example, solvers[k], NULL).fires, possible);
    }
}

TEST(the_quadratic_survives_squares_that_underflow) {
    assert_near(quadratic_time(vec(300, 0), vec(0, 0), 1e-300), 3e302, 1e288);
    assert_near(quadratic_time(vec(4e-200, 0), vec(0, 3), 5), 1e-200, 1e-214);
    assert_true(isnan(quadratic_time(vec(300, 0), vec(0, 0), 5e-324)));
    assert_near(quadratic_time(vec(0, 0), vec(6, 0), 6), 0, 0);
}

// The first root in from..to that samples `step` apart can see, or NaN.
static double dense_root(Example *example, double from, double to, double step) {
    const bool above = example_bdif(example, from) > 0;
    for (int i = 1; from + i * step <= to; i++) {
        double high = from + i * step, low = high - step;
        if ((example_bdif(example, high) > 0) == above)
            continue;
        for (int k = 0; k < 40; k++) {
            const double middle = (low + high) / 2;
            *((example_bdif(example, middle) > 0) == above ? &low : &high) = middle;
        }
        return high;
    }
    return NAN;
}

TEST(earliest_agrees_with_a_dense_search_on_20000_scenes) {
    Random random = random_start(2, 0);
    int possible = 0, too_brief = 0, quick = 0;
    for (int i = 0; i < 20000; i++) {
        Example example;
        example_draw(&example, &random, (PathKind)(i % PATH_COUNT));
        example.settings.predict = PREDICT_PATH;
        example.settings.horizon = 250;
        example.settings.tolerance = 1e-9;
        const Solution solution = example_solve(&example, "earliest", NULL);
        double time = dense_root(&example, 0, 250, 0.25);
        if (solution.fires && !(time < solution.time + 0.01)) {
            // It may have found a dip that fell between two samples. If so, finer ones see it.
            too_brief++;
            time = dense_root(&example, 0, solution.time + 0.25, 0.0005);
        }
        assert_int_equal(solution.outcome, isnan(time) ? OUTCOME_UNREACHABLE : OUTCOME_SOLVED);
        check_time(solution.time, time, 250);
        check_time(example_truth(&example, 250), time, 250);
        possible += solution.fires;
        quick += solution.evaluations <= 8;
    }
    assert_in_range(possible, 10000, 18000);
    assert_true(too_brief < 40);
    assert_true(quick > 10000);
}

TEST(the_judge_finds_every_root_that_a_dense_search_does) {
    Random random = random_start(3, 0);
    int later = 0;
    for (int i = 0; i < 4500; i++) {
        Example example;
        example_draw(&example, &random, (PathKind)(i % PATH_COUNT));
        example.settings.predict = PREDICT_PATH;
        if (i >= 2700) {
            example.bullet.air.linear = random_between(&random, 0.001, 0.05);
            example.bullet.air.wind = random_vec(&random, 3);
        }
        const Problem problem = example_problem(&example, "earliest");
        double roots[256];
        const int count = judge_roots(&problem, 250, roots, COUNT(roots));
        // Each is a root, and there is none between them.
        for (int k = 0; k <= count; k++) {
            const double from = k > 0 ? roots[k - 1] + 1e-6 : 0,
                         to = k < count ? roots[k] - 1e-6 : 250;
            assert_true(from < to && isnan(dense_root(&example, from, to, 0.125)));
            if (k < count)
                assert_near(example_bdif(&example, roots[k]), 0, 1e-9);
        }
        later += count > 1;
    }
    assert_in_range(later, 200, 4500);
}

TEST(the_low_and_the_high_lob) {
    Example example;
    example_set(&example, vec(300, 0), vec(0, 0), 10);
    example.bullet.gravity = 0.2;
    const Problem problem = example_problem(&example, "earliest");
    double roots[4];
    // 300² + (t²/10)² = 100t²
    assert_int_equal(judge_roots(&problem, 1000, roots, 4), 2);
    assert_near(roots[0], sqrt(1000), 1e-12);
    assert_near(roots[1], sqrt(9000), 1e-12);
    assert_near(example_fly(&example, problem_aim(&problem, roots[1]), 1000).miss, 0, 1e-9);
    assert_int_equal(judge_roots(&problem, 1000, roots, 1), 1);
    assert_int_equal(judge_roots(&problem, 90, roots, 4), 1);
    assert_near(judge_between(&problem, 40, 1000).time, sqrt(9000), 1e-9);
    assert_true(isnan(judge_between(&problem, 40, 90).time));
}

TEST(a_graze_is_one_root_at_any_scale_and_heading) {
    for (int i = 0; i < 130; i++) {
        const double scale = pow(10, i % 13 - 8);
        const Vec2 x = vec_at_angle(i * 7), y = vec_perp(x);
        const Vec2 r = vec_along(vec_scale(x, 400 * scale), y, 300 * scale);
        Example example;
        example_set(&example, r, vec_scale(x, -10), 6);
        const Problem problem = example_problem(&example, "earliest");
        double roots[4];
        assert_int_equal(judge_roots(&problem, 1000 * scale, roots, 4), 1);
        assert_near(roots[0], 62.5 * scale, 1e-10 * scale);
        example.bullet.speed = 6 - 1e-10;
        assert_true(isnan(example_truth(&example, 1000 * scale)));
    }
}

TEST(a_target_on_the_muzzle_is_met_at_once) {
    Example example;
    example_set(&example, vec(0, 0), vec(6, 0), 6); // bdif is 0 for ever
    const Problem problem = example_problem(&example, "earliest");
    double roots[4];
    assert_near(judge_earliest(&problem, 1000), 0, 0);
    assert_int_equal(judge_roots(&problem, 1000, roots, 4), 1);
    assert_near(example_solve(&example, "triangle", NULL).time, 0, 0);
}

TEST(the_judge_reaches_a_claimed_time_however_late) {
    Random random = random_start(4, 0);
    for (int i = 0; i < 2000; i++) {
        // Barely faster than the target, so that the intercept is far off and bdif nearly flat.
        const Vec2 r = random_vec(&random, 500), v = random_vec(&random, 5);
        Example example;
        example_set(&example, r, v, vec_length(v) * (1 + pow(10, random_between(&random, -13, 0))));
        const double claimed = example_solve(&example, "quadratic", NULL).time;
        assert_near(example_truth(&example, claimed), claimed, 0.02 * claimed);
    }
    Example example;
    example_set(&example, vec(300, 0), vec(0, 0), 1e-300);
    assert_near(example_truth(&example, 1e305), 3e302, 1e289);
    // The ring of this circle comes within 300 − 2 × radius of the muzzle.
    example_set(&example, vec(300, 0), vec(0, 1), 1e-9);
    example.ship.path = PATH_CIRCLE;
    assert_near(example_truth(&example, 1e15), (300 - 360 / PI) * 1e9, 360);
}

TEST(under_drag_the_judge_passes_over_the_laps_that_are_out_of_reach) {
    // The ring comes within 185.4 of the muzzle. The reach is 200 (1 − exp(−kt)), and grows to
    // that after seven million laps of 360 frames.
    const double k = 1e-9, nearest = 300 - 360 / PI;
    Example example;
    example_set(&example, vec(300, 0), vec(0, 1), 200 * k);
    example.ship.path = PATH_CIRCLE;
    example.bullet.air.linear = k;
    assert_near(example_truth(&example, 1e15), -log(1 - nearest / 200) / k + 180, 181);
    // A reach of 180 never does.
    example.bullet.speed = 180 * k;
    example.settings.predict = PREDICT_PATH;
    const Problem problem = example_problem(&example, "earliest");
    const Ruling ruling = judge_between(&problem, 0, 1e15);
    assert_true(isnan(ruling.time));
    assert_near(ruling.clear_to, 1e15, 0);
}

TEST(a_far_origin_costs_the_judge_no_digits) {
    Example example;
    example_set(&example, vec(1e7 + 0x1p-18, 1e7), vec(0, 3), 5);
    example.shooter.position = vec(1e7, 1e7);
    example.ship.path = PATH_DODGE;
    assert_near(example_truth(&example, 1000), 0x1p-20, 1e-19);
}
