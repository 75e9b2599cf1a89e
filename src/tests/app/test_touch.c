// Fingers, and what the system says of its user's preferences.
#include "scene/preset.h"
#include "tests/support/scratch.h"
#include "tests/support/user.h"

static User on_a_phone(void) {
    User user = user_start(PRESET_OPENING, 390, 844, NULL);
    app_follow_preferences(user.app, (SystemPreferences){.fingers = true});
    user_press(&user, "Space");
    user.touching = true;
    return user;
}

static void swipe(User *user, Vec2 from, Vec2 by) {
    user_move(user, from);
    user_button(user, true);
    for (int i = 1; i <= 4; i++)
        user_move(user, vec_along(from, by, i / 4.0));
    user_button(user, false);
}

TEST(a_finger_takes_a_handle_from_further_off_than_a_mouse) {
    for (int touching = 0; touching < 2; touching++) {
        User user = user_start(PRESET_OPENING, 1600, 900, NULL);
        user_press(&user, "Space");
        user.touching = touching;
        const double before = user_scene(&user)->rules.target.velocity.x;
        swipe(&user, vec_add(user_find(&user, "handle.target.velocity"), vec(0, 20)), vec(40, 0));
        assert_int_equal(user_scene(&user)->rules.target.velocity.x > before, touching);
        user_end(&user);
    }
}

TEST(a_swipe_scrolls_the_settings_and_changes_none) {
    static const char *const starts[] = {"slider.halving.step", "field.halving.step",
                                         "solver.name"};
    for (int i = 0; i < COUNT(starts); i++) {
        User user = on_a_phone();
        const Scene before = *user_scene(&user);
        swipe(&user, user_find(&user, starts[i]), vec(3, -100));
        assert_near(*ui_slot(&user.app->ui, "inspector"), 100, 0);
        assert_true(scene_same(&before, user_scene(&user)));
        assert_false(ui_editing(&user.app->ui) || user_has(&user, "menu"));
        user_end(&user);
    }
}

TEST(a_finger_slides_taps_and_types) {
    User user = on_a_phone();
    swipe(&user, user_find(&user, "slider.halving.step"), vec(190, 5));
    assert_near(user_scene(&user)->rules.solver.halving.step, 64, 0);
    user_fill(&user, "field.bullet.speed", "9");
    assert_near(user_scene(&user)->rules.bullet.speed, 9, 0);
    user_click(&user, "target.path.circle");
    assert_int_equal(user_scene(&user)->rules.target.path, PATH_CIRCLE);
    user_click(&user, "detail.steps");
    assert_true(user_has(&user, "steps.step.1"));
    user_end(&user);
}

TEST(a_long_press_explains_and_does_not_click) {
    User user = on_a_phone();
    user_move(&user, user_find(&user, "page.race"));
    user_button(&user, true);
    user_wait(&user, 1);
    assert_sees(&user, "Compare the methods in a race");
    user_button(&user, false);
    assert_int_equal(user_scene(&user)->view.page, PAGE_EXPLORE);
    user_click(&user, "page.race");
    assert_int_equal(user_scene(&user)->view.page, PAGE_RACE);
    user_end(&user);
}

static void finger(User *user, Uint32 type, int id, Vec2 at) {
    const Vec2 window = user->app->devices.window;
    if (id == 1) {
        user_move(user, at);
        if (type != SDL_FINGERMOTION)
            user_button(user, type == SDL_FINGERDOWN);
    }
    user_send(user, (SDL_Event){.tfinger = {.type = type,
                                            .fingerId = id,
                                            .x = (float)(at.x / window.x),
                                            .y = (float)(at.y / window.y)}});
}

TEST(the_world_follows_two_fingers) {
    User user = on_a_phone();
    const Scene before = *user_scene(&user);
    const Vec2 shooter = user_find(&user, "handle.shooter");
    const double width = user.app->editor.seen.width;
    // The first lands on a handle, which must stay put. They end twice as far apart.
    const Vec2 other = vec_add(shooter, vec(60, 0)), shift = vec(20, -30);
    finger(&user, SDL_FINGERDOWN, 1, shooter);
    finger(&user, SDL_FINGERDOWN, 2, other);
    finger(&user, SDL_FINGERMOTION, 1, vec_add(shooter, shift));
    finger(&user, SDL_FINGERMOTION, 2, vec_add(other, vec_add(shift, vec(60, 0))));
    finger(&user, SDL_FINGERUP, 2, other);
    finger(&user, SDL_FINGERUP, 1, shooter);
    assert_near(user.app->editor.seen.width, width / 2, width * 1e-4);
    assert_near(vec_distance(user_find(&user, "handle.shooter"), vec_add(shooter, shift)), 0, 1.5);
    assert_true(scene_same(&before, user_scene(&user)));
    user_end(&user);
}

TEST(with_reduced_motion_nothing_moves_until_it_is_asked_to) {
    User user = user_start(PRESET_OPENING, 1600, 900, NULL);
    app_follow_preferences(user.app, (SystemPreferences){.still = true});
    user_click(&user, "page.race");
    assert_int_equal(user_wait(&user, 0.5), 0);
    user_press(&user, "Right");
    assert_near(user.app->editor.playback.moment.glide, 1, 0);
    user_click(&user, "play");
    assert_true(user_wait(&user, 0.5) > 20);
    user_end(&user);
}

SCRATCH_TEST(the_theme_is_the_systems_until_the_user_chooses) {
    static const ThemeKind expected[] = {THEME_DARK, THEME_DARK, THEME_LIGHT};
    for (int run = 0; run < COUNT(expected); run++) {
        User user = user_start(PRESET_OPENING, 1280, 720, "./");
        assert_int_equal(user.app->workspace.theme, THEME_LIGHT);
        app_follow_preferences(user.app, (SystemPreferences){.dark = true});
        assert_int_equal(user.app->workspace.theme, expected[run]);
        user_click(&user, run == 0 ? "settings.all" : "theme");
        user_end(&user);
    }
}
