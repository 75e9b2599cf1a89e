#include "tests/aim/examples.h"

static Shot fly(Example *example, Vec2 velocity, double duration) {
    example_problem(example, "direct");
    return example_fly(example, velocity, duration);
}

TEST(a_fast_bullet_does_not_tunnel) {
    Example example;
    example_set(&example, vec(105, 6), vec(0, 0), 600);
    const Shot shot = fly(&example, vec(600, 0), 1000);
    assert_true(shot.hit);
    assert_near(shot.contact, 97.0 / 600, 1e-14);
    assert_near(shot.closest, 0.175, 1e-14);
    assert_near(shot.miss, 6, 1e-12);
}

TEST(a_miss_is_measured_within_the_duration) {
    Example example;
    example_set(&example, vec(100, 0), vec(0, 0), 5);
    Shot shot = fly(&example, vec(5, 0), 10);
    assert_true(!shot.hit && isnan(shot.contact) && shot.closest == 10 && shot.miss == 50);
    shot = fly(&example, vec(-5, 0), 1000);
    assert_true(shot.closest == 0 && shot.miss == 100);
    shot = fly(&example, vec(5, 0), 0);
    assert_true(shot.closest == 0 && shot.miss == 100);
}

TEST(times_are_on_the_paths_clock) {
    Example example;
    example_set(&example, vec(100, -40), vec(0, 2), 5);
    example.now = 20;
    const Shot shot = fly(&example, vec(5, 2), 100);
    assert_near(shot.contact, 38, 1e-12);
    assert_near(shot.closest, 40, 1e-12);
    assert_near(vec_distance(shot_position(&shot, 40), vec(100, 40)), 0, 0);
    example.ship.position = vec(3, -40);
    assert_near(fly(&example, vec(-5, 0), 100).contact, 20, 0);
}

TEST(a_lob_touches_on_the_way_up_and_is_nearest_on_the_way_down) {
    Example example;
    example_set(&example, vec(8, -75), vec(0, 0), 20);
    example.bullet.gravity = 2;
    // At height 75 in frames 5 and 15.
    const Shot shot = fly(&example, vec(8.0 / 15, -20), 1e300);
    assert_near(shot.closest, 15, 1e-9);
    assert_near(shot.miss, 0, 1e-9);
    assert_true(shot.contact < 5);
    assert_near(vec_distance(shot_position(&shot, shot.contact), vec(8, -75)), 10, 1e-9);
}

static double apart(Example *example, const Shot *shot, double time) {
    const Vec2 moved = path_motion(&example->path, time).moved;
    return vec_distance(shot_position(shot, time), vec_add(example->ship.position, moved));
}

TEST(no_sample_is_nearer_or_touches_sooner_on_any_path) {
    Random random = random_start(1, 0);
    int hits = 0;
    for (int i = 0; i < 4500; i++) {
        Example example;
        example_draw(&example, &random, (PathKind)(i % PATH_COUNT));
        example.settings.predict = (Predict)random_below(&random, 3);
        const Problem problem = example_problem(&example, "direct");
        const Vec2 aim = problem_aim(&problem, random_between(&random, 10, 80));
        example.ship.radius = random_between(&random, 1, 60);
        const Shot shot = fly(&example, aim, 200);
        assert_near(apart(&example, &shot, shot.closest), shot.miss, 1e-9);
        assert_int_equal(shot.hit, shot.miss <= example.ship.radius);
        if (shot.contact > example.now)
            assert_near(apart(&example, &shot, shot.contact), example.ship.radius, 1e-8);
        for (int k = 0; k <= 1600; k++) {
            const double time = example.now + k / 8.0, distance = apart(&example, &shot, time);
            assert_true(distance >= shot.miss - 1e-9);
            assert_true(distance > example.ship.radius || time >= shot.contact - 1e-9);
        }
        hits += shot.hit;
    }
    assert_in_range(hits, 500, 4000);
}

TEST(a_huge_duration_loses_nothing) {
    Random random = random_start(2, 0);
    for (int i = 0; i < 10 * PATH_COUNT; i++) {
        Example example;
        example_draw(&example, &random, (PathKind)(i % PATH_COUNT));
        const Vec2 velocity = random_vec(&random, 10);
        assert_true(fly(&example, velocity, 1e300).miss <=
                    fly(&example, velocity, 300).miss + 1e-9);
    }
    Example example;
    example_set(&example, vec(300, 0), vec(0, 0), 1e-300);
    const Shot shot = fly(&example, vec(1e-300, 0), 3e302);
    assert_near(shot.contact, 2.9e302, 1e290);
}

TEST(a_bullet_at_the_centre_of_a_circle_misses_by_its_radius) {
    Example example;
    example_set(&example, vec(180 / PI, 0), vec(0, 1), 1e-300);
    example.ship.path = PATH_CIRCLE;
    assert_near(fly(&example, vec(1e-300, 0), 1e15).miss, 180 / PI, 1e-9);
    // Creeping outwards, it is touched within a lap of coming in range of the ring.
    const Shot shot = fly(&example, vec(1e-4, 0), 1e15);
    assert_near(shot.contact, (180 / PI - 10) * 1e4 + 180, 180);
    assert_near(shot.miss, 0, 180 * 1e-4);
}
