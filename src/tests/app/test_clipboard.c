// Copying, pasting, and "Check my code".
#include "tests/support/scratch.h"
#include "tests/support/user.h"

// A target at (400, 0) moves at (0, 3) and the bullet at 5, so bdif is √(400² + 9t²) − 5t. Halving
// tries 20, 40, 60, 80 and 100.
static const char right_log[] = "frame:20 bdif:304.475\nframe:40 bdif:217.612\n"
                                "frame:60 bdif:138.634\nframe:80 bdif:66.476\n"
                                "frame:100 bdif:0.000\nnumber of tries:5\n";
static const char wrong_log[] = "frame:20 bdif:304.475\nframe:40 bdif:217.612\n"
                                "frame:60 bdif:-138.634\nframe:50 bdif:-177.200\n";

static User start(int width, int height) {
    Scene scene = scene_default();
    scene.rules.target.position = vec(400, 0);
    scene.rules.bullet.speed = 5;
    return user_start_with(&scene, width, height, NULL);
}

static void paste(User *user, const char *text) {
    SDL_SetClipboardText(text);
    user_press(user, "Ctrl+V");
}

static void assert_copied(const char *part) {
    char *text = SDL_GetClipboardText();
    assert_contains(text, part);
    SDL_free(text);
}

TEST(a_scene_is_copied_and_pasted_with_its_step) {
    User user = start(1280, 720);
    user_press(&user, "Right");
    user_press(&user, "Right");
    user_press(&user, "Ctrl+C");
    user_fill(&user, "field.bullet.speed", "8");
    user_press(&user, "Home");
    user_press(&user, "Ctrl+V");
    assert_near(user_scene(&user)->rules.bullet.speed, 5, 0);
    assert_int_equal(user.app->editor.playback.moment.step, 2);
    user_press(&user, "Ctrl+Z");
    assert_near(user_scene(&user)->rules.bullet.speed, 8, 0);
    user_end(&user);
}

TEST(a_bad_paste_names_its_fault_and_changes_nothing) {
    User user = start(1280, 720);
    paste(&user, "{\"bullet\": {\"sped\": 9}}");
    assert_sees(&user, "bullet.speed");
    paste(&user, "Dear diary");
    assert_sees(&user, "no tries found");
    paste(&user, " \n");
    assert_sees(&user, "it is empty");
    assert_near(user_scene(&user)->rules.target.position.x, 400, 0);
    assert_false(user_has(&user, "log.clear"));
    user_end(&user);
}

TEST(the_file_menu_copies_each_form) {
    static const char *const forms[][2] = {{"copy", "\"speed\": 5"},
                                           {"copy.csv", "5,100,0\n"},
                                           {"copy.markdown", "304.47"},
                                           {"copy.log", "frame:100.000000 bdif:0.000000\n"},
                                           {"copy.code", "aim_halving("}};
    User user = start(1024, 600);
    for (int i = 0; i < COUNT(forms); i++) {
        user_click(&user, forms[i][0]);
        assert_copied(forms[i][1]);
        assert_sees(&user, "Copied");
    }
    user_end(&user);
}

TEST(the_first_step_that_differs_is_selected_and_marked) {
    User user = start(1024, 600);
    paste(&user, wrong_log);
    assert_int_equal(user.app->editor.playback.moment.step, 3);
    user_wait(&user, 1);
    assert_sees(&user, "Try 3 differs");
    assert_sees(&user, "The sign is reversed");
    assert_sees(&user, "your line 3");
    assert_tidy(&user, "a log that differs");
    paste(&user, right_log);
    assert_sees(&user, "All 5 of your tries agree");
    assert_false(user_sees(&user, "your line"));
    user_click(&user, "log.clear");
    assert_false(user_sees(&user, "your tries"));
    user_end(&user);
}

TEST(a_log_stays_in_sight_whatever_the_solver) {
    static const char *const controls[] = {"solver.name.quadratic", "solver.name.iterate",
                                           "solver.name.polar", "shooter.mode.turret"};
    User user = start(1280, 720);
    user_send(&user, (SDL_Event){.drop = {.type = SDL_DROPTEXT, .file = SDL_strdup(right_log)}});
    user_send(&user, (SDL_Event){.type = SDL_DROPCOMPLETE});
    for (int i = 0; i < COUNT(controls); i++) {
        user_click(&user, controls[i]);
        assert_sees(&user, "your log");
        assert_tidy(&user, controls[i]);
    }
    user_end(&user);
}

SCRATCH_TEST(a_spreadsheet_is_opened_and_a_broken_one_keeps_the_last) {
    Text drawing = {0};
    text_add(&drawing, "\xEF\xBB\xBFMy run\r\nbdif;t\r\n304,475;20\r\n217,612;40\r\n177,2;50\r\n");
    scratch_write("mine.csv", &drawing);
    text_add(&drawing, "#DIV/0!;60\r\n");
    scratch_write("broken.csv", &drawing);
    text_free(&drawing);
    User user = start(1600, 900);
    user_click(&user, "check");
    user_click(&user, "check.open");
    user_fill(&user, "picker.name", "mine.csv");
    assert_sees(&user, "you try t = 50 and we try t = 60");
    user_drop(&user, "broken.csv");
    assert_sees(&user, "broken.csv: line 6");
    assert_sees(&user, "you try t = 50 and we try t = 60");
    user_end(&user);
}

TEST(code_is_taken_away_in_the_language_chosen) {
    User user = user_start("opening", 1280, 720, NULL);
    user_click(&user, "file");
    user_click(&user, "take");
    for (int i = 0; i < LANGUAGE_COUNT; i++) {
        user_click(&user, label("take.%s", code_language_at(i)->name).text);
        assert_tidy(&user, code_language_at(i)->name);
    }
    user_click(&user, "take.path");
    user_click(&user, "take.copy");
    assert_copied("def intercept_path(");
    user_end(&user);
}

TEST(failed_answers_are_flown_in_the_arena) {
    User user = user_start("opening", 1280, 720, NULL);
    user_click(&user, "file");
    user_click(&user, "check");
    user_click(&user, "check.cases");
    assert_copied("case,target_x,target_y,target_vx,target_vy,speed\n1,");
    paste(&user, "case,target_x,target_y,target_vx,target_vy,speed,time\n"
                 "1,400,0,0,3,5,100\n2,100,0,8,0,6,-50\n3,100,100,-6,0,6,\n");
    assert_near(user_scene(&user)->rules.target.velocity.x, 8, 0);
    assert_true(user_scene(&user)->rules.by_hand);
    assert_contains(user.app->notices.shown.text.text,
                    "behaves like “Unchecked quadratic” (quadratic-naive)");
    user_click(&user, "check");
    assert_tidy(&user, "the failures");
    assert_false(user_has(&user, "check.show.1"));
    user_click(&user, "check.show.3");
    assert_near(user_scene(&user)->rules.target.position.y, 100, 0);
    assert_contains(user.app->notices.shown.text.text, "they can meet at t = 16.6667");
    user_end(&user);
}
