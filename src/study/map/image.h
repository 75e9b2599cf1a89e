// A map as a picture: the finest lattice of cells that is complete, a pixel to a cell. A coarse map
// makes a small picture, and nothing is redone until a finer lattice is complete.
#pragma once

#include "study/map/map.h"

// A pixel's four bytes, in whatever order the palette has them.
typedef struct MapPalette {
    uint32_t of[MAP_SHADES];
} MapPalette;

// Starts as {0}.
typedef struct MapImage {
    MapGrid grid; // of its own pixels, which reach a little past the map's cells
    MapColour colouring;
    int stride; // the map's cells to a pixel; mostly 1 once the map is complete
    bool complete;
    bool unfinished; // as map_unfinished: it has nothing to show
    uint8_t *shades;
    int counts[MAP_SHADES]; // the cells of each shade
    int total;
    const Language *explained_in; // NULL until `reason` and `why` have been looked for
    Label reason;                 // the title of a fault that strikes in one cell; empty for none
    Sentence why;                 // and why it strikes there

    uint32_t *pixels;
    int scale;         // pixels along the side of each of the grid's cells
    uint64_t revision; // of the pixels
    MapPalette palette;
    bool painted;
    uint64_t serial;
    int shade_capacity, pixel_capacity;
} MapImage;

void map_image_free(MapImage *image);
// The map must have been started.
void map_image_follow(MapImage *image, const Map *map);
// Gives a complete image of this scene its reason, once.
void map_image_explain(MapImage *image, const Scene *scene);
// A complete map can be painted larger and with smooth edges, which takes some milliseconds.
void map_image_paint(MapImage *image, const MapPalette *palette, bool smooth);

// The shade at a position or velocity; −1 outside the image.
int map_image_shade(const MapImage *image, Vec2 point);
// The shade that this share of the cells is at or below, not counting those where nothing is
// fired on a map of misses. −1 when that leaves none.
int map_image_quantile(const MapImage *image, double share);
// A share of the cells as "41%". Only none and all are given as 0% and 100%.
Label map_image_share(const MapImage *image, int cells);
// The share of one shade. Those of the verdicts are rounded so that they add up as shown.
Label map_image_share_of(const MapImage *image, int shade);
// What the image shows of this scene, with its shares.
Sentence map_image_sentence(const MapImage *image, const Scene *scene);

// Enlarges a grid of shades so that the edges between them are curves and not stairs.

enum { SMOOTH_SCALE = 3 };

// `pixels` has SMOOTH_SCALE² for each cell. The middle one of each keeps mostly the cell's own
// colour, so that a speck or a thin line is not lost.
void smooth_paint(const uint8_t *shades, int columns, int rows, const uint32_t *palette,
                  uint32_t *pixels);
