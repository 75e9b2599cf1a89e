// Numbers light their sources in the arena, and given ones can be dragged, through the real app.
#include "scene/preset.h"
#include "tests/support/scenes.h"
#include "tests/support/user.h"
#include "view/kit/numbers.h"

#include <string.h>

static User at_the_end(const char *preset, const char *edits) {
    Scene scene;
    Error error;
    assert_true(preset_load(preset, &scene, &error));
    scenes_edit(&scene, edits);
    User user = user_start_with(&scene, 1280, 720, NULL);
    scene_release(&scene);
    user_click(&user, "detail.steps");
    user_press(&user, "End");
    return user;
}

// The middle of these letters, in the first text that holds `context`, or is it if `whole`.
static Vec2 letters_at(const User *user, const char *context, const char *letters, bool whole) {
    const DrawList *list = &user->app->list;
    for (int i = 0; i < list->item_count; i++) {
        const DrawItem *item = &list->items[i];
        const char *text = item->kind == DRAW_TEXT ? list->letters + item->first : "";
        if (whole ? strcmp(text, context) != 0 : !strstr(text, context))
            continue;
        const int before = (int)(strstr(strstr(text, context), letters) - text);
        const double x = item->box.x +
                         list->measure->width(list->measure, item->font, text, before) +
                         draw_text_width(list, item->font, letters) / 2;
        return vec_scale(vec(x, rect_centre(item->box).y), app_scale(user->app));
    }
    fail_msg("\"%s\" is not drawn", context);
    return vec(0, 0);
}

static void point_at(User *user, Vec2 at) {
    user_move(user, at);
    user_wait(user, 0.05);
}

static NumberSource lit(User *user) {
    return numbers_lit(&user->app->ui).source;
}

// Whether a broad line runs from one place to the other.
static bool halo_joins(const User *user, Vec2 from, Vec2 to) {
    const DrawList *list = &user->app->list;
    from = vec_scale(from, 1 / app_scale(user->app));
    to = vec_scale(to, 1 / app_scale(user->app));
    for (int i = 0; i < list->item_count; i++) {
        const DrawItem *item = &list->items[i];
        if (item->kind == DRAW_POLYLINE && item->width > 10 &&
            vec_distance(list->points[item->first], from) < 1 &&
            vec_distance(list->points[item->first + item->count - 1], to) < 1)
            return true;
    }
    return false;
}

TEST(a_number_in_the_working_lights_its_length_until_the_pointer_leaves) {
    User user = at_the_end("boat", "");
    const Vec2 harbour = user_find(&user, "handle.shooter"),
               trawler = user_find(&user, "handle.target");
    assert_false(halo_joins(&user, harbour, trawler));
    point_at(&user, user_find(&user, "given.working.target.range"));
    assert_true(halo_joins(&user, harbour, trawler));
    assert_sees(&user, "range 12 km");
    point_at(&user, letters_at(&user, ") = 36.87°", "36.87°", false));
    assert_int_equal(lit(&user), SOURCE_LEAD);
    point_at(&user, vec(640, 20));
    assert_int_equal(lit(&user), SOURCE_UNSTATED);
    assert_false(halo_joins(&user, harbour, trawler));
    assert_int_equal(user_wait(&user, 2), 0);
    user_end(&user);
}

TEST(the_sentence_the_table_and_the_arena_light_each_other) {
    User user = at_the_end("boat", "");
    point_at(&user, letters_at(&user, "heading of 086", "086", false));
    assert_int_equal(lit(&user), SOURCE_AIM);
    point_at(&user, letters_at(&user, "after 36 min", "36", true));
    assert_int_equal(lit(&user), SOURCE_TIME);
    point_at(&user, user_find(&user, "handle.target.velocity"));
    assert_int_equal(lit(&user), SOURCE_TARGET_SPEED);
    user_end(&user);

    user = at_the_end(PRESET_OPENING, "");
    point_at(&user, letters_at(&user, "431.5", "431.5", true));
    assert_int_equal(lit(&user), SOURCE_GAP);
    assert_near(numbers_lit(&user.app->ui).when, 20, 1e-9);
    assert_sees(&user, "gap 431.5 px");
    user_end(&user);
}

// 400² + (3t)² = (5t)² at t = 100, when the target is at (400, 300).
TEST(the_check_opens_at_the_end_lights_the_arena_and_gives_way_to_a_chosen_tab) {
    Scene scene = scenes_line("newton", vec(400, 0), vec(0, 3), 5);
    User user = user_start_with(&scene, 1280, 720, NULL);
    assert_false(user_has(&user, "detail.check"));
    user_press(&user, "End");
    assert_true(ui_find(&user.app->ui, "detail.check")->on);
    point_at(&user, letters_at(&user, "300 down", "300", true));
    assert_int_equal(lit(&user), SOURCE_Y);
    assert_near(numbers_lit(&user.app->ui).when, 100, 1e-4);
    user_click(&user, "detail.steps");
    user_press(&user, "Home");
    user_press(&user, "End");
    assert_false(user_sees(&user, "300 down"));
    user_click(&user, "detail.check");
    assert_sees(&user, "300 down");
    user_end(&user);
}

TEST(what_a_finger_taps_stays_lit_until_it_taps_something_else) {
    User user = at_the_end("boat", "");
    user.touching = true;
    const Vec2 places[] = {letters_at(&user, "heading of 086", "086", false), vec(640, 60)};
    for (int i = 0; i < COUNT(places); i++) {
        user_move(&user, places[i]);
        user_button(&user, true);
        user_button(&user, false);
        user_wait(&user, 1);
        assert_int_equal(lit(&user), i == 0 ? SOURCE_AIM : SOURCE_UNSTATED);
    }
    user_end(&user);
}

static double shown(const User *user, const char *key) {
    return param_shown(&user_scene(user)->terms, param_find(key),
                       scene_number(user_scene(user), key));
}

// On the way down to 13 km/h the cutter stops being able to catch the trawler, and lines go.
TEST(a_given_number_is_dragged_by_mouse_and_finger_and_stays_where_it_was_taken) {
    for (int finger = 0; finger <= 1; finger++) {
        User user = at_the_end("boat", "");
        user.touching = finger;
        const Vec2 grip = user_find(&user, "given.working.bullet.speed");
        user_move(&user, grip);
        user_button(&user, true);
        Vec2 first = vec(NAN, NAN);
        double before = 25;
        for (int left = 12; before > 13; left += 12) {
            user_move(&user, vec(grip.x - left, grip.y));
            user_wait(&user, 0.04);
            const double speed = shown(&user, "bullet.speed");
            assert_true(speed < before);
            before = speed;
            const DrawList *list = &user.app->list;
            const DrawItem *held = &list->items[list->item_count - 1];
            while (held->kind != DRAW_TEXT)
                held--;
            assert_string_equal(list->letters + held->first, label("%g km/h", speed).text);
            first = left == 12 ? held->origin : first;
            assert_true(vec_distance(held->origin, first) < 1e-9);
            assert_true(vec_distance(vec_scale(first, app_scale(user.app)), grip) < 40);
            assert_near(numbers_lit(&user.app->ui).value, user_scene(&user)->rules.bullet.speed,
                        1e-9);
        }
        user_button(&user, false);
        user_press(&user, "Ctrl+Z");
        assert_near(shown(&user, "bullet.speed"), 25, 1e-9);
        user_end(&user);
    }
}

TEST(the_arrow_keys_change_a_given_number_that_has_the_focus) {
    User user = at_the_end("boat", "");
    for (int i = 0; i < 100 && !name_is(&user.app->ui.focus, "given.working.target.course"); i++)
        user_press(&user, "Tab");
    user_wait(&user, 0.05);
    assert_int_equal(lit(&user), SOURCE_COURSE);
    user_press(&user, "Right");
    user_press(&user, "Right");
    user_press(&user, "Left");
    assert_near(shown(&user, "target.course"), 141, 1e-9);
    assert_near(shown(&user, "target.speed"), 15, 1e-9);
    user_end(&user);
}

TEST(a_given_number_in_the_sentence_is_dragged_too) {
    User user = at_the_end("boat", "");
    user_click(&user, "steps.step.1");
    user_drag(&user, "given.sentence.target.bearing", vec(round(60 * app_scale(user.app)), 0));
    assert_near(shown(&user, "target.bearing"), 60, 1e-9);
    assert_near(shown(&user, "target.range"), 12, 1e-9);
    user_end(&user);
}

// 14,000 m at 3 m/s.
TEST(one_time_has_one_rounding_all_over_the_screen) {
    User user = at_the_end("robot", "shooter.vy=0 target.x=14000 bullet.speed=3");
    const DrawList *list = &user.app->list;
    int count = 0;
    for (int i = 0; i < list->item_count; i++) {
        const char *text =
            list->items[i].kind == DRAW_TEXT ? list->letters + list->items[i].first : "";
        for (const char *at = text; (at = strstr(at, "466")); at++, count++)
            if (strncmp(at, "4666.67", 7) != 0 || strspn(at, "0123456789.") > 8 || at[7] == '6')
                fail_msg("\"%s\" has another rounding", text);
    }
    assert_true(count >= 4);
    user_end(&user);
}
