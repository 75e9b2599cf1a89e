// The cells around a pixel vote for their shades, weighted by a quadratic B-spline. Raising the
// votes to a power leaves an edge about one pixel wide, along the curve where they tie. An edge
// that runs nearly along a row or a column has long steps, so there the votes reach further along
// it.
#include "study/map/image.h"

enum { SIDE = 3, AROUND = SIDE * SIDE, REACH = 4 };

// In 36ths, at −1/3, 0 and 1/3 of a cell from its centre.
static const double spline[SMOOTH_SCALE][SIDE] = {{12.5, 23, 0.5}, {4.5, 27, 4.5}, {0.5, 23, 12.5}};

typedef struct Cell {
    const uint8_t *shades;
    const uint32_t *palette;
    int columns, rows, column, row;
} Cell;

static uint32_t colour_beside(const Cell *cell, int x, int y) {
    return cell->palette[cell->shades[clamp_int(cell->row + y, 0, cell->rows - 1) * cell->columns +
                                      clamp_int(cell->column + x, 0, cell->columns - 1)]];
}

typedef struct Around {
    uint32_t colours[AROUND]; // the distinct ones
    int count;
    int of[AROUND]; // each cell's place among them
} Around;

static Around around(const Cell *cell) {
    Around cells = {0};
    for (int i = 0; i < AROUND; i++) {
        const uint32_t colour = colour_beside(cell, i % SIDE - 1, i / SIDE - 1);
        while (cells.of[i] < cells.count && cells.colours[cells.of[i]] != colour)
            cells.of[i]++;
        if (cells.of[i] == cells.count)
            cells.colours[cells.count++] = colour;
    }
    return cells;
}

static uint32_t elect(const Around *cells, const double *votes) {
    double sum[4] = {0}, total = 0;
    for (int i = 0; i < cells->count; i++) {
        const double weight = votes[i] * votes[i] * votes[i];
        total += weight;
        for (int byte = 0; byte < 4; byte++)
            sum[byte] += weight * (cells->colours[i] >> 8 * byte & 255);
    }
    uint32_t colour = 0;
    for (int byte = 0; byte < 4; byte++)
        colour |= (uint32_t)lround(sum[byte] / total) << 8 * byte;
    return colour;
}

static uint32_t blend(const Around *cells, int x, int y) {
    double votes[AROUND] = {0};
    for (int i = 0; i < AROUND; i++)
        votes[cells->of[i]] += spline[y][i / SIDE] * spline[x][i % SIDE];
    return elect(cells, votes);
}

// Whether one edge between two colours runs nearly along the rows, or else the columns. A thin
// line or a speck is no such edge, and so is never smoothed away.
static bool is_shallow(const Around *cells, bool upright) {
    const int along = upright ? SIDE : 1, across = upright ? 1 : SIDE;
    int length = 0, steps = 0;
    for (int i = 0; i < SIDE; i++) {
        const int *line = cells->of + (ptrdiff_t)i * along,
                  *lane = cells->of + (ptrdiff_t)i * across;
        const int changes = (line[0] != line[across]) + (line[across] != line[across + across]);
        if (changes > 1)
            return false;
        length += changes;
        steps += (lane[0] != lane[along]) + (lane[along] != lane[along + along]);
    }
    return cells->count == 2 && length >= 2 * steps;
}

static void paint_shallow(const Cell *cell, const Around *cells, bool upright, uint32_t *pixels,
                          int width) {
    // By lane across the edge, pixel along it, and colour.
    double lanes[SIDE][SMOOTH_SCALE][2] = {{{0}}};
    for (int lane = 0; lane < SIDE; lane++)
        for (int k = -REACH; k <= REACH; k++) {
            const uint32_t colour =
                upright ? colour_beside(cell, lane - 1, k) : colour_beside(cell, k, lane - 1);
            for (int along = 0; along < SMOOTH_SCALE; along++)
                for (int i = 0; i < 2; i++)
                    if (colour == cells->colours[i])
                        lanes[lane][along][i] += REACH + 0.5 - fabs(k - (along - 1) / 3.0);
        }
    for (int along = 0; along < SMOOTH_SCALE; along++)
        for (int across = 0; across < SMOOTH_SCALE; across++) {
            double votes[AROUND] = {0};
            for (int lane = 0; lane < SIDE; lane++)
                for (int i = 0; i < 2; i++)
                    votes[i] += spline[across][lane] * lanes[lane][along][i];
            pixels[upright ? along * width + across : across * width + along] = elect(cells, votes);
        }
}

static bool is_flat(const Cell *cell) {
    const int left = max_int(cell->column - 1, 0),
              right = min_int(cell->column + 1, cell->columns - 1);
    const uint8_t own = cell->shades[cell->row * cell->columns + cell->column];
    for (int row = max_int(cell->row - 1, 0); row <= min_int(cell->row + 1, cell->rows - 1);
         row++) {
        const uint8_t *line = cell->shades + (ptrdiff_t)row * cell->columns;
        if (line[left] != own || line[cell->column] != own || line[right] != own)
            return false;
    }
    return true;
}

static void paint_cell(const Cell *cell, uint32_t *pixels, int width) {
    if (is_flat(cell)) {
        const uint32_t colour =
            cell->palette[cell->shades[cell->row * cell->columns + cell->column]];
        for (int y = 0; y < SMOOTH_SCALE; y++)
            for (int x = 0; x < SMOOTH_SCALE; x++)
                pixels[y * width + x] = colour;
        return;
    }
    const Around cells = around(cell);
    for (int upright = 0; upright < 2; upright++)
        if (is_shallow(&cells, upright)) {
            paint_shallow(cell, &cells, upright, pixels, width);
            return;
        }
    for (int y = 0; y < SMOOTH_SCALE; y++)
        for (int x = 0; x < SMOOTH_SCALE; x++)
            pixels[y * width + x] = blend(&cells, x, y);
}

void smooth_paint(const uint8_t *shades, int columns, int rows, const uint32_t *palette,
                  uint32_t *pixels) {
    const int width = columns * SMOOTH_SCALE;
    for (int row = 0; row < rows; row++) {
        uint32_t *to = pixels + (ptrdiff_t)row * SMOOTH_SCALE * width;
        for (int column = 0; column < columns; column++, to += SMOOTH_SCALE)
            paint_cell(&(Cell){shades, palette, columns, rows, column, row}, to, width);
    }
}
