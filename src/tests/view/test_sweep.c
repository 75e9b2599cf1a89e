// Every preset, solver and dialog at several window sizes: no text is clipped or overlaps other
// text or a mark, and nothing that is not a number reaches the screen.
#include "scene/preset.h"
#include "tests/support/audit.h"
#include "tests/support/scenes.h"
#include "tests/support/user.h"

#include <string.h>

static const Vec2 sizes[] = {{1024, 600}, {1280, 720}, {1920, 1080}, {1080, 1920}, {3840, 2160},
                             {390, 844},  {844, 390},  {768, 1024},  {390, 664}};

// Prints the flaws, so that one run shows them all.
static int flaws_in(User *user, const char *where) {
    Text report = {0};
    user_draw(user);
    const int flaws =
        audit_flaws(&user->app->list, &report) + audit_marks(&user->app->list, &report);
    if (flaws > 0)
        fprintf(stderr, "%s at %.0fx%.0f, step %d, frame %g:\n%s", where,
                user->app->devices.window.x, user->app->devices.window.y,
                user->app->editor.playback.moment.step, user->app->editor.playback.moment.frame,
                report.bytes);
    text_free(&report);
    return flaws;
}

static int flaws_along_the_timeline(User *user, const char *where) {
    Playback *playback = &user->app->editor.playback;
    const Timeline timeline = playback->timeline;
    const Moment moments[] = {moment_at(timeline, 0, 0),
                              moment_at(timeline, 1, 0),
                              moment_at(timeline, timeline.steps * 2 / 3, 0),
                              moment_at(timeline, timeline.steps, 0),
                              moment_at(timeline, 0, timeline.frames * 0.4),
                              moment_end(timeline)};
    int flaws = 0;
    playback->playing = false;
    for (int size = 0; size < COUNT(sizes); size++) {
        app_resize(user->app, sizes[size]);
        // Slow work is finished first, or the machine's speed would decide what is checked.
        user_settle(user);
        for (int i = 0; i < COUNT(moments); i++) {
            playback->moment = moments[i];
            flaws += flaws_in(user, where);
        }
    }
    return flaws;
}

TEST(every_preset_is_tidy) {
    int flaws = 0;
    for (int i = 0; i < preset_count(); i++) {
        User user = user_start(preset_at(i)->name.text, 1024, 600, NULL);
        flaws += flaws_along_the_timeline(&user, preset_at(i)->name.text);
        user_end(&user);
    }
    assert_int_equal(flaws, 0);
}

// Each kind of path and of flight has a turn, and so do numbered axes and a gun that keeps firing.
TEST(every_point_of_view_is_tidy) {
    static const char *const cases[][2] = {
        {"opening", "view.tilt=70 view.spin=35"},
        {"opening", "view.from=target view.triangle=true"},
        {"boat", "view.tilt=55 view.spin=-120"},
        {"boat", "view.from=target"},
        {"lob-high", "view.tilt=90"},
        {"drag-wind", "view.tilt=12 view.from=target"},
        {"drag-shooting", "view.tilt=70 view.spin=20"},
        {"navigation-dodge", "view.tilt=65 view.from=target"},
        {"inherit", "view.from=shooter view.triangle=true view.spin=45"},
        {"turret-wrap", "view.from=target"}};
    int flaws = 0;
    for (int i = 0; i < COUNT(cases); i++) {
        Scene scene;
        Error error;
        assert_true(preset_load(cases[i][0], &scene, &error));
        scenes_edit(&scene, cases[i][1]);
        User user = user_start_with(&scene, 1024, 600, NULL);
        flaws +=
            flaws_along_the_timeline(&user, label("%s with %s", cases[i][0], cases[i][1]).text);
        user_end(&user);
        scene_release(&scene);
    }
    assert_int_equal(flaws, 0);
}

TEST(every_solver_is_tidy_with_its_code) {
    int flaws = 0;
    User user = user_start("opening", 1024, 600, NULL);
    user_click(&user, "detail.code");
    for (int row = 0; row < SOLVER_COUNT; row++) {
        editor_set(&user.app->editor, "solver.name", row);
        flaws += flaws_along_the_timeline(&user, solver_at(row)->name);
    }
    user_end(&user);
    assert_int_equal(flaws, 0);
}

TEST(the_dialogs_and_the_unfolded_inspector_are_tidy) {
    int flaws = 0;
    for (int size = 0; size < COUNT(sizes); size++) {
        User user = user_start("turret", (int)sizes[size].x, (int)sizes[size].y, NULL);
        const char *const folds[] = {"settings.all", "more.ring.0", "enemy.add", "arena.wrap",
                                     "solver.name",  "target.path", "file",      "help",
                                     "dialog.close", "scenes"};
        for (int i = 0; i < COUNT(folds); i++) {
            user_click(&user, folds[i]);
            flaws += flaws_in(&user, folds[i]);
        }
        for (int group = 0; user_has(&user, label("gallery.group.%d", group).text); group++) {
            user_click(&user, label("gallery.group.%d", group).text);
            flaws += flaws_in(&user, "the gallery");
        }
        user_end(&user);
    }
    assert_int_equal(flaws, 0);
}

TEST(a_long_verdict_on_a_phone_scrolls_to_its_end) {
    User user = user_start("scan-false-hit", 390, 664, NULL);
    user.touching = true;
    user_press(&user, "End");
    user_settle(&user);
    const Vec2 bar = user_find(&user, "sentence.bar");
    user_drag(&user, "sentence.bar", vec(0, 40));
    assert_true(user_find(&user, "sentence.bar").y > bar.y + 8);
    assert_sees(&user, "gets to 0.");
    user_press(&user, "Home");
    assert_false(user_has(&user, "sentence.bar"));
    assert_near(*ui_slot(&user.app->ui, "sentence"), 0, 0);
    user_end(&user);
}

TEST(a_wave_on_a_phone_names_a_handle_only_while_it_is_held) {
    User user = user_start("wave", 390, 664, NULL);
    user_press(&user, "End");
    user_press(&user, "Home");
    assert_false(user_sees(&user, "amplitude 80 px"));
    user_move(&user, user_find(&user, "handle.sine.amplitude"));
    user_button(&user, true);
    assert_sees(&user, "amplitude 80 px");
    user_end(&user);
}

// At the limits a number may be too long for its place, but it is always a number.
TEST(no_accepted_scene_puts_a_nan_on_the_screen) {
    Random random = random_start(11, 0);
    User user = user_start("opening", 1280, 720, NULL);
    for (int i = 0; i < 150; i++) {
        Scene scene = scenes_random(&random, i % 2 ? VARIETY_EXTREME : VARIETY_ANY);
        scene.view.from = (SeenFrom)(i % 7 % FROM_COUNT);
        scene.view.tilt = i % 3 == 0 ? i % 91 : 0;
        scene.view.triangle = i % 5 == 0;
        go_to_scene(&user.app->navigator, &scene, document_info("random", NULL));
        const Timeline timeline = user.app->editor.playback.timeline;
        for (int k = 0; k < 3; k++) {
            playback_seek(&user.app->editor.playback, moment_at(timeline, k ? timeline.steps : 2,
                                                                k == 2 ? timeline.frames : 0));
            user.app->stale = true;
            user_wait(&user, 1.0 / 60);
            Text report = {0};
            audit_flaws(&user.app->list, &report);
            if (strstr(text_string(&report), "not a number") ||
                strstr(text_string(&report), "not finite"))
                fail_msg("scene %d: %s", i, report.bytes);
            text_free(&report);
        }
    }
    user_end(&user);
}
