// Flights that slow down or steer, in the window.
#include "tests/support/user.h"

TEST(a_control_is_shown_only_where_it_acts) {
    User user = user_start("opening", 1280, 720, NULL);
    assert_false(user_has(&user, "bullet.guidance") || user_has(&user, "field.bullet.drag.linear"));
    assert_false(user_seek(&user, "field.wind.x") || user_seek(&user, "field.bullet.turn"));
    user_fill(&user, "field.bullet.drag.linear", "0.01");
    assert_true(user_has(&user, "field.wind.x"));
    user_click(&user, "bullet.guidance.pursuit");
    assert_true(user_has(&user, "field.bullet.turn"));
    const char *const idle[] = {"field.wind.x", "field.bullet.drag.linear", "field.bullet.gravity",
                                "bullet.inherit", "field.bullet.navigation"};
    for (int i = 0; i < COUNT(idle); i++)
        assert_false(user_has(&user, idle[i]));
    user_click(&user, "bullet.guidance.proportional");
    assert_true(user_has(&user, "field.bullet.navigation"));
    user_end(&user);
}

TEST(each_flight_is_drawn_and_shows_its_own_code) {
    const char *const cases[][3] = {{"drag-wind", "wind", "drag_spread"},
                                    {"drag-shooting", "first trial shot", "vec_sub(u, wind)"},
                                    {"pursuit-orbit", "radius 114.6 px", "side * limit"},
                                    {"navigation", "lines of sight", "n * swing"}};
    for (int i = 0; i < COUNT(cases); i++) {
        User user = user_start(cases[i][0], 1280, 720, NULL);
        user_press(&user, "End");
        assert_sees(&user, cases[i][1]);
        user_click(&user, "detail.code");
        assert_sees(&user, cases[i][2]);
        assert_tidy(&user, cases[i][0]);
        user_end(&user);
    }
}

TEST(lifting_the_limit_ends_the_orbit_and_leaves_its_ghost) {
    User user = user_start("pursuit-orbit", 1280, 720, NULL);
    user_press(&user, "End");
    user_click(&user, "repair");
    user_press(&user, "End");
    // Straight at the target: (200 − 10) / 6.
    assert_sees(&user, "Hit after 31.67 frames.");
    assert_sees(&user, "Chase it: missed");
    user_end(&user);
}
