#include "base/random.h"
#include "sim/modes/ray.h"
#include "sim/modes/turret.h"
#include "tests/support/check.h"
#include "tests/support/world.h"

#define OPEN "turret.rings.0.gap=360 turret.rings.1.gap=360 turret.rings.2.gap=360 "

// A still target 300 px away.
static History *facing(double bearing, const char *settings, int last) {
    const Vec2 at = vec_scale(vec_at_angle(bearing), 300);
    return world_history(
        sentence("shooter.mode=turret target.vy=0 target.x=%.17g target.y=%.17g %s", at.x, at.y,
                 settings)
            .text,
        last);
}

TEST(the_published_rule_jitters_short_of_the_target) {
    History *history = facing(0, "turret.rule=published", 200);
    for (int n = 85; n <= 200; n++) {
        assert_near(history_frame(history, n)->angle, n % 2 ? -5 : -4, 0);
        assert_true(history_frame(history, n)->turret.locked);
    }
    assert_near(history_frame(history, 200)->turret.other, 0, 0);
    history_free(history);
}

TEST(the_published_rule_goes_the_long_way_round) {
    History *history = facing(100, "turret.rule=published turret.angle=80", 400);
    for (int n = 0; n <= 340; n++)
        assert_near(history_frame(history, n)->turret.wound, 80 - n, 0);
    assert_near(history_frame(history, 340)->angle, 100, 0);
    assert_near(history_frame(history, 20)->turret.other, 100, 1e-9);
    history_free(history);
}

TEST(the_published_rule_spins_for_ever_just_where_it_is_said_to) {
    for (int fix = 0; fix < 2; fix++)
        for (int i = 0; i < 360; i++) {
            const double bearing = i - 179.5;
            History *history =
                facing(bearing, label("turret.rule=published turret.wrap_fix=%d", fix).text, 800);
            const bool spins = fabs(history_frame(history, 800)->turret.wound -
                                    history_frame(history, 400)->turret.wound) == 400;
            assert_int_equal(spins, fix ? bearing > 90 && bearing < 95 : bearing > 95);
            assert_int_equal(spins, turret_spins(&history_rules(history)->turret, bearing));
            history_free(history);
        }
}

TEST(the_repaired_rule_takes_the_short_way_and_rests) {
    Random random = random_start(5, 0);
    for (int i = 0; i < 200; i++) {
        const double start = random_between(&random, -180, 180);
        const double way = random_between(&random, -179, 179);
        History *history =
            facing(start + way, label("turret.angle=%.17g turret.speed=2", start).text, 100);
        for (int n = 0; n <= 100; n++) {
            const Frame *frame = history_frame(history, n);
            const double turned = fmin(2.0 * n, fabs(way));
            assert_near(frame->turret.wound, start + copysign(turned, way), 1e-9);
            assert_int_equal(frame->turret.locked, fabs(way) - turned <= 5);
        }
        assert_near(history_frame(history, 100)->turret.turned, 0, 0);
        history_free(history);
    }
}

TEST(each_rule_knows_the_other_and_neither_jumps_when_the_target_wraps) {
#define WRAPPING "shooter.mode=turret arena.wrap=true target.vx=5 turret.speed=1.5 "
    History *one = world_history(WRAPPING "turret.rule=published", 900);
    History *two = world_history(WRAPPING "turret.rule=repaired", 900);
    int wraps = 0;
    for (int n = 1; n <= 900; n++) {
        const Frame *a = history_frame(one, n), *b = history_frame(two, n);
        wraps += vec_distance(a->target, a[-1].target) > 500;
        assert_near(angle_wrap(a->angle - a[-1].angle), 0, 1.5 + 1e-9);
        assert_near(angle_wrap(b->angle - b[-1].angle), 0, 1.5 + 1e-9);
        assert_near(a->turret.other, b->angle, 0);
        assert_near(b->turret.other_wound, a->turret.wound, 0);
    }
    assert_true(wraps >= 9);
    history_free(one);
    history_free(two);
}

TEST(it_fires_only_when_locked_and_clear_and_loaded) {
    // Locked from frame 85. The first ring's gap is over the barrel in frames 110 to 129.
    History *history = facing(0,
                              OPEN "turret.rings.0.gap=20 turret.rings.0.angle=-119.5 "
                                   "turret.rings.0.speed=1 turret.reload=8",
                              200);
    assert_int_equal(history_frame(history, 84)->action, ACTION_SEEK);
    assert_int_equal(history_frame(history, 85)->action, ACTION_BLOCKED);
    assert_near(vec_length(history_frame(history, 85)->turret.ray.end), 50, 1e-9);
    assert_int_equal(history_frame(history, 111)->action, ACTION_RELOAD);
    assert_int_equal(history_shot_count(history), 3);
    for (int i = 0; i < 3; i++)
        assert_near(history_round(history, i)->shot.fired, 110 + 8 * i, 0);
    history_free(history);
}

TEST(it_hits_a_crossing_target_only_when_it_leads) {
#define CROSSING "shooter.mode=turret solver.name=quadratic turret.speed=180 turret.reload=15 " OPEN
    History *plain = world_history(CROSSING, 60);
    History *leading = world_history(CROSSING "turret.lead=true", 60);
    assert_int_equal(history_shot_count(leading), 4);
    for (int i = 0; i < 4; i++) {
        assert_false(history_round(plain, i)->shot.hit);
        assert_near(history_round(leading, i)->shot.miss, 0, 1e-9);
    }
    history_free(plain);
    history_free(leading);
}

TEST(the_default_rings_open_on_every_bearing_within_six_seconds) {
    const Rules rules = rules_default();
    for (int angle = -179; angle <= 180; angle++) {
        int opened = 0;
        for (int n = 0; n <= 720; n++) {
            if (ray_cast(RAY_EXACT, rules.turret.rings, n, vec(0, 0), angle).ring < 0)
                opened = n;
            assert_true(n - opened < 360);
        }
    }
}

TEST(integer_rays_collapse_to_six_end_points) {
    const Ring open[RING_COUNT] = {{50, 360, 0, 0}, {75, 360, 0, 0}, {100, 360, 0, 0}};
    const Vec2 ends[] = {{300, 300}, {150, 300}, {300, 150}, {150, 150}, {450, 300}, {300, 450}};
    const int expected[] = {89, 90, 90, 89, 1, 1};
    int counts[COUNT(ends)] = {0};
    for (int angle = -179; angle <= 180; angle++) {
        const Ray ray = ray_cast(RAY_INTEGER, open, 0, vec(300, 300), angle);
        for (int i = 0; i < COUNT(ends); i++)
            counts[i] += vec_distance(ray.end, ends[i]) == 0;
    }
    assert_memory_equal(counts, expected, sizeof counts);
}

TEST(the_real_ray_agrees_with_the_exact_one) {
    Random random = random_start(6, 0);
    int clear = 0;
    for (int n = 0; n < 3000; n++) {
        Ring rings[RING_COUNT];
        for (int i = 0; i < RING_COUNT; i++)
            rings[(i + n) % RING_COUNT] =
                (Ring){50 * i + random_between(&random, 5, 50), random_between(&random, 0, 360),
                       random_between(&random, -180, 180), random_between(&random, -5, 5)};
        const double angle = random_between(&random, -180, 180);
        const Ray real = ray_cast(RAY_REAL, rings, n, vec(300, -70), angle);
        const Ray exact = ray_cast(RAY_EXACT, rings, n, vec(300, -70), angle);
        assert_int_equal(real.ring, exact.ring);
        assert_near(vec_distance(real.end, exact.end), 0, 1);
        clear += exact.ring < 0;
    }
    assert_near(clear / 3000.0, 1.0 / 8, 0.02); // each ring is half open on average
}
