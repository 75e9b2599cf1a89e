// "Break this method" and "Why it missed", used through real events.
#include "tests/support/scenes.h"
#include "tests/support/user.h"

static User at_the_end(const char *edits, int width, int height) {
    Scene scene = scenes_line("quadratic", vec(300, 0), vec(0, 3), 6);
    scenes_edit(&scene, edits);
    scene.view.frame = 1e5;
    return user_start_with(&scene, width, height, NULL);
}

TEST(the_button_breaks_names_and_offers_a_repair_that_works) {
    for (int row = 0; row < SOLVER_COUNT; row++) {
        const char *name = solver_at(row)->name;
        User user = user_start("opening", 1280, 720, NULL);
        user_click(&user, label("solver.name.%s", name).text);
        Scene before = scene_copy(user_scene(&user));
        user_click(&user, "break");
        const bool sound = row == solver_find("earliest") || row == solver_find("quadratic") ||
                           row == solver_find("triangle") || row == solver_find("shooting");
        if (sound) {
            assert_sees(&user, label("No failure of “%s”", solver_at(row)->title).text);
            assert_true(scene_same(user_scene(&user), &before));
        } else {
            const Study *study = app_stage(user.app).study;
            assert_true(verdict_fails(study->result.verdict));
            assert_sees(&user, study->fault.title.text);
            assert_near(user.app->editor.playback.moment.frame, study->frames, 0);
            user_click(&user, "repair");
            assert_int_equal(app_stage(user.app).study->result.verdict, VERDICT_HIT);
        }
        scene_release(&before);
        user_end(&user);
    }
}

TEST(breaking_is_one_step_of_undo_from_any_page_and_mode) {
    User user = at_the_end("solver.name=halving shooter.mode=burst view.page=map", 1280, 720);
    const Scene before = *user_scene(&user);
    user_press(&user, "X");
    assert_int_equal(user_scene(&user)->view.page, PAGE_EXPLORE);
    assert_sees(&user, "It fails when");
    assert_true(user_has(&user, "repair"));
    user_press(&user, "Ctrl+Z");
    assert_true(scene_same(user_scene(&user), &before));
    user_end(&user);
}

TEST(the_causes_are_offered_only_for_a_miss_that_has_happened) {
    User user = at_the_end("solver.name=quadratic", 1280, 720);
    assert_false(user_has(&user, "causes"));
    user_click(&user, "solver.name.direct");
    assert_false(user_sees(&user, "method’s error"));
    user_click(&user, "causes");
    assert_sees(&user, "method’s error");
    assert_false(user_sees(&user, "leaving late") || user_sees(&user, "enlarged"));
    user_press(&user, "Home");
    assert_false(user_has(&user, "causes") || user_sees(&user, "method’s error"));
    user_end(&user);
}

TEST(a_small_miss_is_magnified) {
    // A frame late, the shot misses by about 3 px.
    User user = at_the_end("shooter.delay=1 target.radius=1 view.causes=true", 1280, 720);
    assert_sees(&user, "leaving late");
    assert_sees(&user, "enlarged ");
    assert_false(user_sees(&user, "method’s error"));
    user_end(&user);
}

TEST(all_three_causes_are_named_at_every_size) {
    static const Vec2 sizes[] = {{1024, 600}, {1280, 720}, {1920, 1080}, {1080, 1920}};
    static const char *const presets[] = {"three-causes", "causes-cancel"};
    for (int i = 0; i < 2 * COUNT(sizes); i++) {
        User user = user_start(presets[i % 2], (int)sizes[i / 2].x, (int)sizes[i / 2].y, NULL);
        user_press(&user, "Enter");
        user_wait(&user, 3);
        assert_sees(&user, "method’s error");
        assert_sees(&user, i % 2 ? "an unexpected move" : "a change of speed");
        assert_sees(&user, "leaving late");
        assert_true(user_has(&user, "causes"));
        assert_false(user_sees(&user, "at 0.")); // an inset that is smaller than life
        assert_tidy(&user, presets[i % 2]);
        user_end(&user);
    }
}

TEST(a_picked_intercept_is_no_fault) {
    User user = user_start("lob-high", 1280, 720, NULL);
    user_press(&user, "Enter");
    user_wait(&user, 4);
    assert_sees(&user, "You chose meeting 2 of 2");
    assert_false(user_sees(&user, "Fault") || user_has(&user, "repair"));
    user_end(&user);
}
