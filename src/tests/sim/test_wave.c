#include "sim/fleet.h"
#include "sim/wave.h"
#include "study/paths/sideways.h"
#include "tests/support/check.h"
#include "tests/support/world.h"

enum { SAMPLES = 120000 };

static void assert_within(double value, double low, double high) {
    assert_near(value, (low + high) / 2, (high - low) / 2 + 1e-9);
}

TEST(ships_come_from_the_published_ranges_with_equal_odds) {
    int kinds[PATH_COUNT] = {0};
    for (int i = 0; i < SAMPLES; i++) {
        const Ship ship = wave_ship((uint32_t)(i / MAX_WAVE), i % MAX_WAVE, true);
        kinds[ship.path]++;
        assert_near(ship.position.x, 650, 0);
        assert_within(ship.velocity.x, -10, -5);
        assert_near(ship.velocity.y, 0, 0);
        if (ship.path != PATH_SINE) {
            assert_within(ship.position.y, 50, 250);
            continue;
        }
        assert_within(ship.sine.amplitude, 50, 100);
        assert_within(ship.sine.scale, 75, 125);
        assert_within(ship.position.y - ship.sine.offset, 100, 200);
        assert_false(sine_is_nan_spawn(&ship));
    }
    const PathKind three[] = {PATH_ARC, PATH_SINE, PATH_HOMING};
    for (int i = 0; i < COUNT(three); i++)
        assert_near((double)kinds[three[i]] / SAMPLES, 1.0 / 3, 0.005);
}

// The wave is 150 px high on average, and 25/6 px of it sticks out at each end of the 200 px
// that ships start in. So (150 − 25/3) / 200 = 17/24 of them start on it.
TEST(seven_sinusoids_in_24_start_off_their_wave) {
    int sinusoids = 0, failed = 0;
    for (int i = 0; i < SAMPLES; i++) {
        const Ship ship = wave_ship((uint32_t)i, 0, false),
                   mended = wave_ship((uint32_t)i, 0, true);
        sinusoids += ship.path == PATH_SINE;
        failed += sine_is_nan_spawn(&ship);
        assert_int_equal(ship.path, mended.path);
        assert_near(ship.velocity.x, mended.velocity.x, 0);
        assert_true(ship.path == PATH_SINE || ship.position.y == mended.position.y);
    }
    assert_near((double)failed / sinusoids, 7.0 / 24, 0.007);
}

TEST(ships_enter_in_turn_and_a_failed_spawn_flies_straight) {
    const Scene scene = world_scene("wave.count=64 wave.interval=20 wave.repaired=false "
                                    "enemies.0.x=7");
    Fleet *fleet = fleet_new(&scene.rules);
    assert_int_equal(fleet_count(fleet), 66);
    assert_false(fleet_in_wave(fleet, 1));
    assert_true(fleet_present(fleet, 1, 1e5));
    int failed = 0;
    for (int i = 2; i < 66; i++) {
        const Ship *ship = fleet_ship(fleet, i);
        const double appears = 20.0 * (i - 2);
        assert_near(fleet_appears(fleet, i), appears, 0);
        assert_false(fleet_present(fleet, i, appears - 1));
        assert_near(fleet_at(fleet, i, 0).position.x, 650, 0);
        assert_near(fleet_at(fleet, i, fleet_leaves(fleet, i)).position.x, -50, 1e-9);
        if (sine_is_nan_spawn(ship)) {
            failed++;
            assert_near(fleet_at(fleet, i, appears + 50).position.y, ship->position.y, 1e-9);
        }
    }
    assert_true(failed > 0);
    fleet_free(fleet);
}

TEST(a_ship_that_leaves_by_one_edge_enters_by_the_other) {
    const Scene scene = world_scene("arena.wrap=true target.vx=4 target.vy=-10");
    Fleet *fleet = fleet_new(&scene.rules);
    const Vec2 at = fleet_at(fleet, 0, 40).position; // (460, −400) on the open plane
    assert_near(at.x, -340, 1e-9);
    assert_near(at.y, 200, 1e-9);
    assert_near(fleet_unwrapped(fleet, 0, 40).position.x, 460, 1e-9);
    fleet_free(fleet);
}

TEST(the_plots_set_each_rule_beside_what_it_stands_for) {
    const Scene scene = world_scene("target.path=arc target.vx=-10 target.vy=0 "
                                    "enemies.0.path=sine enemies.0.vx=-5 enemies.0.vy=0 "
                                    "enemies.0.sine.offset=50 "
                                    "enemies.1.path=homing enemies.1.y=-100 enemies.1.vx=-1 "
                                    "enemies.1.vy=0");
    Fleet *fleet = fleet_new(&scene.rules);
    const Sideways arc = history_sideways(fleet, 0, 71);
    assert_near(arc.position, 248.5, 1e-9);
    assert_near(arc.exact_position, 252.05, 1e-9);

    const Sideways sine = history_sideways(fleet, 1, 20); // a radian on from 30°
    assert_near(sine.exact_position, 100 * sin(PI / 6 + 1), 1e-9);
    assert_near(sine.exact_speed, 5 * cos(PI / 6 + 1), 1e-9);
    assert_near(sine.position, sine.exact_position, 2);
    const SineGuide guide = history_sine_guide(fleet_ship(fleet, 1));
    assert_near(guide.wavelength, 628.3185, 1e-4);
    assert_near(guide.centre.y, -50, 1e-9);
    assert_near(guide.crest.x, 300 - 100 * PI / 3, 1e-9);
    assert_near(guide.crest.y, 50, 1e-9);

    const Sideways homing = history_sideways(fleet, 2, 4); // moved 0 + 0.5 + 1 + 1.5
    assert_near(homing.position, 3, 1e-9);
    assert_near(homing.speed, 2, 1e-9);
    assert_near(homing.wanted_speed, 48.5, 1e-9);
    fleet_free(fleet);
}

TEST(a_homing_ship_overshoots_less_with_a_larger_divisor) {
    const double divisors[] = {1, 2, 5}, overshoots[] = {20, 15, 0};
    for (int i = 0; i < COUNT(divisors); i++) {
        Scene scene = world_scene("target.path=homing target.x=650 target.y=-100 target.vx=-5 "
                                  "target.vy=0");
        scene.rules.target.homing.divisor = divisors[i];
        Fleet *fleet = fleet_new(&scene.rules);
        double furthest = 0;
        for (int frame = 0; frame < 130; frame++)
            furthest = fmax(furthest, history_sideways(fleet, 0, frame).position);
        assert_near(furthest - 100, overshoots[i], 1e-9);
        fleet_free(fleet);
    }
}
