// Presenting what is on the screen, pointing at it, and showing a class its own aims.
#include "app/core/shell.h"
#include "scene/preset.h"
#include "tests/support/audit.h"
#include "tests/support/scratch.h"
#include "tests/support/user.h"

#include <string.h>

static void open_from_gallery(User *user, const Preset *preset) {
    user_click(user, "scenes");
    user_type(user, preset->title.text);
    user_click(user, label("preset.%s", preset->name.text).text);
    user_press(user, "End");
    user_settle(user);
}

// In pixels.
static double least_text(const User *user) {
    const DrawList *list = &user->app->list;
    double least = INFINITY;
    for (int i = 0; i < list->item_count; i++)
        if (list->items[i].kind == DRAW_TEXT)
            least = fmin(least, list->items[i].font.size * app_scale(user->app));
    return least;
}

static bool sees_code(const User *user) {
    const DrawList *list = &user->app->list;
    for (int i = 0; i < list->item_count; i++)
        if (list->items[i].kind == DRAW_TEXT && list->items[i].font.face == FACE_MONO &&
            strchr(list->letters + list->items[i].first, ';') && audit_visible(list, i))
            return true;
    return false;
}

TEST(each_article_is_shown_from_the_gallery_with_its_numbers_and_its_code) {
    User user = user_start(PRESET_OPENING, 1280, 720, NULL);
    user_press(&user, "F5");
    int articles = 0;
    for (int i = 1; i < preset_count(); i++) {
        const Preset *preset = preset_at(i);
        if (strcmp(preset->shelf.text, "The five articles") != 0)
            continue;
        articles += strcmp(preset->group.text, preset_at(i - 1)->group.text) != 0;
        open_from_gallery(&user, preset);
        assert_int_equal(user.app->editor.screen, SCREEN_PRESENT_SCENE);
        assert_sees(&user, preset->title.text);
        assert_tidy(&user, preset->name.text);
        if (user_scene(&user)->view.plot == PLOT_EXPERIMENT)
            continue;
        user_click(&user, "detail.code");
        if (user_has(&user, "detail.both"))
            user_click(&user, "detail.both");
        assert_tidy(&user, preset->name.text);
        // Code is on the screen, and no text is under a fiftieth of its height.
        if (!sees_code(&user) || least_text(&user) < 720.0 / 50)
            fail_msg("%s has no code, or text of %g px", preset->name.text, least_text(&user));
    }
    assert_int_equal(articles, 5);
    user_end(&user);
}

TEST(present_keeps_the_open_panels_and_enlarges_them) {
    User user = user_start("log-halving-fine", 1280, 720, NULL);
    user_press(&user, "End");
    user_click(&user, "detail.code");
    const double usual = app_scale(user.app);
    user_press(&user, "F5");
    assert_true(app_scale(user.app) > 1.3 * usual);
    assert_true(ui_find(&user.app->ui, "detail.code")->on);
    user_click(&user, "detail.both");
    assert_sees(&user, "60.083542");
    assert_true(sees_code(&user));
    user_end(&user);
}

TEST(a_slider_is_in_reach_at_any_size) {
    static const int sizes[][2] = {{1920, 1080}, {1024, 768}, {390, 844}};
    for (int i = 0; i < COUNT(sizes); i++) {
        User user = user_start("by-hand", sizes[i][0], sizes[i][1], NULL);
        user_press(&user, "End");
        user_press(&user, "F5");
        assert_tidy(&user, "Present");
        if (sizes[i][0] > 390)
            user_click(&user, "present.settings");
        user_fill(&user, "field.bullet.speed", "7");
        assert_near(user_scene(&user)->rules.bullet.speed, 7, 0);
        assert_tidy(&user, "Present with its settings");
        assert_true(app_screen(user.app)->presenting);
        user_end(&user);
    }
}

TEST(the_race_the_map_and_a_lesson_open_without_leaving) {
    User user = user_start("by-hand", 1280, 720, NULL);
    user_press(&user, "F5");
    for (int page = 2; page <= 3; page++) {
        user_press(&user, label("%d", page).text);
        user_settle(&user);
        assert_tidy(&user, "a presented page");
    }
    user_press(&user, "4");
    user_click(&user, "lesson.aiming");
    assert_int_equal(user.app->editor.screen, SCREEN_PRESENT_LESSON);
    assert_true(user.app->window_requests.full_screen);
    user_end(&user);
}

static void scribble(User *user, Vec2 from) {
    user_move(user, from);
    user_button(user, true);
    user_move(user, vec(from.x + 40, from.y + 30));
    user_move(user, vec(from.x + 80, from.y));
    user_button(user, false);
}

// Whether the picture, which is what a capture saves, has a line that turns where a scribble does.
static bool shows_scribble(const User *user, Vec2 from) {
    const DrawList *list = &user->app->list;
    const Vec2 turn = vec_scale(vec(from.x + 40, from.y + 30), 1 / app_scale(user->app));
    for (int i = 0; i < list->item_count; i++)
        for (int k = 0; list->items[i].kind == DRAW_POLYLINE && k < list->items[i].count; k++)
            if (vec_distance(list->points[list->items[i].first + k], turn) < 1e-6)
                return true;
    return false;
}

TEST(ink_stays_with_its_slide_and_can_be_undone) {
    for (int finger = 0; finger < 2; finger++) {
        const Vec2 first = {301, 303}, second = {701, 353};
        User user = user_start(PRESET_OPENING, 1280, 720, NULL);
        user.touching = finger;
        go_to_builtin(&user.app->navigator, 0);
        user_press(&user, "F5");
        user_click(&user, "present.menu");
        user_click(&user, "ink.pen");
        scribble(&user, first);
        scribble(&user, second);
        assert_false(classroom_dragged(&user.app->classroom));
        user_press(&user, "Ctrl+Right");
        assert_false(shows_scribble(&user, first));
        user_press(&user, "Ctrl+Z");
        user_press(&user, "Ctrl+Left");
        assert_true(shows_scribble(&user, first) && shows_scribble(&user, second));
        user_press(&user, "Ctrl+Z");
        assert_true(shows_scribble(&user, first) && !shows_scribble(&user, second));
        user_press(&user, "Delete");
        assert_false(shows_scribble(&user, first));
        user_press(&user, "Ctrl+Z");
        user_press(&user, "Esc");
        assert_true(app_screen(user.app)->presenting && shows_scribble(&user, first));
        user_press(&user, "Esc");
        assert_false(shows_scribble(&user, first));
        user_press(&user, "F5");
        assert_true(shows_scribble(&user, first));
        user_end(&user);
    }
}

TEST(the_laser_fades_and_the_window_then_rests) {
    const Vec2 from = {301, 303};
    User user = user_start("by-hand", 1280, 720, NULL);
    user_press(&user, "End");
    user_press(&user, "F5");
    user_press(&user, "K");
    scribble(&user, from);
    assert_true(shows_scribble(&user, from));
    user_wait(&user, 2);
    assert_false(shows_scribble(&user, from));
    assert_int_equal(user_wait(&user, 1), 0);
    user_end(&user);
}

TEST(the_spotlight_stays_where_a_finger_left_it) {
    User user = user_start("by-hand", 1280, 720, NULL);
    user.touching = true;
    user_press(&user, "F5");
    user_press(&user, "S");
    scribble(&user, vec(240, 360));
    user_draw(&user);
    assert_near(vec_distance(user.app->ink.spot, vec(0.25, 0.5)), 0, 1e-9);
    assert_true(audit_uses_colour(&user.app->list, (Colour){0, 0, 0, 150}));
    user_click(&user, "ink.done");
    assert_false(audit_uses_colour(&user.app->list, (Colour){0, 0, 0, 150}));
    user_end(&user);
}

TEST(notes_and_the_ruler_work_on_a_scene_and_on_a_slide) {
    for (int lesson = 0; lesson < 2; lesson++) {
        User user = user_start("by-hand", 1280, 720, NULL);
        if (lesson)
            go_to_builtin(&user.app->navigator, 0);
        user_press(&user, "F5");
        user_press(&user, "M");
        assert_int_equal(user_scene(&user)->view.measure.tool, MEASURE_RULER);
        user_press(&user, "Ctrl+I");
        user_press(&user, "E");
        user_type(&user, "e");
        user_press(&user, "Enter");
        assert_int_equal(user_scene(&user)->rules.enemy_count, 0);
        assert_true(text_starts_with(user_scene(&user)->notes[0].text, "e"));
        user_end(&user);
    }
}

static void drop_text(User *user, const char *path, const char *contents) {
    Text text = {0};
    text_add(&text, "%s", contents);
    scratch_write(path, &text);
    text_free(&text);
    user_drop(user, path);
}

SCRATCH_TEST(digits_answer_a_number_question_and_the_clicker_goes_on) {
    User user = user_start(PRESET_OPENING, 1280, 720, NULL);
    drop_text(&user, "sum.json",
              "{\"slides\": [{\"question\": {\"kind\": \"number\", \"answer\": 23}}]}");
    user_press(&user, "F5");
    user_type(&user, "23");
    assert_int_equal(user_scene(&user)->view.page, PAGE_EXPLORE);
    assert_true(classroom_conceals(&user.app->classroom));
    user_press(&user, "PageDown");
    assert_near(user.app->classroom.guess.value, 23, 0);
    assert_false(classroom_conceals(&user.app->classroom));
    user_end(&user);
}

SCRATCH_TEST(the_first_sign_of_an_answer_is_typed_once) {
    for (int echoed = 0; echoed < 2; echoed++) {
        User user = user_start(PRESET_OPENING, 1280, 720, NULL);
        drop_text(&user, "sum.json",
                  "{\"slides\": [{\"question\": {\"kind\": \"number\", \"answer\": -5}}]}");
        user_press(&user, "F5");
        // The page sends the key's text too.
        user_hold(&user, "-", true);
        if (echoed)
            user_type(&user, "-");
        user_hold(&user, "-", false);
        user_type(&user, "5");
        assert_string_equal(user.app->ui.edit.text, "-5");
        user_end(&user);
    }
}

SCRATCH_TEST(words_for_a_note_that_cannot_be_added_are_no_shortcuts) {
    User user = user_start(PRESET_OPENING, 1280, 720, NULL);
    drop_text(&user, "sum.json",
              "{\"slides\": [{\"question\": {\"kind\": \"number\", \"answer\": 2}}]}");
    user_press(&user, "F5");
    user_press(&user, "Ctrl+I");
    user_type(&user, "see here");
    assert_sees(&user, "once the answer is shown");
    user_press(&user, "Enter");
    assert_null(user.app->dialogs.shown);
    assert_int_equal(user_scene(&user)->rules.enemy_count + user_scene(&user)->note_count, 0);
    assert_true(classroom_conceals(&user.app->classroom));
    user_end(&user);
}

static void pick(User *user, const char *name) {
    for (int i = 0; i < preset_count(); i++)
        if (strcmp(preset_at(i)->name.text, name) == 0)
            open_from_gallery(user, preset_at(i));
}

TEST(undo_keeps_the_presented_scene_and_a_scene_keeps_its_ink) {
    const Vec2 from = {301, 303};
    User user = user_start("log-halving", 1280, 720, NULL);
    user_press(&user, "F5");
    pick(&user, "log-halving-fine");
    user_press(&user, "J");
    user_press(&user, "D");
    scribble(&user, from);
    user_press(&user, "Ctrl+Z");
    user_press(&user, "Ctrl+Z");
    assert_true(view_shows_two(&user_scene(&user)->view) && !shows_scribble(&user, from));
    user_press(&user, "Esc");
    for (int i = 0; i < 2; i++) {
        user_press(&user, "Ctrl+Z");
        assert_false(view_shows_two(&user_scene(&user)->view));
        assert_string_equal(app_title(user.app), "The 33-try log");
    }
    user_press(&user, "D");
    user_click(&user, "detail.code");
    assert_true(ui_find(&user.app->ui, "detail.code")->on && !ink_shows(&user.app->ink));
    scribble(&user, from);
    pick(&user, "turret");
    assert_false(shows_scribble(&user, from));
    pick(&user, "log-halving-fine");
    assert_true(shows_scribble(&user, from));
    user_end(&user);
}

TEST(the_clicker_steps_through_a_scene_that_runs_on) {
    static const char *const names[] = {"turret", "burst", "wave-sine"};
    for (int i = 0; i < COUNT(names); i++) {
        User user = user_start(names[i], 1280, 720, NULL);
        const Playback *playback = &user.app->editor.playback;
        user_press(&user, "F5");
        user_wait(&user, 0.1);
        user_press(&user, "PageDown");
        const double first = playback->moment.frame;
        user_press(&user, "PageDown");
        assert_true(first > 0 && playback->moment.frame > first && !playback->playing);
        assert_true(playback->moment.frame < playback->timeline.frames);
        user_press(&user, "PageUp");
        assert_near(playback->moment.frame, first, 0);
        user_press(&user, "End");
        user_press(&user, "PageDown");
        assert_sees(&user, "That is the end");
        assert_true(rect_bottom(ui_find(&user.app->ui, "notice")->box) <= PRESENTER_BAR_HEIGHT);
        user_end(&user);
    }
}

TEST(a_low_plot_has_a_scale) {
    User user = user_start("turret", 1280, 720, NULL);
    user_press(&user, "F5");
    user_press(&user, "End");
    // The barrel turns from −90° to a little over 310°, and the time axis has its own 200.
    const DrawList *list = &user.app->list;
    int found = 0;
    for (int i = 0; i < list->item_count; i++)
        found += list->items[i].kind == DRAW_TEXT &&
                 strcmp(list->letters + list->items[i].first, "200") == 0;
    assert_int_equal(found, 2);
    user_end(&user);
}

static void hand_in(User *teacher, const char *name, double first, double second) {
    Handin handin = paper_start(&teacher->app->classroom.file.now.lesson, label("%s", name));
    const Slide *slide = classroom_slide(&teacher->app->classroom);
    const double aims[] = {first, second};
    Error error;
    for (int i = 0; i < COUNT(aims); i++)
        assert_true(handin_add(
            &handin, (Attempt){.move = paper_move(slide, (Guess){.made = true, .value = aims[i]})},
            &error));
    Text text = {0};
    handin_write(&handin, &text);
    drop_text(teacher, "answers.txt", text.bytes);
    text_free(&text);
    handin_free(&handin);
}

SCRATCH_TEST(the_class_sees_its_aims_and_no_names) {
    static const int sizes[][2] = {{1280, 720}, {390, 844}};
    for (int i = 0; i < COUNT(sizes); i++) {
        User user = user_start(PRESET_OPENING, sizes[i][0], sizes[i][1], NULL);
        // At any range, the exact aim is asin(3 / 5) = 36.87°.
        drop_text(
            &user, "aim.json",
            "{\"slides\": [{\"question\": {\"kind\": \"aim\"}, \"vary\": {\"target.x\": [300, "
            "600, 10]}, \"scene\": {\"target\": {\"x\": 240, \"y\": 0, \"vx\": 0, \"vy\": 3}, "
            "\"bullet\": {\"speed\": 5}}}]}");
        hand_in(&user, "Ada", 50, 36.9);
        hand_in(&user, "Ben", 0, 20);
        hand_in(&user, "Cyd", 36.9, 10);
        user_click(&user, "marks.class");
        assert_sees(&user, "1 of 3 aims hit");
        assert_false(user_sees(&user, "Ada") || user_sees(&user, "Ben") || user_sees(&user, "Cyd"));
        const ClassAim *aims = user.app->marking.aims.at;
        assert_near(aims[0].angle, 0, 1e-3);
        assert_near(aims[2].angle, 50, 1e-3);
        // They meet after 240 / 4 frames.
        assert_near(vec_distance(aims[1].track[CLASS_AIM_POINTS - 1], vec(240, 180)), 0, 1);
        assert_tidy(&user, "the class's aims");
        user_click(&user, "class.attempt");
        assert_sees(&user, "2 of 3 aims hit");
        user_click(&user, "class.marks");
        assert_sees(&user, "Ada");
        user_click(&user, "marks.class");
        user_press(&user, "F5");
        user_press(&user, "D");
        scribble(&user, vec(151, 403));
        user_press(&user, "Esc");
        assert_true(shows_scribble(&user, vec(151, 403)) && user.app->window_requests.full_screen);
        user_press(&user, "Esc");
        assert_null(user.app->dialogs.shown);
        assert_false(user_sees(&user, "Ada") || shows_scribble(&user, vec(151, 403)));
        user_end(&user);
    }
}

TEST(a_hit_bursts_unless_motion_is_reduced) {
    for (int still = 0; still < 2; still++) {
        User user = user_start("by-hand", 1280, 720, NULL);
        app_follow_preferences(user.app, (SystemPreferences){.still = still});
        user_press(&user, "Enter");
        for (int i = 0; i < 600 && user.app->editor.playback.playing; i++)
            user_wait(&user, 1.0 / 60);
        assert_sees(&user, "Hit after 100 frames");
        const int frames = user_wait(&user, 1);
        assert_true(still ? frames == 0 : frames > 30);
        assert_int_equal(user_wait(&user, 1), 0);
        user_end(&user);
    }
}
