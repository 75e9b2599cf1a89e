// Notes, layers, compared shots, the measuring tools and waypoints, used through real events.
#include "tests/support/scenes.h"
#include "tests/support/user.h"

#include <string.h>

static User at_the_end(const char *settings) {
    const Scene scene = scenes_with(settings);
    User user = user_start_with(&scene, 1600, 900, NULL);
    user_press(&user, "End");
    return user;
}

static User ended(const char *preset) {
    User user = user_start(preset, 1600, 900, NULL);
    user_press(&user, "End");
    return user;
}

static void pick(User *user, const char *list, const char *item) {
    user_move(user, user_find(user, "arena"));
    user_click(user, "tools");
    if (list)
        user_click(user, list);
    user_click(user, item);
    // A list of ticks stays open.
    assert_int_equal(user_has(user, item), list != NULL);
    if (list)
        user_press(user, "Esc");
}

static void drag_to(User *user, const char *control, Vec2 to) {
    user_drag(user, control, vec_sub(to, user_find(user, control)));
}

static double zoom_of(User *user) {
    const Rules *rules = &user_scene(user)->rules;
    return vec_distance(user_find(user, "handle.target"), user_find(user, "handle.shooter")) /
           vec_distance(rules->target.position, rules->shooter.position);
}

TEST(a_note_is_written_moved_fixed_to_the_meeting_and_removed) {
    User user = at_the_end("solver.name=quadratic");
    const SceneNote *note = &user_scene(&user)->notes[0];
    pick(&user, NULL, "note.add");
    user_type(&user, "100% <b>{target}</b>");
    user_click(&user, "note.done");
    assert_string_equal(note->text, "100% <b>{target}</b>");
    assert_sees(&user, "100% <b>{target}</b>");

    const Vec2 before = note->place;
    const double zoom = zoom_of(&user);
    user_drag(&user, "handle.note.0", vec(-60, 90));
    assert_near(note->place.x, before.x - 60 / zoom, 1.5);
    assert_near(note->place.y, before.y + 90 / zoom, 1.5);

    const Vec2 place = note->place, seen = user_find(&user, "handle.note.0");
    user_click(&user, "handle.note.0");
    user_click(&user, "notes.0.at");
    user_click(&user, "notes.0.at.meeting");
    // They meet at (300, 100√3).
    assert_near(note->place.x, place.x - 300, 1);
    assert_near(note->place.y, place.y - 173.2, 1);
    assert_near(vec_distance(user_find(&user, "handle.note.0"), seen), 0, 2);
    user_click(&user, "notes.0.arrow");
    assert_true(note->arrow && user_has(&user, "handle.note.0.tip"));

    user_click(&user, "note.remove");
    assert_false(user_sees(&user, "100%"));
    user_press(&user, "Ctrl+Z");
    assert_sees(&user, "100%");
    user_end(&user);
}

TEST(a_note_keeps_its_words_at_esc_and_its_card_keeps_off_the_arrow) {
    User user = at_the_end("solver.name=quadratic");
    pick(&user, NULL, "note.add");
    user_type(&user, "Typed words");
    user_press(&user, "Esc");
    assert_string_equal(user_scene(&user)->notes[0].text, "Typed words");
    assert_false(user_has(&user, "note.card"));
    user_click(&user, "handle.note.0");
    user_click(&user, "notes.0.arrow");
    drag_to(&user, "handle.note.0.tip", user_find(&user, "note.card"));
    assert_false(rect_overlaps(ui_find(&user.app->ui, "note.card")->box,
                               ui_find(&user.app->ui, "handle.note.0.tip")->box));
    user_end(&user);
}

TEST(a_note_has_a_key_of_its_own) {
    User user = at_the_end("solver.name=quadratic");
    user_press(&user, "Ctrl+I");
    user_type(&user, "mine");
    // A click on the background ends the typing, and leaves the camera free.
    user_move(&user, vec_add(user_find(&user, "handle.shooter"), vec(0, -70)));
    user_button(&user, true);
    user_button(&user, false);
    assert_near(user_scene(&user)->view.camera.width, 0, 0);
    assert_string_equal(user_scene(&user)->notes[0].text, "mine");
    assert_false(app_screen(user.app)->lesson);
    user_end(&user);
}

TEST(notes_are_saved_and_have_limits) {
    Scene scene =
        scenes_with("notes.2.text=late notes.2.at=target notes.2.y=-40 notes.0.arrow=true");
    Scene again;
    Text json = {0};
    Error error;
    scene_write(&scene, &json);
    assert_true(scene_read(json.bytes, (size_t)json.length, &again, &error));
    assert_true(scene_same(&scene, &again));
    assert_string_equal(again.notes[2].text, "late");
    assert_int_equal(again.notes[2].at, ANCHOR_TARGET);
    const Scene plain = scene_default();
    assert_false(scene_same(&plain, &scene) || scene_same(&scene, &plain));

    assert_true(scene_set(&scene, "notes.63.text", "last", &error));
    assert_false(scene_set(&scene, "notes.64.text", "one more", &error));
    assert_contains(error.message, "the limit is 64 notes");
    assert_false(scene_set(&scene, "notes.1.text", sentence("%241s", "x").text, &error));
    assert_contains(error.message, "the limit is 240");
    text_free(&json);
    scene_release(&again);
}

TEST(layers_go_one_by_one_or_all_at_once) {
    User user = ended("opening");
    assert_sees(&user, "in 83.8");
    pick(&user, "view.hide", "view.hide.reach");
    assert_false(user_sees(&user, "in 83.8"));
    assert_sees(&user, "weaving enemy");
    user_press(&user, "C");
    assert_false(user_sees(&user, "weaving enemy"));
    assert_sees(&user, "started here");
    user_press(&user, "C");
    assert_sees(&user, "weaving enemy");
    assert_false(user_sees(&user, "in 83.8"));
    user_end(&user);
}

static Vec2 place_of_text(const User *user, const char *text) {
    const DrawList *list = &user->app->list;
    for (int i = 0; i < list->item_count; i++)
        if (list->items[i].kind == DRAW_TEXT &&
            strcmp(list->letters + list->items[i].first, text) == 0)
            return list->items[i].origin;
    return vec(NAN, NAN);
}

TEST(hiding_the_grid_moves_no_label) {
    User user = user_start("gravity-ignored", 1280, 720, NULL);
    user_press(&user, "End");
    const Vec2 before = place_of_text(&user, "the target");
    pick(&user, "view.hide", "view.hide.grid");
    assert_near(vec_distance(place_of_text(&user, "the target"), before), 0, 0);
    user_end(&user);
}

TEST(two_shots_and_the_lead_are_put_in_one_picture) {
    User user = at_the_end("solver.name=quadratic");
    pick(&user, "view.compare", "view.compare.direct");
    pick(&user, NULL, "lead");
    assert_sees(&user, "Aim straight at it: a miss");
    assert_sees(&user, "Quadratic: a hit");
    // asin(3 / 6)
    assert_sees(&user, "lead 30°");
    assert_tidy(&user, "two shots");
    user_end(&user);
}

TEST(a_ghost_goes_with_the_problem_and_into_an_export) {
    User user = at_the_end("solver.name=direct");
    user_fill(&user, "field.bullet.speed", "7");
    assert_false(user_sees(&user, "direct: missed"));
    user_press(&user, "End");
    user_click(&user, "solver.name.quadratic");
    assert_sees(&user, "direct: missed");
    user_click(&user, "export");
    assert_int_equal(user_scene(&user)->view.compare, 1U << solver_find("direct"));
    user_click(&user, "export.clean");
    assert_int_equal(user_scene(&user)->view.hide, LAYERS_CLEAN);
    user_end(&user);
}

TEST(the_ruler_and_the_protractor_snap_to_what_is_drawn) {
    User user = ended("boat");
    // 12 km, then 9 km at a right angle, makes 15 km on 050° + atan(3/4).
    assert_sees(&user, "heading 086.87°");
    assert_sees(&user, "On a heading of 086.87°, the cutter meets the trawler after 36 min.");
    assert_sees(&user, "at (14.978, 0.819)");
    user_press(&user, "M");
    assert_sees(&user, "direction 050°");
    drag_to(&user, "handle.measure.to", vec_add(user_find(&user, "handle.target.now"), vec(6, -5)));
    assert_sees(&user, "15 km");
    assert_sees(&user, "direction 086.9°");
    user_press(&user, "O");
    assert_sees(&user, "36.9°");
    // Due north, give or take a few pixels.
    drag_to(&user, "handle.measure.other",
            vec_add(user_find(&user, "handle.shooter"), vec(4, -150)));
    assert_near(user_scene(&user)->view.measure.other.x, 0, 0);
    user_press(&user, "O");
    assert_false(user_has(&user, "handle.measure.to"));
    user_end(&user);
}

TEST(each_waypoint_has_a_handle) {
    User user = user_start("tower-bend", 1600, 900, NULL);
    const Points *points = &user_scene(&user)->rules.target.points;
    const Vec2 first = points->at[0], last = points->at[2];
    const double zoom = zoom_of(&user);
    user_drag(&user, "handle.waypoint.0", vec(40, 30));
    assert_near(points->at[0].x, first.x + 40 / zoom, 2);
    assert_near(points->at[0].y, first.y + 30 / zoom, 2);
    assert_near(vec_distance(points->at[2], last), 0, 1e-9);
    user_press(&user, "Ctrl+Z");
    assert_near(vec_distance(points->at[0], first), 0, 1e-9);
    user_end(&user);
}
