// A PNG is painted and compressed a band at a time, so the largest needs no more memory than a
// picture of a screen.
#include "base/memory.h"
#include "base/words/words.h"
#include "render/files/painter.h"
#include "render/files/picture.h"

#include <png.h>

enum { BAND_PIXELS = 1 << 22 };

// Either a list to paint into `band`, or the whole picture in `band` already.
struct Raster {
    Painter *painter;
    const DrawList *list;
    double scale;
    Pixels band;
    int top, height;
    bool opaque;
    png_structp png;
    png_infop info;
};

static void on_bytes(png_structp png, png_bytep bytes, size_t count) {
    text_add_bytes(png_get_io_ptr(png), (const char *)bytes, count);
}

static void on_flush(png_structp png) {
    (void)png;
}

static void on_error(png_structp png, png_const_charp message) {
    error_system(png_get_error_ptr(png), "cannot make the PNG: {cause}", AS_TEXT("cause", message));
    png_longjmp(png, 1);
}

static bool write_header(Raster *raster, const png_text *notes, int count, Error *error) {
    png_structp png = raster->png;
    png_set_error_fn(png, error, on_error, NULL);
    if (setjmp(png_jmpbuf(png)))
        return false;
    png_set_IHDR(png, raster->info, (png_uint_32)raster->band.width, (png_uint_32)raster->height, 8,
                 raster->opaque ? PNG_COLOR_TYPE_RGB : PNG_COLOR_TYPE_RGB_ALPHA, PNG_INTERLACE_NONE,
                 PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
    if (raster->list && raster->list->millimetres > 0) {
        const png_uint_32 density =
            (png_uint_32)fmin(round(1000 * raster->scale / raster->list->millimetres), INT32_MAX);
        png_set_pHYs(png, raster->info, density, density, PNG_RESOLUTION_METER);
    }
    // Flat colours compress better, and sooner, as they are.
    png_set_filter(png, 0, PNG_FILTER_NONE);
    png_set_text(png, raster->info, notes, count);
    png_write_info(png, raster->info);
    if (raster->opaque)
        png_set_filler(png, 0, PNG_FILLER_AFTER);
    return true;
}

static bool start(Raster *raster, const FigureNotes *given, Text *bytes, Error *error) {
    char keys[][16] = {PICTURE_SCENE_KEY, VERBATIM("Title"), VERBATIM("Description")};
    Text texts[COUNT(keys)] = {{0}};
    text_add(&texts[0], "%s", given->scene ? given->scene : "");
    painter_add_plain(&texts[1], given->title);
    painter_add_plain(&texts[2], given->description);
    png_text notes[COUNT(keys)];
    int count = 0;
    for (int i = 0; i < COUNT(keys); i++)
        if (texts[i].length > 0)
            notes[count++] = (png_text){.compression = i == 0 ? PNG_ITXT_COMPRESSION_zTXt
                                                              : PNG_ITXT_COMPRESSION_NONE,
                                        .key = keys[i],
                                        .text = texts[i].bytes};

    raster->png = png_create_write_struct(PNG_LIBPNG_VER_STRING, error, on_error, NULL);
    raster->info = png_create_info_struct(raster->png);
    png_set_write_fn(raster->png, bytes, on_bytes, on_flush);
    const bool done = raster->info ? write_header(raster, notes, count, error)
                                   : error_system(error, "cannot start libpng");
    for (int i = 0; i < COUNT(keys); i++)
        text_free(&texts[i]);
    return done;
}

static bool write_band(Raster *raster, int rows, Error *error) {
    png_set_error_fn(raster->png, error, on_error, NULL);
    if (setjmp(png_jmpbuf(raster->png)))
        return false;
    for (int y = 0; y < rows; y++)
        png_write_row(raster->png,
                      (png_const_bytep)(raster->band.colours + (ptrdiff_t)y * raster->band.width));
    raster->top += rows;
    if (raster->top == raster->height)
        png_write_end(raster->png, NULL);
    return true;
}

Raster *raster_begin(Painter *painter, const DrawList *list, double scale, const FigureNotes *notes,
                     Text *bytes, Error *error) {
    if (!figure_check_size(list->size, scale, error))
        return NULL;
    const int width = painter_side(list->size.x, scale);
    const int height = painter_side(list->size.y, scale);
    const int rows = min_int(height, BAND_PIXELS / width);
    Raster *raster = NEW(Raster, 1);
    *raster = (Raster){.painter = painter,
                       .list = list,
                       .scale = scale,
                       .band = {NEW(Colour, width * rows), width, rows},
                       .height = height,
                       .opaque = list->background.a == 255};
    if (start(raster, notes, bytes, error))
        return raster;
    raster_free(raster);
    return NULL;
}

int raster_bands(const Raster *raster) {
    return (raster->height + raster->band.height - 1) / raster->band.height;
}

bool raster_advance(Raster *raster, Error *error) {
    Pixels band = raster->band;
    band.height = min_int(band.height, raster->height - raster->top);
    return painter_rows(raster->painter, raster->list, raster->scale, raster->top, band, error) &&
           write_band(raster, band.height, error);
}

void raster_free(Raster *raster) {
    if (!raster)
        return;
    png_destroy_write_struct(&raster->png, &raster->info);
    free(raster->band.colours);
    free(raster);
}

bool figure_encode_pixels(Pixels pixels, const FigureNotes *notes, Text *bytes, Error *error) {
    if (!figure_check_size(vec(pixels.width, pixels.height), 1, error))
        return false;
    Raster raster = {.band = pixels, .height = pixels.height, .opaque = true};
    for (int i = 0; i < pixels.width * pixels.height; i++)
        raster.opaque &= pixels.colours[i].a == 255;
    const bool done =
        start(&raster, notes, bytes, error) && write_band(&raster, pixels.height, error);
    png_destroy_write_struct(&raster.png, &raster.info);
    return done;
}
