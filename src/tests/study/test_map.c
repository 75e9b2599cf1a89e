#include "scene/keys/param.h"
#include "study/map/boundary.h"
#include "study/map/image.h"
#include "study/shot/study.h"
#include "tests/support/check.h"
#include "tests/support/scenes.h"

#include <string.h>

static const MapGrid positions = {MAP_POSITION, {-500, -300}, {500, 300}, 53, 31};
static const MapGrid velocities = {MAP_VELOCITY, {-16, -9}, {16, 9}, 32, 19};

static void assert_exact(const Map *map, const Scene *scene, const MapGrid *grid, int spacing) {
    Study *study = study_new();
    assert_near(map_progress(map), 1, 0);
    for (int i = 0; i < grid->columns * grid->rows; i += spacing) {
        const int column = i % grid->columns, row = i / grid->columns;
        const Scene there = map_scene(scene, grid, column, row);
        study_update(study, &there);
        const Result *result = &study->result;
        const MapCell cell = {result->solution.fires ? result->shot.miss : NAN,
                              result->solution.evaluations, result->verdict, 0};
        assert_int_equal(map_shades(map)[i], map_shade(cell, scene->view.map.colour));
    }
    study_free(study);
}

TEST(with_no_workers_slices_finish_a_map) {
    Map *map = map_new(0);
    const Scene scene = scene_default();
    const MapGrid grid = map_grid(MAP_POSITION, vec(-300, -200), vec(300, 200), 25);
    map_start(map, &scene, &grid);
    // A deadline that has passed still allows one cell.
    for (int i = 0; i < 2 * grid.columns * grid.rows && map_progress(map) < 1; i++)
        map_advance(map, (Deadline){-INFINITY});
    assert_near(map_progress(map), 1, 0);
    assert_int_equal(map_stride(map), 1);
    assert_exact(map, &scene, &grid, 1);
    map_free(map);
}

TEST(each_cell_equals_solving_its_scene) {
    Map *map = map_new(2);
    Random random = random_start(9, 0);
    for (int i = 0; i < 6 * SOLVER_COUNT; i++) {
        Scene scene = scenes_random(&random, VARIETY_ANY);
        scene.rules.solver.solver = i / 6;
        scene.view.map.colour = (MapColour)(i % 3);
        const MapGrid *grid = i % 2 ? &positions : &velocities;
        assert_true(map_start(map, &scene, grid));
        map_finish(map);
        assert_exact(map, &scene, grid, 7);
    }
    map_free(map);
}

TEST(the_verdict_alone_is_that_of_the_whole_result) {
    static const char *const edits[] = {
        "",
        "solver.predict=path",
        "solver.predict=path solver.name=earliest",
        "solver.predict=path solver.name=earliest solver.tolerance=30 solver.horizon=90",
        "bullet.lifetime=70",
        "bullet.drag.linear=0.01",
        "shooter.delay=9 solver.allow_delay=true",
        "ground.solid=true ground.y=200 bullet.gravity=0.05"};
    Random random = random_start(10, 0);
    for (int i = 0; i < 20000; i++) {
        Scene scene = scenes_random(&random, VARIETY_ANY);
        scene.rules.solver.solver = (int)random_below(&random, SOLVER_COUNT);
        scenes_edit(&scene, edits[i % COUNT(edits)]);
        int64_t work = 0;
        assert_int_equal(verdict_alone(&scene.rules, &work), result_of(&scene.rules, NULL).verdict);
    }
}

// Counting the tries means following each ship that escapes to the horizon, at about 10⁵ readings.
// That allows 5,000 cells or so of these 37,249.
TEST(a_map_that_would_take_too_long_stays_coarse_and_says_so) {
    const MapGrid grid = {MAP_VELOCITY, {3, 3}, {9, 9}, 193, 193};
    Scene scene = scenes_with("solver.name=earliest solver.predict=path solver.horizon=100000 "
                              "target.path=sine bullet.speed=2");
    Map *map = map_new(1);
    MapImage image = {0};
    for (int tries = 0; tries <= 1; tries++) {
        scene.view.map.colour = tries ? MAP_EVALUATIONS : MAP_VERDICT;
        assert_true(map_start(map, &scene, &grid));
        map_finish(map);
        map_image_follow(&image, map);
        assert_true(image.complete);
        assert_int_equal(image.stride, tries ? 4 : 1);
        assert_int_equal(strstr(map_image_sentence(&image, &scene).text, "coarse") != NULL, tries);
    }
    map_image_free(&image);
    map_free(map);
}

TEST(any_shape_of_grid_is_filled_without_threads) {
    Map *map = map_new(0);
    const Scene scene = scenes_with("");
    const int sides[] = {1, 2, 3, 16, 17, 33};
    for (int i = 0; i < COUNT(sides) * COUNT(sides); i++) {
        MapGrid grid = velocities;
        grid.columns = sides[i % COUNT(sides)];
        grid.rows = sides[i / COUNT(sides)];
        map_start(map, &scene, &grid);
        assert_true(map_progress(map) > 0);
        map_finish(map);
        assert_exact(map, &scene, &grid, 1);
    }
    map_free(map);
}

TEST(it_can_be_read_and_restarted_while_it_refines) {
    Map *map = map_new(3);
    const Vec2 points[] = {{0, 100}, {-200, 150}};
    Scene scene = scenes_with("solver.name=earliest solver.predict=path target.path=drawn");
    scene.view.map.colour = MAP_EVALUATIONS;
    for (int i = 0; i < 100; i++) {
        // Each new drawing frees the last while workers may still be on it.
        Error error;
        assert_true(scene_set_points(&scene, "target.points", (Points){points, 1 + i % 2}, &error));
        assert_true(map_start(map, &scene, &positions));
        const int stride = map_stride(map);
        for (int row = 0; row < positions.rows; row += stride)
            for (int column = 0; column < positions.columns; column += stride)
                assert_true(map_shades(map)[row * positions.columns + column] > 0);
    }
    map_finish(map);
    assert_exact(map, &scene, &positions, 11);

    // Moving the target does not change a map of its positions.
    scene.rules.target.position.x += 5;
    assert_false(map_start(map, &scene, &positions));
    assert_true(map_start(map, &scene, &velocities));
    map_free(map);
    scene_release(&scene);
}

TEST(points_and_cells_correspond) {
    const Vec2 point = map_point(&velocities, 0, 9);
    assert_near(point.x, -15.5, 1e-12);
    assert_near(point.y, 0, 1e-12);
    int column = -1, row = -1;
    assert_true(map_locate(&velocities, point, &column, &row));
    assert_true(column == 0 && row == 9);
    assert_false(map_locate(&velocities, vec(16, 0), &column, &row));
    const MapGrid vast = {MAP_POSITION, {0, 0}, {1e9, 1e9}, 2, 2};
    assert_near(map_point(&vast, 1, 1).x, 1e7, 0);
}

static bool reachable(const Scene *scene, const MapGrid *grid, Vec2 point, bool in_horizon) {
    Rules rules = scene->rules;
    *(grid->over == MAP_POSITION ? &rules.target.position : &rules.target.velocity) = point;
    const Result result = result_of(&rules, NULL);
    return !isnan(in_horizon ? result.true_time : result_earliest(&result));
}

TEST(the_boundary_parts_the_possible_from_the_rest) {
    const struct {
        const char *edits;
        const MapGrid *grid;
        int lines;
    } cases[] = {
        {"", &positions, 0},
        {"solver.horizon=30", &positions, 1},
        {"target.vx=-9 solver.horizon=20 shooter.x=-100", &positions, 3},
        {"target.y=100 solver.horizon=60 shooter.vx=2 bullet.inherit=true", &velocities, 4},
        {"target.vy=0 bullet.gravity=0.15", &positions, 1},
    };
    for (int i = 0; i < COUNT(cases); i++) {
        Scene scene = scenes_with("solver.name=earliest");
        scenes_edit(&scene, cases[i].edits);
        const MapGrid *grid = cases[i].grid;
        Boundary boundary;
        map_boundary(&scene, grid, &boundary);
        assert_true(boundary.known);
        assert_int_equal(boundary.count, cases[i].lines);
        for (int n = 0; n < boundary.count; n++) {
            const BoundaryLine *line = &boundary.lines[n];
            for (int k = 1; k < line->count; k++) {
                const Vec2 middle = vec_mix(line->at[k - 1], line->at[k], 0.5);
                const Vec2 across = vec_perp(vec_unit(vec_sub(line->at[k], line->at[k - 1])));
                const double hair = grid->high.x / 1000;
                assert_true(
                    reachable(&scene, grid, vec_along(middle, across, hair), line->horizon) !=
                    reachable(&scene, grid, vec_along(middle, across, -hair), line->horizon));
            }
        }
    }
    const Scene curved = scenes_with("target.path=sine");
    Boundary boundary;
    map_boundary(&curved, &positions, &boundary);
    assert_false(boundary.known);
}

TEST(a_grid_covers_its_view_with_short_decimals) {
    const Vec2 low = {-21.8137, -12.004}, high = {17.31, 11.9};
    const MapGrid grid = map_grid(MAP_VELOCITY, low, high, 0.0873);
    assert_true(grid.low.x <= low.x && grid.low.y <= low.y);
    assert_true(grid.high.x >= high.x && grid.high.y >= high.y);
    // Cells of 0.088, from −248 of them.
    assert_near(map_point(&grid, 0, 0).x, -21.824, 0);
    assert_near(map_point(&grid, 251, 0).x, 0.264, 0);
    assert_true(map_grid(MAP_POSITION, vec(0, 0), vec(1e7, 1), 1e-9).columns <= MAP_MAX_SIDE);

    const MapGrid vast = {MAP_VELOCITY, {0, 0}, {1e9, 1e9}, 2, 2};
    assert_near(map_point(&vast, 1, 1).x, param_find("target.vx")->limits.high, 0);
}

TEST(a_shade_stands_for_its_value) {
    for (int count = 0; count <= 100000; count += 1 + count / 200) {
        const uint8_t shade = map_shade((MapCell){.evaluations = count}, MAP_EVALUATIONS);
        assert_near(map_shade_value(shade, MAP_EVALUATIONS), count,
                    count <= 128 ? 0 : 0.06 * count);
    }
    for (int i = 0; i <= 120; i++) {
        const double miss = 1e-6 * pow(1.257, i);
        assert_near(map_shade_value(map_shade((MapCell){.miss = miss}, MAP_MISS), MAP_MISS), miss,
                    0.06 * miss);
    }
    assert_int_equal(map_shade((MapCell){.miss = NAN}, MAP_MISS), 0);
    assert_int_equal(map_shade((MapCell){.miss = 0}, MAP_MISS), 1);
}

TEST(a_sheet_covers_the_map_at_once_and_is_painted_only_when_it_changes) {
    const MapGrid grid = {MAP_VELOCITY, {-12, -12}, {12, 12}, 240, 240};
    const Scene scene = scenes_line("quadratic", vec(300, 0), vec(0, 3), 6);
    const MapPalette palette = {{[VERDICT_HIT] = 7, [VERDICT_IMPOSSIBLE] = 9}};
    Map *map = map_new(0);
    MapImage image = {0};
    map_start(map, &scene, &grid);
    map_image_follow(&image, map);
    assert_true(image.stride > 1);
    assert_int_equal(map_image_shade(&image, vec(-11.99, -11.99)), VERDICT_IMPOSSIBLE);
    assert_int_not_equal(map_image_shade(&image, vec(11.99, 11.99)), -1);

    map_finish(map);
    for (int i = 0; i < 3; i++) {
        map_image_follow(&image, map);
        map_image_paint(&image, &palette, false);
    }
    assert_int_equal(image.revision, 1);
    for (int i = 0; i < 240 * 240; i++)
        assert_int_equal(image.pixels[i], palette.of[map_shades(map)[i]]);
    // Half a disc of radius 6 and a square of side 12, in a square of side 24.
    assert_near((double)image.counts[VERDICT_HIT] / image.total, (18 * PI + 144) / 576, 5e-4);
    assert_contains(map_image_sentence(&image, &scene).text,
                    "A meeting was found in 34.8% of cases");
    map_image_free(&image);
    map_free(map);
}

// Aiming at where the target is now can only fail by not aiming ahead.
TEST(a_finished_map_names_a_reason_for_its_misses) {
    Scene scene = scene_default();
    Error error;
    assert_true(scene_set(&scene, "solver.name", "direct", &error));
    const MapGrid grid = map_grid(MAP_VELOCITY, vec(-4, -4), vec(4, 4), 0.5);
    Map *map = map_new(0);
    MapImage image = {0};
    map_start(map, &scene, &grid);
    map_finish(map);
    map_image_follow(&image, map);
    map_image_explain(&image, &scene);
    assert_contains(map_image_sentence(&image, &scene).text, "One reason: “Did not aim ahead”.");
    map_image_free(&image);
    map_free(map);
}

TEST(the_shares_of_the_verdicts_add_up_as_shown) {
    const MapImage image = {
        .colouring = MAP_VERDICT,
        .total = 3,
        .counts = {[VERDICT_HIT] = 1, [VERDICT_MISSED] = 1, [VERDICT_IMPOSSIBLE] = 1}};
    assert_string_equal(map_image_share(&image, 2).text, "66.7%");
    assert_string_equal(map_image_share_of(&image, VERDICT_HIT).text, "33.3%");
    assert_string_equal(map_image_share_of(&image, VERDICT_MISSED).text, "33.4%");
    assert_string_equal(map_image_share_of(&image, VERDICT_IMPOSSIBLE).text, "33.3%");
}

TEST(smoothing_blends_only_at_edges_and_keeps_a_speck) {
    enum { SIDE = 5, WIDE = SIDE * SMOOTH_SCALE };
    const uint8_t shades[SIDE * SIDE] = {[2 * SIDE + 2] = 1};
    uint32_t pixels[WIDE * WIDE];
    smooth_paint(shades, SIDE, SIDE, (const uint32_t[]){0, 255}, pixels);
    assert_int_equal(pixels[0], 0);
    // At the speck's centre the votes are 9 to 7, and 255 × 9³ ÷ (9³ + 7³) is 173.4.
    assert_int_equal(pixels[7 * WIDE + 7], 173);
    assert_true(pixels[6 * WIDE + 6] < pixels[6 * WIDE + 7]);
}

TEST(a_shallow_edge_rises_evenly_and_not_in_steps) {
    enum { COLUMNS = 48, ROWS = 12, RUN = 6, WIDE = COLUMNS * SMOOTH_SCALE };
    uint8_t shades[COLUMNS * ROWS];
    static uint32_t pixels[WIDE * ROWS * SMOOTH_SCALE];
    for (int i = 0; i < COUNT(shades); i++)
        shades[i] = i / COLUMNS < 2 + i % COLUMNS / RUN;
    smooth_paint(shades, COLUMNS, ROWS, (const uint32_t[]){0, 255}, pixels);
    for (int x = WIDE / 4; x < 3 * WIDE / 4; x++) {
        double depth = 0;
        for (int y = 0; y < ROWS * SMOOTH_SCALE; y++)
            depth += pixels[y * WIDE + x] / 255.0 / SMOOTH_SCALE;
        // The line through the middles of the steps, from which they stray by half a cell.
        assert_near(depth, 1.5 + (x + 0.5) / SMOOTH_SCALE / RUN, 0.12);
    }
}
