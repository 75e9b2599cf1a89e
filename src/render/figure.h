// Plays a display list into the bytes of a PNG, SVG or PDF file. It needs no display, and the
// same list gives the same bytes.
#pragma once

#include "base/error.h"
#include "base/text.h"
#include "draw/list.h"

enum { FIGURE_MAX_SIDE = 16384 };

typedef enum FigureFormat { FIGURE_PNG, FIGURE_SVG, FIGURE_PDF } FigureFormat;

// Any may be NULL.
typedef struct FigureNotes {
    const char *scene; // JSON that a PNG or SVG carries, so that it reopens
    const char *title;
    const char *description; // alt text
} FigureNotes;

// Holds the fonts.
typedef struct Painter Painter;

Painter *painter_new(void);
void painter_free(Painter *painter);
Measure *painter_measure(Painter *painter);

// Appends the file to `bytes`. The picture is list->size × scale pixels; a background whose alpha
// is 0 stays transparent.
bool figure_encode(Painter *painter, const DrawList *list, double scale, FigureFormat format,
                   const FigureNotes *notes, Text *bytes, Error *error);
