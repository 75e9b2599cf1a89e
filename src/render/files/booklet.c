// PDF files, of one page or many. The fonts are embedded, so the text can be selected.
#include "base/memory.h"
#include "render/files/painter.h"

#include <cairo-pdf.h>

static const double POINTS_A_UNIT = 72.0 / 96, POINTS_A_MILLIMETRE = 72 / 25.4;

struct Booklet {
    Painter *painter;
    cairo_surface_t *surface;
    Text bytes;
};

static void set_note(cairo_surface_t *surface, cairo_pdf_metadata_t key, const char *note) {
    if (!note || !*note)
        return;
    Text plain = {0};
    painter_add_plain(&plain, note);
    cairo_pdf_surface_set_metadata(surface, key, text_string(&plain));
    text_free(&plain);
}

Booklet *booklet_begin(Painter *painter, const FigureNotes *notes) {
    Booklet *booklet = NEW(Booklet, 1);
    booklet->painter = painter;
    booklet->surface = cairo_pdf_surface_create_for_stream(painter_write, &booklet->bytes, 1, 1);
    cairo_pdf_surface_restrict_to_version(booklet->surface, CAIRO_PDF_VERSION_1_4);
    // Left alone, cairo would write the present time.
    cairo_pdf_surface_set_metadata(booklet->surface, CAIRO_PDF_METADATA_CREATE_DATE, "");
    set_note(booklet->surface, CAIRO_PDF_METADATA_CREATOR, "leadshot");
    set_note(booklet->surface, CAIRO_PDF_METADATA_TITLE, notes->title);
    set_note(booklet->surface, CAIRO_PDF_METADATA_SUBJECT, notes->description);
    return booklet;
}

bool booklet_add(Booklet *booklet, const DrawList *list, double scale, Error *error) {
    if (!figure_check_size(list->size, scale, error))
        return false;
    const bool print = list->millimetres > 0;
    const double points = print ? list->millimetres * POINTS_A_MILLIMETRE : scale * POINTS_A_UNIT;
    const Vec2 page =
        print ? vec_scale(list->size, points)
              : vec_scale(vec(painter_side(list->size.x, scale), painter_side(list->size.y, scale)),
                          POINTS_A_UNIT);
    cairo_pdf_surface_set_size(booklet->surface, page.x, page.y);
    if (!painter_play(booklet->painter, booklet->surface, MEDIUM_VECTORS, list, points, error))
        return false;
    cairo_surface_show_page(booklet->surface);
    return painter_check(cairo_surface_status(booklet->surface), error);
}

bool booklet_finish(Booklet *booklet, Text *bytes, Error *error) {
    cairo_surface_finish(booklet->surface);
    if (!painter_check(cairo_surface_status(booklet->surface), error))
        return false;
    text_add_bytes(bytes, booklet->bytes.bytes, (size_t)booklet->bytes.length);
    return true;
}

void booklet_free(Booklet *booklet) {
    if (!booklet)
        return;
    cairo_surface_destroy(booklet->surface);
    text_free(&booklet->bytes);
    free(booklet);
}
