// The Map page, used through real events. The target starts at (300, 0) and the bullet's speed is
// 6, so a velocity can be hit if it is below 6, or if vx < 0 and |vy| ≤ 6.
#include "tests/support/audit.h"
#include "tests/support/scenes.h"
#include "tests/support/user.h"
#include "view/map/layers.h"

#include <string.h>

static User mapping(const char *edits) {
    Scene scene = scenes_line("quadratic", vec(300, 0), vec(0, 3), 6);
    scenes_edit(&scene, "view.map.over=velocity");
    scenes_edit(&scene, edits);
    User user = user_start_with(&scene, 1024, 600, NULL);
    user_press(&user, "3");
    user_settle(&user);
    return user;
}

static const DrawItem *picture(const User *user) {
    const DrawList *list = &user->app->list;
    int i = 0;
    while (i + 1 < list->item_count && list->items[i].kind != DRAW_IMAGE)
        i++;
    assert_int_equal(list->items[i].kind, DRAW_IMAGE);
    return &list->items[i];
}

// Where a position or a velocity is in the window.
static Vec2 place_of(const User *user, Vec2 point) {
    const MapGrid *grid = &studies_map_image(user->app->editor.studies)->grid;
    const Rect box = picture(user)->box;
    const double zoom = box.w / (grid->high.x - grid->low.x);
    return vec_scale(vec_along(vec(box.x, box.y), vec_sub(point, grid->low), zoom),
                     app_scale(user->app));
}

static void click_at(User *user, Vec2 point) {
    user_move(user, place_of(user, point));
    user_button(user, true);
    user_button(user, false);
}

TEST(it_refines_and_then_draws_nothing) {
    User user = mapping("solver.name=quadratic");
    user_wait(&user, 0.1);
    assert_sees(&user, "“Quadratic” is tested on many");
    assert_sees(&user, "The shot hits in every one of those");
    assert_sees(&user, "limit of possible hits");
    assert_sees(&user, "target’s speed to the right, px/frame");
    assert_int_equal(user_wait(&user, 1), 0);
    assert_true(isinf(app_wake_at(user.app)));
    const uint64_t revision = picture(&user)->image.revision;
    user_move(&user, place_of(&user, vec(-3, -3)));
    assert_int_equal(picture(&user)->image.revision, revision);

    // Left to itself, it asks for frames until the last cell is on the screen.
    user_click(&user, "solver.name.direct");
    while (app_frame(user.app, user.now)) {
    }
    assert_int_equal(studies_map_image(user.app->editor.studies)->stride, 1);
    assert_sees(&user, "“Aim straight at it” is tested on many");
    assert_sees(&user, "The shot hits in");
    user_end(&user);
}

TEST(a_roomy_map_explains_one_spot_that_fails) {
    const Scene scene = scenes_with("solver.name=direct target.vy=0 view.map.over=velocity");
    User user = user_start_with(&scene, 1920, 1080, NULL);
    user_press(&user, "3");
    user_settle(&user);
    assert_sees(&user, "At one point: It is aimed");
    user_end(&user);
}

TEST(hovering_reads_a_cell_and_a_click_loads_it) {
    User user = mapping("solver.name=direct");
    user_move(&user, place_of(&user, vec(-9, -3)));
    // 300 × 3 / √(15² + 3²) = 58.8, to within a cell
    assert_true(user_sees(&user, "0 tries, miss 5") || user_sees(&user, "0 tries, miss 60"));
    user_move(&user, place_of(&user, vec(8, 0)));
    assert_sees(&user, "A click loads this scene.");
    assert_tidy(&user, "a reading");
    click_at(&user, vec(-9, -3));
    const Ship *target = &user_scene(&user)->rules.target;
    assert_near(vec_distance(target->velocity, vec(-9, -3)), 0, 0.2);
    assert_near(target->velocity.x, round(target->velocity.x * 1000) / 1000, 0);
    assert_int_equal(app_stage(user.app).study->result.verdict, VERDICT_MISSED);
    user_press(&user, "Ctrl+Z");
    assert_near(vec_distance(target->velocity, vec(0, 3)), 0, 0);
    assert_int_equal(user.app->editor.document.undo.count, 0);
    user_end(&user);
}

TEST(a_long_press_reads_a_cell_and_only_a_tap_loads_it) {
    User user = mapping("solver.name=direct");
    const Ship *target = &user_scene(&user)->rules.target;
    user.touching = true;
    user_move(&user, place_of(&user, vec(-9, -3)));
    user_button(&user, true);
    user_wait(&user, 1);
    assert_sees(&user, "A tap loads this scene.");
    user_button(&user, false);
    assert_near(vec_distance(target->velocity, vec(0, 3)), 0, 0);
    click_at(&user, vec(-9, -3));
    assert_near(vec_distance(target->velocity, vec(-9, -3)), 0, 0.2);
    user_end(&user);
}

TEST(a_loaded_cell_can_be_watched_from_the_start) {
    User user = mapping("solver.name=direct view.map.over=position");
    click_at(&user, vec(-200, 150));
    user_click(&user, "watch");
    assert_int_equal(user_scene(&user)->view.page, PAGE_EXPLORE);
    assert_near(user_scene(&user)->view.camera.width, 0, 0);
    assert_near(vec_distance(user_scene(&user)->rules.target.position, vec(-200, 150)), 0, 4);
    assert_false(user_sees(&user, "missed by"));
    user_wait(&user, 6);
    assert_sees(&user, "missed by");
    user_end(&user);
}

TEST(the_keyboard_does_both) {
    User user = mapping("solver.name=quadratic");
    for (int i = 0; i < 200 && !name_is(&user.app->ui.focus, "map"); i++)
        user_press(&user, "Tab");
    assert_sees(&user, "Enter loads this scene.");
    assert_sees(&user, "velocity (0, 3");
    for (int i = 0; i < 10; i++)
        user_press(&user, "Right");
    assert_sees(&user, "no aim found");
    user_press(&user, "Enter");
    const Vec2 velocity = user_scene(&user)->rules.target.velocity;
    assert_true(velocity.x > 6);
    assert_near(velocity.y, 3, 0.1);
    user_end(&user);
}

TEST(the_velocity_drags_over_a_map_that_holds_still) {
    User user = mapping("solver.name=quadratic");
    const uint64_t serial = studies_map_image(user.app->editor.studies)->serial;
    user_drag(&user, "handle.target.velocity",
              vec_sub(place_of(&user, vec(-8, -2)), place_of(&user, vec(0, 3))));
    assert_near(vec_distance(user_scene(&user)->rules.target.velocity, vec(-8, -2)), 0, 0.2);
    user_drag(&user, "handle.target.velocity", vec(5000, 5000));
    assert_int_equal(studies_map_image(user.app->editor.studies)->serial, serial);
    assert_near(user_scene(&user)->view.camera.width, 0, 0);
    user_end(&user);
}

TEST(positions_pan_and_load_under_a_steady_camera) {
    User user = mapping("view.map.over=position target.vx=-12 target.vy=0");
    const Vec2 shooter = user_find(&user, "handle.shooter");
    // The cone is 30° to each side.
    user_move(&user, place_of(&user, vec(200, 140)));
    assert_sees(&user, "no aim found");
    user_move(&user, place_of(&user, vec(200, 90)));
    assert_sees(&user, "miss 0 px");
    click_at(&user, vec(500, -200));
    assert_near(vec_distance(user_scene(&user)->rules.target.position, vec(500, -200)), 0, 6);
    assert_near(vec_distance(user_find(&user, "handle.shooter"), shooter), 0, 0);

    user_move(&user, vec_add(shooter, vec(-150, 100)));
    user_button(&user, true);
    user_move(&user, vec_add(shooter, vec(-190, 100)));
    user_button(&user, false);
    assert_near(user_find(&user, "handle.shooter").x, shooter.x - 40, 1);
    assert_int_equal(user.app->editor.document.undo.count, 1);

    // The last change of a drag is on the map in the end, though its picture lags by one.
    user_drag(&user, "handle.shooter", vec(60, 0));
    user_settle(&user);
    const Vec2 apex = user_scene(&user)->rules.shooter.position;
    const MapImage *image = studies_map_image(user.app->editor.studies);
    assert_int_equal(map_image_shade(image, vec_add(apex, vec(-20, 0))), VERDICT_IMPOSSIBLE);
    assert_int_equal(map_image_shade(image, vec_add(apex, vec(20, 0))), VERDICT_HIT);
    user_end(&user);
}

static double lightness(uint32_t pixel) {
    Colour colour;
    memcpy(&colour, &pixel, sizeof colour);
    const double luminance = 0.2126 * pow(colour.r / 255.0, 2.2) +
                             0.7152 * pow(colour.g / 255.0, 2.2) +
                             0.0722 * pow(colour.b / 255.0, 2.2);
    return 116 * cbrt(luminance) - 16;
}

TEST(lightness_alone_tells_the_colours_apart) {
    MapImage image = {0};
    for (int shade = 0; shade < VERDICT_COUNT; shade++)
        image.total += image.counts[shade] = 1;
    for (ThemeKind kind = THEME_LIGHT; kind < THEME_COUNT; kind++) {
        image.colouring = MAP_VERDICT;
        MapPalette palette = map_panel_palette(theme_get(kind), &image);
        for (int a = 0; a < VERDICT_COUNT; a++)
            for (int b = 0; b < a; b++)
                assert_true(fabs(lightness(palette.of[a]) - lightness(palette.of[b])) > 12);
        image.colouring = MAP_EVALUATIONS;
        palette = map_panel_palette(theme_get(kind), &image);
        for (int count = 2; count < VERDICT_COUNT; count++)
            assert_true((lightness(palette.of[count]) > lightness(palette.of[count - 1])) ==
                        (kind == THEME_DARK));
    }
}

TEST(every_kind_of_map_is_tidy_at_every_size) {
    static const Vec2 sizes[] = {{1024, 600}, {1400, 800}, {1080, 1920}};
    static const char *const scenes[] = {"solver.name=newton target.vx=-9",
                                         "solver.name=polar shooter.mode=burst"};
    static const char *const colours[] = {"verdict", "evaluations", "miss"};
    for (int i = 0; i < 2 * COUNT(scenes); i++) {
        User user = mapping(scenes[i / 2]);
        user_click(&user, i % 2 ? "view.map.over.position" : "view.map.over.velocity");
        for (int size = 0; size < COUNT(sizes); size++) {
            // The first is the least room that there can be: a small window, with large type.
            user.app->workspace.size = size == 0 ? 2 : 0;
            app_resize(user.app, sizes[size]);
            user_settle(&user);
            for (int k = 0; k < COUNT(colours); k++) {
                user_click(&user, label("view.map.colour.%s", colours[k]).text);
                assert_tidy(&user, label("%s by %s", scenes[i / 2], colours[k]).text);
                // A slow target can be hit from every position.
                assert_true(user_sees(&user, "limit of possible hits") == (i != 3));
                assert_true(user_sees(&user, "one shot, fired at the start") == (i >= 2));
            }
        }
        user_end(&user);
    }
}

TEST(a_phone_shows_whole_sentences_for_every_method) {
    static const Vec2 sizes[] = {{844, 390}, {390, 844}};
    for (int row = 0; row < SOLVER_COUNT; row++) {
        const char *name = solver_at(row)->name;
        User user = mapping(label("solver.name=%s target.vx=-9 view.map.over=position", name).text);
        for (int size = 0; size < COUNT(sizes); size++) {
            app_resize(user.app, sizes[size]);
            user_settle(&user);
            assert_tidy(&user, name);
            assert_sees(&user, "is faster than the bullet");
        }
        user_end(&user);
    }
}

TEST(no_accepted_scene_puts_a_nan_on_the_map) {
    Random random = random_start(22, 0);
    User user = user_start("opening", 1280, 720, NULL);
    for (int i = 0; i < 60; i++) {
        Scene scene = scenes_random(&random, VARIETY_EXTREME);
        scene.view.page = PAGE_MAP;
        scene.view.map.over = (MapOver)(i % 2);
        scene.view.map.colour = (MapColour)(i % 3);
        go_to_scene(&user.app->navigator, &scene, document_info("random", NULL));
        user_move(&user, vec(700 + i, 200));
        Text report = {0};
        audit_flaws(&user.app->list, &report);
        if (strstr(text_string(&report), "not a number") ||
            strstr(text_string(&report), "not finite"))
            fail_msg("scene %d: %s", i, report.bytes);
        text_free(&report);
    }
    user_end(&user);
}
