// Presenting, guessing, and leaving a lesson as a teacher would.
#include "tests/support/scratch.h"
#include "tests/support/user.h"

#include <string.h>

static User at_slide(const char *lesson, int slide) {
    User user = user_start("by-hand", 1024, 768, NULL);
    user_click(&user, "lessons");
    user_click(&user, label("lesson.%s", lesson).text);
    user_click(&user, label("slide.%d", slide).text);
    return user;
}

static int slide_of(const User *user) {
    return user->app->classroom.file.now.slide + 1;
}

TEST(a_slide_is_live_and_one_key_restores_it) {
    User user = at_slide("aiming", 1);
    assert_sees(&user, "240 px (pixels) away");
    assert_false(user_has(&user, "slide.restore"));
    user_drag(&user, "handle.target", vec(60, 0));
    const double x = user_scene(&user)->rules.target.position.x;
    assert_true(x > 250);
    assert_sees(&user, label("%.0f px (pixels) away", round(x)).text);
    assert_true(user_has(&user, "slide.restore"));
    assert_false(app_unsaved(user.app));
    user_press(&user, "R");
    assert_sees(&user, "240 px (pixels) away");

    user_drag(&user, "handle.target", vec(60, 0));
    user_press(&user, "Ctrl+Z");
    assert_sees(&user, "240 px (pixels) away");
    user_drag(&user, "handle.target", vec(60, 0));
    user_press(&user, "Ctrl+Right");
    assert_int_equal(user.app->editor.document.undo.count, 0);
    user_end(&user);
}

TEST(a_slides_slider_is_live_while_presenting) {
    User user = at_slide("aiming", 6);
    user_press(&user, "F5");
    assert_sees(&user, "the reach is 200 px");
    user_drag(&user, "slider.bullet.speed", vec(40, 0));
    const double speed = user_scene(&user)->rules.bullet.speed;
    assert_true(speed > 5);
    assert_sees(&user, label("the reach is %.0f px", 40 * speed).text);
    user_press(&user, "Ctrl+PageDown");
    assert_false(user.app->classroom.left_change.held);
    user_end(&user);
}

TEST(sliders_of_speed_and_course_are_only_played_with) {
    User user = user_start("opening", 1280, 900, NULL);
    user_press(&user, "Ctrl+M");
    user_click(&user, "question.number");
    user_click(&user, "slide.slider");
    user_click(&user, "slide.slider.target.speed");
    user_click(&user, "slide.slider");
    user_click(&user, "slide.slider.target.course");
    const Vec2 before = user_scene(&user)->rules.target.velocity;
    user_drag(&user, "slider.target.speed", vec(40, 0));
    user_drag(&user, "slider.target.course", vec(40, 0));
    assert_true(vec_length(user_scene(&user)->rules.target.velocity) > vec_length(before));
    classroom_show(&user.app->classroom, 0);
    assert_false(user.app->classroom.left_change.held);
    user_end(&user);
}

TEST(an_author_adds_a_number_to_type_a_slider_and_numbers_that_vary) {
    User user = user_start("by-hand", 1280, 900, NULL);
    user_press(&user, "Ctrl+M");
    user_click(&user, "question.number");
    user_fill(&user, "field.slide.tolerance", "2");
    user_click(&user, "field.slide.hint");
    user_type(&user, "It is not {tiem}");
    assert_sees(&user, "the nearest is {time}");
    user_press(&user, "Esc");
    user_click(&user, "slide.slider");
    user_click(&user, "slide.slider.bullet.speed");
    assert_true(user_has(&user, "slider.bullet.speed"));
    user_click(&user, "slide.vary");
    user_click(&user, "slide.vary.target.x");
    user_fill(&user, "field.vary.target.x.to", "900");
    assert_near(classroom_slide(&user.app->classroom)->variations[0].to, 900, 0);
    assert_tidy(&user, "the author's rows");

    user_fill(&user, "field.answer", "5 m");
    assert_true(user.app->notices.shown.error && !user.app->classroom.guess.made);
    user_fill(&user, "field.answer", "400/5");
    assert_sees(&user, "That is too low.");
    user_fill(&user, "field.answer", "98.5");
    for (int i = 0; i < 12 && !user.app->classroom.revealed; i++)
        user_press(&user, "PageDown");
    assert_sees(&user, "Right: 100 frames");
    user_end(&user);
}

TEST(closing_a_lesson_brings_back_the_users_scene_and_its_undo) {
    User user = user_start("by-hand", 1280, 720, NULL);
    user_fill(&user, "field.bullet.speed", "7");
    user_press(&user, "End");
    user_click(&user, "lessons");
    user_click(&user, "lesson.numbers");
    user_press(&user, "PageDown");
    user_click(&user, "lesson.close");
    // 400 / √(49 − 9)
    assert_sees(&user, "63.25");
    assert_true(app_unsaved(user.app));
    user_press(&user, "Ctrl+Z");
    assert_near(user_scene(&user)->rules.bullet.speed, 5, 0);
    user_end(&user);
}

TEST(a_clickers_other_buttons_do_no_harm) {
    User user = at_slide("searching", 7);
    App *app = user.app;
    user_press(&user, "PageDown");
    const int step = app->editor.playback.moment.step;
    static const char *const keys[] = {"F5", "F5", "Esc", "Esc", "Shift+F5", "Esc", "Esc", "F5"};
    for (int i = 0; i < COUNT(keys); i++) {
        user_press(&user, keys[i]);
        assert_int_equal(app->window_requests.full_screen, strcmp(keys[i], "Esc") != 0);
        assert_int_equal(user_has(&user, "sidebar.slides"), strcmp(keys[i], "Esc") == 0);
        assert_false(app->window_requests.quit);
    }
    static const char *const pairs[][2] = {
        {"B", "B"}, {".", "."}, {"B", "PageDown"}, {".", "PageUp"}, {"B", "Esc"}};
    for (int i = 0; i < COUNT(pairs); i++) {
        user_press(&user, pairs[i][0]);
        assert_int_equal(app->list.item_count, 0);
        assert_int_equal(app->list.background.r + app->list.background.g + app->list.background.b,
                         0);
        user_press(&user, pairs[i][1]);
        assert_sees(&user, "The whole search");
    }
    static const char *const dialogs[] = {"G", "4", "Ctrl+K", "F1"};
    for (int i = 0; i < COUNT(dialogs); i++) {
        user_press(&user, "B");
        user_press(&user, dialogs[i]);
        assert_true(app->list.item_count > 0);
        user_press(&user, "Esc");
        assert_sees(&user, "The whole search");
    }
    assert_true(app_screen(app)->presenting);
    assert_int_equal(slide_of(&user), 7);
    assert_int_equal(app->editor.playback.moment.step, step);
    user_end(&user);
}

TEST(a_scene_can_be_presented_without_a_lesson) {
    User user = user_start("by-hand", 1024, 768, NULL);
    user_press(&user, "Home");
    user_press(&user, "Space");
    user_press(&user, "F11");
    user_press(&user, "F5");
    assert_false(user_has(&user, "field.bullet.speed"));
    assert_near(app_scale(user.app), 4.0 / 3, 1e-9);
    for (int i = 0; i < 9; i++)
        user_press(&user, "PageDown");
    assert_sees(&user, "Hit after 100 frames");
    assert_tidy(&user, "a presented scene");
    user_press(&user, "Esc");
    assert_true(user.app->window_requests.full_screen && user_has(&user, "field.bullet.speed"));
    user_end(&user);
}

TEST(the_class_aims_by_hand) {
    User user = at_slide("aiming", 4);
    user_press(&user, "F5");
    user_drag(&user, "handle.aim", vec(0, 40));
    assert_true(user_scene(&user)->rules.hand_angle > 10);
    assert_false(user_has(&user, "slide.restore"));
    user_press(&user, "R");
    for (int i = 0; i < 3; i++)
        user_press(&user, "Shift+Down");
    user_press(&user, "PageDown");
    assert_false(user_sees(&user, "exact"));
    user_wait(&user, 3);
    // 240 × 0.5 / √(4.33² + 0.5²)
    assert_sees(&user, "Your aim of 30° misses by 27.5 px.");
    assert_sees(&user, "Aim further ahead.");
    assert_false(user_sees(&user, "36.9"));
    user_click(&user, "slide.again");
    assert_true(classroom_conceals(&user.app->classroom));
    user_press(&user, "PageDown");
    user_wait(&user, 3);
    user_press(&user, "PageDown");
    user_wait(&user, 3);
    assert_sees(&user, "after 60 frames");
    assert_sees(&user, "It is 6.9° away from the exact aim, 36.9°.");
    user_press(&user, "PageUp");
    user_press(&user, "PageUp");
    assert_sees(&user, "your aim 30°");
    assert_int_equal(user.app->editor.playback.ghost_count, 0);
    user_end(&user);
}

TEST(the_class_places_a_probe_by_pointer_or_by_keys) {
    User user = at_slide("searching", 5);
    // The middle of an axis from −5 to 80.
    user_click(&user, "guess.plot");
    assert_near(user.app->classroom.guess.value, 37.5, 1);
    user_press(&user, "R");
    user_press(&user, "Down");
    user_press(&user, "Shift+Down");
    assert_sees(&user, "your guess: 49");
    user_press(&user, "PageDown");
    assert_sees(&user, "Try 4 is at 50 frames. Your guess of 49 was 1 too early.");
    user_end(&user);
}

// Whether a line in the ink's colour runs all the way round the middle of the focused control.
static bool focus_is_ringed(const App *app) {
    const Vec2 middle = rect_centre(ui_find(&app->ui, app->ui.focus.text)->box);
    for (int i = 0; i < app->list.item_count; i++) {
        const DrawItem *item = &app->list.items[i];
        if (item->kind != DRAW_POLYLINE || !item->closed ||
            memcmp(&item->colour, &app->ui.theme->ink, sizeof item->colour) != 0)
            continue;
        Vec2 sum = {0};
        for (int j = 0; j < item->count; j++)
            sum = vec_add(sum, app->list.points[item->first + j]);
        if (vec_distance(vec_scale(sum, 1.0 / item->count), middle) < 3)
            return true;
    }
    return false;
}

TEST(the_class_chooses_by_keyboard_with_visible_focus) {
    User user = at_slide("quadratic", 1);
    user_press(&user, "F5");
    for (int i = 0; i < 30 && !name_is(&user.app->ui.focus, "choice.1"); i++) {
        user_press(&user, "Tab");
        if (!focus_is_ringed(user.app))
            fail_msg("\"%s\" shows no focus", user.app->ui.focus.text);
    }
    user_press(&user, "Enter");
    user_press(&user, "PageDown");
    assert_sees(&user, "That is not right.");
    assert_true(classroom_conceals(&user.app->classroom));
    for (int i = 0; i < 3; i++)
        user_press(&user, "PageDown");
    assert_sees(&user, "Answer: 100. Your guess was 20 too low.");
    user_press(&user, "R");
    user_press(&user, "Down");
    user_press(&user, "Down");
    for (int i = 0; i < 3; i++)
        user_press(&user, "PageDown");
    assert_sees(&user, "Right: 100");
    user_end(&user);
}

TEST(the_clicker_runs_on_into_the_next_lesson_and_back) {
    User user = at_slide("aiming", 11);
    const Classroom *room = &user.app->classroom;
    user_press(&user, "F5");
    for (int i = 0; i < 9 && !user_sees(&user, "the end of the lesson"); i++)
        user_press(&user, "PageDown");
    assert_string_equal(room->file.info.name.text, "aiming");
    user_press(&user, "PageDown");
    assert_sees(&user, "One unknown: the time");
    assert_true(classroom_presents(room) && user.app->window_requests.full_screen);
    user_press(&user, "PageUp");
    assert_string_equal(room->file.info.name.text, "aiming");
    assert_int_equal(slide_of(&user), 11);
    user_press(&user, "Esc");
    assert_false(user.app->window_requests.full_screen);
    user_end(&user);
}

TEST(a_question_stays_up_while_its_slide_is_built) {
    User user = at_slide("aiming", 2);
    const Label ask = label("%.20s", slide_ask(classroom_slide(&user.app->classroom)));
    user_press(&user, "PageDown");
    user_wait(&user, 5);
    assert_false(classroom_conceals(&user.app->classroom) || user.app->classroom.revealed);
    assert_sees(&user, ask.text);
    user_end(&user);
}

TEST(the_classes_shot_stays_where_the_solver_fires_none) {
    User user = at_slide("quadratic", 9);
    user_press(&user, "PageDown");
    user_wait(&user, 10);
    user_press(&user, "PageDown");
    assert_sees(&user, "It was a trick");
    assert_sees(&user, "missed by");
    user_end(&user);
}

SCRATCH_TEST(a_broken_lesson_is_refused_and_the_open_one_stays) {
    User user = at_slide("aiming", 3);
    const char *broken = "{\"slides\": [{}, {\"text\": \"{tiem}\"}]}";
    Error error;
    assert_true(file_write("broken.json", broken, strlen(broken), &error));
    user_drop(&user, "broken.json");
    assert_sees(&user, "broken.json: slide 2: text: unknown placeholder {tiem}");
    assert_int_equal(slide_of(&user), 3);
    user_end(&user);
}

// A bullet of speed 8 reaches a still target 100 away after 12.5 frames.
TEST(a_note_on_a_slide_follows_the_language_of_its_lesson) {
    static const char json[] =
        "{\"version\": 2, \"language\": \"de\", \"slides\": [{\"scene\": {\"version\": 2, "
        "\"bullet\": {\"speed\": 8},"
        " \"target\": {\"x\": 100, \"y\": 0, \"vx\": 0, \"vy\": 0},"
        " \"notes\": [{\"text\": \"Zeit {true_time}\", \"x\": 50, \"y\": 10}]}}]}";
    User user = user_start("by-hand", 1280, 720, NULL);
    Lesson lesson;
    Error error;
    assert_true(lesson_read(json, strlen(json), &lesson, &error));
    go_to_lesson(&user.app->navigator, lesson, document_info("test", NULL), 0);
    user_draw(&user);
    assert_sees(&user, "Zeit 12,5");
    user_end(&user);
}
