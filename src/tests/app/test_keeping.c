// Nothing that a user typed, dragged or saved is dropped or replaced without a question, an undo,
// or a kept copy.
#include "app/files/open.h"
#include "tests/support/kept.h"
#include "tests/support/scratch.h"

#include <string.h>
#include <unistd.h>

#define SCENE_COPY kept_path(WORK_SCENE, 0).text
#define LESSON_COPY kept_path(WORK_LESSON, 0).text

static void write_text(const char *path, const char *contents) {
    Error error;
    assert_true(file_write(path, contents, strlen(contents), &error));
}

static double speed_in(const char *path) {
    Scene scene;
    Error error;
    if (!open_slide(path, 0, &scene, NULL, &error))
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

static void set_speed(User *user, const char *speed) {
    user_fill(user, "field.bullet.speed", speed);
    user_wait(user, 0.5);
}

static User teaching(void) {
    write_text("mine.json",
               "{\"title\": \"Mine\", \"slides\": [{\"title\": \"A\"}, {\"title\": \"B\"}]}");
    User user = kept_start();
    user_drop(&user, "mine.json");
    return user;
}

SCRATCH_TEST(two_windows_never_overwrite_each_other) {
    User first = kept_start();
    set_speed(&first, "7");
    User second = kept_start();
    user_click(&second, "work");
    user_click(&second, "work.0");
    set_speed(&second, "9");
    set_speed(&first, "8");
    assert_int_equal(kept_count(WORK_SCENE), 2);
    assert_true(kept_holds(WORK_SCENE, "\"speed\": 8}") && kept_holds(WORK_SCENE, "\"speed\": 9}"));
    user_end(&second);
    user_end(&first);
}

SCRATCH_TEST(passing_through_the_same_scene_leaves_earlier_work_alone) {
    for (int run = 0; run < 2; run++) {
        User user = kept_start();
        set_speed(&user, "7");
        if (run == 1)
            set_speed(&user, "8");
        user_end(&user);
    }
    assert_true(kept_holds(WORK_SCENE, "\"speed\": 7}") && kept_holds(WORK_SCENE, "\"speed\": 8}"));
}

SCRATCH_TEST(a_copy_that_is_opened_again_stays_one_copy) {
    User user = kept_start();
    set_speed(&user, "7");
    user_click(&user, "work");
    user_click(&user, "work.0");
    set_speed(&user, "8");
    user_end(&user);
    assert_near(speed_in(SCENE_COPY), 8, 0);
    assert_int_equal(kept_count(WORK_SCENE), 1);
}

SCRATCH_TEST(saving_asks_when_the_file_has_changed) {
    write_text("a.json", "{\"bullet\": {\"speed\": 2}}");
    User user = kept_start();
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
    assert_near(speed_in(SCENE_COPY), 7, 0);
    user_press(&user, "Ctrl+Right");
    assert_near(user_scene(&user)->rules.bullet.speed, 6, 0);
    user_click(&user, "slide.recall");
    assert_int_equal(user.app->classroom.file.now.slide, 0);
    assert_near(user_scene(&user)->rules.bullet.speed, 7, 0);
    user_fill(&user, "field.bullet.speed", "8");
    user_end(&user);
    assert_near(speed_in(SCENE_COPY), 8, 0);
    assert_int_equal(kept_count(WORK_SCENE), 1);
}

SCRATCH_TEST(a_change_that_the_slide_keeps_leaves_no_stray_copy) {
    User user = teaching();
    user_click(&user, "sidebar.scene");
    set_speed(&user, "7");
    user_click(&user, "slide.update");
    assert_false(user_has(&user, "slide.recall"));
    user_end(&user);
    assert_int_equal(kept_count(WORK_SCENE), 0);
    assert_near(speed_in(LESSON_COPY), 7, 0);
}

SCRATCH_TEST(words_are_kept_while_they_are_typed) {
    User user = teaching();
    user_click(&user, "sidebar.words");
    user_click(&user, "field.slide.text");
    user_type(&user, "Half a {thought");
    user_wait(&user, 1);
    assert_true(ui_editing(&user.app->ui));
    assert_true(holds(LESSON_COPY, "thought"));
    assert_near(speed_in(LESSON_COPY), 6, 0);
    user_press(&user, "F1");
    assert_contains(slide_words(classroom_slide(&user.app->classroom), WORDING_TEXT), "thought");
    user_end(&user);
}

SCRATCH_TEST(quitting_takes_a_number_that_is_being_typed) {
    User user = kept_start();
    user_click(&user, "field.bullet.speed");
    user_type(&user, "9");
    user_send(&user, (SDL_Event){.type = SDL_QUIT});
    assert_true(user.app->window_requests.quit);
    user_end(&user);
    assert_near(speed_in(SCENE_COPY), 9, 0);
}

SCRATCH_TEST(a_failed_copy_is_reported_asked_about_and_tried_again) {
    User user = kept_start();
    write_text("home/unsaved", "a file in the folder's way");
    set_speed(&user, "7");
    assert_sees(&user, "No copy of unsaved");
    user_press(&user, "Ctrl+Q");
    assert_false(user.app->window_requests.quit);
    assert_sees(&user, "lose unsaved work");
    user_press(&user, "Esc");
    assert_int_equal(unlink("home/unsaved"), 0);
    user_wait(&user, 6);
    assert_near(speed_in(SCENE_COPY), 7, 0);
    assert_int_equal(kept_count(WORK_SCENE), 1);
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
    user_click(&user, "work.0");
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
    User user = user_start("opening", 1280, 800, "");
    set_speed(&user, "7");
    assert_sees(&user, "No copy of unsaved");
    user_press(&user, "Ctrl+Q");
    assert_false(user.app->window_requests.quit);
    user_end(&user);
}

SCRATCH_TEST(saved_lessons_are_listed_while_they_exist) {
    User user = kept_start();
    user_press(&user, "Ctrl+M");
    user_fill(&user, "field.slide.title", "Only");
    user_press(&user, "Ctrl+S");
    user_fill(&user, "picker.name", "year9");
    user_end(&user);

    user = kept_start();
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

SCRATCH_TEST(a_note_outlasts_a_crash_while_it_is_typed_and_is_one_step_of_undo) {
    User user = kept_start();
    user_move(&user, user_find(&user, "handle.shooter"));
    user_click(&user, "tools");
    user_click(&user, "note.add");
    user_type(&user, "Mind");
    user_press(&user, "Left");
    user_press(&user, "End");
    user_type(&user, " the gap");
    user_wait(&user, 1);
    assert_true(ui_editing(&user.app->ui) && kept_holds(WORK_SCENE, "Mind the gap"));
    user_press(&user, "Esc");
    user_press(&user, "Ctrl+Z");
    assert_string_equal(user_scene(&user)->notes[0].text, "Your words");
    user_crash(&user);
}

SCRATCH_TEST(a_notes_limit_shows_while_typing_and_what_fits_stays) {
    User user = kept_start();
    user_move(&user, user_find(&user, "handle.shooter"));
    user_click(&user, "tools");
    user_click(&user, "note.add");
    for (int i = 0; i < 23; i++)
        user_type(&user, "ten bytes ");
    assert_sees(&user, "at most 10 more");
    user_type(&user, "eleven more");
    assert_sees(&user, "240 bytes");
    user_press(&user, "Esc");
    assert_true(strlen(user_scene(&user)->notes[0].text) >= 229);
    user_end(&user);
}

SCRATCH_TEST(typing_a_choice_through_the_right_one_does_not_move_the_answer) {
    User user = teaching();
    user_click(&user, "sidebar.words");
    user_click(&user, "question.choice");
    user_click(&user, "field.slide.choice.2");
    user_press(&user, "Ctrl+A");
    user_press(&user, "Backspace");
    user_type(&user, "Yes");
    user_type(&user, ", but");
    user_press(&user, "Enter");
    const Slide *slide = classroom_slide(&user.app->classroom);
    assert_string_equal(slide_words(slide, WORDING_ANSWER), "Yes");
    assert_string_equal(slide_words(slide, wording_choice(1)), "Yes, but");
    user_press(&user, "Ctrl+Z");
    assert_string_equal(slide_words(classroom_slide(&user.app->classroom), wording_choice(1)),
                        "No");
    user_end(&user);
}

SCRATCH_TEST(a_change_to_a_slide_is_asked_about_before_the_lesson_goes_anywhere) {
    static const char *const ways[][2] = {{"handout", "picker.name"},
                                          {"handout.answers", "picker.name"},
                                          {"lesson.save.as", "picker.name"},
                                          {"homework", "dialog.close"},
                                          {"copy.link", "notice"}};
    for (int i = 0; i < 2 * COUNT(ways); i++) {
        const bool keep = i % 2;
        User user = teaching();
        user_click(&user, "sidebar.scene");
        set_speed(&user, "7");
        user_click(&user, "sidebar.slides");
        user_click(&user, ways[i / 2][0]);
        assert_sees(&user, "Keep the change to this slide?");
        assert_tidy(&user, "the question");
        user_click(&user, keep ? "query.safe" : "query.risky");
        assert_true(user_has(&user, ways[i / 2][1]) && !user_has(&user, "query.safe"));
        assert_near(classroom_slide(&user.app->classroom)->scene.rules.bullet.speed, keep ? 7 : 6,
                    0);
        assert_near(user_scene(&user)->rules.bullet.speed, 7, 0);
        user_end(&user);
    }
}

SCRATCH_TEST(your_work_has_titles_and_deletes_only_when_asked_twice) {
    User user = teaching();
    user_fill(&user, "field.lesson.title", "Precious: a/b");
    user_click(&user, "lessons");
    user_click(&user, "lesson.aiming");
    user_click(&user, "work");
    assert_sees(&user, "Precious: a/b");
    assert_false(user_sees(&user, "home/"));
    assert_tidy(&user, "Your work");
    user_click(&user, "work.delete.0");
    user_press(&user, "Enter");
    assert_int_equal(kept_count(WORK_LESSON), 1);
    user_click(&user, "work.delete.0");
    user_click(&user, "query.risky");
    assert_int_equal(kept_count(WORK_LESSON), 0);
    assert_false(user_sees(&user, "Precious"));
    user_end(&user);
}
