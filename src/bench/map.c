// A full 480 × 270 map of the opening scene, for every solver and both kinds of map.
#include "bench/bench.h"

#include "scene/preset.h"
#include "study/code/scripts.h"
#include "study/map/map.h"

enum { ROUNDS = 5, THREADS = 2 };

static double map_seconds(const Scene *scene, const MapGrid *grid) {
    Map *map = map_new(THREADS - 1);
    const double start = clock_seconds();
    map_start(map, scene, grid);
    map_finish(map);
    const double seconds = clock_seconds() - start;
    map_free(map);
    return seconds;
}

static double loop_seconds(const Scene *scene, const MapGrid *grid) {
    Rules rules = scene->rules;
    const double start = clock_seconds();
    for (int row = 0; row < grid->rows; row++)
        for (int column = 0; column < grid->columns; column++) {
            *map_varied(&rules, grid->over) = map_point(grid, column, row);
            result_of(&rules, NULL);
        }
    return clock_seconds() - start;
}

static void bench_lua(const Scene *halving, const MapGrid *grid) {
    Scene lua = scene_copy(halving);
    Error error;
    if (scene_start_solver_script(&lua, &error)) {
        double ratios[ROUNDS];
        for (int i = 0; i < ROUNDS; i++)
            ratios[i] = map_seconds(&lua, grid) / map_seconds(halving, grid);
        bench_row("map of halving in Lua / built in", bench_percentile(ratios, ROUNDS, 0.5), 10,
                  grid->over == MAP_POSITION ? "over positions" : "over velocities");
    }
    scene_release(&lua);
}

void bench_map(void) {
    static const MapGrid grids[] = {{MAP_POSITION, {-700, -600}, {900, 300}, 480, 270},
                                    {MAP_VELOCITY, {-16, -9}, {16, 9}, 480, 270}};
    Scene scene;
    Error error;
    if (!preset_load(PRESET_OPENING, &scene, &error))
        return;
    double ratios[ROUNDS];
    for (int i = 0; i < ROUNDS; i++)
        ratios[i] = map_seconds(&scene, &grids[0]) / loop_seconds(&scene, &grids[0]);
    bench_row("map on two cores / a bare loop", bench_percentile(ratios, ROUNDS, 0.5), 0.65,
              "halving, over positions");
    for (int kind = 0; kind < COUNT(grids); kind++)
        bench_lua(&scene, &grids[kind]);
    for (int row = 0; row < SOLVER_COUNT; row++) {
        if (solver_at(row)->script_key)
            continue;
        scene.rules.solver.solver = row;
        double seconds[COUNT(grids)][ROUNDS];
        for (int i = 0; i < ROUNDS; i++)
            for (int kind = 0; kind < COUNT(grids); kind++)
                seconds[kind][i] = map_seconds(&scene, &grids[kind]);
        const double position = bench_percentile(seconds[0], ROUNDS, 0.5);
        const double velocity = bench_percentile(seconds[1], ROUNDS, 0.5);
        bench_row(
            label("  map of %s, in seconds", solver_at(row)->name).text, fmax(position, velocity),
            row == solver_find("scan") ? 1 : 0.25,
            label("positions %.0f ms, velocities %.0f ms", position * 1e3, velocity * 1e3).text);
    }
    scene_release(&scene);
}
