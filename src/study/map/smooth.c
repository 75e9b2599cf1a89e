// The nine cells around a pixel vote for their shades, weighted by a quadratic B-spline. Raising
// the votes to a power leaves an edge about one pixel wide, along the curve where they tie.
#include "study/map/smooth.h"

#include "base/common.h"
#include "base/vec.h"

#include <stddef.h>

enum { SIDE = 3, AROUND = SIDE * SIDE };

typedef struct Around {
    uint32_t colours[AROUND]; // the distinct ones
    int count;
    int of[AROUND]; // each cell's place among them
} Around;

static Around around(const uint8_t *const lines[SIDE], const int columns[SIDE],
                     const uint32_t *palette) {
    Around cells = {0};
    for (int i = 0; i < AROUND; i++) {
        const uint32_t colour = palette[lines[i / SIDE][columns[i % SIDE]]];
        while (cells.of[i] < cells.count && cells.colours[cells.of[i]] != colour)
            cells.of[i]++;
        if (cells.of[i] == cells.count)
            cells.colours[cells.count++] = colour;
    }
    return cells;
}

static uint32_t blend(const Around *cells, int x, int y) {
    // In 36ths, at −1/3, 0 and 1/3 of a cell from its centre.
    static const double spline[SMOOTH_SCALE][SIDE] = {
        {12.5, 23, 0.5}, {4.5, 27, 4.5}, {0.5, 23, 12.5}};
    double votes[AROUND] = {0}, sum[4] = {0}, total = 0;
    for (int i = 0; i < AROUND; i++)
        votes[cells->of[i]] += spline[y][i / SIDE] * spline[x][i % SIDE];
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

static bool is_flat(const uint8_t *const lines[SIDE], const int columns[SIDE]) {
    const uint8_t own = lines[1][columns[1]];
    for (int y = 0; y < SIDE; y++)
        if (lines[y][columns[0]] != own || lines[y][columns[1]] != own ||
            lines[y][columns[2]] != own)
            return false;
    return true;
}

static void paint_cell(const uint8_t *const lines[SIDE], const int columns[SIDE],
                       const uint32_t *palette, uint32_t *pixels, int width) {
    if (is_flat(lines, columns)) {
        const uint32_t colour = palette[lines[1][columns[1]]];
        for (int y = 0; y < SMOOTH_SCALE; y++)
            for (int x = 0; x < SMOOTH_SCALE; x++)
                pixels[y * width + x] = colour;
        return;
    }
    const Around cells = around(lines, columns, palette);
    for (int y = 0; y < SMOOTH_SCALE; y++)
        for (int x = 0; x < SMOOTH_SCALE; x++)
            pixels[y * width + x] = blend(&cells, x, y);
}

void smooth_paint(const uint8_t *shades, int columns, int rows, const uint32_t *palette,
                  uint32_t *pixels) {
    const int width = columns * SMOOTH_SCALE;
    for (int row = 0; row < rows; row++) {
        const uint8_t *line = shades + (ptrdiff_t)row * columns;
        const uint8_t *const lines[] = {row > 0 ? line - columns : line, line,
                                        row + 1 < rows ? line + columns : line};
        uint32_t *to = pixels + (ptrdiff_t)row * SMOOTH_SCALE * width;
        for (int column = 0; column < columns; column++, to += SMOOTH_SCALE)
            paint_cell(
                lines,
                (const int[]){max_int(column - 1, 0), column, min_int(column + 1, columns - 1)},
                palette, to, width);
    }
}
