// Nothing that a user typed, dragged or saved is dropped or replaced without a question, an undo,
// or a kept copy.
#include "app/files/folder.h"
#include "app/files/open.h"
#include "tests/support/scratch.h"
#include "tests/support/user.h"

#include <string.h>
#include <unistd.h>

#define FIRST "home/unsaved/scene-001.json"
#define SECOND "home/unsaved/scene-002.json"
#define LESSON "home/unsaved/lesson-001.json"

static void write_text(const char *path, const char *contents) {
    Error error;
    assert_true(file_write(path, contents, strlen(contents), &error));
}

static double speed_in(const char *path) {
    Scene scene;
    Error error;
    if (!open_scene(path, &scene, NULL, &error))
        fail_msg("%s", error.message);
    const double speed = scene.rules.bullet.speed;
    scene_release(&scene);
    return speed;
}

static bool holds(const char *path, const char *text) {
    Text file = scratch_read(path);
    const bool found = strstr(file.bytes, text) != NULL;
    text_free(&file);
    return found;
}

static User start(void) {
    folder_make("home");
    return user_start("opening", 1280, 800, "home/");
}

static void set_speed(User *user, const char *speed) {
    user_fill(user, "field.bullet.speed", speed);
    user_wait(user, 0.5);
}

static User teaching(void) {
    write_text("mine.json",
               "{\"title\": \"Mine\", \"slides\": [{\"title\": \"A\"}, {\"title\": \"B\"}]}");
    User user = start();
    user_drop(&user, "mine.json");
    return user;
}

SCRATCH_TEST(two_windows_never_share_a_copy) {
    User first = start();
    set_speed(&first, "7");
    User second = start();
    files_offer_unsaved(&second.app->files);
    user_wait(&second, 0.1);
    assert_false(user_has(&second, "restore"));
    user_drop(&second, FIRST);
    set_speed(&second, "9");
    set_speed(&first, "8");
    user_end(&second);
    user_end(&first);
    assert_near(speed_in(FIRST), 8, 0);
    assert_near(speed_in(SECOND), 9, 0);
}

SCRATCH_TEST(a_copy_that_is_opened_again_stays_one_copy) {
    User user = start();
    set_speed(&user, "7");
    user_drop(&user, FIRST);
    set_speed(&user, "8");
    user_end(&user);
    assert_near(speed_in(FIRST), 8, 0);
    assert_false(file_exists(SECOND));
}

SCRATCH_TEST(saving_asks_when_the_file_has_changed) {
    write_text("a.json", "{\"bullet\": {\"speed\": 2}}");
    User user = start();
    user_drop(&user, "a.json");
    set_speed(&user, "7");
    write_text("a.json", "{\"bullet\": {\"speed\": 3.5}}");
    user_press(&user, "Ctrl+S");
    assert_sees(&user, "a.json has changed");
    assert_tidy(&user, "the question");
    user_press(&user, "Enter");
    assert_true(user_has(&user, "picker.name"));
    user_press(&user, "Esc");
    assert_near(speed_in("a.json"), 3.5, 0);
    user_press(&user, "Ctrl+S");
    user_click(&user, "query.risky");
    assert_near(speed_in("a.json"), 7, 0);
    set_speed(&user, "8");
    user_press(&user, "Ctrl+S");
    assert_near(speed_in("a.json"), 8, 0);
    user_end(&user);
}

SCRATCH_TEST(so_does_saving_a_lesson) {
    User user = teaching();
    write_text("mine.json", "{\"title\": \"Theirs\", \"slides\": [{}]}");
    user_press(&user, "Ctrl+S");
    assert_true(holds("mine.json", "Theirs"));
    user_click(&user, "query.risky");
    assert_true(holds("mine.json", "Mine"));
    user_end(&user);
}

SCRATCH_TEST(a_change_to_a_slide_outlasts_leaving_it_and_quitting) {
    User user = teaching();
    user_click(&user, "sidebar.scene");
    set_speed(&user, "7");
    assert_near(speed_in(FIRST), 7, 0);
    user_press(&user, "Ctrl+Right");
    assert_near(user_scene(&user)->rules.bullet.speed, 6, 0);
    user_click(&user, "slide.recall");
    assert_int_equal(user.app->classroom.file.now.slide, 0);
    assert_near(user_scene(&user)->rules.bullet.speed, 7, 0);
    user_fill(&user, "field.bullet.speed", "8");
    user_end(&user);
    assert_near(speed_in(FIRST), 8, 0);
    assert_false(file_exists(SECOND));
}

SCRATCH_TEST(a_change_that_the_slide_keeps_leaves_no_stray_copy) {
    User user = teaching();
    user_click(&user, "sidebar.scene");
    set_speed(&user, "7");
    user_click(&user, "slide.update");
    assert_false(user_has(&user, "slide.recall"));
    user_end(&user);
    assert_false(file_exists(FIRST));
    assert_near(speed_in(LESSON), 7, 0);
}

SCRATCH_TEST(words_are_kept_while_they_are_typed) {
    User user = teaching();
    user_click(&user, "sidebar.words");
    user_click(&user, "field.slide.text");
    user_type(&user, "Half a {thought");
    user_wait(&user, 1);
    assert_true(ui_editing(&user.app->ui));
    assert_true(holds(LESSON, "thought"));
    assert_near(speed_in(LESSON), 6, 0);
    user_press(&user, "F1");
    assert_contains(slide_words(classroom_slide(&user.app->classroom), WORDING_TEXT), "thought");
    user_end(&user);
}

SCRATCH_TEST(quitting_takes_a_number_that_is_being_typed) {
    User user = start();
    user_click(&user, "field.bullet.speed");
    user_type(&user, "9");
    user_send(&user, (SDL_Event){.type = SDL_QUIT});
    assert_true(user.app->window_requests.quit);
    user_end(&user);
    assert_near(speed_in(FIRST), 9, 0);
}

SCRATCH_TEST(a_failed_copy_is_reported_asked_about_and_tried_again) {
    User user = start();
    write_text("home/unsaved", "a file in the folder's way");
    set_speed(&user, "7");
    assert_sees(&user, "No copy of unsaved");
    user_press(&user, "Ctrl+Q");
    assert_false(user.app->window_requests.quit);
    assert_sees(&user, "lose unsaved work");
    user_press(&user, "Esc");
    assert_int_equal(unlink("home/unsaved"), 0);
    user_wait(&user, 6);
    assert_near(speed_in(FIRST), 7, 0);
    assert_false(file_exists(SECOND));
    user_press(&user, "Ctrl+Q");
    assert_true(user.app->window_requests.quit);
    user_end(&user);
}

SCRATCH_TEST(closed_work_with_no_copy_can_still_be_reached) {
    User user = teaching();
    write_text("home/unsaved", "a file in the folder's way");
    user_fill(&user, "field.lesson.title", "Precious");
    user_press(&user, "4");
    user_click(&user, "lesson.aiming");
    user_press(&user, "Ctrl+Q");
    user_click(&user, "query.safe");
    user_click(&user, "unkept.0");
    assert_string_equal(app_title(user.app), "Precious");
    user_press(&user, "Ctrl+Q");
    user_click(&user, "query.risky");
    assert_true(user.app->window_requests.quit);
    user_end(&user);
}

SCRATCH_TEST(a_data_folder_that_cannot_be_made_is_a_failed_copy) {
    write_text("blocked", "");
    SDL_setenv("XDG_DATA_HOME", "blocked/share", 1);
    SDL_setenv("HOME", "blocked", 1);
    User user = user_start("opening", 1280, 800, NULL);
    user.app->workspace.homeless = true;
    set_speed(&user, "7");
    assert_sees(&user, "No copy of unsaved");
    user_press(&user, "Ctrl+Q");
    assert_false(user.app->window_requests.quit);
    user_end(&user);
}

SCRATCH_TEST(saved_lessons_are_listed_while_they_exist) {
    User user = start();
    user_press(&user, "Ctrl+M");
    user_fill(&user, "field.slide.title", "Only");
    user_press(&user, "Ctrl+S");
    user_fill(&user, "picker.name", "year9");
    user_end(&user);

    user = start();
    user_press(&user, "4");
    assert_tidy(&user, "the lessons");
    user_click(&user, "lesson.saved.0");
    assert_string_equal(slide_words(classroom_slide(&user.app->classroom), WORDING_TITLE), "Only");
    user_press(&user, "4");
    assert_false(user_has(&user, "lesson.saved.1"));
    user_press(&user, "Esc");
    assert_int_equal(unlink("year9.json"), 0);
    user_press(&user, "4");
    assert_false(user_has(&user, "lesson.saved.0"));
    user_end(&user);
}
