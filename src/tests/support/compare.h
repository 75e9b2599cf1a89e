// Comparing pictures.
#pragma once

#include "base/text.h"
#include "render/pixels.h"

typedef struct Difference {
    double mean;  // over all channels, of 255
    double stark; // the share of pixels with a channel that differs by more than 96
    int worst;
} Difference;

// The sizes must be equal.
Difference compare_pixels(Pixels a, Pixels b);
// Decodes with libpng.
Pixels compare_read_png(const Text *file);

static inline Colour pixel_at(Pixels pixels, int x, int y) {
    return pixels.colours[y * pixels.width + x];
}
