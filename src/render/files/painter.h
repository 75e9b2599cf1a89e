// What the figure formats share: playing a list into cairo.
#pragma once

#include "render/files/figure.h"

#include <cairo.h>

// Vectors keep the list's exact geometry and real text; pixels are fitted to the grid.
typedef enum Medium {
    MEDIUM_PIXELS,
    MEDIUM_VECTORS,
    MEDIUM_LAYERS // vectors, with a marker wherever the layer changes
} Medium;

// A marker is a shape whose opacity starts with these digits, as that of no Colour does.
#define PAINTER_MARKER_OPACITY "0.4321"
// Before this item, which may be the one past the last.
bool painter_layer_changes(const DrawList *list, int item);

bool painter_play(Painter *painter, cairo_surface_t *surface, Medium medium, const DrawList *list,
                  double scale, Error *error);
// Fills `band` with the picture's rows from `top` on.
bool painter_rows(Painter *painter, const DrawList *list, double scale, int top, Pixels band,
                  Error *error);

// A row of an image surface, and the colour of one of its pixels.
uint32_t *painter_surface_row(cairo_surface_t *surface, int y);
Colour painter_colour(uint32_t pixel);

// A side of the picture in pixels, once figure_check_size has passed.
static inline int painter_side(double units, double scale) {
    return (int)lround(units * scale);
}

// False, with the error set, unless the status is success.
bool painter_check(cairo_status_t status, Error *error);
// A cairo_write_func_t that appends to a Text.
cairo_status_t painter_write(void *text, const unsigned char *bytes, unsigned count);
// Appends a note as one that every format accepts: valid UTF-8 with no control characters. Takes
// NULL.
void painter_add_plain(Text *to, const char *note);

bool figure_svg(Painter *painter, const DrawList *list, double scale, const FigureNotes *notes,
                Text *bytes, Error *error);
