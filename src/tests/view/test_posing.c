// A teacher's own problem, set up in the window.
#include "scene/preset.h"
#include "tests/support/audit.h"
#include "tests/support/scenes.h"
#include "tests/support/user.h"

#include <string.h>

static double shown(const User *user, const char *key) {
    return param_shown(&user_scene(user)->terms, param_find(key),
                       scene_number(user_scene(user), key));
}

static void retype(User *user, const char *control, const char *text) {
    user_click(user, control);
    user_type(user, text);
    user_press(user, "Enter");
}

// A trawler 12 km off on 050° steers 140°, across the line of sight, at 15 km/h. The cutter's
// 25 km/h matches that with 20 to spare: 12 ÷ 20 = 0.6 h, on 050° + asin(15/25) = 086.87°.
TEST(the_boat_problem_takes_under_twenty_clicks) {
    User user = user_start(PRESET_OPENING, 1280, 720, NULL);
    user_click(&user, "scenes");
    user_click(&user, "gallery.new");
    user_click(&user, "preset.new-boats");
    retype(&user, "field.target.range", "12000 m");
    retype(&user, "field.target.bearing", "050°");
    retype(&user, "field.target.speed", "15");
    retype(&user, "field.target.course", "50+90");
    retype(&user, "field.bullet.speed", "25 km/h");
    assert_sees(&user, "050°");
    assert_sees(&user, "25 km/h");
    retype(&user, "field.names.target", "trawler");
    retype(&user, "field.names.bullet", "cutter");
    user_press(&user, "End");
    assert_in_range(user.presses, 10, 19);
    assert_sees(&user, "When can the cutter meet the trawler?");
    const Units *units = &user_scene(&user)->terms.units;
    const Solution solution = app_stage(user.app).study->result.solution;
    assert_near(units_shown(units, DIM_TIME, solution.time), 0.6, 1e-9);
    assert_near(units_shown(units, DIM_DIRECTION, vec_angle(solution.velocity)), 86.8699, 1e-4);
    assert_sees(&user, "36 min");
    // Across the line of sight the trawler does not move away at all, and B is 0.
    assert_false(user_sees(&user, "×10"));
    user_click(&user, "solver.name.quadratic");
    user_press(&user, "End");
    assert_false(user_sees(&user, "×10"));
    user_end(&user);
}

TEST(the_user_chooses_whether_the_numbers_convert) {
    User user = user_start("new-boats", 1600, 900, NULL);
    user_click(&user, "units.length.m");
    assert_near(shown(&user, "target.range"), 20000, 1e-8);
    user_click(&user, "units.axes.maths");
    assert_near(shown(&user, "target.bearing"), 60, 1e-9);
    user_click(&user, "units.convert");
    user_click(&user, "units.length.ft");
    assert_near(shown(&user, "target.range"), 20000, 1e-8);
    assert_string_equal(user_scene(&user)->terms.units.length, "ft");
    for (int i = 0; i < 3; i++)
        user_press(&user, "Ctrl+Z");
    assert_near(shown(&user, "target.range"), 20, 1e-11);
    user_end(&user);
}

TEST(pixels_keep_their_numbers_and_the_menu_says_so) {
    User user = user_start(PRESET_OPENING, 1600, 900, NULL);
    user_find(&user, "units.length.m");
    assert_sees(&user, "a pixel has no real size");
    user_click(&user, "units.length.m");
    assert_near(shown(&user, "bullet.speed"), 6, 1e-12);
    assert_string_equal(user_scene(&user)->terms.units.length, "m");
    user_end(&user);
}

static void nudge(User *user, const char *slider, const char *key) {
    ui_focus(&user->app->ui, slider);
    user_send(user, (SDL_Event){.type = SDL_WINDOWEVENT});
    user_press(user, key);
}

TEST(sliders_move_by_round_numbers_of_the_scenes_units) {
    User user = user_start("new-boats", 1600, 900, NULL);
    nudge(&user, "slider.target.course", "Right");
    assert_near(shown(&user, "target.course"), 101, 1e-9);
    nudge(&user, "slider.bullet.speed", "Right");
    assert_near(shown(&user, "bullet.speed"), 41, 1e-9);
    // Through a standstill it keeps its course.
    user_drag(&user, "slider.target.speed", vec(-200, 0));
    assert_near(shown(&user, "target.speed"), 0, 0);
    retype(&user, "field.target.speed", "9");
    assert_near(shown(&user, "target.course"), 101, 1e-9);
    user_end(&user);
}

TEST(a_game_sets_its_lifetime_delay_and_ground) {
    User user = user_start("new-game", 1600, 900, NULL);
    retype(&user, "field.bullet.lifetime", "1/2");
    retype(&user, "field.shooter.delay", "0.1 s");
    user_click(&user, "solver.allow_delay");
    user_click(&user, "ground.solid");
    retype(&user, "field.ground.y", "400");
    const Rules *rules = &user_scene(&user)->rules;
    assert_near(rules->bullet.lifetime, 30, 1e-9);
    assert_near(rules->delay, 6, 1e-9);
    assert_true(rules->allow_delay && rules->ground.solid);
    assert_near(shown(&user, "ground.y"), 400, 1e-9);
    retype(&user, "field.target.radius", "301");
    assert_sees(&user, "inside");
    user_end(&user);
}

TEST(playback_says_its_pace) {
    User user = user_start("new-boats", 1600, 900, NULL);
    user_click(&user, "fire");
    user_wait(&user, 1);
    const Terms *terms = &user_scene(&user)->terms;
    const double played = user.app->editor.playback.moment.frame;
    assert_sees(&user, say(terms, "1 s shows {t}", AS_TIME("t", played, DIGITS(2))).text);
    user_end(&user);
}

// A shell that takes 50 s to fly 300 m.
TEST(a_slow_world_is_hurried_and_a_game_is_not) {
    static const struct {
        const char *speed, *pace;
    } cases[] = {{"bullet.speed=6", "1 s shows 60 s"}, {"bullet.speed=360", "real time"}};
    for (int i = 0; i < COUNT(cases); i++) {
        Scene scene = scene_default();
        Error error;
        const char *const set[] = {"units.length=m", "units.time=s", "shooter.reload=3000",
                                   cases[i].speed};
        assert_true(scene_set_all(&scene, set, COUNT(set), &error));
        User user = user_start_with(&scene, 1600, 900, NULL);
        assert_sees(&user, cases[i].pace);
        user_end(&user);
        scene_release(&scene);
    }
}

// 300 m at √(2.5² − 1.5²) = 2 m/s, heading asin(1.5 / 2.5) = 36.87° upstream.
TEST(a_river_crossing_takes_under_ten_clicks) {
    User user = user_start(PRESET_OPENING, 1280, 720, NULL);
    user_click(&user, "scenes");
    user_click(&user, "gallery.new");
    user_click(&user, "preset.new-river");
    retype(&user, "field.target.range", "0.3 km");
    retype(&user, "field.bullet.speed", "2.5");
    retype(&user, "field.current.speed", "1.5");
    user_press(&user, "End");
    assert_in_range(user.presses, 6, 9);
    assert_sees(&user, "On a heading of 323.13°, the boat reaches the jetty after 150 s.");
    assert_sees(&user, "its track over the ground is 000°, at 2 m/s");
    user_end(&user);
}

TEST(a_question_shows_only_the_controls_that_it_needs) {
    User user = user_start("new-ships", 1600, 900, NULL);
    assert_true(user_has(&user, "field.hand.angle") && user_has(&user, "field.bullet.speed"));
    assert_false(user_has(&user, "solver.name") || user_has(&user, "field.current.speed"));
    user_click(&user, "goal.slowest");
    assert_false(user_has(&user, "field.hand.angle") || user_has(&user, "field.bullet.speed"));
    user_press(&user, "End");
    // 12 sin 160°
    assert_sees(&user, "The least speed is 4.104 knots");
    user_click(&user, "target.path.circle");
    assert_sees(&user, "Until they do, the question is how to meet.");
    assert_true(user_has(&user, "solver.name"));
    user_press(&user, "Ctrl+Z");
    user_click(&user, "goal.meet");
    assert_sees(&user, "When can the ferry meet the tanker?");
    user_end(&user);
}

static void assert_nothing_is_fired(const User *user) {
    static const char *const words[] = {"fire",  "Fire",   "firing", "flies", " fly",
                                        "flown", "flight", " shot",  "bullet"};
    Text texts = {0};
    audit_texts(&user->app->list, &texts);
    for (int i = 0; i < COUNT(words); i++)
        if (strstr(texts.bytes, words[i]))
            fail_msg("\"%s\" is on the screen: %.80s", words[i], strstr(texts.bytes, words[i]));
    text_free(&texts);
}

static void step_through(const char *preset, const char *edits) {
    Scene scene;
    Error error;
    assert_true(preset_load(preset, &scene, &error));
    scenes_edit(&scene, edits);
    User user = user_start_with(&scene, 1600, 900, NULL);
    user_press(&user, "Home");
    for (int step = 0; step <= min_int(app_stage(user.app).timeline.steps + 1, 7); step++) {
        assert_nothing_is_fired(&user);
        user_press(&user, "Right");
    }
    user_press(&user, "End");
    assert_nothing_is_fired(&user);
    assert_tidy(&user, label("%s %s", preset, edits).text);
    user_end(&user);
    scene_release(&scene);
}

TEST(a_boat_is_never_fired_and_never_flies) {
    static const char *const cases[][2] = {{"river", ""},
                                           {"river", "current.speed=6"},
                                           {"river", "solver.name=quadratic"},
                                           {"river", "solver.name=halving"},
                                           {"river", "solver.name=polar"},
                                           {"river-drift", ""},
                                           {"river-chase", ""},
                                           {"boat", ""},
                                           {"ships-pass", ""},
                                           {"ships-pass", "target.course=10"},
                                           {"ships-pass", "current.speed=3"},
                                           {"nearest", ""},
                                           {"nearest", "bullet.speed=25"},
                                           {"nearest", "target.course=330"},
                                           {"nearest", "target.course=0 bullet.speed=20"},
                                           {"keep-away", ""},
                                           {"keep-away", "target.course=110"},
                                           {"least-speed", ""},
                                           {"least-speed", "target.course=180"},
                                           {"least-speed", "target.course=60"}};
    for (int i = 0; i < COUNT(cases); i++)
        step_through(cases[i][0], cases[i][1]);
}
