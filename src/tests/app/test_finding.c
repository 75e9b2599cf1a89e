// All settings shows what applies, Find reaches the rest, and a refusal names the control.
#include "app/commands/command.h"
#include "app/state/refusal.h"
#include "tests/support/user.h"
#include "view/inspector/inspector.h"

#include <string.h>

static void find(User *user, const char *words) {
    user_press(user, "Ctrl+K");
    user_type(user, words);
}

static double top_of(const User *user, const char *control) {
    return ui_find(&user->app->ui, control)->box.y;
}

TEST(a_harbour_starts_with_its_units_and_has_no_reload) {
    static const char *const absent[] = {"field.shooter.reload", "shooter.mode",   "more.enemies",
                                         "field.bullet.gravity", "bullet.inherit", "more.world",
                                         "solver.allow_delay"};
    User user = user_start("boat", 1600, 900, NULL);
    assert_sees(&user, "Units: km and h");
    assert_true(top_of(&user, "more.units") < top_of(&user, "solver.name"));
    user_press(&user, "A");
    for (int i = 0; i < COUNT(absent); i++)
        if (user_has(&user, absent[i]))
            fail_msg("a harbour is offered %s", absent[i]);
    find(&user, "reload");
    user_press(&user, "Enter");
    user_type(&user, "5");
    user_press(&user, "Enter");
    assert_int_equal(user_scene(&user)->rules.reload, 5);
    user_end(&user);
}

TEST(all_settings_is_under_two_screens_long) {
    User user = user_start(PRESET_OPENING, 1600, 900, NULL);
    user_press(&user, "A");
    user_move(&user, vec(20, 400));
    for (int i = 0; i < 5; i++)
        user_wheel(&user, -20);
    assert_in_range(*ui_slot(&user.app->ui, "inspector"), 1, 900);
    user_end(&user);
}

TEST(a_folded_section_is_open_where_it_is_at_work) {
    static const char *const presets[] = {"moving-shooter", "burst", "turret", "wave"};
    for (int i = 0; i < COUNT(presets); i++) {
        User user = user_start(presets[i], 1280, 720, NULL);
        user_press(&user, "A");
        assert_true(user_has(&user, "field.shooter.speed"));
        assert_false(user_has(&user, "field.current.speed"));
        user_end(&user);
    }
}

TEST(every_offered_setting_is_found_by_its_title_and_brought_into_view) {
    static const char *const presets[] = {"boat", "turret"};
    for (int i = 0; i < COUNT(presets); i++) {
        User user = user_start(presets[i], i ? 390 : 1280, 664, NULL);
        user_press(&user, "Home");
        Stage stage = app_stage(user.app);
        stage.commands = &user.app->commands;
        const Offers offers = inspector_offers(&user.app->ui, &stage);
        assert_true(offers.count > 30);
        for (int k = 0; k < offers.count; k++) {
            find(&user, offers.at[k].title.text);
            user_click(&user, label("find.setting.%s", offers.at[k].key.text).text);
            assert_string_equal(user.app->ui.focus.text, offers.at[k].control.text);
            assert_true(ui_find(&user.app->ui, offers.at[k].control.text)->box.h >= 26);
            user_press(&user, "Esc");
        }
        free(offers.at);
        user_end(&user);
    }
}

TEST(find_runs_commands_chooses_methods_and_says_what_does_not_act) {
    User user = user_start(PRESET_OPENING, 1280, 720, NULL);
    find(&user, "dark");
    assert_tidy(&user, "Find");
    user_press(&user, "Enter");
    assert_int_equal(user.app->workspace.theme, THEME_DARK);
    find(&user, "earliest");
    user_press(&user, "Enter");
    assert_int_equal(user_scene(&user)->rules.solver.solver, solver_find("earliest"));
    find(&user, "metres");
    user_press(&user, "Down");
    user_press(&user, "Enter");
    assert_string_equal(user.app->ui.focus.text, "units.length");
    find(&user, "bullet speed");
    user_press(&user, "Enter");
    assert_string_equal(user.app->ui.edit.name.text, "field.bullet.speed");
    find(&user, "wind x");
    assert_sees(&user, "Not in this scene");
    user_press(&user, "Enter");
    assert_true(user_has(&user, "field.find"));
    user_press(&user, "Esc");
    user_type(&user, "scenes");
    user_press(&user, "Enter");
    assert_true(user_has(&user, "preset.opening"));
    user_end(&user);
}

TEST(a_finger_reaches_find_from_the_menu) {
    User user = user_start(PRESET_OPENING, 390, 664, NULL);
    app_follow_preferences(user.app, (SystemPreferences){.fingers = true});
    user.touching = true;
    user_click(&user, "find");
    assert_tidy(&user, "Find on a phone");
    user_type(&user, "ground");
    user_click(&user, "find.setting.ground.solid");
    user_click(&user, "ground.solid");
    assert_true(user_scene(&user)->rules.ground.solid);
    user_end(&user);
}

static const char *notice(const User *user) {
    return user->app->notices.shown.text.text;
}

TEST(a_refusal_names_the_control_and_goes_when_the_value_is_corrected) {
    User user = user_start(PRESET_OPENING, 1280, 720, NULL);
    user_fill(&user, "field.target.course", "400");
    assert_sees(&user, "Direction: 400 is out of range");
    user_fill(&user, "field.target.course", "40");
    assert_string_equal(notice(&user), "");
    // Typing the value that it has changes nothing, but is a correction too.
    user_fill(&user, "field.halving.step", "bullet.speed");
    assert_true(text_starts_with(notice(&user), "First step: "));
    assert_contains(notice(&user), "bullet");
    user_fill(&user, "field.halving.step", "20");
    assert_string_equal(notice(&user), "");
    user_fill(&user, "field.bullet.speed", "0");
    assert_true(text_starts_with(notice(&user), "Speed: 0 "));
    user_drag(&user, "slider.bullet.speed", vec(20, 0));
    assert_string_equal(notice(&user), "");
    user_end(&user);
}

TEST(what_is_typed_in_another_language_is_kept_as_a_file_has_it) {
    User user = user_start(PRESET_OPENING, 1280, 720, NULL);
    user_fill(&user, "field.halving.step", "1.234");
    user_click(&user, "settings.all");
    user_click(&user, "more.names");
    user_fill(&user, "field.names.bullet", "boat");
    const Language *english = language_use(language_find("de"));
    user_fill(&user, "field.names.bullet", "Boot");
    assert_string_equal(user_scene(&user)->terms.names.bullet, "boat");
    user_fill(&user, "field.halving.step", "2,345");
    assert_near(user_scene(&user)->rules.solver.halving.step, 2.345, 0);
    user_fill(&user, "field.halving.step", "3.456");
    assert_contains(notice(&user), "3456");
    assert_near(user_scene(&user)->rules.solver.halving.step, 2.345, 0);
    language_use(english);
    user_end(&user);
}

TEST(keys_within_a_refusal_become_labels_too) {
    static const Ui none;
    const Error error = {ERROR_INPUT, "seed: \"wind.x\" is 1.5; set bullet.guidance=pursuit, or "
                                      "see enemies.2.radius."};
    assert_string_equal(refusal_words(&none, terms_default(), &error).text,
                        "Seed: \"wind.x\" is 1.5; set “Steering: Chase it”, or see “Hit radius”.");
}
