// Side by side, through real input.
#include "scene/preset.h"
#include "tests/support/user.h"
#include "view/beside/pair.h"

#include <string.h>

static User start(const char *preset, int width, int height) {
    User user = user_start(preset, width, height, NULL);
    user_press(&user, "J");
    user_press(&user, "End");
    return user;
}

static Pair *pair_of(const User *user) {
    static Pair pair;
    const Stage stage = app_stage(user->app);
    Error error;
    assert_true(pair_make(&pair, &stage, &error));
    pair_share_scale(&pair, rect(0, 0, 500, 300));
    return &pair;
}

TEST(halving_and_newton_share_a_timeline) {
    User user = start("log-halving-fine", 1280, 720);
    user_click(&user, "view.beside.value");
    user_click(&user, "beside.newton");
    assert_sees(&user, "Halving — 33 tries, and a hit");
    assert_sees(&user, "Method: Newton");
    const int fewer = pair_of(&user)->halves[1].timeline.steps;
    assert_in_range(fewer, 2, 8);
    user_press(&user, "Home");
    for (int i = 0; i < 10; i++)
        user_press(&user, "Right");
    assert_sees(&user, "try 10 of 33");
    assert_int_equal(pair_of(&user)->halves[1].moment.step, fewer);
    assert_memory_equal(&pair_of(&user)->scenes[0].view.axes, &pair_of(&user)->scenes[1].view.axes,
                        sizeof(Axes));
    user_click(&user, "beside.close");
    assert_true(user_has(&user, "detail.code"));
    user_end(&user);
}

TEST(the_longer_flight_sets_the_timeline_and_the_scale) {
    User user = start("by-hand", 1280, 720);
    user_click(&user, "view.beside.key");
    user_click(&user, "beside.bullet.speed");
    user_fill(&user, "field.view.beside.value", "3.4");
    user_press(&user, "End");
    // 400 / √(5² − 3²), and 400 / √(3.4² − 3²)
    assert_sees(&user, "a hit after 100 frames");
    assert_sees(&user, "a hit after 250 frames");
    for (int i = 0; i < PAIR; i++) {
        const Camera camera = pair_of(&user)->scenes[i].view.camera;
        assert_true(fabs(camera.centre.y - 750) < camera.height / 2);
    }
    user_fill(&user, "field.view.beside.value", "fast");
    assert_sees(&user, "There is no second picture");
    user_end(&user);
}

TEST(dragging_either_moves_both) {
    for (int finger = 0; finger < 2; finger++) {
        User user = start("by-hand", 1280, 720);
        user.touching = finger;
        double x = 400;
        for (int side = 0; side < PAIR; side++) {
            const Rect transport = ui_find(&user.app->ui, "timeline")->box;
            user_move(&user, vec(side ? 1200 : 300, 200));
            const Vec2 handle = user_find(&user, "handle.target");
            assert_int_equal(handle.x / app_scale(user.app) > rect_centre(transport).x, side);
            user_drag(&user, "handle.target", vec(-20, 0));
            assert_true(user_scene(&user)->rules.target.position.x < x - 10);
            x = user_scene(&user)->rules.target.position.x;
            assert_near(pair_of(&user)->halves[1].study->scene.rules.target.position.x, x, 0);
        }
        user_end(&user);
    }
}

TEST(every_panel_is_tidy_at_every_size) {
    static const int sizes[][2] = {{1920, 1080}, {1280, 720}, {390, 844}};
    static const char *const presets[] = {"log-halving", "turret", "wave-sine"};
    static const char *const tabs[] = {"beside.arena", "beside.plot", "beside.steps"};
    for (int i = 0; i < COUNT(sizes) * COUNT(presets); i++) {
        const int *size = sizes[i / COUNT(presets)];
        User user = start(presets[i % COUNT(presets)], size[0], size[1]);
        for (int k = 0; k < 2 * COUNT(tabs); k++) {
            if (k == COUNT(tabs))
                user_press(&user, "F5");
            user_click(&user, tabs[k % COUNT(tabs)]);
            user_settle(&user);
            assert_tidy(&user, label("%s at %d, %d", presets[i % COUNT(presets)], size[0], k).text);
        }
        user_end(&user);
    }
}

TEST(the_second_value_is_checked_saved_and_converted) {
    Scene scene, read;
    Error error;
    assert_true(preset_load("by-hand", &scene, &error));
    assert_false(scene_set(&scene, "view.beside.key", "bullet.sped", &error));
    assert_false(scene_set(&scene, "view.beside.key", "view.tilt", &error));
    assert_true(scene_set(&scene, "units.length", "km", &error));
    assert_true(scene_set(&scene, "view.beside.key", "target.x", &error));
    assert_true(scene_set(&scene, "view.beside.value", "1.5", &error));
    assert_true(scene_convert(&scene, "units.length", "m", &error));
    Text json = {0};
    scene_write(&scene, &json);
    assert_true(scene_read(json.bytes, (size_t)json.length, &read, &error));
    assert_string_equal(read.view.beside.key, "target.x");
    assert_string_equal(read.view.beside.value, "1500");
    text_free(&json);
    scene_release(&scene);
    scene_release(&read);
}
