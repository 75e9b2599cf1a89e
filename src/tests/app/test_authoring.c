// Writing a lesson in the window, and never losing it.
#include "app/files/open.h"
#include "platform/storage.h"
#include "tests/support/kept.h"
#include "tests/support/scratch.h"
#include "tests/support/user.h"

#include <string.h>
#include <unistd.h>

#define KEPT kept_path(WORK_LESSON, 0).text

static User writing(const char *title) {
    storage_make_folder("home");
    User user = user_start("by-hand", 1280, 800, "home/");
    user_press(&user, "Ctrl+M");
    user_fill(&user, "field.slide.title", title);
    return user;
}

static void add_slide(User *user, const char *title) {
    user_press(user, "Ctrl+M");
    user_fill(user, "field.slide.title", title);
}

static Label titles_in(const Lesson *lesson) {
    Label titles = {""};
    for (int i = 0; i < lesson->count; i++)
        titles = label("%s%s", titles.text, slide_words(lesson->slides[i], WORDING_TITLE));
    return titles;
}

static Label titles(const User *user) {
    return titles_in(&user->app->classroom.file.now.lesson);
}

static Label titles_at(const char *path) {
    Lesson lesson = {0};
    Error error;
    if (!open_lesson(path, &lesson, &error))
        fail_msg("%s", error.message);
    const Label found = titles_in(&lesson);
    lesson_release(&lesson);
    return found;
}

SCRATCH_TEST(slides_are_added_moved_deleted_undone_and_saved) {
    User user = writing("α");
    add_slide(&user, "β");
    add_slide(&user, "γ");
    user_click(&user, "sidebar.slides");
    user_click(&user, "slide.earlier");
    assert_string_equal(titles(&user).text, "αγβ");
    user_click(&user, "slide.1");
    user_click(&user, "slide.delete");
    assert_string_equal(titles(&user).text, "γβ");
    user_press(&user, "Ctrl+Z");
    user_press(&user, "Ctrl+Z");
    assert_string_equal(titles(&user).text, "αβγ");
    user_press(&user, "Ctrl+Shift+Z");
    assert_sees(&user, "(edited)");
    user_press(&user, "Ctrl+S");
    user_type(&user, "leçon");
    user_press(&user, "Enter");
    assert_string_equal(titles_at("leçon.json").text, "αγβ");
    assert_false(user_sees(&user, "(edited)"));
    user_click(&user, "slide.later");
    user_press(&user, "Ctrl+S");
    assert_string_equal(titles_at("leçon.json").text, "αβγ");
    user_end(&user);
    assert_int_not_equal(access(KEPT, F_OK), 0);
}

SCRATCH_TEST(words_are_live_and_a_slip_is_kept_as_text) {
    User user = writing("One");
    user_click(&user, "field.slide.text");
    user_type(&user, "Größe: {true_time}, 50% of {tmie}");
    assert_sees(&user, "Größe: 100, 50% of {tmie}");
    user_press(&user, "Tab");
    assert_sees(&user, "Größe: 100, 50% of {tmie}");
    assert_sees(&user, "Kept as plain text");
    assert_sees(&user, "the nearest is {time}");
    user_click(&user, "sidebar.scene");
    user_fill(&user, "field.bullet.speed", "7");
    user_click(&user, "slide.update");
    user_press(&user, "R");
    assert_sees(&user, "Größe: 63.25,");
    user_press(&user, "Ctrl+Z");
    assert_sees(&user, "Größe: 100,");
    user_end(&user);
    assert_string_equal(titles_at(KEPT).text, "One");
}

SCRATCH_TEST(a_question_is_written_and_stays_valid) {
    User user = writing("One");
    user_click(&user, "question.probe");
    assert_sees(&user, "needs a search");
    user_press(&user, "Esc");
    user_click(&user, "question.choice");
    user_fill(&user, "field.slide.choice.4", "Maybe");
    user_click(&user, "question.right.3");
    user_fill(&user, "field.slide.choice.3", "Perhaps");
    user_fill(&user, "field.slide.choice.1", "");
    const Slide *slide = classroom_slide(&user.app->classroom);
    assert_int_equal(slide_choices(slide), 2);
    assert_string_equal(slide_words(slide, WORDING_CHOICE), "No");
    assert_string_equal(slide_words(slide, WORDING_ANSWER), "Perhaps");
    user_click(&user, "slide.panel.code");
    assert_sees(&user, "quadratic.c");
    assert_tidy(&user, "the words of a slide");
    user_click(&user, "question.aim");
    assert_true(user_has(&user, "handle.aim"));
    user_end(&user);
    assert_string_equal(titles_at(KEPT).text, "One");
}

SCRATCH_TEST(a_scene_from_the_gallery_joins_the_lesson_being_written) {
    User user = writing("One");
    user_press(&user, "G");
    user_click(&user, "preset.impossible");
    assert_false(app_screen(user.app)->lesson);
    user_press(&user, "Ctrl+M");
    assert_string_equal(titles(&user).text, "OneToo slow to catch it");
    user_end(&user);
}

SCRATCH_TEST(an_edited_lesson_survives_a_crash_another_lesson_and_quitting) {
    User user = writing("One");
    // The copy is there before anything else has the chance to run.
    assert_string_equal(titles_at(KEPT).text, "One");
    user_click(&user, "lessons");
    user_click(&user, "lesson.aiming");
    assert_sees(&user, "Your unsaved lesson is kept");
    user_click(&user, "work");
    user_click(&user, "work.0");
    assert_string_equal(titles(&user).text, "One");
    assert_true(app_unsaved(user.app));
    user_click(&user, "sidebar.words");
    user_click(&user, "field.slide.title");
    user_press(&user, "End");
    user_type(&user, ", still being typed");
    user_press(&user, "Ctrl+Q");
    user_end(&user);
    assert_string_equal(titles_at(KEPT).text, "One, still being typed");
}

SCRATCH_TEST(a_button_makes_the_handout) {
    User user = writing("One");
    user_click(&user, "sidebar.slides");
    user_click(&user, "handout.answers");
    user_press(&user, "Enter");
    while (user_has(&user, "export.cancel"))
        user_wait(&user, 0.05);
    assert_sees(&user, "My lesson-key.pdf");
    Text file = scratch_read("My lesson-key.pdf");
    assert_memory_equal(file.bytes, "%PDF-", 5);
    text_free(&file);
    user_end(&user);
}

// This lesson's key has to wait for the burst experiment.
SCRATCH_TEST(a_slow_handout_shows_progress_and_can_be_cancelled) {
    User user = user_start("opening", 1280, 720, NULL);
    go_to_builtin(&user.app->navigator, lesson_builtin_find("turrets"));
    user_wait(&user, 0.02);
    user_click(&user, "handout.answers");
    user_press(&user, "Enter");
    assert_sees(&user, "Exporting turrets-key.pdf");
    user_press(&user, "Esc");
    assert_sees(&user, "Nothing was written");
    assert_false(user_has(&user, "export.save"));
    assert_int_not_equal(access("turrets-key.pdf", F_OK), 0);
    user_end(&user);
}

SCRATCH_TEST(an_aim_question_in_real_units_gets_a_radius_that_can_be_hit_by_eye) {
    storage_make_folder("home");
    User user = user_start("new-ball", 1280, 800, "home/");
    user_press(&user, "Ctrl+M");
    user_click(&user, "question.aim");
    const Scene *scenes[] = {user_scene(&user), &classroom_slide(&user.app->classroom)->scene};
    for (int i = 0; i < COUNT(scenes); i++)
        assert_near(
            units_shown(&scenes[i]->terms.units, DIM_LENGTH, scenes[i]->rules.target.radius),
            15.0 / 30, 1e-12);
    user_end(&user);
}

SCRATCH_TEST(a_new_lesson_gets_the_language_of_the_window) {
    User user = user_start("by-hand", 1280, 800, NULL);
    language_use(language_find("de"));
    user_press(&user, "Ctrl+M");
    const Language *language = user.app->classroom.file.now.lesson.language;
    language_use(language_at(0));
    assert_ptr_equal(language, language_find("de"));
    user_end(&user);
}
