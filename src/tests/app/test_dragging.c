// Handles, by mouse and by finger: who gets the press, and what holds still during the drag.
#include "tests/support/audit.h"
#include "tests/support/scenes.h"
#include "tests/support/user.h"

#include <string.h>

enum { MOST_HANDLES = 24 };

static User with(const char *edits) {
    const Scene scene = scenes_with(edits);
    return user_start_with(&scene, 1280, 720, NULL);
}

static void use_finger(User *user, bool finger) {
    app_follow_preferences(user->app, (SystemPreferences){.fingers = finger});
    user->touching = finger;
    user_draw(user);
}

static Playback *playback_of(const User *user) {
    return &user->app->editor.playback;
}

static void pause_at(User *user, int step, double frame) {
    playback_of(user)->moment = moment_at(playback_of(user)->timeline, step, frame);
    playback_of(user)->playing = false;
    user_draw(user);
}

static Vec2 take(User *user, const char *control) {
    const Vec2 from = user_find(user, control);
    user_move(user, from);
    user_button(user, true);
    if (!name_is(&user->app->ui.active, control))
        fail_msg("at step %d, \"%s\" took the press on \"%s\"", playback_of(user)->moment.step,
                 user->app->ui.active.text, control);
    return from;
}

static int list_handles(const User *user, Name *names) {
    const Controls *controls = &user->app->ui.controls;
    int count = 0;
    for (int i = 0; i < controls->count && count < MOST_HANDLES; i++)
        if (controls->at[i].rank == RANK_HANDLE && controls->at[i].box.w > 0)
            names[count++] = controls->at[i].name;
    return count;
}

// A velocity's ring that is dragged onto its body stops there, so it is pulled outwards.
static Vec2 way_to_drag(User *user, const char *handle) {
    const char *suffix = strstr(handle, ".velocity");
    // A corner of the velocity triangle too, since the bullet's keeps to a line.
    if (strstr(handle, ".triangle."))
        return vec_scale(
            vec_unit(vec_sub(user_find(user, handle), user_find(user, "handle.shooter"))), 22);
    if (!suffix)
        return vec(17, 15);
    const Vec2 body = user_find(user, label("%.*s", (int)(suffix - handle), handle).text);
    return vec_scale(vec_unit(vec_sub(user_find(user, handle), body)), 22);
}

// Some handles keep to a line, so it is enough that each goes the pointer's way. Returns how many.
static int drag_each_handle(User *user, int step, double frame) {
    Name names[MOST_HANDLES];
    pause_at(user, step, frame);
    const int count = list_handles(user, names);
    for (int i = 0; i < count; i++) {
        const Scene before = *user_scene(user);
        const Vec2 by = way_to_drag(user, names[i].text);
        const Vec2 from = take(user, names[i].text);
        user_move(user, vec_add(from, by));
        // A number stays in its text, and it is its value that follows.
        if (text_starts_with(names[i].text, "given.")
                ? user->app->editor.document.undo.count == 0
                : !(vec_dot(vec_sub(user_find(user, names[i].text), from), vec_unit(by)) > 2))
            fail_msg("at step %d, \"%s\" did not follow", step, names[i].text);
        user_button(user, false);
        if (user->app->editor.document.undo.count > 0)
            editor_travel(&user->app->editor, TRAVEL_UNDO);
        user->app->editor.document.scene.view = before.view;
        pause_at(user, step, frame);
    }
    return count;
}

// `least` handles are there at every step.
static void drag_at_every_step(User *user, int least) {
    const Timeline timeline = playback_of(user)->timeline;
    assert_true(timeline.steps >= 3);
    for (int finger = 0; finger < 2; finger++) {
        use_finger(user, finger);
        for (int step = 0; step <= timeline.steps; step++)
            assert_true(drag_each_handle(user, step, 0) >= least);
        drag_each_handle(user, timeline.steps, timeline.frames * 0.2);
    }
    user_end(user);
}

TEST(every_handle_of_the_opening_scene_drags_at_every_step) {
    User user = user_start("opening", 1280, 720, NULL);
    // A place and a velocity for each of four bodies, and the time.
    drag_at_every_step(&user, 9);
}

TEST(so_do_the_handles_of_a_weave_the_tools_and_a_note) {
    User user = with("solver.name=newton solver.predict=path target.path=sine target.vx=-1 "
                     "target.sine.scale=30 target.sine.amplitude=40 view.probe=25 "
                     "notes.0.text=Here notes.0.x=60 notes.0.y=-30 view.measure.tool=protractor "
                     "view.measure.from.y=90 view.measure.to.x=70 view.measure.to.y=130 "
                     "view.measure.other.x=-10 view.measure.other.y=170");
    // Two bodies, the weave's three, the marker, the note, the protractor's three and the time.
    drag_at_every_step(&user, 13);
}

TEST(so_do_the_handles_from_every_point_of_view) {
    static const char *const views[] = {"view.from=target", "view.from=shooter shooter.vx=-1",
                                        "view.tilt=60 view.spin=25",
                                        "view.triangle=true current.x=-2"};
    for (int i = 0; i < COUNT(views); i++) {
        User user = with(label("solver.name=newton %s", views[i]).text);
        // Two bodies and the time, and the triangle's three corners.
        drag_at_every_step(&user, i == 3 ? 8 : 5);
    }
}

TEST(so_do_the_aim_and_the_points_of_a_drawn_path) {
    Scene scene = scenes_with("solver.name=newton hand.aim=true hand.angle=-20 target.path=drawn");
    Error error;
    assert_true(scene_set(&scene, "target.points", "[[0, 110], [-70, 170]]", &error));
    User user = user_start_with(&scene, 1280, 720, NULL);
    scene_release(&scene);
    for (int finger = 0; finger < 2; finger++) {
        use_finger(&user, finger);
        for (int step = 0; step <= playback_of(&user)->timeline.steps; step++)
            assert_true(drag_each_handle(&user, step, 0) >= 7);
    }
    user_end(&user);
}

TEST(the_velocity_ring_takes_the_press_all_through_the_opening_animation) {
    for (int finger = 0; finger < 2; finger++) {
        User user = user_start("opening", 1280, 720, NULL);
        use_finger(&user, finger);
        // The ship and try 1 pass over the ring in the search, and the ship again in the flight.
        while (playback_of(&user)->playing) {
            take(&user, "handle.target.velocity");
            user_button(&user, false);
            user.now += 0.1;
            playback_advance(playback_of(&user), playback_of(&user)->moment.step == 1 ? 0.1 : 0.4);
            user_draw(&user);
        }
        user_end(&user);
    }
}

// A small opaque disc in the background's colour is the hole of a ring.
static bool sees_ring(User *user, const char *handle) {
    const DrawList *list = &user->app->list;
    const Vec2 at = rect_centre(ui_find(&user->app->ui, handle)->box);
    bool seen = false;
    for (int i = 0; i < list->item_count; i++) {
        const DrawItem *item = &list->items[i];
        const Rect box = item->kind == DRAW_FILL ? draw_bounds(list, item) : (Rect){0};
        if (item->colour.a == 255 && rect_has(box, at))
            seen = box.w < 10 && memcmp(&item->colour, &list->background, sizeof(Colour)) == 0;
    }
    return seen;
}

TEST(a_finger_sees_the_rings_and_the_tools_without_hovering) {
    static const char *const rings[] = {"handle.target.velocity", "handle.shooter.velocity",
                                        "handle.enemies.0.velocity"};
    User user = user_start("opening", 1280, 720, NULL);
    pause_at(&user, 2, 0);
    for (int finger = 0; finger < 2; finger++) {
        use_finger(&user, finger);
        for (int i = 0; i < COUNT(rings); i++)
            assert_int_equal(sees_ring(&user, rings[i]), finger);
        assert_int_equal(user_has(&user, "tools"), finger);
    }
    user_end(&user);
}

TEST(a_flying_ship_waits_while_it_is_held) {
    User user = user_start("opening", 1280, 720, NULL);
    user_press(&user, "Enter");
    user_wait(&user, 1);
    const Vec2 from = take(&user, "handle.target.now");
    user_wait(&user, 0.3);
    assert_near(vec_distance(user_find(&user, "handle.target.now"), from), 0, 0);
    user_button(&user, false);
    user_wait(&user, 0.3);
    assert_true(vec_distance(user_find(&user, "handle.target.now"), from) > 10);
    user_end(&user);
}

// Below a speed of 6 there is no meeting, and above 10 only one, so the menu of meetings comes and
// goes.
TEST(a_slider_stays_under_the_pointer_while_a_menu_above_it_goes_and_comes) {
    User user = user_start("two-roots", 1600, 900, NULL);
    const Vec2 from = take(&user, "slider.bullet.speed");
    const Rect box = ui_find(&user.app->ui, "slider.bullet.speed")->box;
    int changes = 0;
    bool had = true;
    for (int i = 0; i <= 40; i++) {
        const Vec2 to = vec((box.x + box.w * i / 40) * app_scale(user.app), from.y);
        // One frame, as the window would show it.
        app_event(
            user.app,
            &(SDL_Event){.motion = {.type = SDL_MOUSEMOTION, .x = (int)to.x, .y = (int)to.y}});
        app_frame(user.app, user.now);
        assert_near(ui_find(&user.app->ui, "slider.bullet.speed")->box.y, box.y, 0.5);
        changes += had != user_has(&user, "solver.intercept");
        had = user_has(&user, "solver.intercept");
    }
    assert_true(changes >= 3);
    user_end(&user);
}

// In the opening scene the gap is |(440 + 0.6 t, −380 + 3.2 t)| − 6 t.
TEST(the_world_follows_the_time_that_is_dragged_along_the_plot) {
    User user = user_start("opening", 1600, 900, NULL);
    pause_at(&user, 3, 0);
    // Tries 1 and 2 are at 20 and 40 frames.
    const Vec2 first = user_find(&user, "bdif.step.1"), second = user_find(&user, "bdif.step.2");
    const Vec2 from = take(&user, "handle.time");
    user.shift = true;
    user_move(&user, vec(mix(first.x, second.x, 4), from.y));
    user_button(&user, false);
    user.shift = false;
    // |(500, −60)| − 600
    assert_sees(&user, "After 100 frames the bullet is already 96.4 px past the target");
    assert_sees(&user, "gap −96.4 px");
    assert_sees(&user, "in 100 frames");
    assert_near(vec_distance(user_find(&user, "bdif.step.1"), first), 0, 0);

    // Anywhere on the plot will do, and none of it is an edit.
    user_move(&user, vec(mix(first.x, second.x, 1.5), first.y));
    user_button(&user, true);
    user_button(&user, false);
    assert_near(playback_of(&user)->moment.picked_time, 50, 0.5);
    assert_int_equal(user.app->editor.document.undo.count, 0);
    user_press(&user, "Right");
    assert_sees(&user, "After 80 frames");
    user_end(&user);
}

TEST(the_first_step_is_dragged_on_a_plot_that_holds_still) {
    User user = user_start("opening", 1600, 900, NULL);
    pause_at(&user, 3, 0);
    const Vec2 second = user_find(&user, "bdif.step.2");
    const Vec2 from = take(&user, "handle.start");
    user_move(&user, vec(second.x, from.y));
    assert_near(user_scene(&user)->rules.solver.halving.step, 40, 0.5);
    assert_near(user_find(&user, "handle.start").x, second.x, 1.5);
    assert_sees(&user, "Hit");
    user_button(&user, false);
    user_press(&user, "Ctrl+Z");
    assert_near(user_scene(&user)->rules.solver.halving.step, 20, 0);
    user_end(&user);
}

// The target flies from (400, 300) at (−10, 0), and the bullet's speed is 6.5. Then
// 57.75 t² − 8000 t + 250000 = 0, so they can meet after 1000/21 or 1000/11 frames.
TEST(newton_takes_the_root_that_its_first_try_is_dragged_to) {
    User user = with("solver.name=newton bullet.speed=6.5 target.x=400 target.y=300 target.vx=-10 "
                     "target.vy=0");
    user_press(&user, "End");
    assert_near(app_stage(user.app).study->result.solution.time, 1000.0 / 21, 1e-4);
    assert_sees(&user, "drag me");
    const Rect plot = ui_find(&user.app->ui, "bdif.plot")->box;
    const Vec2 from = take(&user, "handle.start");
    const double right = (plot.x + plot.w * 0.9) * app_scale(user.app);
    user_move(&user, vec(right, from.y));
    assert_near(app_stage(user.app).study->result.solution.time, 1000.0 / 11, 1e-4);
    assert_near(user_find(&user, "handle.start").x, right, 2);
    assert_sees(&user, "after 90.91 frames");
    user_move(&user, vec(-100, from.y));
    assert_near(scene_number(user_scene(&user), "solver.start"), 0, 0);
    assert_sees(&user, "after 47.62 frames");
    user_end(&user);
}

// With speeds of 3 and 6, every meeting is twice as far from the shooter as from the target's
// start at (300, 0). That is the circle about (400, 0) with radius 200.
TEST(the_trace_of_a_turning_target_is_a_circle_of_apollonius) {
    User user = with("solver.name=quadratic");
    const Meetings *meetings = &playback_of(&user)->meetings;
    assert_false(user_has(&user, "trace"));
    user_drag(&user, "slider.target.course", vec(20, 0));
    assert_int_equal(meetings->count, 0);
    user_move(&user, user_find(&user, "arena"));
    user_click(&user, "tools");
    user_click(&user, "trace");
    assert_sees(&user, "drag anything");
    const Vec2 from = take(&user, "slider.target.course");
    for (int i = -10; i < 10; i++)
        user_move(&user, vec_add(from, vec(8 * i, 0)));
    user_button(&user, false);
    assert_true(meetings->count >= 20);
    for (int i = 0; i < meetings->count; i++)
        assert_near(vec_distance(meetings->at[i], vec(400, 0)), 200, 1e-3);
    assert_sees(&user, "trace of the meeting");
    user_move(&user, user_find(&user, "arena"));
    user_click(&user, "tools");
    user_click(&user, "trace");
    assert_int_equal(meetings->count, 0);
    user_end(&user);
}

TEST(back_from_the_end_of_the_shot_is_the_last_try) {
    User user = user_start("opening", 1280, 720, NULL);
    user_press(&user, "End");
    user_click(&user, "back");
    assert_sees(&user, "is close enough, so aim there.");
    for (int i = 0; i < 10; i++) {
        assert_false(user_sees(&user, "Hit"));
        user_click(&user, "step");
    }
    assert_sees(&user, "Hit");
    user_end(&user);
}

TEST(the_enemies_invite_a_click_and_then_step_back) {
    User user = user_start("opening", 1600, 900, NULL);
    const Colour full = theme_get(THEME_LIGHT)->sine;
    assert_sees(&user, "weaving enemy click to aim at it");
    assert_true(audit_uses_colour(&user.app->list, full));
    user_press(&user, "End");
    assert_false(user_sees(&user, "to aim at it"));
    assert_false(audit_uses_colour(&user.app->list, full));
    user_click(&user, "handle.enemies.0");
    assert_int_equal(user_scene(&user)->rules.target.path, PATH_SINE);
    user_end(&user);
}

TEST(a_long_press_on_a_flying_enemy_only_explains_it) {
    User user = user_start("opening", 1280, 720, NULL);
    use_finger(&user, true);
    pause_at(&user, 3, 0);
    take(&user, "ship.1");
    user_wait(&user, 1);
    user_button(&user, false);
    assert_int_equal(user_scene(&user)->rules.target.path, PATH_LINE);
    user_click(&user, "ship.1");
    assert_int_equal(user_scene(&user)->rules.target.path, PATH_SINE);
    user_end(&user);
}

// With a speed of 7 the tries are 20, 40, 60, 80, 70, 75, 72.5, 70, 71.25, 72.5, 71.875, 72.1875.
TEST(tries_that_hide_each_other_on_the_plot_are_named) {
    User user = user_start("opening", 1600, 900, NULL);
    user_fill(&user, "field.bullet.speed", "7");
    pause_at(&user, 8, 0);
    assert_sees(&user, "try 5 ");
    user_click(&user, "detail.steps");
    user_press(&user, "End");
    assert_sees(&user, "tries 5–11");
    user_end(&user);
}

TEST(a_burst_is_one_counted_mark_and_every_state_has_its_bar) {
    User user = user_start("burst-stop", 1600, 900, NULL);
    user_settle(&user);
    user_press(&user, "End");
    assert_sees(&user, "3 misses");
    const Rect area = ui_find(&user.app->ui, "plot.states")->box;
    const DrawList *list = &user.app->list;
    for (int lane = 0; lane < 3; lane++) {
        const Rect row = rect(area.x - 1, area.y + area.h * lane / 3, area.w + 4, area.h / 3);
        int bars = 0;
        for (int i = 0; i < list->item_count; i++)
            bars += list->items[i].kind == DRAW_FILL &&
                    rect_holds(row, draw_bounds(list, &list->items[i])) &&
                    draw_bounds(list, &list->items[i]).w >= 2;
        assert_true(bars > 0);
    }
    user_end(&user);
}

static int times_seen(const User *user, const char *text) {
    const DrawList *list = &user->app->list;
    int count = 0;
    for (int i = 0; i < list->item_count; i++)
        count += list->items[i].kind == DRAW_TEXT &&
                 strcmp(list->letters + list->items[i].first, text) == 0;
    return count;
}

TEST(a_wave_names_each_kind_of_ship_once) {
    User user = user_start("wave", 1600, 900, NULL);
    user_settle(&user);
    assert_sees(&user, "sideways position");
    assert_false(user_sees(&user, "hits so far"));
    int named = 0;
    for (int frame = 0; frame < 480; frame += 20) {
        pause_at(&user, 0, frame);
        assert_in_range(times_seen(&user, "weaving enemy"), 0, 1);
        assert_in_range(times_seen(&user, "homing enemy"), 0, 1);
        named += times_seen(&user, "weaving enemy");
    }
    assert_true(named > 5);
    user_end(&user);
}
