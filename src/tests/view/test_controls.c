// The first screen is calm, and all that it leaves out can still be reached.
#include "scene/preset.h"
#include "tests/support/scratch.h"
#include "tests/support/user.h"

#include <string.h>

static int controls_besides_handles_and_rows(const User *user) {
    const Controls *controls = &user->app->ui.controls;
    int count = 0;
    for (int i = 0; i < controls->count; i++)
        count +=
            controls->at[i].role != ROLE_HANDLE && !strstr(controls->at[i].name.text, ".step.");
    return count;
}

TEST(it_asks_the_question_and_plays_the_search_with_at_most_32_controls) {
    static const Vec2 sizes[] = {{1600, 900}, {1024, 600}, {1920, 1080}};
    for (int i = 0; i < COUNT(sizes); i++) {
        User user = user_start(PRESET_OPENING, (int)sizes[i].x, (int)sizes[i].y, NULL);
        assert_sees(&user, "When can the bullet meet the target?");
        assert_sees(&user, "Halving");
        assert_true(user_has(&user, "field.bullet.speed") && user_has(&user, "handle.target"));
        assert_false(user_sees(&user, "for (int"));
        assert_in_range(controls_besides_handles_and_rows(&user), 20, 32);
        user_wait(&user, 3);
        assert_sees(&user, "try 2 of 10");
        assert_in_range(controls_besides_handles_and_rows(&user), 20, 32);
        user_press(&user, "End");
        assert_true(user_has(&user, "detail.check"));
        assert_in_range(controls_besides_handles_and_rows(&user), 20, 32);
        user_end(&user);
    }
}

TEST(a_finger_and_trace_keep_it_within_32) {
    User user = user_start(PRESET_OPENING, 1180, 760, NULL);
    const int plain = controls_besides_handles_and_rows(&user);
    editor_set(&user.app->editor, "view.trace", true);
    user_draw(&user);
    assert_sees(&user, "trace of the meeting");
    assert_int_equal(controls_besides_handles_and_rows(&user), plain);
    app_follow_preferences(user.app, (SystemPreferences){.fingers = true});
    user_draw(&user);
    assert_in_range(controls_besides_handles_and_rows(&user), plain, 32);
    user_end(&user);
}

static void tab_to(User *user, const char *control) {
    for (int i = 0; i < 200 && !name_is(&user->app->ui.focus, control); i++)
        user_press(user, "Tab");
    if (!name_is(&user->app->ui.focus, control))
        fail_msg("Tab never comes to \"%s\"", control);
}

static void operate(User *user, const char *control, bool by_keys) {
    if (!by_keys) {
        user_click(user, control);
        return;
    }
    tab_to(user, control);
    user_press(user, "Enter");
}

static void set_key(User *user, const char *key, const char *value, bool by_keys) {
    const Param *param = param_find(key);
    const Label field = label("field.%s", key);
    if (param->type == PARAM_FLAG || param->type == PARAM_CHOICE) {
        operate(user, key, by_keys);
        if (param->type == PARAM_CHOICE)
            operate(user, label("%s.%s", key, value).text, by_keys);
    } else if (by_keys) {
        tab_to(user, field.text);
        user_type(user, value);
        user_press(user, "Enter");
    } else {
        user_fill(user, field.text, value);
    }
}

// Every key that the window has ever offered. An entry with no "=" is a control to press first.
// clang-format off
static const char *const settings[] = {
    "halving.step=7", "halving.tolerance=2.5", "solver.arithmetic=fixed", "solver.name=scan",
    "scan.step=3", "scan.tolerance=4", "solver.name=bisection", "solver.tolerance=0.5",
    "solver.horizon=500", "target.x=300", "target.y=-20", "target.vx=1", "target.vy=2",
    "target.ax=0.01", "target.ay=0.02", "target.radius=12", "solver.predict=path",
    "target.path=sine", "target.sine.amplitude=30", "target.sine.scale=70", "target.sine.offset=5",
    "target.path=homing", "target.homing.divisor=9", "target.homing.max_speed=2",
    "target.path=zigzag", "target.zigzag.amplitude=25", "target.zigzag.period=44",
    "target.path=circle", "target.circle.turn=2",
    "target.path=dodge", "target.dodge.interval=21", "target.dodge.turn=33", "seed=5",
    "target.path=drawn", "target.path=arc", "target.path=line", "probe", "view.probe=12",
    "bullet.speed=7", "bullet.gravity=0.01", "shooter.delay=2", "more.shooter", "shooter.x=1",
    "shooter.y=2",
    "shooter.vx=0.5", "shooter.vy=0.25", "bullet.inherit=true", "hand.aim=true",
    "hand.angle=10", "shooter.reload=60", "shooter.mode=burst", "burst.shots=2",
    "burst.interval=9", "burst.sweep=4", "burst.cone=50", "burst.angle=15", "shooter.mode=turret",
    "turret.rule=published", "turret.wrap_fix=true", "turret.ray=integer", "turret.speed=3",
    "turret.lead=true", "turret.band=6", "turret.angle=20", "turret.reload=11", "more.ring.0",
    "turret.rings.0.radius=41", "turret.rings.0.gap=42", "turret.rings.0.angle=43",
    "turret.rings.0.speed=4.5", "shooter.mode=single", "shooter.once", "more.enemies",
    "wave.count=2", "wave.interval=13", "wave.repaired=true", "more.world", "arena.wrap=true",
    "arena.x=-900", "arena.y=-800",
    "arena.width=1900", "arena.height=1800", "page.race", "view.race.common=true",
    "view.race.tolerance=0.25"};
// clang-format on

static void set_everything(bool by_keys) {
    User user = user_start(PRESET_OPENING, 1280, 720, NULL);
    operate(&user, "settings.all", by_keys);
    for (int i = 0; i < COUNT(settings); i++) {
        Label key = label("%s", settings[i]);
        char *value = strchr(key.text, '=');
        if (!value) {
            operate(&user, key.text, by_keys);
            continue;
        }
        *value++ = '\0';
        Scene wanted = scene_copy(user_scene(&user));
        Error error;
        assert_true(scene_set(&wanted, key.text, value, &error));
        // A flag that starts on is turned off.
        const bool same =
            scene_number(user_scene(&user), key.text) == scene_number(&wanted, key.text);
        if (same && param_find(key.text)->type != PARAM_FLAG)
            fail_msg("%s is so already", settings[i]);
        set_key(&user, key.text, value, by_keys);
        if (scene_number(user_scene(&user), key.text) !=
            (same ? 0 : scene_number(&wanted, key.text)))
            fail_msg("%s was not set", settings[i]);
        scene_release(&wanted);
    }
    user_end(&user);
}

TEST(every_setting_can_be_made_by_mouse) {
    set_everything(false);
}

TEST(every_setting_can_be_made_by_keyboard) {
    set_everything(true);
}

TEST(a_menu_describes_its_choices_and_follows_the_arrow_keys) {
    User user = user_start(PRESET_OPENING, 1600, 900, NULL);
    tab_to(&user, "solver.name");
    user_press(&user, "Down");
    for (int row = 0; row < SOLVER_COUNT; row++)
        assert_sees(&user, say(terms_default(), solver_at(row)->description).text);
    user_press(&user, "Down");
    user_press(&user, "Enter");
    assert_int_equal(user_scene(&user)->rules.solver.solver, solver_find("bisection"));
    assert_true(name_is(&user.app->ui.focus, "solver.name"));
    user_press(&user, "Enter");
    user_press(&user, "Up");
    user_press(&user, "Esc");
    assert_false(user_has(&user, "menu"));
    assert_int_equal(user_scene(&user)->rules.solver.solver, solver_find("bisection"));

    // A click outside closes it, and does nothing else.
    const Vec2 code = user_find(&user, "detail.code");
    user_click(&user, "target.path");
    user_move(&user, code);
    user_button(&user, true);
    user_button(&user, false);
    assert_false(user_has(&user, "menu") || user_has(&user, "detail.both"));
    user_end(&user);
}

SCRATCH_TEST(all_settings_remembers_being_open) {
    for (int run = 0; run < 3; run++) {
        User user = user_start(PRESET_OPENING, 1280, 720, "./");
        assert_int_equal(user_has(&user, "field.target.vx"), run == 1);
        user_click(&user, "settings.all");
        assert_int_equal(user_has(&user, "field.target.vx"), run != 1);
        user_end(&user);
    }
}

TEST(a_setting_at_work_is_in_sight_and_does_not_leave_from_under_the_pointer) {
    Scene scene = scene_default();
    scene.rules.bullet.gravity = 0.05;
    User user = user_start_with(&scene, 1600, 900, NULL);
    assert_true(user_has(&user, "slider.bullet.gravity"));
    user_fill(&user, "field.bullet.gravity", "0");
    assert_true(user_has(&user, "slider.bullet.gravity"));
    user_move(&user, vec(800, 400));
    assert_false(user_has(&user, "slider.bullet.gravity"));
    user_end(&user);
}

TEST(velocity_is_set_as_speed_and_direction) {
    User user = user_start(PRESET_OPENING, 1600, 900, NULL);
    user_fill(&user, "field.target.speed", "4");
    user_fill(&user, "field.target.course", "150");
    assert_near(user_scene(&user)->rules.target.velocity.x, -2 * sqrt(3), 1e-12);
    assert_near(user_scene(&user)->rules.target.velocity.y, 2, 1e-12);
    user_end(&user);
}

TEST(a_slider_widens_to_hold_a_typed_value) {
    User user = user_start(PRESET_OPENING, 1600, 900, NULL);
    user_fill(&user, "field.bullet.speed", "50");
    tab_to(&user, "slider.bullet.speed");
    user_press(&user, "Left");
    assert_near(user_scene(&user)->rules.bullet.speed, 49.5, 0);
    user_press(&user, "Right");
    user_press(&user, "Right");
    assert_near(user_scene(&user)->rules.bullet.speed, 50.5, 0);
    user_end(&user);
}

TEST(the_tries_and_the_code_can_both_be_opened) {
    User user = user_start(PRESET_OPENING, 1600, 900, NULL);
    user_click(&user, "detail.code");
    assert_true(user_sees(&user, "for (int") && !user_has(&user, "steps.step.1"));
    user_click(&user, "detail.both");
    assert_true(user_sees(&user, "for (int") && user_has(&user, "steps.step.1"));
    user_end(&user);
}

TEST(a_word_of_the_question_explains_itself) {
    User user = user_start(PRESET_OPENING, 1600, 900, NULL);
    user_press(&user, "Space");
    const DrawList *list = &user.app->list;
    Rect words = {0};
    for (int i = 0; i < list->item_count; i++)
        if (list->items[i].kind == DRAW_TEXT &&
            strstr(list->letters + list->items[i].first, "When can"))
            words = list->items[i].box;
    user_move(&user, vec(rect_right(words) - 40, rect_centre(words).y));
    user_wait(&user, 1);
    assert_sees(&user, "The target is what the bullet is to reach.");
    user_end(&user);
}

TEST(no_request_is_dropped) {
    Requests requests = {0};
    const Stage stage = {.requests = &requests};
    for (int i = 0; i < 100; i++)
        stage_set(&stage, "seed", i);
    assert_int_equal(requests.count, 100);
    assert_near(requests.at[99].number, 99, 0);
    free(requests.at);
}
