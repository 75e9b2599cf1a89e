// The size limit, and the way to each format's own file.
#include "render/files/figure.h"

#include "base/memory.h"
#include "base/number.h"
#include "base/words/words.h"
#include "render/files/painter.h"

bool figure_check_size(Vec2 size, double scale, Error *error) {
    if (!(scale > 0))
        return error_input(error, "the scale must be above 0");
    const Vec2 pixels = vec(round(size.x * scale), round(size.y * scale));
    const bool too_large = pixels.x > FIGURE_MAX_SIDE || pixels.y > FIGURE_MAX_SIDE;
    if (!too_large && pixels.x >= 1 && pixels.y >= 1)
        return true;
    return error_input(
        error,
        too_large
            ? N_("the size would be {width} × {height} px, and the limit is 16,384 px a side")
            : N_("the size would be {width} × {height} px, and each side needs at least 1 px"),
        AS_COUNT("width", pixels.x), AS_COUNT("height", pixels.y));
}

static bool figure_png(Painter *painter, const DrawList *list, double scale,
                       const FigureNotes *notes, Text *bytes, Error *error) {
    Raster *raster = raster_begin(painter, list, scale, notes, bytes, error);
    bool done = raster != NULL;
    for (int band = 0; done && band < raster_bands(raster); band++)
        done = raster_advance(raster, error);
    raster_free(raster);
    return done;
}

static bool figure_pdf(Painter *painter, const DrawList *list, double scale,
                       const FigureNotes *notes, Text *bytes, Error *error) {
    Booklet *booklet = booklet_begin(painter, notes);
    const bool done =
        booklet_add(booklet, list, scale, error) && booklet_finish(booklet, bytes, error);
    booklet_free(booklet);
    return done;
}

bool figure_encode(Painter *painter, const DrawList *list, double scale, FigureFormat format,
                   const FigureNotes *notes, Text *bytes, Error *error) {
    if (!figure_check_size(list->size, scale, error))
        return false;
    const FigureNotes given = notes ? *notes : (FigureNotes){0};
    if (format == FIGURE_PNG)
        return figure_png(painter, list, scale, &given, bytes, error);
    if (format == FIGURE_SVG)
        return figure_svg(painter, list, scale, &given, bytes, error);
    return figure_pdf(painter, list, scale, &given, bytes, error);
}

bool figure_pixels(Painter *painter, const DrawList *list, double scale, Pixels *pixels,
                   Error *error) {
    *pixels = (Pixels){0};
    if (!figure_check_size(list->size, scale, error))
        return false;
    const int width = painter_side(list->size.x, scale);
    const int height = painter_side(list->size.y, scale);
    const Pixels whole = {NEW(Colour, width * height), width, height};
    if (!painter_rows(painter, list, scale, 0, whole, error)) {
        free(whole.colours);
        return false;
    }
    *pixels = whole;
    return true;
}
