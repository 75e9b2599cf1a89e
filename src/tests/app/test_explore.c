// The Explore page, used through real events. The opening scene has the target at (440, −380)
// with velocity (0.6, 3.2) and a bullet speed of 6.
#include "tests/support/scenes.h"
#include "tests/support/user.h"

static User opening(void) {
    return user_start("opening", 1600, 900, NULL);
}

static User paused_at(int step) {
    User user = opening();
    user_press(&user, "Space");
    for (int i = 0; i < step; i++)
        user_press(&user, "Right");
    user_wait(&user, 1);
    return user;
}

// Window units to the world's pixel, from where the two handles are.
static double zoom_of(User *user) {
    const Rules *rules = &user_scene(user)->rules;
    return vec_distance(user_find(user, "handle.target"), user_find(user, "handle.shooter")) /
           vec_distance(rules->target.position, rules->shooter.position);
}

TEST(it_opens_playing_and_comes_to_rest_on_the_verdict) {
    User user = opening();
    assert_sees(&user, "weaving enemy");
    assert_sees(&user, "homing enemy");
    user_wait(&user, 1.5);
    // |(452, −316)| − 6·20
    assert_sees(&user, "gap 431.5 px");
    user_wait(&user, 20);
    assert_sees(&user, "Hit");
    assert_int_equal(user_wait(&user, 2), 0);
    assert_true(isinf(app_wake_at(user.app)));
    user_end(&user);
}

TEST(while_the_search_plays_the_table_has_the_room) {
    for (int height = 640; height <= 720; height += 80) {
        User user = user_start("opening", 1280, height, NULL);
        for (int i = 0; i < 200 && !user_sees(&user, "close enough: aim"); i++) {
            assert_false(user_sees(&user, "start + speed"));
            assert_false(user_sees(&user, "more tries, then"));
            user_wait(&user, 0.1);
        }
        assert_sees(&user, "close enough: aim");
        assert_sees(&user, "431.5");
        assert_sees(&user, "too late: back by 2.5");
        user_end(&user);
    }
}

TEST(a_paused_window_draws_nothing) {
    User user = paused_at(3);
    assert_int_equal(user_wait(&user, 5), 0);
    assert_true(isinf(app_wake_at(user.app)));
    user_end(&user);
}

TEST(keys_step_both_ways_and_on_into_the_flight) {
    User user = paused_at(6);
    // |(494, −92)| − 6·90
    assert_sees(&user, "After 90 frames the bullet is already 37.5 px past the target");
    user_press(&user, "Left");
    assert_sees(&user, "try 5 of 10");
    user_press(&user, "Shift+Right");
    user_press(&user, "Right");
    assert_sees(&user, " 8.4 of 83.8 frames");
    user_press(&user, "Left");
    assert_sees(&user, "is close enough, so aim there.");
    user_press(&user, "Home");
    assert_sees(&user, "try 0 of 10");
    user_end(&user);
}

TEST(a_step_clicked_in_any_panel_is_selected_in_all) {
    const char *const controls[] = {"arena.step.3", "bdif.step.3", "steps.step.3"};
    for (int i = 0; i < COUNT(controls); i++) {
        User user = paused_at(5);
        user_click(&user, controls[i]);
        user_wait(&user, 1);
        // |(476, −188)| − 6·60
        assert_sees(&user, "gap 151.8 px");
        assert_sees(&user, "After 60 frames");
        assert_false(user_has(&user, "bdif.step.4"));
        user_end(&user);
    }
}

TEST(a_drag_recomputes_as_it_goes_and_undoes_as_one) {
    User user = paused_at(1);
    const double zoom = zoom_of(&user);
    const Vec2 from = user_find(&user, "handle.target");
    user_move(&user, from);
    user_button(&user, true);
    user_move(&user, vec_add(from, vec(-40, 20)));
    user_move(&user, vec_add(from, vec(-100, 60)));
    const Vec2 at = user_scene(&user)->rules.target.position;
    assert_near(at.x, 440 - 100 / zoom, 1.5);
    assert_near(at.y, -380 + 60 / zoom, 1.5);
    assert_sees(&user, label("gap %.1f px", hypot(at.x + 12, at.y + 64) - 120).text);
    assert_near(vec_distance(user_find(&user, "handle.target"), user.pointer), 0, 2);
    user_button(&user, false);

    user_press(&user, "Ctrl+Z");
    assert_near(user_scene(&user)->rules.target.position.x, 440, 0);
    user_press(&user, "Ctrl+Shift+Z");
    assert_near(user_scene(&user)->rules.target.position.x, at.x, 0);
    user_end(&user);
}

TEST(shift_snaps_places_and_velocities) {
    User user = paused_at(0);
    user.shift = true;
    user_drag(&user, "handle.target", vec(-73, 41));
    user_drag(&user, "handle.target.velocity", vec(-31, 9));
    const Ship *target = &user_scene(&user)->rules.target;
    assert_near(fmod(target->position.x, 25), 0, 0);
    assert_near(fmod(target->position.y, 25), 0, 0);
    assert_true(target->position.x < 440 && target->velocity.x < 0);
    assert_near(fmod(target->velocity.x, 0.5), 0, 0);
    user_end(&user);
}

TEST(a_still_shooter_can_be_given_a_velocity_and_stopped_again) {
    User user = paused_at(0);
    user_drag(&user, "handle.shooter.velocity", vec(0, -30));
    assert_true(user_scene(&user)->rules.shooter.velocity.y < -1);
    assert_near(user_scene(&user)->rules.shooter.position.y, 0, 0);
    user_drag(&user, "handle.shooter.velocity", vec(0, 45));
    assert_near(vec_length(user_scene(&user)->rules.shooter.velocity), 0, 0);
    user_end(&user);
}

TEST(handles_stay_at_frame_0_while_the_ships_fly) {
    User user = opening();
    const Vec2 before = user_find(&user, "handle.target");
    user_press(&user, "Enter");
    user_wait(&user, 1);
    assert_true(user.app->editor.playback.moment.frame > 30);
    assert_near(vec_distance(user_find(&user, "handle.target"), before), 0, 0);
    user_end(&user);
}

TEST(a_drag_goes_on_outside_the_window_and_ends_with_the_focus) {
    User user = paused_at(0);
    user_move(&user, user_find(&user, "handle.shooter"));
    user_button(&user, true);
    user_move(&user, vec(-50, -50));
    const double x = user_scene(&user)->rules.shooter.position.x;
    assert_true(x < -300);
    user_send(&user, (SDL_Event){
                         .window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_FOCUS_LOST}});
    user_move(&user, vec(800, 400));
    assert_near(user_scene(&user)->rules.shooter.position.x, x, 0);
    user_end(&user);
}

TEST(typed_values_go_past_the_slider_and_bad_ones_change_nothing) {
    User user = paused_at(0);
    user_fill(&user, "field.bullet.speed", "1234.5");
    assert_near(user_scene(&user)->rules.bullet.speed, 1234.5, 0);
    user_fill(&user, "field.bullet.speed", "1,500");
    assert_sees(&user, "decimal comma");
    user_fill(&user, "field.bullet.speed", "-2");
    assert_sees(&user, "Speed: -2 is out of range");
    assert_near(user_scene(&user)->rules.bullet.speed, 1234.5, 0);
    user_press(&user, "Ctrl+Z");
    assert_near(user_scene(&user)->rules.bullet.speed, 6, 0);
    user_end(&user);
}

TEST(a_field_keeps_shortcuts_off_and_commits_when_left) {
    User user = paused_at(0);
    user_click(&user, "field.target.vx");
    user_press(&user, "Space");
    user_press(&user, "E");
    assert_false(user.app->editor.playback.playing);
    assert_int_equal(user_scene(&user)->rules.enemy_count, 2);
    user_type(&user, "2.5");
    user_click(&user, "solver.name.scan");
    assert_near(user_scene(&user)->rules.target.velocity.x, 2.5, 0);
    user_click(&user, "field.target.vx");
    user_type(&user, "9");
    user_press(&user, "Esc");
    assert_near(user_scene(&user)->rules.target.velocity.x, 2.5, 0);
    assert_false(user.app->window_requests.quit);
    user_end(&user);
}

TEST(sliders_and_handles_work_from_the_keyboard) {
    User user = paused_at(0);
    user_press(&user, "A");
    for (int i = 0; i < 200 && !name_is(&user.app->ui.focus, "slider.target.vy"); i++)
        user_press(&user, "Tab");
    user_press(&user, "Right");
    assert_near(user_scene(&user)->rules.target.velocity.y, 3.3, 0);
    for (int i = 0; i < 200 && !name_is(&user.app->ui.focus, "handle.target"); i++)
        user_press(&user, "Tab");
    user_press(&user, "Left");
    assert_true(user_scene(&user)->rules.target.position.x < 440);
    assert_int_equal(user.app->editor.playback.moment.step, 0);
    user_end(&user);
}

TEST(shortcuts_work_on_a_layout_without_latin_letters) {
    User user = paused_at(0);
    user_fill(&user, "field.bullet.speed", "9");
    const SDL_Keysym cyrillic_ya = {
        .sym = 0x44F, .scancode = SDL_SCANCODE_Z, .mod = KMOD_LCTRL | KMOD_LGUI};
    user_send(&user, (SDL_Event){.key = {.type = SDL_KEYDOWN, .keysym = cyrillic_ya}});
    assert_near(user_scene(&user)->rules.bullet.speed, 6, 0);
    user_end(&user);
}

TEST(enemies_are_picked_dragged_added_and_removed) {
    User user = paused_at(0);
    const Rules *rules = &user_scene(&user)->rules;
    user_drag(&user, "handle.enemies.1", vec(-50, 0));
    assert_true(rules->enemies[1].position.x < 560);
    assert_int_equal(rules->target.path, PATH_LINE);
    user_click(&user, "handle.enemies.0");
    assert_int_equal(rules->target.path, PATH_SINE);
    assert_int_equal(rules->enemies[0].path, PATH_LINE);
    assert_sees(&user, "true path");
    user_click(&user, "settings.all");
    user_click(&user, "enemy.add");
    assert_int_equal(rules->enemy_count, 3);
    assert_true(user_find(&user, "handle.enemies.2").x > 0);
    user_click(&user, "enemies.0.remove");
    assert_int_equal(rules->enemy_count, 2);
    assert_int_equal(rules->enemies[0].path, PATH_HOMING);
    user_end(&user);
}

TEST(the_wheel_zooms_about_the_pointer_and_fit_comes_back) {
    User user = paused_at(0);
    const Vec2 shooter = user_find(&user, "handle.shooter");
    const Vec2 target = user_find(&user, "handle.target");
    user_move(&user, shooter);
    user_wheel(&user, -2);
    assert_near(vec_distance(user_find(&user, "handle.shooter"), shooter), 0, 1.5);
    assert_near(vec_distance(user_find(&user, "handle.target"), shooter),
                vec_distance(target, shooter) / 1.44, 2);
    user_drag(&user, "arena", vec(30, -20));
    assert_near(vec_distance(user_find(&user, "handle.shooter"), vec_add(shooter, vec(30, -20))), 0,
                2);
    assert_int_equal(user.app->editor.document.undo.count, 0);
    user_click(&user, "fit");
    assert_near(vec_distance(user_find(&user, "handle.target"), target), 0, 0);
    user_end(&user);
}

TEST(the_probe_reads_the_path) {
    User user = paused_at(0);
    user_click(&user, "settings.all");
    user_click(&user, "probe");
    user_fill(&user, "field.view.probe", "50");
    assert_sees(&user, "t = 50: (470, −220)");
    assert_sees(&user, "vx 0.6, vy 3.2");
    user_drag(&user, "handle.probe", vec_scale(vec(0.6, 3.2), 20 * zoom_of(&user)));
    assert_near(user_scene(&user)->view.probe, 70, 1);
    user_end(&user);
}

TEST(scrubbing_and_speed_move_along_the_timeline) {
    User user = opening();
    user_drag(&user, "timeline", vec(600, 0));
    assert_sees(&user, "Hit");
    user_press(&user, "Home");
    user_click(&user, "speed");
    assert_sees(&user, "2×");
    user_click(&user, "play");
    // A step takes a second and a half at the usual speed.
    user_wait(&user, 2.7);
    assert_sees(&user, "try 4 of 10");
    user_end(&user);
}

TEST(a_watched_shot_stays_as_a_ghost) {
    User user = opening();
    user_click(&user, "solver.name.direct");
    user_click(&user, "fire");
    user_wait(&user, 3);
    assert_sees(&user, "missed by");
    user_click(&user, "solver.name.quadratic");
    assert_sees(&user, "direct: missed");
    assert_sees(&user, "Hit");
    user_end(&user);
}

TEST(a_fault_is_named_and_its_repair_is_one_click) {
    User user = user_start("halving-skips", 1600, 900, NULL);
    user_press(&user, "End");
    assert_sees(&user, "Jumped over both meetings");
    user_click(&user, "repair");
    // 100 / (10 + 4)
    assert_sees(&user, "after 7.14 frames");
    assert_false(user_has(&user, "repair"));
    user_end(&user);
}

TEST(a_repair_is_sought_only_when_the_scene_is_at_rest) {
    const Scene scene = scenes_with("solver.name=direct");
    User user = user_start_with(&scene, 1600, 900, NULL);
    user_press(&user, "End");
    assert_true(user_has(&user, "repair"));
    const Vec2 handle = user_find(&user, "handle.target");
    user_move(&user, handle);
    user_button(&user, true);
    user_move(&user, vec_add(handle, vec(-40, 0)));
    assert_sees(&user, "Did not aim ahead");
    assert_null(studies_study(user.app->editor.studies)->fault.repair_key);
    user_button(&user, false);
    user_click(&user, "repair");
    assert_int_equal(user_scene(&user)->rules.solver.solver, solver_find("quadratic"));
    user_end(&user);
}

TEST(the_timeline_counts_from_when_the_bullet_leaves) {
    const Scene scene = scenes_with("solver.name=quadratic target.vy=0 shooter.delay=40");
    User user = user_start_with(&scene, 1600, 900, NULL);
    user_press(&user, "End");
    // 300 / 6
    assert_sees(&user, "Hit after 50 frames");
    assert_false(user_sees(&user, "90 frames"));
    user_end(&user);
    Scene waiting = scene;
    scenes_edit(&waiting, "view.step=100 view.frame=15");
    user = user_start_with(&waiting, 1600, 900, NULL);
    assert_sees(&user, "fires in 25.0 frames");
    user_end(&user);
}

TEST(a_rough_hit_on_a_small_target_gets_a_close_up_of_the_hit_zone) {
    static const char *const cases[] = {"solver.name=polar", "solver.name=quadratic"};
    for (int i = 0; i < COUNT(cases); i++) {
        const Scene scene = scenes_with(label("%s view.camera.width=1500", cases[i]).text);
        User user = user_start_with(&scene, 1280, 720, NULL);
        user_press(&user, "End");
        assert_int_equal(user_sees(&user, "7 px off centre"), i == 0);
        assert_int_equal(user_sees(&user, "Close-up"), i == 0);
        assert_int_equal(user_sees(&user, "hit zone"), i == 0);
        assert_tidy(&user, cases[i]);
        user_end(&user);
    }
}

TEST(a_near_miss_gets_a_close_up_only_where_it_covers_no_ship) {
    for (int width = 390; width <= 1280; width += 890) {
        User user = user_start("polar-short", width, 720, NULL);
        user_press(&user, "End");
        assert_int_equal(user_sees(&user, "Close-up"), width == 1280);
        user_end(&user);
    }
}

TEST(the_probe_that_skipped_the_roots_is_in_view_with_the_verdict) {
    User user = user_start("halving-skips", 1600, 900, NULL);
    user_click(&user, "detail.steps");
    user_press(&user, "End");
    // |100 − 10·20| − 4·20
    assert_sees(&user, "1 20 20 past the meeting");
    user_press(&user, "3");
    assert_sees(&user, "Jumped over both meetings");
    user_click(&user, "repair");
    assert_int_equal(user_scene(&user)->rules.solver.solver, solver_find("earliest"));
    user_end(&user);
}

TEST(a_time_too_long_for_a_double_is_put_in_words) {
    const Scene scene = scenes_with("solver.name=polar bullet.speed=5e-324");
    User user = user_start_with(&scene, 1600, 900, NULL);
    user_press(&user, "Shift+Right");
    assert_sees(&user, "That takes too long to work with.");
    assert_false(user_sees(&user, "none frames"));
    user_end(&user);
}

TEST(the_quadratic_shows_its_working_and_both_roots) {
    const Scene scene = scenes_line("quadratic", vec(400, 0), vec(0, 3), 5);
    User user = user_start_with(&scene, 1600, 900, NULL);
    user_click(&user, "steps.step.1");
    user_wait(&user, 1);
    assert_sees(&user, "= −16");
    assert_false(user_sees(&user, "= 160000"));
    user_click(&user, "steps.step.3");
    user_wait(&user, 1);
    assert_sees(&user, "= 160000");
    user_press(&user, "Shift+Right");
    user_wait(&user, 1);
    assert_sees(&user, "t = 100 aimed at");
    assert_sees(&user, "t = −100 in the past");
    user_click(&user, "view.roots.squaring");
    assert_sees(&user, "t = −100 false root");
    user_end(&user);
}

TEST(step_30_is_as_readable_as_step_3) {
    User user = user_start("log-halving-fine", 1600, 900, NULL);
    for (int i = 0; i < 3; i++)
        user_press(&user, "Shift+Right");
    user_wait(&user, 1);
    assert_sees(&user, "try 30 of 33");
    assert_sees(&user, "gap 0.00076 px");
    // Probes 28 and 29 lie 0.0006 frames apart.
    assert_true(vec_distance(user_find(&user, "bdif.step.28"), user_find(&user, "bdif.step.29")) >
                40);
    user_end(&user);
}

TEST(aiming_by_hand_fires_where_the_handle_points) {
    const Scene scene = scenes_with("solver.name=quadratic");
    User user = user_start_with(&scene, 1600, 900, NULL);
    user_press(&user, "H");
    user.shift = true;
    const Vec2 aim = vec_along(user_find(&user, "handle.shooter"), vec_at_angle(31), 120);
    user_drag(&user, "handle.aim", vec_sub(aim, user_find(&user, "handle.aim")));
    // The exact lead is asin(3 / 6).
    assert_near(user_scene(&user)->rules.hand_angle, 30, 0);
    user.shift = false;
    user_press(&user, "End");
    assert_sees(&user, "after 57.74 frames");
    user_end(&user);
}

TEST(help_theme_and_size_answer_their_keys) {
    User user = user_start("opening", 1920, 1080, NULL);
    user_press(&user, "F1");
    assert_sees(&user, "Ctrl+Shift+Z");
    assert_false(user_has(&user, "play"));
    user_press(&user, "Esc");
    user_click(&user, "theme");
    assert_true(user.app->list.background.r < 40);
    const double scale = app_scale(user.app);
    user_press(&user, "Ctrl+=");
    assert_near(app_scale(user.app), scale * 1.1, 1e-9);
    user_press(&user, "Ctrl+-");
    assert_near(app_scale(user.app), scale, 1e-9);
    user_press(&user, "Esc");
    assert_false(user.app->window_requests.quit);
    user_press(&user, "Ctrl+Q");
    assert_true(user.app->window_requests.quit);
    user_end(&user);
}
