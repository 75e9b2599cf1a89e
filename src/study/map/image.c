#include "study/map/image.h"

#include "base/memory.h"
#include "study/code/scripts.h"
#include "study/words/explain.h"

#include <string.h>

void map_image_free(MapImage *image) {
    free(image->shades);
    free(image->pixels);
}

// Each pixel is centred on its cell. The last cells of the map may lie too far from the last of the
// lattice for that, so a coarse image repeats its last row and column.
static MapGrid coarse_grid(const MapGrid *grid, int stride) {
    if (stride == 1)
        return *grid;
    const Vec2 cell = vec((grid->high.x - grid->low.x) / grid->columns,
                          (grid->high.y - grid->low.y) / grid->rows);
    MapGrid coarse = {.over = grid->over,
                      .low = vec_along(grid->low, cell, (1 - stride) / 2.0),
                      .columns = (grid->columns - 1) / stride + 2,
                      .rows = (grid->rows - 1) / stride + 2};
    coarse.high = vec_along(coarse.low, vec(cell.x * coarse.columns, cell.y * coarse.rows), stride);
    return coarse;
}

void map_image_follow(MapImage *image, const Map *map) {
    // In this order, so that a complete image has its last stride.
    const bool complete = map_progress(map) == 1;
    const int stride = map_stride(map);
    if (image->total > 0 && image->serial == map_serial(map) && image->stride == stride &&
        image->complete == complete && image->unfinished == map_unfinished(map))
        return;
    const MapGrid *grid = map_current_grid(map);
    const int columns = (grid->columns - 1) / stride + 1, rows = (grid->rows - 1) / stride + 1;
    image->serial = map_serial(map);
    image->stride = stride;
    image->complete = complete;
    image->unfinished = map_unfinished(map);
    image->colouring = map_colouring(map);
    image->grid = coarse_grid(grid, stride);
    image->total = columns * rows;
    image->painted = false;
    image->explained_in = NULL;
    image->reason = (Label){""};
    image->why = (Sentence){""};
    const int width = image->grid.columns;
    GROW(image->shades, image->shade_capacity, width * image->grid.rows);

    // Neighbours mostly agree, and with one tally each count would wait for the one before.
    int tallies[4][MAP_SHADES] = {{0}};
    uint8_t *to = image->shades;
    for (int row = 0; row < rows; row++, to += width) {
        const uint8_t *from = map_shades(map) + (ptrdiff_t)row * stride * grid->columns;
        for (int column = 0; column < columns; column++, from += stride) {
            to[column] = *from;
            tallies[column & 3][*from]++;
        }
        to[width - 1] = to[columns - 1];
    }
    if (image->grid.rows > rows)
        memcpy(to, to - width, (size_t)width);
    for (int shade = 0; shade < MAP_SHADES; shade++)
        image->counts[shade] =
            tallies[0][shade] + tallies[1][shade] + tallies[2][shade] + tallies[3][shade];
}

// Finds why the method fails, by studying one cell in full.
void map_image_explain(MapImage *image, const Scene *scene) {
    const int *counts = image->counts;
    Verdict commonest = VERDICT_MISSED;
    commonest = counts[VERDICT_FALSE_HIT] > counts[commonest] ? VERDICT_FALSE_HIT : commonest;
    commonest = counts[VERDICT_LATER_ROOT] > counts[commonest] ? VERDICT_LATER_ROOT : commonest;
    if (image->explained_in == language_now() || !image->complete || image->unfinished ||
        image->colouring != MAP_VERDICT)
        return;
    image->explained_in = language_now();
    // A third of the way through them, since the middle one often lies on a line of symmetry.
    const int columns = image->grid.columns;
    int left = counts[commonest] / 3;
    for (int i = 0; counts[commonest] > 0 && i < columns * image->grid.rows; i++) {
        if (image->shades[i] != commonest || left-- > 0)
            continue;
        const Scene cell = map_scene(scene, &image->grid, i % columns, i / columns);
        Study *study = study_new();
        study_sketch(study, &cell);
        study_settle_within(study, STUDY_BRIEF_WORK);
        const ScriptFault broken = result_fault(&study->result);
        image->reason = broken == SCRIPT_FINE ? study->fault.title : script_fault_title(broken);
        image->why = broken == SCRIPT_FINE ? study->fault.why : explain_outcome(study);
        study_free(study);
        return;
    }
}

void map_image_paint(MapImage *image, const MapPalette *palette, bool smooth) {
    const int scale = smooth && image->complete ? SMOOTH_SCALE : 1;
    // A smooth picture serves as well where a plain one is asked for.
    if (image->painted && image->scale >= scale &&
        memcmp(palette, &image->palette, sizeof *palette) == 0)
        return;
    const int count = image->grid.columns * image->grid.rows;
    GROW(image->pixels, image->pixel_capacity, count * scale * scale);
    if (scale > 1)
        smooth_paint(image->shades, image->grid.columns, image->grid.rows, palette->of,
                     image->pixels);
    else
        for (int i = 0; i < count; i++)
            image->pixels[i] = palette->of[image->shades[i]];
    image->scale = scale;
    image->palette = *palette;
    image->painted = true;
    image->revision++;
}

int map_image_shade(const MapImage *image, Vec2 point) {
    int column = 0, row = 0;
    return map_locate(&image->grid, point, &column, &row)
               ? image->shades[row * image->grid.columns + column]
               : -1;
}

int map_image_quantile(const MapImage *image, double share) {
    const int first = image->colouring == MAP_MISS ? 1 : 0;
    const int counted = image->total - (first > 0 ? image->counts[0] : 0);
    for (int shade = first, below = 0; shade < MAP_SHADES; shade++) {
        below += image->counts[shade];
        if (below > 0 && below >= share * counted)
            return shade;
    }
    return -1;
}

static Label percentage(double percent) {
    return say_plain_label("{share}%", AS_NUMBER("share", number_round(percent, 1), DECIMALS(1)));
}

Label map_image_share(const MapImage *image, int cells) {
    const double percent = 100.0 * cells / image->total;
    if (cells > 0 && percent < 0.05)
        return say_plain_label("under {share}", AS_TEXT("share", percentage(0.1).text));
    if (cells < image->total && percent >= 99.95)
        return say_plain_label("over {share}", AS_TEXT("share", percentage(99.9).text));
    return percentage(percent);
}

Label map_image_share_of(const MapImage *image, int shade) {
    // It is the running total that is rounded, and the possible shots come first in it.
    static const Verdict order[] = {VERDICT_HIT, VERDICT_LATER_ROOT, VERDICT_MISSED,
                                    VERDICT_FALSE_HIT, VERDICT_IMPOSSIBLE};
    const int cells = image->counts[shade];
    const double percent = 100.0 * cells / image->total;
    if (image->colouring != MAP_VERDICT || percent < 0.1 || percent > 99.9)
        return map_image_share(image, cells);
    int before = 0;
    for (int i = 0; i < COUNT(order) && (int)order[i] != shade; i++)
        before += image->counts[order[i]];
    return percentage(number_round(100.0 * (before + cells) / image->total, 1) -
                      number_round(100.0 * before / image->total, 1));
}
