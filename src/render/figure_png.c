// A PNG is painted and compressed a band at a time, so the largest needs no more memory than a
// picture of a screen.
#include "base/memory.h"
#include "render/painter.h"
#include "render/picture.h"

#include <png.h>

enum { BAND_PIXELS = 1 << 22 };

// Either a list to paint into `band`, or the whole picture in `band` already.
typedef struct Source {
    Painter *painter;
    const DrawList *list;
    double scale;
    Pixels band;
    int height;
    bool opaque;
} Source;

typedef struct Note {
    char key[16];
    Text text;
    int compression;
} Note;

enum { NOTE_SCENE, NOTE_TITLE, NOTE_DESCRIPTION, NOTE_COUNT };

static void on_bytes(png_structp png, png_bytep bytes, size_t count) {
    text_add_bytes(png_get_io_ptr(png), (const char *)bytes, count);
}

static void on_flush(png_structp png) {
    (void)png;
}

static void on_error(png_structp png, png_const_charp message) {
    error_set(png_get_error_ptr(png), ERROR_SYSTEM, "cannot make the PNG: %s", message);
    png_longjmp(png, 1);
}

static void write_header(png_structp png, png_infop info, const Source *source, Note *notes) {
    png_set_IHDR(png, info, (png_uint_32)source->band.width, (png_uint_32)source->height, 8,
                 source->opaque ? PNG_COLOR_TYPE_RGB : PNG_COLOR_TYPE_RGB_ALPHA, PNG_INTERLACE_NONE,
                 PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
    // Flat colours compress better, and sooner, as they are.
    png_set_filter(png, 0, PNG_FILTER_NONE);
    for (int i = 0; i < NOTE_COUNT; i++) {
        const png_text chunk = {
            .compression = notes[i].compression, .key = notes[i].key, .text = notes[i].text.bytes};
        if (notes[i].text.length > 0)
            png_set_text(png, info, &chunk, 1);
    }
    png_write_info(png, info);
    if (source->opaque)
        png_set_filler(png, 0, PNG_FILLER_AFTER);
}

static bool write_rows(png_structp png, const Source *source, Error *error) {
    for (int top = 0; top < source->height; top += source->band.height) {
        Pixels band = source->band;
        band.height = min_int(band.height, source->height - top);
        if (source->list &&
            !painter_rows(source->painter, source->list, source->scale, top, band, error))
            return false;
        for (int y = 0; y < band.height; y++)
            png_write_row(png, (png_const_bytep)(band.colours + (ptrdiff_t)y * band.width));
    }
    png_write_end(png, NULL);
    return true;
}

static bool write_guarded(png_structp png, png_infop info, const Source *source, Note *notes,
                          Error *error) {
    if (setjmp(png_jmpbuf(png)))
        return false;
    write_header(png, info, source, notes);
    return write_rows(png, source, error);
}

static bool encode(const Source *source, const FigureNotes *given, Text *bytes, Error *error) {
    Note notes[NOTE_COUNT] = {[NOTE_SCENE] = {PICTURE_SCENE_KEY, {0}, PNG_ITXT_COMPRESSION_zTXt},
                              [NOTE_TITLE] = {"Title", {0}, PNG_ITXT_COMPRESSION_NONE},
                              [NOTE_DESCRIPTION] = {"Description", {0}, PNG_ITXT_COMPRESSION_NONE}};
    if (given && given->scene)
        text_add(&notes[NOTE_SCENE].text, "%s", given->scene);
    if (given && given->title)
        painter_add_plain(&notes[NOTE_TITLE].text, given->title);
    if (given && given->description)
        painter_add_plain(&notes[NOTE_DESCRIPTION].text, given->description);

    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, error, on_error, NULL);
    png_infop info = png_create_info_struct(png);
    png_set_write_fn(png, bytes, on_bytes, on_flush);
    const bool done = info ? write_guarded(png, info, source, notes, error)
                           : error_set(error, ERROR_SYSTEM, "cannot start libpng");
    png_destroy_write_struct(&png, &info);
    for (int i = 0; i < NOTE_COUNT; i++)
        text_free(&notes[i].text);
    return done;
}

bool figure_png(Painter *painter, const DrawList *list, double scale, const FigureNotes *notes,
                Text *bytes, Error *error) {
    const int width = painter_side(list->size.x, scale);
    const int height = painter_side(list->size.y, scale);
    const int rows = min_int(height, BAND_PIXELS / width);
    const Pixels band = {NEW(Colour, width * rows), width, rows};
    const Source source = {painter, list, scale, band, height, list->background.a == 255};
    const bool done = encode(&source, notes, bytes, error);
    free(band.colours);
    return done;
}

bool figure_encode_pixels(Pixels pixels, const FigureNotes *notes, Text *bytes, Error *error) {
    if (!figure_check_size(vec(pixels.width, pixels.height), 1, error))
        return false;
    Source source = {.band = pixels, .height = pixels.height, .opaque = true};
    for (int i = 0; i < pixels.width * pixels.height; i++)
        source.opaque &= pixels.colours[i].a == 255;
    return encode(&source, notes, bytes, error);
}
