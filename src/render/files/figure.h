// Plays a display list into the bytes of a PNG, SVG or PDF file. It needs no display, and the
// same list gives the same bytes.
#pragma once

#include "base/error.h"
#include "base/text.h"
#include "draw/list.h"
#include "render/pixels.h"

enum { FIGURE_MAX_SIDE = 16384 };

typedef enum FigureFormat { FIGURE_PNG, FIGURE_SVG, FIGURE_PDF } FigureFormat;

// Any may be NULL. Only figure_encode takes NULL for the whole.
typedef struct FigureNotes {
    const char *scene; // JSON that a PNG or SVG carries, so that it reopens
    const char *title;
    const char *description; // alt text
} FigureNotes;

// Holds the fonts. Main thread only.
typedef struct Painter Painter;

Painter *painter_new(void);
void painter_free(Painter *painter);
Measure *painter_measure(Painter *painter);

// Appends the file to `bytes`. The picture is list->size × scale pixels; a background whose alpha
// is 0 stays transparent. A list for print keeps its size on paper at any scale.
bool figure_encode(Painter *painter, const DrawList *list, double scale, FigureFormat format,
                   const FigureNotes *notes, Text *bytes, Error *error);

// Whether a picture of `size` units may be made at this scale. Every function here asks first.
bool figure_check_size(Vec2 size, double scale, Error *error);

// The pixels that a PNG of the list would hold.
bool figure_pixels(Painter *painter, const DrawList *list, double scale, Pixels *pixels,
                   Error *error);
// Appends a PNG of pixels from elsewhere, such as screen_read.
bool figure_encode_pixels(Pixels pixels, const FigureNotes *notes, Text *bytes, Error *error);

// A PNG made a band of rows at a time, so that the caller can show progress or give up.
typedef struct Raster Raster;

// The list and `bytes` must outlive it. NULL on failure.
Raster *raster_begin(Painter *painter, const DrawList *list, double scale, const FigureNotes *notes,
                     Text *bytes, Error *error);
// After this many calls of raster_advance, the file has been appended to `bytes`.
int raster_bands(const Raster *raster);
bool raster_advance(Raster *raster, Error *error);
void raster_free(Raster *raster);

// A PDF of many pages. A unit is 1/96 inch, as in a PDF from figure_encode: A4 is 794 × 1123.
typedef struct Booklet Booklet;

Booklet *booklet_begin(Painter *painter, const FigureNotes *notes);
// The page is list->size × scale units.
bool booklet_add(Booklet *booklet, const DrawList *list, double scale, Error *error);
// Appends the file to `bytes`. The booklet must still be freed.
bool booklet_finish(Booklet *booklet, Text *bytes, Error *error);
void booklet_free(Booklet *booklet);
