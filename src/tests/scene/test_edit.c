#include "aim/solver.h"
#include "base/memory.h"
#include "scene/keys/param.h"
#include "scene/scene.h"
#include "tests/support/check.h"

#include <string.h>

static void set(Scene *scene, const char *key, const char *value) {
    Error error;
    if (!scene_set(scene, key, value, &error))
        fail_msg("%s", error.message);
}

static void assert_refused(Scene *scene, const char *key, const char *value, const char *cause) {
    Text before = {0}, after = {0};
    scene_write(scene, &before);
    Error error;
    assert_false(scene_set(scene, key, value, &error));
    assert_int_equal(error.kind, ERROR_INPUT);
    assert_contains(error.message, key);
    assert_contains(error.message, cause);
    scene_write(scene, &after);
    assert_string_equal(before.bytes, after.bytes);
    text_free(&before);
    text_free(&after);
}

TEST(values_are_read_as_people_type_them) {
    Scene scene = scene_default();
    set(&scene, "Target.VX", " −2.5 ");
    set(&scene, "solver.name", " Quadratic-Naive");
    set(&scene, "bullet.inherit", "TRUE");
    set(&scene, "burst.shots", "4.0");
    set(&scene, "seed", "4294967295");
    set(&scene, "turret.rings.2.gap", "45");
    set(&scene, "view.race.solvers", "scan, Newton");
    set(&scene, "target.points", "[[1, 2], [\"3\", -4]]");
    set(&scene, "target.y", "-0");
    assert_near(scene.rules.target.velocity.x, -2.5, 0);
    assert_int_equal(scene.rules.solver.solver, solver_find("quadratic-naive"));
    assert_true(scene.rules.bullet.inherit);
    assert_int_equal(scene.rules.burst.shots, 4);
    assert_int_equal(scene.rules.seed, UINT32_MAX);
    assert_near(scene.rules.turret.rings[2].gap, 45, 0);
    assert_int_equal(scene.view.race.solvers,
                     1U << solver_find("scan") | 1U << solver_find("newton"));
    assert_int_equal(scene.rules.target.points.count, 2);
    assert_near(scene.rules.target.points.at[1].x, 3, 0);
    assert_false(signbit(scene.rules.target.position.y));
    scene_release(&scene);
}

TEST(a_refusal_names_the_key_and_the_cause_and_changes_nothing) {
    static const char *const bad[][3] = {
        {"bullet.speed", "0", "above 0"},
        {"bullet.speed", "6,500", "decimal comma"},
        {"bullet.speed", "fast", "not a number"},
        {"bullet.speed", "", "number is needed"},
        {"bullet.speed", "nan", "not a number"},
        {"target.x", "10000001", "1e7"},
        {"target.vy", "-1000001", "1e6"},
        {"solver.horizon", "100001", "100000"},
        {"burst.shots", "2.5", "whole number"},
        {"seed", "-1", "out of range"},
        {"bullet.inherit", "maybe", "true or false"},
        {"solver.predict", "1", "straight, turn or path"},
        {"view.race.solvers", "scan,nweton", "nweton"},
        {"target.points", "[[1, 2], [3]]", "point 1"},
        {"target.points", "[[1,5, 2]]", "decimal comma"},
        {"target.points", "[[1e8, 0]]", "out of range"},
        {"target.points", "[[1, 2]", "never closed"},
        {"caption", "caf\xE9", "UTF-8"},
        {"enemies.0.x", "far", "not a number"},
        {"enemies.1.x", "5", "the next is enemies.0"},
        {"solver", "scan", "solver.name"},
    };
    Scene scene = scene_default();
    set(&scene, "target.points", "[[5, 6]]");
    for (int i = 0; i < COUNT(bad); i++)
        assert_refused(&scene, bad[i][0], bad[i][1], bad[i][2]);
    scene_release(&scene);
}

TEST(every_number_is_accepted_at_its_limits_and_refused_just_past_them) {
    Scene scene = scene_default();
    Error error;
    for (int row = 0; row < param_count(); row++) {
        const Param *param = param_at(row);
        // The limits of the other keys depend on what else the scene holds.
        if ((param->type != PARAM_REAL && param->type != PARAM_WHOLE) ||
            param->keeping != KEPT_PLAINLY)
            continue;
        const Range limits = param->limits;
        assert_true(scene_set_number(&scene, param->key, limits.low, &error));
        assert_true(scene_set_number(&scene, param->key, limits.high, &error));
        const double past[] = {nextafter(limits.low, -INFINITY), nextafter(limits.high, INFINITY),
                               limits.high + 1, INFINITY, NAN};
        for (int i = 0; i < COUNT(past); i++) {
            assert_false(scene_set_number(&scene, param->key, past[i], &error));
            assert_contains(error.message, param->key);
            assert_near(scene_number(&scene, param->key), limits.high, 0);
        }
    }
    assert_false(scene_set_number(&scene, "target.path", PATH_COUNT, &error));
    assert_false(scene_set_number(&scene, "solver.name", SOLVER_COUNT, &error));
    assert_false(scene_set_number(&scene, "caption", 1, &error));
}

TEST(a_caption_holds_4000_bytes) {
    Scene scene = scene_default();
    char text[4002] = {0};
    memset(text, 'a', 4000);
    set(&scene, "caption", text);
    assert_string_equal(scene.caption, text);
    text[4000] = 'a';
    assert_refused(&scene, "caption", text, "4000");
}

TEST(enemies_are_added_swapped_and_removed) {
    Scene scene = scene_default();
    Error error;
    for (int i = 0; i < 64; i++)
        set(&scene, label("enemies.%d.x", i).text, label("%d", i).text);
    assert_refused(&scene, "enemies.64.x", "0", "64 enemies");
    Ship ship = ship_default();
    assert_false(scene_add_enemy(&scene, &ship, &error));
    set(&scene, "enemies.5.points", "[[7, 8]]");
    scene_swap_target(&scene, 5);
    assert_near(scene.rules.target.points.at[0].y, 8, 0);
    assert_near(scene_number(&scene, "enemies.5.x"), 300, 0);
    scene_remove_enemy(&scene, 5);
    assert_near(scene_number(&scene, "enemies.5.x"), 6, 0);

    ship.velocity.x = NAN;
    assert_false(scene_add_enemy(&scene, &ship, &error));
    assert_contains(error.message, "enemies.63.vx");
    assert_int_equal(scene.rules.enemy_count, 63);
    assert_true(scene_add_enemy(&scene, &scene.rules.target, &error));
    set(&scene, "target.points", "[]");
    assert_near(scene.rules.enemies[63].points.at[0].x, 7, 0);
    scene_release(&scene);
    scene_release(&scene);
}

TEST(drawn_points_are_limited_over_the_whole_scene) {
    Scene scene = scene_default();
    Error error;
    Vec2 *at = NEW(Vec2, 10001);
    assert_false(scene_set_points(&scene, "target.points", (Points){at, 10001}, &error));
    assert_true(scene_set_points(&scene, "target.points", (Points){at, 10000}, &error));
    assert_true(scene_set_points(&scene, "target.points", (Points){at, 6000}, &error));
    assert_false(scene_set_points(&scene, "enemies.0.points", (Points){at, 4001}, &error));
    assert_contains(error.message, "10000");
    assert_int_equal(scene.rules.enemy_count, 0);
    assert_false(scene_add_enemy(&scene, &scene.rules.target, &error));
    assert_true(scene_set_points(&scene, "enemies.0.points", (Points){at, 4000}, &error));
    assert_false(scene_append_point(&scene, "target.points", vec(0, 0), &error));
    free(at);
    scene_release(&scene);
}

TEST(appending_seldom_moves_the_input_and_stops_at_the_limit) {
    Scene scene = scene_default(), kept = scene_default();
    Error error;
    int moves = 0;
    for (int i = 0; i < 100000; i++) {
        // Live play keeps the scene of the frame before.
        if (i % 8 == 0)
            scene_assign(&kept, &scene);
        const uintptr_t before = (uintptr_t)scene.rules.target.input.at;
        assert_true(scene_append_point(&scene, "target.input", vec(i, 0), &error));
        moves += (uintptr_t)scene.rules.target.input.at != before;
    }
    assert_in_range(moves, 1, 17);
    assert_false(scene_append_point(&scene, "target.input", vec(0, 0), &error));
    assert_contains(error.message, "100000");
    for (int i = 0; i < 100000; i++)
        assert_near(scene.rules.target.input.at[i].x, i, 0);
    scene_release(&scene);
    scene_release(&kept);
}

TEST(copies_that_go_different_ways_do_not_disturb_each_other) {
    Scene first = scene_default();
    Error error;
    assert_true(scene_append_point(&first, "target.input", vec(1, 0), &error));
    Scene second = scene_copy(&first), old = scene_copy(&first);
    assert_true(scene_append_point(&first, "target.input", vec(2, 0), &error));
    assert_true(scene_append_point(&second, "target.input", vec(3, 0), &error));
    assert_near(first.rules.target.input.at[1].x, 2, 0);
    assert_near(second.rules.target.input.at[1].x, 3, 0);
    assert_false(scene_same(&first, &second));
    set(&second, "target.input", "[[1, 0], [2, 0]]");
    assert_true(scene_same(&first, &second));
    scene_release(&first);
    scene_release(&second);
    scene_assign(&old, &old);
    assert_int_equal(old.rules.target.input.count, 1);
    assert_near(old.rules.target.input.at[0].x, 1, 0);
    scene_release(&old);
}
