// The paths against the second article's own update rules, and against their promises.
#include "tests/aim/examples.h"

static Ship leftward(PathKind kind, double y, double speed) {
    Ship ship = ship_default();
    ship.path = kind;
    ship.position = vec(650, y);
    ship.velocity = vec(-speed, 0);
    return ship;
}

static void start(Path *path, const Ship *ship) {
    path_start(path, ship, (Body){{0, 0}, {0, 0}}, 1);
}

static void check_place(Path *path, double t, double x, double y) {
    assert_near(path_at(path, t).position.x, x, 1e-9);
    assert_near(path_at(path, t).position.y, y, 1e-9);
}

TEST(a_line_accelerates_from_frame_0) {
    Ship ship = leftward(PATH_LINE, 0, 10);
    ship.acceleration = vec(0, 0.1);
    Path path;
    start(&path, &ship);
    check_place(&path, 71, -60, 252.05);
    check_place(&path, -10, 750, 0);
    assert_near(path_heading(&path, 100), 135, 1e-12);
    assert_near(path_turn_rate(&path, 0), -0.01, 1e-15);
}

TEST(an_arc_falls_short_of_the_parabola) {
    const Ship ship = leftward(PATH_ARC, 0, 10);
    Path path;
    start(&path, &ship);
    check_place(&path, 71, -60, 248.5);
    check_place(&path, 71.5, -65, 248.5 + 7.1 / 2);
    assert_near(path_heading(&path, 50), 160, 1e-12);
    assert_near(path_turn_rate(&path, 0), -atan(0.01), 1e-15);
}

TEST(a_sine_follows_the_recurrence) {
    Ship ship = leftward(PATH_SINE, 190, 7);
    ship.sine.offset = 40;
    Path path;
    start(&path, &ship);
    double y = 190, vy = sqrt(1 - 0.4 * 0.4) * 7;
    for (int frame = 0; frame < 500; frame++) {
        check_place(&path, frame, 650 - 7 * frame, y);
        assert_near(path_at(&path, frame).side, y - 150, 1e-9);
        assert_near(path_at(&path, frame).drift, vy, 1e-9);
        assert_near(sine_closed_form(&ship, frame).side, y - 150, 2);
        y += vy;
        vy -= (y - 150) * 49 / 10000;
    }
}

TEST(the_wavelength_is_two_pi_times_the_scale) {
    const Ship ship = leftward(PATH_SINE, 0, 5);
    Path path;
    start(&path, &ship);
    const double period = 2 * PI * 100 / 5;
    assert_near(sine_closed_form(&ship, period / 4).side, 100, 1e-9);
    assert_near(sine_closed_form(&ship, period).drift, 5, 1e-9);
    assert_near(path_at(&path, period / 4).side, 100, 0.1);
    assert_near(path_at(&path, period).side, 0, 0.1);
}

TEST(seven_in_24_of_the_articles_spawns_are_nan_and_fly_straight) {
    Random random = random_start(1, 0);
    int outside = 0;
    for (int i = 0; i < 240000; i++) {
        Ship ship = leftward(PATH_SINE, random_between(&random, 50, 250), 5);
        ship.sine.amplitude = random_between(&random, 50, 100);
        ship.sine.offset = ship.position.y - random_between(&random, 100, 200);
        if (!sine_is_nan_spawn(&ship))
            continue;
        outside++;
        Path path;
        start(&path, &ship);
        check_place(&path, 100, 150, ship.position.y);
        assert_near(sine_closed_form(&ship, 100).side, ship.sine.offset, 0);
    }
    assert_near(outside, 70000, 1000);
}

TEST(an_unstable_sine_stays_finite) {
    Ship ship = leftward(PATH_SINE, 0, 199);
    assert_false(sine_is_unstable(&ship));
    ship.velocity.x = -250;
    assert_true(sine_is_unstable(&ship));
    Path path;
    start(&path, &ship);
    assert_true(fabs(path_at(&path, 10).side) > 1e6);
    assert_true(fabs(path_at(&path, 1e5).side) < SINE_RUNAWAY);
    assert_near(path_at(&path, 1e5).drift, 0, 0);
}

static double overshoot(double divisor) {
    Ship ship = leftward(PATH_HOMING, -100, 5);
    ship.homing.divisor = divisor;
    Path path;
    start(&path, &ship);
    double most = -100;
    for (int frame = 0; frame <= 130; frame++)
        most = fmax(most, path_at(&path, frame).position.y);
    return most;
}

TEST(a_homing_ship_overshoots_by_its_divisor) {
    assert_near(overshoot(1), 20, 0);
    assert_near(overshoot(2), 15, 0);
    assert_near(overshoot(5), 0, 0);
    assert_true(overshoot(50) < -5);
}

TEST(a_homing_ship_chases_a_moving_shooter_until_it_has_passed) {
    const Ship ship = leftward(PATH_HOMING, 80, 9);
    Path path;
    path_start(&path, &ship, (Body){{100, 300}, {1, 2}}, 1);
    double y = 80, vy = 0;
    for (int frame = 1; frame < 120; frame++) {
        y += vy;
        const double want = (300 + 2 * frame - y) / 2;
        if (650 - 9 * frame < 100 + frame)
            vy = vy > 0.5 ? vy - 0.5 : vy < -0.5 ? vy + 0.5 : 0;
        else if (vy < want && vy < 5)
            vy += 0.5;
        else if (vy > want && vy > -5)
            vy -= 0.5;
        check_place(&path, frame, 650 - 9 * frame, y);
    }
    assert_near(path_at(&path, 120).drift, 0, 0);
    assert_near(path_at(&path, 0).wanted, 110, 0);
}

TEST(a_zigzag_flips_each_half_period) {
    Ship ship = leftward(PATH_ZIGZAG, 0, 5);
    Path path;
    start(&path, &ship);
    check_place(&path, 15, 575, 50);
    check_place(&path, 37.5, 462.5, -25);
    check_place(&path, 45, 425, -50);
    check_place(&path, 6000, 650 - 30000, 0);
    assert_near(path_at(&path, 15).drift, -10.0 / 3, 1e-12);
    // A corner between two frames is cut off.
    ship.zigzag.period = 10;
    start(&path, &ship);
    check_place(&path, 2.5, 637.5, 40);
}

TEST(a_circle_closes) {
    Ship ship = ship_default();
    ship.path = PATH_CIRCLE;
    Path path;
    start(&path, &ship);
    const double radius = 3 * 180 / PI;
    check_place(&path, 90, 300 - radius, radius);
    check_place(&path, 360, 300, 0);
    assert_near(path_heading(&path, 45), 135, 1e-9);
    ship.circle.turn = 0;
    start(&path, &ship);
    check_place(&path, 10, 300, 30);
}

TEST(a_dodge_keeps_its_speed_and_follows_its_seed) {
    const Ship ship = leftward(PATH_DODGE, 0, 5);
    Path path, other;
    start(&path, &ship);
    int swerves = 0;
    for (int frame = 0; frame < 30000; frame++) {
        const PathState now = path_at(&path, frame), next = path_at(&path, frame + 1);
        assert_near(vec_distance(now.position, next.position), 5, 1e-9);
        const double turn = path_heading(&path, frame + 1) - path_heading(&path, frame);
        assert_near(angle_wrap(turn), 0, ship.dodge.turn);
        swerves += turn != 0;
    }
    assert_near(swerves, 30000 / ship.dodge.interval, 50);
    path_start(&other, &ship, path.chased, 2);
    assert_true(vec_distance(path_at(&path, 500).position, path_at(&other, 500).position) > 1);
}

TEST(a_drawing_is_followed_at_the_set_speed) {
    const Vec2 points[] = {{0, 0}, {30, 40}, {30, 40}, {30, 140}};
    Ship ship = leftward(PATH_DRAWN, 0, 5);
    ship.points = (Points){points, COUNT(points)};
    Path path;
    start(&path, &ship);
    check_place(&path, 5, 665, 20);
    check_place(&path, 20, 680, 90);
    check_place(&path, 1e15, 680, 140);
    assert_near(path_heading(&path, 99), 90, 0);
    check_place(&path, -5, 635, -20);
}

TEST(a_recording_is_played_and_its_last_velocity_holds) {
    const Vec2 input[] = {{1, 0}, {0, 2}, {-3, 0}};
    Ship ship = leftward(PATH_PLAYED, 0, 0);
    ship.input = (Points){input, COUNT(input)};
    Path path;
    start(&path, &ship);
    check_place(&path, 1.5, 651, 1);
    check_place(&path, 12, 621, 2);
    assert_near(path_turn_rate(&path, 0), 0, 0);
    assert_near(path_turn_rate(&path, 1), PI / 2, 1e-15);
}

TEST(with_no_velocity_a_ship_stays_put) {
    for (PathKind kind = 0; kind < PATH_COUNT; kind++) {
        Ship ship = leftward(kind, 70, 0);
        ship.sine.offset = 30;
        Path path;
        start(&path, &ship);
        check_place(&path, 1234.5, 650, 70);
    }
}

TEST(answers_do_not_depend_on_the_order_of_the_questions) {
    Random random = random_start(2, 0);
    for (PathKind kind = 0; kind < PATH_COUNT; kind++) {
        Example example;
        example_draw(&example, &random, kind);
        example_problem(&example, "direct");
        for (int i = 0; i < 60; i++) {
            const double t = pow(10, random_between(&random, -1, 5.6));
            Path fresh;
            path_start(&fresh, &example.ship, example.shooter, example.seed);
            const PathState expected = path_at(&fresh, t), actual = path_at(&example.path, t);
            assert_memory_equal(&actual, &expected, offsetof(PathState, line) + sizeof(int));
        }
    }
}

TEST(motion_is_continuous_and_keeps_its_promises) {
    Random random = random_start(3, 0);
    for (int i = 0; i < 9000; i++) {
        Example example;
        example_draw(&example, &random, (PathKind)(i % PATH_COUNT));
        example_problem(&example, "direct");
        Path *path = &example.path;
        const double t = random_between(&random, -5, 200), span = random_between(&random, 0, 40);
        const Motion now = path_motion(path, t), later = path_motion(path, t + span);
        const double top = path_top_speed(path, t, t + span) * (1 + 1e-9);
        assert_true(vec_length(now.velocity) <= top && vec_length(later.velocity) <= top);
        assert_true(vec_distance(now.moved, later.moved) <= top * span + 1e-9);
        assert_true(now.left > 0);
        const double h = fmin(now.left, span);
        const Vec2 coasted = vec_along(now.moved, now.velocity, h);
        const double bend =
            vec_length(now.acceleration) + fabs(now.turn) * vec_length(now.velocity);
        assert_near(vec_distance(path_motion(path, t + h).moved, coasted), 0,
                    bend * h * h / 2 + 1e-9);
    }
}

TEST(any_time_at_all_gives_a_finite_place) {
    const double times[] = {-1.7e308, -1e15, PATH_LAST_FRAME, 1e15, 1e100, 1e300, 1.79e308};
    Random random = random_start(4, 0);
    for (int i = 0; i < 5 * PATH_COUNT; i++) {
        Example example;
        example_draw(&example, &random, (PathKind)(i % PATH_COUNT));
        example.ship.dodge.interval = 1;
        example_problem(&example, "direct");
        for (int k = 0; k < COUNT(times); k++) {
            const PathState at = path_at(&example.path, times[k]);
            assert_true(vec_finite(at.position) && vec_finite(at.velocity));
            assert_true(
                isfinite(path_heading(&example.path, times[k]) + at.side + at.drift + at.wanted));
        }
    }
}
