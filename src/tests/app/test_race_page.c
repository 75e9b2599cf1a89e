// The Race page, used through real events.
#include "tests/support/audit.h"
#include "tests/support/scenes.h"
#include "tests/support/user.h"

#include <string.h>

// A 3-4-5 triangle: the intercept is at t = 100.
static User racing(const char *edits, int width, int height) {
    Scene scene = scenes_line("halving", vec(400, 0), vec(0, 3), 5);
    scenes_edit(&scene, edits);
    User user = user_start_with(&scene, width, height, NULL);
    user_press(&user, "2");
    return user;
}

static void show(User *user, int step, double share_of_flight) {
    Playback *playback = &user->app->editor.playback;
    playback->moment =
        moment_at(playback->timeline, step, share_of_flight * playback->timeline.frames);
    playback->playing = false;
    user_draw(user);
}

TEST(they_search_then_fire_then_rest) {
    User user = racing("view.race.solvers=direct,scan,newton", 1600, 900);
    assert_sees(&user, "3 methods get the same scene");
    user_press(&user, "Right");
    user_wait(&user, 1);
    assert_sees(&user, "After 1 try, “Scanning” and “Newton” are still searching");
    assert_sees(&user, "gap is 400 px");
    assert_false(user_sees(&user, "missed"));
    user_press(&user, "Space");
    user_wait(&user, 20);
    assert_sees(&user,
                "after 100 frames. Hit: “Scanning” and “Newton”. Missed: “Aim straight at it”.");
    assert_sees(&user, "100.0000");
    // 400 × 3 / √34
    assert_sees(&user, "205.8");
    assert_int_equal(user_wait(&user, 1), 0);
    user_end(&user);
}

TEST(the_timeline_counts_tries_as_the_table_does) {
    User user = racing("view.race.solvers=scan target.vy=0", 1600, 900);
    user_press(&user, "End");
    // It tries frames 0 to 80, where 400 px at 5 px/frame first leaves a gap under 5 px.
    assert_sees(&user, "try 81 of 81");
    user_end(&user);
}

TEST(solvers_join_and_leave_without_an_edit) {
    User user = racing("view.race.solvers=newton", 1280, 720);
    user_click(&user, "view.race.solvers.secant");
    assert_true(user_has(&user, "race.secant") && user_has(&user, "race.newton"));
    user_click(&user, "view.race.solvers.newton");
    assert_false(user_has(&user, "race.newton"));
    user_click(&user, "race.none");
    assert_sees(&user, "No method is in the race");
    assert_tidy(&user, "an empty race");
    user_click(&user, "race.all");
    for (int row = 0; row < SOLVER_COUNT; row++)
        assert_true(user_has(&user, label("race.%s", solver_at(row)->name).text));
    assert_int_equal(user.app->editor.document.undo.count, 0);
    user_end(&user);
}

TEST(dragging_the_target_runs_the_race_again) {
    User user = racing("view.race.solvers=quadratic target.vy=0", 1600, 900);
    show(&user, 0, 1);
    assert_sees(&user, "after 80 frames.");
    user_drag(&user, "handle.target", vec(-120, 0));
    const Vec2 at = user_scene(&user)->rules.target.position;
    assert_true(at.x < 400);
    assert_sees(&user, label("%.4f", vec_length(at) / 5).text);
    user_end(&user);
}

TEST(a_row_opens_the_very_search_that_raced) {
    User user = racing("view.race.solvers=halving,newton solver.name=direct shooter.mode=turret",
                       1600, 900);
    user_click(&user, "view.race.common");
    user_fill(&user, "field.view.race.tolerance", "0.25");
    user_click(&user, "race.halving");
    const Scene *scene = user_scene(&user);
    assert_int_equal(scene->view.page, PAGE_EXPLORE);
    assert_int_equal(scene->rules.solver.solver, solver_find("halving"));
    assert_int_equal(scene->rules.mode, MODE_SINGLE);
    assert_near(scene->rules.solver.halving.tolerance, 0.25, 0);
    // 20, 40, 60, 80, 100
    assert_sees(&user, "of 5");
    user_press(&user, "Ctrl+Z");
    assert_int_equal(scene->rules.solver.solver, solver_find("direct"));
    assert_int_equal(scene->rules.mode, MODE_TURRET);
    user_end(&user);
}

// Within the panel of the plot, which is above the table.
static bool names_line(const User *user, const char *name) {
    const DrawList *list = &user->app->list;
    const Rect table = ui_find(&user->app->ui, "race.direct")->box;
    for (int i = 0; i < list->item_count; i++) {
        const DrawItem *item = &list->items[i];
        if (item->kind == DRAW_TEXT && item->box.x > table.x && item->box.y < table.y - 30 &&
            strcmp(list->letters + item->first, name) == 0 && audit_visible(list, i))
            return true;
    }
    return false;
}

TEST(all_thirteen_fit_and_every_line_is_named) {
    static const Vec2 sizes[] = {{1024, 600}, {1280, 720}, {1920, 1080}, {1080, 1920}};
    static const char *const scenes[] = {"target.vy=3",
                                         "target.x=100 target.vx=4.5 target.vy=0",
                                         "target.vx=9",
                                         "target.x=100 target.vx=-10 target.vy=0",
                                         "target.path=sine solver.predict=path",
                                         "shooter.mode=burst bullet.gravity=0.03"};
    for (int i = 0; i < COUNT(scenes); i++) {
        User user = racing(scenes[i], 1024, 600);
        user_click(&user, "race.all");
        user_click(&user, "settings.all");
        for (int size = 0; size < COUNT(sizes); size++) {
            // The first is the least room that there can be: a small window, with large type.
            user.app->workspace.size = size == 0 ? 2 : 0;
            app_resize(user.app, sizes[size]);
            for (int step = 0; step <= 20; step += 1 + 2 * step) {
                show(&user, step, 0);
                assert_tidy(&user, scenes[i]);
            }
            for (int half = 1; half <= 2; half++) {
                show(&user, 0, half / 2.0);
                assert_tidy(&user, scenes[i]);
            }
            for (int row = 0; row < SOLVER_COUNT; row++) {
                const Solver *solver = solver_at(row);
                assert_true(ui_find(&user.app->ui, label("race.%s", solver->name).text)->box.h >=
                            16);
                if (solver->family == FAMILY_SEARCH && !names_line(&user, solver->title))
                    fail_msg("%s is not named in %s", solver->name, scenes[i]);
            }
        }
        user_end(&user);
    }
}

TEST(no_accepted_scene_puts_a_nan_in_the_race) {
    Random random = random_start(21, 0);
    User user = user_start("race", 1280, 720, NULL);
    for (int i = 0; i < 40; i++) {
        Scene scene = scenes_random(&random, i % 2 ? VARIETY_EXTREME : VARIETY_ANY);
        scene.view.page = PAGE_RACE;
        scene.view.race.solvers = (1U << SOLVER_COUNT) - 1;
        go_to_scene(&user.app->navigator, &scene, document_info("random", NULL));
        for (int k = 0; k < 2; k++) {
            show(&user, 2, k);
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
