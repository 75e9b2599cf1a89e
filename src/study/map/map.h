// The selected solver's result for every target position, or every target velocity, on a grid.
//
// A coarse map exists as soon as it is asked for, and worker threads refine it, as far as
// MAP_MOST_WORK allows. Its colouring is the scene's. All the functions
// here belong to one thread, and only map_finish and map_free wait for the workers.
#pragma once

#include "platform/clock.h"
#include "scene/scene.h"
#include "study/shot/verdict.h"

enum { MAP_MAX_SIDE = 4096 };
// Some seconds' worth. It is reckoned and not timed, so every machine stops at the same spacing.
#define MAP_MOST_WORK 5e8

// Column 0, row 0 is at `low`. Positions are in pixels, velocities in pixels a frame.
typedef struct MapGrid {
    MapOver over;
    Vec2 low, high;
    int columns, rows; // 1 to MAP_MAX_SIDE
} MapGrid;

typedef struct MapCell {
    double miss; // NaN when nothing is fired
    int evaluations;
    Verdict verdict;
    int64_t work; // as in Result
} MapCell;

// Covers `low` to `high` with square cells of about this size, whose centres are short decimals.
MapGrid map_grid(MapOver over, Vec2 low, Vec2 high, double cell);
// The position or velocity that a cell stands for: its centre, kept within a scene's limits.
Vec2 map_point(const MapGrid *grid, int column, int row);
// The cell that holds a point; false when it is outside the grid.
bool map_locate(const MapGrid *grid, Vec2 point, int *column, int *row);
// The target's position, or its velocity.
Vec2 *map_varied(Rules *rules, MapOver over);
// The scene whose result the cell shows. It borrows from `scene`.
Scene map_scene(const Scene *scene, const MapGrid *grid, int column, int row);

MapCell map_solve(const Rules *rules);
// Only the part of it that this colouring shows, and the work, which is often much less.
MapCell map_solve_for(const Rules *rules, MapColour colouring);

// A cell in one byte for each way of colouring. By verdict the shade is the verdict. Otherwise it
// grows with the value, and a miss has shade 0 when nothing is fired.
enum { MAP_SHADES = 256 };
uint8_t map_shade(MapCell cell, MapColour colouring);
// The value that a shade stands for: exact up to 128 evaluations, and otherwise within 6%.
// Misses are told apart from MAP_LEAST_MISS up.
double map_shade_value(int shade, MapColour colouring);
#define MAP_LEAST_MISS 1e-6

typedef struct Map Map;

// With no threads, the map is refined only by map_advance and map_finish.
Map *map_new(int threads);
void map_free(Map *map);

// Drops the map in hand and starts this one, spending half a millisecond on its coarsest cells.
// It does nothing if the map would be the same, so it can be called for every picture drawn.
// Returns whether it started anew. The map keeps what it needs of the scene.
bool map_start(Map *map, const Scene *scene, const MapGrid *grid);
bool map_is_of(const Map *map, const Scene *scene, const MapGrid *grid);

// The rest need a started map.

const MapGrid *map_current_grid(const Map *map);
// The finest spacing, a power of two, at which all cells are exact.
int map_stride(const Map *map);
// Whether the clock stopped a script in some cell. The map then ends, and is not to be shown.
bool map_unfinished(const Map *map);
// Changes whenever the map is started anew.
uint64_t map_serial(const Map *map);
// A shade for each cell, row by row. Read only those at multiples of a stride that map_stride gave.
const uint8_t *map_shades(const Map *map);
MapColour map_colouring(const Map *map);

// Refines a map that has no workers, and leaves any other to them.
void map_advance(Map *map, Deadline deadline);
// Helps the workers and returns when the map is as fine as it will be.
void map_finish(Map *map);
// The share of the work that is done. It is 1 only when all is.
double map_progress(const Map *map);
