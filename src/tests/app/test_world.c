// The wave, the burst bot, the turret and live play, used through real events.
#include "tests/support/scenes.h"
#include "tests/support/user.h"

static void go_to_frame(User *user, int frame) {
    user_press(user, "Home");
    for (int i = 0; i < frame / 10; i++)
        user_press(user, "Shift+Right");
    for (int i = 0; i < frame % 10; i++)
        user_press(user, "Right");
}

TEST(the_sinusoid_is_shaped_by_its_handles) {
    User user = user_start("wave-sine", 1600, 900, NULL);
    const Ship *ship = &user_scene(&user)->rules.target;
    const double zoom =
        (user_find(&user, "handle.target").x - user_find(&user, "handle.shooter").x) / 700;
    // It flies left, so its sideways direction is down.
    user_drag(&user, "handle.sine.amplitude", vec(0, 30));
    assert_near(ship->sine.amplitude, 100 + 30 / zoom, 2);
    user_drag(&user, "handle.sine.wavelength", vec(60, 0));
    assert_near(2 * PI * ship->sine.scale, 200 * PI - 60 / zoom, 2);
    user_drag(&user, "handle.sine.centre", vec(0, 20));
    assert_near(ship->sine.offset, -20 / zoom, 2);
    assert_sees(&user, "perfect wave");
    user_end(&user);
}

TEST(the_failed_spawn_is_explained_and_repaired) {
    User user = user_start("wave-nan", 1600, 900, NULL);
    const Ship *ship = &user_scene(&user)->rules.target;
    assert_sees(&user, "its rule finds no sideways speed");
    user_click(&user, "repair");
    assert_true(fabs(ship->sine.offset) <= ship->sine.amplitude);
    assert_false(user_has(&user, "repair"));
    user_end(&user);
}

TEST(a_ship_of_the_wave_is_plotted_and_can_become_the_target) {
    User user = user_start("wave", 1600, 900, NULL);
    go_to_frame(&user, 44);
    user_click(&user, "ship.1");
    assert_sees(&user, "How the selected ship moves");
    assert_sees(&user, "sideways speed");
    user_click(&user, "settings.all");
    user_click(&user, "wave.target");
    const Ship *target = &user_scene(&user)->rules.target;
    assert_true(target->velocity.x <= -5 && target->velocity.x >= -10);
    assert_int_equal(user_scene(&user)->rules.enemy_count, 0);
    user_end(&user);
}

TEST(a_path_is_drawn_with_one_stroke) {
    User user = user_start("opening", 1600, 900, NULL);
    user_click(&user, "target.path.drawn");
    assert_sees(&user, "Drag across the arena");
    const Ship *target = &user_scene(&user)->rules.target;
    user_drag(&user, "arena", vec(-80, 0));
    assert_int_equal(target->points.count, 5);
    assert_true(target->points.at[4].x < target->points.at[0].x);
    // With a path in place, a drag beside it pans.
    const Vec2 beside = vec_add(user_find(&user, "arena"), vec(0, -60));
    user_move(&user, beside);
    user_button(&user, true);
    user_move(&user, vec_add(beside, vec(-20, 0)));
    user_button(&user, false);
    assert_int_equal(target->points.count, 5);
    user_press(&user, "Ctrl+Z");
    assert_int_equal(target->points.count, 0);
    user_end(&user);
}

TEST(the_bot_shows_its_sightings_and_plan_before_it_fires) {
    const Scene scene = scenes_with("shooter.mode=burst burst.angle=0 solver.name=quadratic");
    User user = user_start_with(&scene, 1600, 900, NULL);
    user_fill(&user, "field.burst.shots", "5");
    user_fill(&user, "field.burst.interval", "4");
    go_to_frame(&user, 1);
    assert_sees(&user, "second look");
    assert_sees(&user, "5 planned aims");
    // Shots leave at frames 2, 6, 10, 14 and 18.
    go_to_frame(&user, 7);
    assert_sees(&user, "3 planned aims");
    assert_sees(&user, "2 of 5 fired");
    user_fill(&user, "field.burst.shots", "0");
    assert_sees(&user, "Shots: 0 is out of range");
    user_end(&user);
}

TEST(the_experiment_runs_in_slices_and_names_a_winner) {
    const Scene scene = scenes_with(
        "shooter.mode=burst target.path=dodge solver.name=quadratic burst.interval=5 view.step=0");
    User user = user_start_with(&scene, 1280, 720, NULL);
    user_click(&user, "view.plot.experiment");
    assert_sees(&user, "Breeding bots while");
    studies_finish(user.app->editor.studies);
    user_move(&user, vec(1, 1));
    assert_sees(&user, "In the end, bursts of");
    assert_sees(&user, "It gains 1 for a hit");
    user_wait(&user, 1);
    assert_int_equal(user_wait(&user, 1), 0);
    user_end(&user);
}

TEST(one_burst_tells_its_story) {
    User user = user_start("burst-three", 1600, 900, NULL);
    user_press(&user, "End");
    // 57.7, 59.1 and 60.4 frames after frame 2.
    assert_sees(&user, "hit at 59.7");
    assert_sees(&user, "hit at 61.1");
    assert_sees(&user, "hit at 62.4");
    user_end(&user);
    user = user_start("burst-stop", 1600, 900, NULL);
    user_press(&user, "End");
    assert_sees(&user, "0 of 3 shots hit");
    user_press(&user, "Enter");
    assert_sees(&user, " 2 of ");
    user_end(&user);
}

TEST(the_long_way_round_is_named_all_the_way) {
    User user = user_start("turret-long-way", 1600, 900, NULL);
    for (int frame = 20; frame < 340; frame += 100) {
        go_to_frame(&user, frame);
        assert_sees(&user, "Turning the long way");
    }
    user_end(&user);
}

TEST(the_turret_switches_rule_on_the_same_scene) {
    User user = user_start("turret-jitter", 1600, 900, NULL);
    go_to_frame(&user, 150);
    assert_sees(&user, "The barrel never stops");
    const double angle = history_frame(app_stage(user.app).history, 150)->angle;
    assert_true(angle == -4 || angle == -5);
    user_click(&user, "turret.rule.repaired");
    assert_sees(&user, " 150 of ");
    assert_near(history_frame(app_stage(user.app).history, 150)->angle, 0, 1e-9);
    assert_false(user_has(&user, "repair"));
    user_click(&user, "turret.ray.integer");
    assert_int_equal(user_scene(&user)->rules.turret.ray, RAY_INTEGER);
    user_click(&user, "settings.all");
    user_click(&user, "more.ring.1");
    user_fill(&user, "field.turret.rings.1.gap", "400");
    assert_sees(&user, "Opening: 400 is out of range");
    user_end(&user);
}

static void play_at(User *user, int rate, double seconds) {
    const double start = user->now;
    for (int i = 1; i <= lround(seconds * rate); i++) {
        user->now = start + (double)i / rate;
        app_frame(user->app, user->now);
    }
}

TEST(live_play_records_the_same_run_at_any_display_rate) {
    const int rates[] = {30, 60, 144};
    for (int i = 0; i < COUNT(rates); i++) {
        User user = user_start("play-direct", 1280, 720, NULL);
        user_press(&user, "L");
        user_hold(&user, "Down", true);
        play_at(&user, rates[i], 2);
        user_hold(&user, "Down", false);
        user_hold(&user, "Left", true);
        play_at(&user, rates[i], 0.5);
        user_press(&user, "Space");
        // A first frame at rest, then 120 down and 30 left at 2 px a frame, from (280, −150).
        const Stage stage = app_stage(user.app);
        assert_int_equal(stage.scene->rules.target.input.count, 151);
        assert_near(history_frame(stage.history, 151)->target.x, 220, 1e-9);
        assert_near(history_frame(stage.history, 151)->target.y, 90, 1e-9);
        assert_false(user.app->editor.player.live);
        user_end(&user);
    }
}

TEST(moving_across_beats_a_direct_aim_but_not_a_lead) {
    const char *const presets[] = {"play-direct", "play-lead"};
    Tally tallies[2];
    for (int i = 0; i < 2; i++) {
        User user = user_start(presets[i], 1280, 720, NULL);
        user_press(&user, "L");
        user_hold(&user, "Down", true);
        user_wait(&user, 3);
        tallies[i] = history_tally(app_stage(user.app).history, 180);
        assert_sees(&user, label("%d of %d shots hit", tallies[i].hits, tallies[i].decided).text);
        user_end(&user);
    }
    assert_int_equal(tallies[0].hits, 0);
    // Only the first shot, aimed while the target was still at rest, misses.
    assert_int_equal(tallies[1].hits, tallies[1].decided - 1);
    assert_true(tallies[1].decided >= 9);
}

TEST(the_pointer_steers_and_a_run_is_scrubbed_resumed_and_undone) {
    User user = user_start("opening", 1600, 900, NULL);
    const Vec2 goal = vec_add(user_find(&user, "handle.target"), vec(0, 100));
    user_click(&user, "live");
    user_move(&user, goal);
    user_wait(&user, 2);
    user_press(&user, "Esc");
    const Ship *target = &user_scene(&user)->rules.target;
    assert_int_equal(target->path, PATH_PLAYED);
    assert_true(target->input.at[5].y > 3);
    assert_near(vec_length(target->input.at[110]), 0, 1e-9);
    go_to_frame(&user, 50);
    user_press(&user, "L");
    user_press(&user, "L");
    assert_int_equal(target->input.count, 51);
    user_press(&user, "Ctrl+Z");
    assert_int_equal(target->input.count, 121);
    user_click(&user, "target.path.line");
    user_click(&user, "shooter.once");
    assert_sees(&user, "try 0 of 10");
    for (int i = 0; i < 3; i++)
        user_press(&user, "Ctrl+Z");
    assert_int_equal(user.app->editor.document.undo.count, 0);
    assert_int_equal(target->path, PATH_LINE);
    user_end(&user);
}
