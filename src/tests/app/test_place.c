// Reload and Back, through the text that a page keeps in its tab's history; pupils who share a
// device; and the data folder of version 1.
#include "app/core/history.h"
#include "tests/support/kept.h"
#include "tests/support/scratch.h"

#include <string.h>

#define SAMPLES SOURCE_DIR "/src/tests/samples/"
#define HOMEWORK SAMPLES "homework.json"

static void seat(User *user, const char *name) {
    user_drop(user, HOMEWORK);
    user_fill(user, "field.homework.name", name);
    user_click(user, "homework.slide.2");
}

static void hand_in(User *user, const char *file) {
    user_click(user, "handin");
    user_click(user, "handin.save");
    user_fill(user, "picker.name", file);
}

static bool moved(User *user) {
    Text place = {0};
    const bool result = history_write(user->app, &place);
    text_free(&place);
    return result;
}

SCRATCH_TEST(a_reload_stays_on_each_page_with_the_same_scene) {
    static const char *const pages[] = {"page.explore", "page.play", "page.race", "page.map"};
    for (Page page = 0; page < PAGE_COUNT; page++) {
        User user = kept_start();
        user_end(&user);
        user = user_start("two-roots", 1280, 800, KEPT_HOME);
        Scene before = scene_copy(user_scene(&user));
        user_click(&user, pages[page]);
        if (page == PAGE_PLAY)
            user_click(&user, "play.level.3");
        user_reload(&user);
        assert_true(scene_same(user_scene(&user), &before) && !app_unsaved(user.app));
        assert_int_equal(user_scene(&user)->view.page, page);
        assert_int_equal(user.app->play_session.game.level, page == PAGE_PLAY ? 2 : 0);
        assert_false(moved(&user) || user_has(&user, "undo"));
        scene_release(&before);
        user_end(&user);
    }
}

SCRATCH_TEST(a_reload_keeps_the_slide_its_change_and_the_scene_behind_it) {
    User user = kept_start();
    user_fill(&user, "field.bullet.speed", "7.5");
    user_click(&user, "lessons");
    user_click(&user, "lesson.searching");
    user_click(&user, "slide.3");
    user_click(&user, "sidebar.scene");
    user_fill(&user, "field.bullet.speed", "8.5");
    user_press(&user, "F5");
    user_reload(&user);
    user_reload(&user);
    assert_int_equal(user.app->editor.screen, SCREEN_PRESENT_LESSON);
    assert_int_equal(user.app->classroom.file.now.slide, 2);
    assert_near(user_scene(&user)->rules.bullet.speed, 8.5, 0);
    user_press(&user, "Esc");
    user_click(&user, "lesson.close");
    assert_near(user_scene(&user)->rules.bullet.speed, 7.5, 0);
    assert_true(app_unsaved(user.app));
    user_end(&user);
    assert_int_equal(kept_count(WORK_SCENE), 2);
}

SCRATCH_TEST(a_reload_keeps_the_marks_and_exports_choices) {
    User user = kept_start();
    user_click(&user, "export");
    user_click(&user, "export.format.gif");
    user_fill(&user, "export.seconds", "2.5");
    user_reload(&user);
    assert_true(user.app->dialogs.shown == &user.app->exporter.dialog);
    assert_int_equal(user.app->exporter.choices.product, PRODUCT_GIF);
    assert_near(user.app->exporter.choices.layout.film.seconds, 2.5, 0);

    seat(&user, "Ben");
    user_click(&user, "homework.leave");
    user_drop(&user, SAMPLES "handin.txt");
    assert_sees(&user, "1 pupil marked");
    user_reload(&user);
    assert_sees(&user, "1 pupil marked");
    assert_sees(&user, "Ada");
    user_end(&user);
}

SCRATCH_TEST(back_changes_the_place_and_keeps_later_edits) {
    User user = kept_start();
    Text explore = user_place(&user);
    user_fill(&user, "field.bullet.speed", "7");
    assert_false(moved(&user));
    user_click(&user, "page.race");
    assert_true(moved(&user));
    user_click(&user, "lessons");
    user_click(&user, "lesson.aiming");
    assert_true(moved(&user));
    user_click(&user, "slide.2");
    assert_false(moved(&user));
    Text lesson = user_place(&user);
    user_return(&user, &explore);
    assert_int_equal(user.app->editor.screen, SCREEN_SCENE);
    assert_int_equal(user_scene(&user)->view.page, PAGE_EXPLORE);
    assert_near(user_scene(&user)->rules.bullet.speed, 7, 0);
    user_return(&user, &lesson);
    assert_int_equal(user.app->editor.screen, SCREEN_LESSON);
    assert_int_equal(user.app->classroom.file.now.slide, 1);
    assert_false(moved(&user));
    text_free(&explore);
    text_free(&lesson);
    user_end(&user);
}

SCRATCH_TEST(only_a_reload_seats_a_pupil_without_asking) {
    User user = kept_start();
    seat(&user, "Ada");
    user_fill(&user, "field.answer", "1");
    user_reload(&user);
    assert_sees(&user, "Ada: 0 of 3");
    assert_sees(&user, "2 attempts left");
    Text seated = user_place(&user);
    user_click(&user, "homework.leave");
    user_reload(&user);
    assert_int_equal(user.app->editor.screen, SCREEN_SCENE);
    user_return(&user, &seated);
    assert_true(user_has(&user, "field.homework.name") && !user_sees(&user, "Ada"));
    user_fill(&user, "field.homework.name", "Ada");
    user_drop(&user, HOMEWORK);
    assert_true(user_has(&user, "field.homework.name") && !user_sees(&user, "Ada"));
    text_free(&seated);
    user_end(&user);
}

SCRATCH_TEST(answers_that_cannot_be_kept_are_asked_about_and_can_be_handed_in) {
    User user = kept_start();
    kept_fail_writes(true);
    user_drop(&user, HOMEWORK);
    assert_sees(&user, "cannot keep");
    seat(&user, "Ada");
    user_fill(&user, "field.answer", "1");
    user_reload(&user);
    assert_sees(&user, "2 attempts left");
    for (int i = 0; i < 3; i++) {
        if (i == 0)
            user_press(&user, "Ctrl+Q");
        else
            user_click(&user, i == 1 ? "homework.leave" : "homework.pupil");
        assert_false(user.app->window_requests.quit);
        assert_sees(&user, "lose your answers?");
        user_click(&user, "query.safe");
        assert_true(user_has(&user, "handin.copy"));
        user_press(&user, "Esc");
    }
    kept_fail_writes(false);
    user_wait(&user, 6);
    assert_int_equal(kept_count(WORK_ANSWERS), 1);
    user_press(&user, "Ctrl+Q");
    assert_true(user.app->window_requests.quit);
    user_end(&user);
}

SCRATCH_TEST(a_hand_in_brings_the_work_to_another_device) {
    User user = kept_start();
    seat(&user, "Ada");
    user_fill(&user, "field.answer", "1");
    hand_in(&user, "ada");
    user_end(&user);
    user = user_start("opening", 390, 664, NULL);
    user_drop(&user, HOMEWORK);
    assert_tidy(&user, "the first screen of a homework");
    seat(&user, "Ada");
    user_drop(&user, SAMPLES "levels-handin.txt");
    assert_sees(&user, "another");
    // On a phone the message has room of its own.
    assert_true(rect_bottom(ui_find(&user.app->ui, "notice")->box) <=
                ui_find(&user.app->ui, "homework.more")->box.y);
    user_drop(&user, "ada.txt");
    assert_string_equal(user.app->session.handin.name.text, "Ada");
    assert_sees(&user, "2 attempts left");
    user_end(&user);
}

SCRATCH_TEST(levels_that_were_given_out_unsaved_are_found_for_marking) {
    User user = kept_start();
    user_click(&user, "lessons");
    user_click(&user, "lesson.levels");
    user_click(&user, "slide.delete");
    user_click(&user, "homework");
    user_click(&user, "homework.save");
    user_fill(&user, "picker.name", "set");
    user_press(&user, "Ctrl+Z");
    user_end(&user);
    user = user_start("opening", 1280, 800, NULL);
    user_drop(&user, "set.json");
    user_fill(&user, "field.homework.name", "Ada");
    hand_in(&user, "ada");
    user_end(&user);
    user = kept_start();
    user_drop(&user, "ada.txt");
    assert_sees(&user, "1 pupil marked");
    user_end(&user);
}

static void open_work(User *user, const char *title) {
    user_click(user, "work");
    for (int i = 0; user_has(user, label("work.%d", i).text); i++)
        if (strcmp(ui_find(&user->app->ui, label("work.%d", i).text)->label.text, title) == 0) {
            user_click(user, label("work.%d", i).text);
            return;
        }
    fail_msg("\"%s\" is not listed", title);
}

// Élodie answered the first question rightly, and the second wrongly once.
SCRATCH_TEST(a_data_folder_of_version_1_opens_whole) {
    Text printed =
        scratch_run("cp -r '" SAMPLES "data-1' home && cp '" SAMPLES "lesson-year9.json' .");
    text_free(&printed);
    User user = kept_start();
    assert_true(user.app->workspace.theme == THEME_DARK && user.app->workspace.size == 1);
    open_work(&user, "Untitled");
    assert_near(user_scene(&user)->rules.bullet.speed, 7.25, 0);
    user_click(&user, "page.play");
    assert_int_equal(user.app->play_session.game.stars[0], 1);
    open_work(&user, "Half written");
    assert_true(app_unsaved(user.app));
    open_work(&user, "Year 9");
    assert_sees(&user, "Saved slide");
    open_work(&user, "Crossing targets");
    user_fill(&user, "field.homework.name", "élodie");
    assert_sees(&user, "1 of 3 done");
    assert_sees(&user, "1 attempt left");
    user_click(&user, "homework.slide.2");
    assert_sees(&user, "is 1080 px away");
    user_end(&user);
    assert_true(kept_count(WORK_SCENE) == 1 && kept_count(WORK_LESSON) == 1 &&
                kept_count(WORK_ANSWERS) == 1);
}
