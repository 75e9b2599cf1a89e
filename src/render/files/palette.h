// Chooses up to 255 colours for flat, anti-aliased artwork. Every entry is a colour that occurs, so
// a flat area keeps its exact colour from frame to frame, and there is no dither to crawl.
#pragma once

#include "render/pixels.h"

// Entry 0 stands for "transparent".
typedef struct Palette {
    uint8_t rgb[256][3];
    int count;
} Palette;

// Writes one index a pixel. A pixel whose alpha is 0 gets index 0; any other counts as opaque.
void palette_choose(Pixels pixels, Palette *palette, uint8_t *indices);
