// Which scene a cell stands for, and its result in a byte.
#include "study/map/map.h"

// A scene's limits. Looking them up for every cell would cost more than solving it.
static const double FARTHEST = 1e7, FASTEST = 1e6;

enum { EXACT_EVALUATIONS = 128, SHADES_AN_OCTAVE = 12, SHADES_A_DECADE = 20 };

MapGrid map_grid(MapOver over, Vec2 low, Vec2 high, double cell) {
    cell = fmax(cell, fmax(high.x - low.x, high.y - low.y) / (MAP_MAX_SIDE - 2));
    // Two digits, or the number of cells would swing as the camera zooms.
    const double unit = pow(10, floor(log10(cell)) - 1);
    cell = ceil(cell / unit - 1e-6) * unit;
    const Vec2 first = vec(round(low.x / cell), round(low.y / cell));
    const int columns = (int)clamp(round(high.x / cell) - first.x + 1, 1, MAP_MAX_SIDE);
    const int rows = (int)clamp(round(high.y / cell) - first.y + 1, 1, MAP_MAX_SIDE);
    low = vec_scale(vec_sub(first, vec(0.5, 0.5)), cell);
    return (MapGrid){over, low, vec_along(low, vec(columns, rows), cell), columns, rows};
}

Vec2 map_point(const MapGrid *grid, int column, int row) {
    const double limit = grid->over == MAP_POSITION ? FARTHEST : FASTEST;
    Vec2 at = vec(mix(grid->low.x, grid->high.x, (column + 0.5) / grid->columns),
                  mix(grid->low.y, grid->high.y, (row + 0.5) / grid->rows));
    // Shed the rounding of that sum, to get the double that typing the decimal would.
    if (grid->high.x - grid->low.x >= 1e-4 * grid->columns)
        at = vec(nearbyint(at.x * 1e6) / 1e6 + 0.0, nearbyint(at.y * 1e6) / 1e6 + 0.0);
    return vec(clamp(at.x, -limit, limit), clamp(at.y, -limit, limit));
}

bool map_locate(const MapGrid *grid, Vec2 point, int *column, int *row) {
    const double x = (point.x - grid->low.x) / (grid->high.x - grid->low.x) * grid->columns;
    const double y = (point.y - grid->low.y) / (grid->high.y - grid->low.y) * grid->rows;
    if (!(x >= 0 && x < grid->columns && y >= 0 && y < grid->rows))
        return false;
    *column = (int)x;
    *row = (int)y;
    return true;
}

Vec2 *map_varied(Rules *rules, MapOver over) {
    return over == MAP_POSITION ? &rules->target.position : &rules->target.velocity;
}

Scene map_scene(const Scene *scene, const MapGrid *grid, int column, int row) {
    Scene cell = *scene;
    *map_varied(&cell.rules, grid->over) = map_point(grid, column, row);
    return cell;
}

MapCell map_solve(const Rules *rules) {
    const Result result = result_of(rules, NULL);
    return (MapCell){result.solution.fires ? result.shot.miss : NAN, result.solution.evaluations,
                     result.verdict, result.work};
}

MapCell map_solve_for(const Rules *rules, MapColour colouring) {
    MapCell cell = {0};
    if (colouring == MAP_VERDICT)
        cell.verdict = verdict_alone(rules, &cell.work);
    else
        cell = map_solve(rules);
    return cell;
}

uint8_t map_shade(MapCell cell, MapColour colouring) {
    if (colouring == MAP_VERDICT)
        return (uint8_t)cell.verdict;
    double shade = cell.evaluations;
    if (colouring == MAP_MISS)
        shade = isnan(cell.miss) ? 0
                : cell.miss <= MAP_LEAST_MISS
                    ? 1
                    : 1 + SHADES_A_DECADE * log10(cell.miss / MAP_LEAST_MISS);
    else if (shade > EXACT_EVALUATIONS)
        shade = EXACT_EVALUATIONS + SHADES_AN_OCTAVE * log2(shade / EXACT_EVALUATIONS);
    return (uint8_t)clamp(shade + 0.5, 0, MAP_SHADES - 1);
}

double map_shade_value(int shade, MapColour colouring) {
    if (colouring == MAP_MISS)
        return shade == 0 ? NAN : MAP_LEAST_MISS * pow(10, (shade - 1.0) / SHADES_A_DECADE);
    return shade <= EXACT_EVALUATIONS
               ? shade
               : round(EXACT_EVALUATIONS *
                       exp2((double)(shade - EXACT_EVALUATIONS) / SHADES_AN_OCTAVE));
}
