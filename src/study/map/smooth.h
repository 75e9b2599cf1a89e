// Enlarges a grid of shades so that the edges between them are curves and not stairs.
#pragma once

#include <stdint.h>

enum { SMOOTH_SCALE = 3 };

// `pixels` has SMOOTH_SCALE² for each cell. The middle one of each keeps mostly the cell's own
// colour, so that a speck or a thin line is not lost.
void smooth_paint(const uint8_t *shades, int columns, int rows, const uint32_t *palette,
                  uint32_t *pixels);
