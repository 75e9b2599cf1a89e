// The arena's points of view and its velocity triangle: their geometry, their controls, and that
// none of them changes a result.
#include "scene/preset.h"
#include "study/report/report.h"
#include "study/shot/velocities.h"
#include "tests/support/audit.h"
#include "tests/support/scenes.h"
#include "tests/support/user.h"
#include "view/kit/projection.h"

#include <string.h>

// 57.75 t² − 8000 t + 250000 = 0, so they can meet after 1000/21 or 1000/11 frames.
#define TWO_ROOTS                                                                                  \
    "solver.name=quadratic bullet.speed=6.5 target.x=400 target.y=300 target.vx=-10 target.vy=0 "
// A 3-4-5 triangle: they meet after 100 frames, at (400, 300).
#define CROSSING "bullet.speed=5 target.x=400 target.y=0 target.vx=0 target.vy=3 "

static User with(const char *edits) {
    const Scene scene = scenes_with(edits);
    User user = user_start_with(&scene, 1280, 720, NULL);
    user_press(&user, "End");
    return user;
}

static Projection projection_in(User *user) {
    const Stage stage = app_stage(user->app);
    return projection_of(&stage, viewpoint_of(stage.scene));
}

static void assert_point(Vec2 found, Vec2 expected, double tolerance) {
    assert_near(found.x, expected.x, tolerance);
    assert_near(found.y, expected.y, tolerance);
}

static const View *view_of(const User *user) {
    return &user_scene(user)->view;
}

TEST(a_tilt_shortens_depth_by_its_cosine_and_raises_time_by_its_sine) {
    User user = with(CROSSING "view.tilt=90");
    Projection projection = projection_in(&user);
    const double upright = -projection_point(&projection, vec(0, 0), 1).y;
    assert_true(upright > 0);
    editor_set(&user.app->editor, "view.tilt", 30);
    projection = projection_in(&user);
    assert_point(projection_point(&projection, vec(7, 2), 0), vec(7, sqrt(3)), 1e-12);
    assert_point(projection_point(&projection, vec(0, 0), 10), vec(0, -5 * upright), 1e-12);
    // A quarter turn clockwise takes +x to the front, and the front to the left.
    editor_set(&user.app->editor, "view.spin", 90);
    projection = projection_in(&user);
    assert_point(projection_point(&projection, vec(2, 7), 0), vec(-7, sqrt(3)), 1e-12);
    user_end(&user);
}

TEST(whoever_is_ridden_with_stands_still_and_every_point_comes_back) {
    Random random = random_start(23, 0);
    Studies *studies = studies_new();
    for (int i = 0; i < 60; i++) {
        Scene scene = scenes_random(&random, VARIETY_ANY);
        scene.view.from = i % 2 ? FROM_TARGET : FROM_SHOOTER;
        studies_follow(studies, &scene, (uint64_t)i + 1);
        const Stage stage = stage_of(&scene, studies);
        Viewpoint viewpoint = viewpoint_of(&scene);
        Projection projection = projection_of(&stage, viewpoint);
        const double frame = 1 + 1.7 * i;
        const Vec2 place =
            i % 2 ? study_ship(stage.study, 0, frame).position : study_shooter(stage.study, frame);
        assert_point(projection_point(&projection, place, frame),
                     i % 2 ? scene.rules.target.position : scene.rules.shooter.position, 1e-6);
        viewpoint.tilt = 1.5 * i;
        viewpoint.spin = 37.0 * i;
        projection = projection_of(&stage, viewpoint);
        assert_point(
            projection_place(&projection, projection_point(&projection, place, frame), frame),
            place, 1e-6);
    }
    studies_free(studies);
}

// The bullet's velocity is (4, 3) and the target's (0, 3).
TEST(from_the_target_a_right_lead_comes_straight_at_it) {
    User user = with(CROSSING "solver.name=quadratic view.from=target");
    const Projection projection = projection_in(&user);
    const Shot *shot = &app_stage(user.app).study->result.shot;
    for (int frame = 0; frame <= 100; frame += 25)
        assert_point(projection_point(&projection, shot_position(shot, frame), frame),
                     vec(4 * frame, 0), 1e-9);
    assert_sees(&user, "stands still");
    // The shooter has slid 300 px up, which is three quarters of the range.
    const Vec2 start = user_find(&user, "handle.shooter");
    const double range = user_find(&user, "handle.target").x - start.x;
    assert_point(user_find(&user, "handle.shooter.now"), vec(start.x, start.y - 0.75 * range), 1.5);
    user_end(&user);
}

static Velocities velocities_with(const char *edits) {
    const Scene scene = scenes_with(edits);
    Study *study = study_new();
    study_update(study, &scene);
    const Velocities all = velocities_of(study);
    study_free(study);
    return all;
}

// An aim is the place of its meeting over its time.
TEST(the_line_crosses_the_circle_of_aims_once_for_each_meeting) {
    Velocities all = velocities_with(TWO_ROOTS);
    assert_int_equal(all.aim_count, 2);
    assert_point(all.aims[0], vec(-1.6, 6.3), 1e-9);
    assert_point(all.aims[1], vec(-5.6, 3.3), 1e-9);
    all = velocities_with(TWO_ROOTS "bullet.speed=6");
    assert_int_equal(all.aim_count, 1);
    assert_point(all.aims[0], vec(-3.6, 4.8), 1e-9);
    assert_int_equal(velocities_with(TWO_ROOTS "bullet.speed=5.5").aim_count, 0);
    assert_int_equal(velocities_with(TWO_ROOTS "target.vx=10").aim_count, 0);
    assert_int_equal(velocities_with(CROSSING).aim_count, 1);
}

// To cross a current of 3 square at a speed of 5, head (4, −3).
TEST(a_current_moves_the_circle_and_parts_the_heading_from_the_track) {
    const char *river = CROSSING "target.vy=0 current.y=3 solver.name=quadratic view.triangle=true";
    const Velocities all = velocities_with(river);
    assert_point(all.bullet, vec(4, 0), 1e-9);
    assert_point(vec_sub(all.bullet, all.carry), vec(4, -3), 1e-9);
    User user = with(river);
    assert_sees(&user, "current 3");
    assert_sees(&user, "its heading");
    assert_sees(&user, "its track, at 4");
    const Vec2 origin = user_find(&user, "handle.shooter");
    user_drag(&user, "handle.triangle.carry",
              vec_scale(vec_sub(user_find(&user, "handle.triangle.carry"), origin), 1.0 / 3));
    assert_near(scene_number(user_scene(&user), "current.y"), 4, 0.06);
    user_end(&user);
}

TEST(dragging_a_corner_changes_its_velocity_in_proportion) {
    for (int tilted = 0; tilted < 2; tilted++) {
        User user = with(tilted ? TWO_ROOTS "view.triangle=true view.tilt=40 view.spin=30"
                                : TWO_ROOTS "view.triangle=true");
        const Vec2 origin = user_find(&user, "handle.shooter");
        assert_sees(&user, "two of them hit");
        user_drag(&user, "handle.triangle.bullet",
                  vec_scale(vec_sub(user_find(&user, "handle.triangle.bullet"), origin), -0.2));
        assert_near(user_scene(&user)->rules.bullet.speed, 5.2, 0.15);
        assert_sees(&user, "none of them hits");
        user_drag(&user, "handle.triangle.target",
                  vec_scale(vec_sub(user_find(&user, "handle.triangle.target"), origin), -0.6));
        assert_point(user_scene(&user)->rules.target.velocity, vec(-4, 0), 0.2);
        assert_sees(&user, "one of them hits");
        user_end(&user);
    }
}

// A number that is lit lays a wide halo along what it measures.
TEST(a_number_in_the_working_lights_its_side_of_the_triangle) {
    User user = with(CROSSING "solver.name=triangle");
    user_click(&user, "detail.steps");
    const Vec2 from = rect_centre(ui_find(&user.app->ui, "handle.shooter")->box);
    const Vec2 to = rect_centre(ui_find(&user.app->ui, "handle.triangle.bullet")->box);
    user_move(&user, user_find(&user, "given.working.bullet.speed"));
    user_wait(&user, 0.1);
    const DrawList *list = &user.app->list;
    int halos = 0;
    for (int i = 0; i < list->item_count; i++) {
        const DrawItem *item = &list->items[i];
        halos += item->kind == DRAW_POLYLINE && item->width > 10 && item->count == 2 &&
                 vec_distance(list->points[item->first], from) < 0.01 &&
                 vec_distance(list->points[item->first + 1], to) < 0.01;
    }
    assert_int_equal(halos, 1);
    user_end(&user);
}

TEST(slowing_the_bullet_merges_the_meetings_on_an_axis_of_time_that_holds_its_scale) {
    User user = user_start("cone", 1280, 720, NULL);
    user_press(&user, "End");
    assert_sees(&user, "first meeting after 47.62 frames");
    assert_sees(&user, "second meeting after 90.91 frames");
    assert_sees(&user, "time, frames");
    const double rise = projection_in(&user).rise;
    user_fill(&user, "field.bullet.speed", "6");
    assert_sees(&user, "the meeting after 62.5 frames");
    user_fill(&user, "field.bullet.speed", "5.5");
    assert_sees(&user, "the path misses the cone");
    assert_near(projection_in(&user).rise, rise, 0);
    user_end(&user);
}

TEST(the_negative_root_is_on_the_lower_cone) {
    User user = user_start("cone-past", 1280, 720, NULL);
    user_press(&user, "End");
    assert_sees(&user, "a false root t = −100 frames");
    assert_true(projection_in(&user).frames.low < -100);
    user_end(&user);
}

// The target flies straight, so tries at 20, 40 and 60 frames are evenly spaced up its line.
TEST(tries_are_slices_at_their_own_heights) {
    User user = with("target.x=500 target.y=0 target.vx=0 target.vy=0 view.tilt=70");
    user_press(&user, "Home");
    for (int i = 0; i < 4; i++)
        user_click(&user, "step");
    user_wait(&user, 1);
    const Vec2 start = user_find(&user, "handle.target"),
               now = user_find(&user, "handle.target.now");
    assert_true(start.y - now.y > 100);
    for (int step = 1; step <= 3; step++)
        assert_point(user_find(&user, label("arena.step.%d", step).text),
                     vec_mix(start, now, step / 4.0), 1.5);
    assert_sees(&user, "gap 20 px");
    user_end(&user);
}

TEST(a_change_of_view_glides_unless_motion_is_reduced) {
    for (int still = 0; still < 2; still++) {
        User user = with(CROSSING);
        app_follow_preferences(user.app, (SystemPreferences){.still = still});
        double apart =
            vec_distance(user_find(&user, "handle.target"), user_find(&user, "handle.target.now"));
        user_click(&user, "view");
        user_click(&user, "view.from.target");
        int frames = 0;
        for (; user_has(&user, "handle.target.now") && frames < 100; frames++) {
            const double next = vec_distance(user_find(&user, "handle.target"),
                                             user_find(&user, "handle.target.now"));
            assert_near(next, apart, 16);
            apart = next;
            user_wait(&user, 1.0 / 60);
        }
        assert_in_range(frames, still ? 0 : 20, still ? 0 : 60);
        assert_sees(&user, "Seen from the target");
        assert_int_equal(user.app->editor.document.undo.count, 0);
        user_end(&user);
    }
}

static void drag_background(User *user, Vec2 by) {
    const Rect box = ui_find(&user->app->ui, "arena")->box;
    const Vec2 from = vec_scale(vec(box.x + 40, box.y + box.h * 0.6), app_scale(user->app));
    user_move(user, from);
    user_button(user, true);
    user_move(user, vec_along(from, by, 0.5));
    user_move(user, vec_add(from, by));
    user_button(user, false);
    user_wait(user, 1);
}

TEST(the_picture_is_turned_by_mouse_finger_and_keyboard) {
    for (int finger = 0; finger < 2; finger++) {
        User user = with(TWO_ROOTS);
        app_follow_preferences(user.app, (SystemPreferences){.fingers = finger});
        user.touching = finger;
        user_click(&user, "view");
        user_click(&user, "tilt");
        user_wait(&user, 1);
        const View before = *view_of(&user);
        drag_background(&user, vec(50, 50));
        assert_true(view_of(&user)->tilt < before.tilt - 10 && view_of(&user)->tilt > 0);
        assert_true(angle_wrap(view_of(&user)->spin - before.spin) < -10);
        drag_background(&user, vec(0, 240));
        assert_true(view_of(&user)->tilt == 0 && view_of(&user)->spin == 0);
        user_end(&user);
    }
    User user = with(TWO_ROOTS);
    user.shift = true;
    drag_background(&user, vec(0, -100));
    user.shift = false;
    assert_true(view_of(&user)->tilt > 20);
    user_press(&user, "U");
    user_press(&user, "U");
    user_wait(&user, 1);
    for (int i = 0; i < 60 && !name_is(&user.app->ui.focus, "view.turn"); i++)
        user_press(&user, "Tab");
    user_press(&user, "Up");
    assert_near(view_of(&user)->tilt, 75, 0);
    user_press(&user, "V");
    user_press(&user, "Y");
    assert_true(view_of(&user)->from == FROM_TARGET && view_of(&user)->triangle);
    user_end(&user);
}

TEST(a_dragged_ship_stays_under_the_pointer_in_every_view) {
    static const char *const views[] = {"view.from=target", "view.from=shooter shooter.vx=1",
                                        "view.tilt=60 view.spin=-35",
                                        "view.tilt=45 view.from=target"};
    for (int i = 0; i < COUNT(views); i++) {
        User user = with(label(CROSSING "%s", views[i]).text);
        const Vec2 from = user_find(&user, "handle.target");
        user_drag(&user, "handle.target", vec(-31, 17));
        assert_point(user_find(&user, "handle.target"), vec_add(from, vec(-31, 17)), 2);
        user_end(&user);
    }
}

static void solve(const Scene *scene, Text *out) {
    Study *study = study_new();
    study_update(study, scene);
    report_study(study, REPORT_JSON, out);
    study_free(study);
}

// Drawing reads paths out of order, so the results are taken after it.
TEST(no_view_changes_a_result) {
    User user = user_start("opening", 800, 600, NULL);
    for (int i = 0; i < preset_count(); i++) {
        Scene scene;
        Error error;
        Text plain = {0}, viewed = {0};
        assert_true(preset_load(preset_at(i)->name.text, &scene, &error));
        solve(&scene, &plain);
        scene.view.from = (SeenFrom)(i % FROM_COUNT);
        scene.view.tilt = i % 4 * 30;
        scene.view.spin = i % 5 * 50;
        scene.view.triangle = i % 2;
        scene.view.page = PAGE_EXPLORE;
        go_to_scene(&user.app->navigator, &scene, document_info("viewed", NULL));
        user_draw(&user);
        report_study(app_stage(user.app).study, REPORT_JSON, &viewed);
        assert_string_equal(text_string(&viewed), text_string(&plain));
        text_free(&plain);
        text_free(&viewed);
        scene_release(&scene);
    }
    user_end(&user);
}
