#include "base/utf8.h"
#include "scene/preset.h"
#include "study/words/world.h"
#include "tests/support/check.h"
#include "tests/support/world.h"

#include <string.h>

static Scene preset(const char *name) {
    Scene scene;
    Error error;
    if (!preset_load(name, &scene, &error))
        fail_msg("%s", error.message);
    return scene;
}

static void assert_short(const char *text) {
    int letters = 0;
    for (const char *at = text; *at; at += utf8_decode(at).size)
        letters++;
    if (letters > 165)
        fail_msg("too long: %s", text);
}

static int frames_with(const History *history, const char *name) {
    int count = 0;
    for (int n = 0; n <= history_last(history); n++) {
        const Fault fault = explain_world_fault(history, n);
        count += fault.kind && strcmp(fault.kind->name, name) == 0;
    }
    return count;
}

TEST(each_fault_is_named_and_its_repair_removes_it) {
    const struct {
        const char *preset, *fault, *words;
        int frame;
    } cases[] = {
        {"turret-jitter", "jitter", "shakes by 1°", 100},
        {"turret-long-way", "long way round", "only 20° to turn", 10},
        {"turret-long-way", "long way round", "330° still to go", 10},
        {"turret-spin", "endless spin", "stop the barrel at −182.5°", 0},
        {"turret-quadrant", "endless spin", "at 228.1°", 0},
        {"turret-integer", "integer ray", "runs at −90°, not −80°", 5},
        {"burst-late", "stale plan", "left 1 frame later than planned", 61},
        {"burst-late", "stale plan", "missed by 3 px", 61},
        {"play-direct", "no lead", "Shot 1 ", 40},
    };
    History *history = history_new();
    for (int i = 0; i < COUNT(cases); i++) {
        Scene scene = preset(cases[i].preset);
        history_update(history, &scene, 400, NULL);
        const Fault fault = explain_world_fault(history, cases[i].frame);
        assert_non_null(fault.kind);
        assert_string_equal(fault_name(&fault), cases[i].fault);
        assert_contains(fault.why.text, cases[i].words);
        Error error;
        assert_true(scene_set(&scene, fault.repair_key, fault.repair_value, &error));
        history_update(history, &scene, 400, NULL);
        assert_int_equal(frames_with(history, cases[i].fault), 0);
        scene_release(&scene);
    }
    history_free(history);
}

TEST(a_stale_plan_offers_a_shorter_burst_only_where_that_helps) {
    History *history = history_new();
    Scene scene = preset("burst-stop");
    history_update(history, &scene, 60, NULL);
    assert_string_equal(explain_world_fault(history, 60).kind->name, "stale plan");
    assert_null(explain_world_fault(history, 60).repair_key);

    // The first shot arrives in frame 60, and the target stops in frame 70.
    const Vec2 stop = {0, 210};
    Error error;
    assert_true(scene_set_points(&scene, "target.points", (Points){&stop, 1}, &error));
    scene.rules.burst.interval = 30;
    history_update(history, &scene, 110, NULL);
    assert_null(explain_world_fault(history, 62).kind);
    assert_string_equal(explain_world_fault(history, 110).repair_key, "burst.shots");
    scene_release(&scene);
    history_free(history);
}

TEST(a_still_shows_what_its_preset_is_about) {
    const char *const cases[][2] = {
        {"turret-jitter", "jitter"},     {"turret-long-way", "long way round"},
        {"turret-spin", "endless spin"}, {"turret-integer", "integer ray"},
        {"burst-stop", "stale plan"},    {"burst-late", "stale plan"}};
    History *history = history_new();
    for (int i = 0; i < COUNT(cases); i++) {
        Scene scene = preset(cases[i][0]);
        history_update(history, &scene, history_suggested_frames(&scene.rules), NULL);
        const int still = history_telling_frame(history);
        const Fault fault = explain_world_fault(history, still);
        assert_string_equal(fault_name(&fault), cases[i][1]);
        assert_string_equal(explain_world(history, still).text, fault.why.text);
        scene_release(&scene);
    }
    Scene wave = preset("wave");
    history_update(history, &wave, history_suggested_frames(&wave.rules), NULL);
    Fleet *fleet = fleet_new(&wave.rules);
    const int still = history_telling_frame(history);
    int in_sight = 0;
    for (int i = 1; i < fleet_count(fleet); i++)
        in_sight += still >= fleet_appears(fleet, i) && fleet_at(fleet, i, still).position.x > 0;
    assert_true(in_sight >= 3);
    fleet_free(fleet);
    scene_release(&wave);
    history_free(history);
}

TEST(a_turret_with_no_rings_fires_as_soon_as_it_is_lined_up) {
    // From −90° at 1° a frame, it is within 5° of the target in frame 85.
    History *turret = world_history(
        "shooter.mode=turret target.vy=0 turret.ringed=false turret.ray=integer", 120);
    assert_int_equal(history_round(turret, 0)->due, 85);
    for (int n = 0; n <= 120; n++) {
        assert_null(strstr(explain_world(turret, n).text, "ring"));
        assert_null(explain_world_fault(turret, n).kind);
    }
    history_free(turret);
}

TEST(sentences_carry_the_live_numbers) {
    History *bot = world_history("shooter.mode=burst solver.name=quadratic burst.angle=0 "
                                 "target.y=-6",
                                 9);
    assert_contains(explain_world(bot, 0).text, "(300, −6)");
    assert_contains(explain_world(bot, 1.9).text, "moving at 3 px/frame");
    assert_contains(explain_world(bot, 2).text, "1 of 3 planned shots");
    History *turret = world_history("shooter.mode=turret target.vy=0", 30);
    assert_contains(explain_world(turret, 30).text, "points 60° away from the target");
    History *gun = world_history("shooter.reload=100 solver.name=quadratic", 99);
    assert_string_equal(explain_world(gun, 99).text,
                        "The latest shot was aimed 30° ahead of the target. "
                        "Shot 1 hit: it was aimed at where the target would be.");
    History *still = world_history("shooter.reload=100 solver.name=quadratic target.vy=0", 99);
    assert_contains(explain_world(still, 99).text,
                    "Shot 1 hit: the target did not move out of its way in time.");
    History *known = world_history(
        "shooter.reload=100 solver.name=earliest solver.predict=path target.vy=0", 99);
    assert_contains(explain_world(known, 99).text, "the method knows the target’s path");
    history_free(known);
    history_free(still);
    history_free(bot);
    history_free(turret);
    history_free(gun);
}

TEST(a_failed_spawn_is_explained_and_repaired) {
    Scene scene = preset("wave-nan");
    Fleet *fleet = fleet_new(&scene.rules);
    assert_contains(explain_world_ship(terms_default(), fleet, 0, 0).text,
                    "90 px from its centre line, but its wave swings only 60");
    assert_contains(explain_world_wave(terms_default(), fleet, 60).text, "outside the wave");
    Fault fault = {0};
    for (int i = 1; i < fleet_count(fleet) && !fault.kind; i++)
        fault = explain_world_ship_fault(terms_default(), fleet, i);
    assert_non_null(fault.kind);
    fleet_free(fleet);

    Error error;
    assert_true(scene_set(&scene, fault.repair_key, fault.repair_value, &error));
    fleet = fleet_new(&scene.rules);
    for (int i = 1; i < fleet_count(fleet); i++)
        assert_null(explain_world_ship_fault(terms_default(), fleet, i).kind);
    fleet_free(fleet);
    scene_release(&scene);
}

TEST(every_frame_of_every_preset_has_a_short_sentence) {
    History *history = history_new();
    for (int i = 0; i < preset_count(); i++) {
        Scene scene = preset(preset_at(i)->name.text);
        Fleet *fleet = fleet_new(&scene.rules);
        const int last = min_int(history_suggested_frames(&scene.rules), 600);
        assert_true(history_update(history, &scene, last, NULL));
        for (int n = 0; n <= last; n++) {
            assert_contains(explain_world(history, n).text, ".");
            assert_short(explain_world(history, n).text);
            assert_short(explain_world_fault(history, n).why.text);
            assert_short(explain_world_wave(terms_default(), fleet, n).text);
            assert_short(
                explain_world_ship(terms_default(), fleet, n % fleet_count(fleet), n).text);
        }
        fleet_free(fleet);
        scene_release(&scene);
    }
    history_free(history);
}
