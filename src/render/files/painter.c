// cairo is handed glyphs that are already placed, from faces that FreeType reads out of the
// program itself, so nothing depends on the fonts or the settings of the machine.
#include "render/files/painter.h"

#include "base/memory.h"
#include "base/utf8.h"
#include "base/words/words.h"
#include "render/shape.h"
#include "render/typeset.h"

#include <assert.h>
#include <cairo-ft.h>
#include <stdlib.h>
#include <string.h>

struct Painter {
    Typesetter *typesetter;
    FT_Face outlines[FACE_COUNT];
    cairo_font_face_t *faces[FACE_COUNT];
    Shape shape;
};

typedef struct Canvas {
    Painter *painter;
    cairo_t *cairo;
    Medium medium;
    const DrawList *list;
    double scale;
} Canvas;

static void close_library(void *library) {
    FT_Done_FreeType(library);
}

Painter *painter_new(void) {
    static const cairo_user_data_key_t owner = {0};
    Painter *painter = NEW(Painter, 1);
    painter->typesetter = typeset_new();
    for (Face face = 0; face < FACE_COUNT; face++) {
        // cairo's caches may hold a face for longer than we do, so each owns its library.
        FT_Library library = NULL;
        FT_Init_FreeType(&library);
        const Asset *file = typeset_font_file(face);
        FT_New_Memory_Face(library, (const FT_Byte *)file->bytes, (FT_Long)file->size, 0,
                           &painter->outlines[face]);
        assert(painter->outlines[face]);
        painter->faces[face] = cairo_ft_font_face_create_for_ft_face(painter->outlines[face], 0);
        cairo_font_face_set_user_data(painter->faces[face], &owner, library, close_library);
    }
    return painter;
}

void painter_free(Painter *painter) {
    if (!painter)
        return;
    for (Face face = 0; face < FACE_COUNT; face++)
        cairo_font_face_destroy(painter->faces[face]);
    typeset_free(painter->typesetter);
    shape_free(&painter->shape);
    free(painter);
}

Measure *painter_measure(Painter *painter) {
    return typeset_measure(painter->typesetter);
}

static void set_colour(cairo_t *cairo, Colour colour) {
    cairo_set_source_rgba(cairo, colour.r / 255.0, colour.g / 255.0, colour.b / 255.0,
                          colour.a / 255.0);
}

static void play_shape(const Canvas *canvas, const DrawItem *item) {
    cairo_t *cairo = canvas->cairo;
    Shape *shape = &canvas->painter->shape;
    if (canvas->medium == MEDIUM_PIXELS)
        shape_place(shape, canvas->list, item, canvas->scale);
    else
        shape_scale(shape, canvas->list, item, canvas->scale);
    set_colour(cairo, shape->colour);
    // Viewers disagree about a line of no length.
    const bool dot = item->kind == DRAW_POLYLINE && shape->count == 1;
    if (dot)
        cairo_arc(cairo, shape->points[0].x, shape->points[0].y, shape->width / 2, 0, 2 * PI);
    else
        for (int i = 0; i < shape->count; i++)
            cairo_line_to(cairo, shape->points[i].x, shape->points[i].y);
    if (shape->closed)
        cairo_close_path(cairo);
    cairo_set_line_width(cairo, shape->width);
    if (dot || item->kind == DRAW_FILL)
        cairo_fill(cairo);
    else
        cairo_stroke(cairo);
}

static void show_glyphs(const Canvas *canvas, Face face, const cairo_glyph_t *glyphs, int count) {
    cairo_set_font_face(canvas->cairo, canvas->painter->faces[face]);
    if (canvas->medium != MEDIUM_PIXELS) {
        cairo_show_glyphs(canvas->cairo, glyphs, count);
        return;
    }
    // Shown as glyphs, letters would each move to a whole pixel and be spaced unevenly.
    cairo_glyph_path(canvas->cairo, glyphs, count);
    cairo_fill(canvas->cairo);
}

static void play_text(const Canvas *canvas, const DrawItem *item) {
    const double size = item->font.size * canvas->scale;
    if (size < 0.01)
        return;
    Vec2 origin = vec_scale(item->origin, canvas->scale);
    if (canvas->medium == MEDIUM_PIXELS)
        origin.y = round(origin.y);
    set_colour(canvas->cairo, item->colour);
    cairo_set_font_size(canvas->cairo, size);
    cairo_glyph_t *glyphs = NEW(cairo_glyph_t, item->count);
    int count = 0;
    Face face = item->font.face;
    TypesetLine line = typeset_line(face, canvas->list->letters + item->first, item->count);
    for (Letter letter; typeset_next(canvas->painter->typesetter, &line, &letter);) {
        if (letter.face != face) {
            show_glyphs(canvas, face, glyphs, count);
            face = letter.face;
            count = 0;
        }
        glyphs[count++] =
            (cairo_glyph_t){FT_Get_Char_Index(canvas->painter->outlines[face], letter.code),
                            origin.x + letter.x * size, origin.y};
    }
    show_glyphs(canvas, face, glyphs, count);
    free(glyphs);
}

static Rect place_box(const Canvas *canvas, Rect box) {
    const double k = canvas->scale;
    return canvas->medium == MEDIUM_PIXELS ? shape_box(box, k)
                                           : rect(box.x * k, box.y * k, box.w * k, box.h * k);
}

uint32_t *painter_surface_row(cairo_surface_t *surface, int y) {
    void *row = cairo_image_surface_get_data(surface) +
                (ptrdiff_t)y * cairo_image_surface_get_stride(surface);
    return row;
}

static uint32_t premultiply(Colour c) {
    const uint32_t a = c.a;
    return a << 24 | (c.r * a + 127) / 255 << 16 | (c.g * a + 127) / 255 << 8 |
           (c.b * a + 127) / 255;
}

Colour painter_colour(uint32_t pixel) {
    const uint32_t a = pixel >> 24;
    uint32_t parts[] = {pixel >> 16 & 255, pixel >> 8 & 255, pixel & 255};
    if (a > 0 && a < 255)
        for (int i = 0; i < COUNT(parts); i++)
            parts[i] = (parts[i] * 255 + a / 2) / a;
    return (Colour){(uint8_t)parts[0], (uint8_t)parts[1], (uint8_t)parts[2], (uint8_t)a};
}

static void play_image(const Canvas *canvas, const DrawItem *item) {
    enum { SHARP_SIDE = 1000 };
    const Image image = item->image;
    const Rect box = place_box(canvas, item->box);
    if (box.w <= 0 || box.h <= 0 || image.width < 1 || image.height < 1)
        return;
    // Some viewers smooth an image whatever the file says; repeating its pixels keeps it sharp.
    const int repeat = canvas->medium != MEDIUM_PIXELS
                           ? max_int(1, SHARP_SIDE / max_int(image.width, image.height))
                           : 1;
    const int width = image.width * repeat;
    const int height = image.height * repeat;
    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, width, height);
    for (int y = 0; y < cairo_image_surface_get_height(surface); y++) {
        uint32_t *row = painter_surface_row(surface, y);
        for (int x = 0; x < width; x++)
            row[x] = premultiply(image.pixels[y / repeat * image.width + x / repeat]);
    }
    cairo_surface_mark_dirty(surface);
    cairo_t *cairo = canvas->cairo;
    cairo_save(cairo);
    cairo_translate(cairo, box.x, box.y);
    cairo_scale(cairo, box.w / width, box.h / height);
    cairo_set_source_surface(cairo, surface, 0, 0);
    cairo_pattern_set_filter(cairo_get_source(cairo), CAIRO_FILTER_NEAREST);
    cairo_paint(cairo);
    cairo_restore(cairo);
    cairo_surface_destroy(surface);
}

static void play_clip(const Canvas *canvas, const DrawItem *item) {
    const Rect box = place_box(canvas, item->box);
    cairo_reset_clip(canvas->cairo);
    cairo_rectangle(canvas->cairo, box.x, box.y, box.w, box.h);
    cairo_clip(canvas->cairo);
}

static const char *layer_at(const DrawList *list, int item) {
    const char *name = item >= 0 && item < list->item_count ? list->items[item].layer : NULL;
    return name ? name : "";
}

bool painter_layer_changes(const DrawList *list, int item) {
    return strcmp(layer_at(list, item), layer_at(list, item - 1)) != 0;
}

// With no clip, so that it stands outside the groups that cairo makes for clips.
static void play_marker(const Canvas *canvas, int item) {
    if (canvas->medium != MEDIUM_LAYERS || !painter_layer_changes(canvas->list, item))
        return;
    cairo_save(canvas->cairo);
    cairo_reset_clip(canvas->cairo);
    cairo_set_source_rgba(canvas->cairo, 0, 0, 0, strtod(PAINTER_MARKER_OPACITY "5", NULL));
    cairo_rectangle(canvas->cairo, 0, 0, 1, 1);
    cairo_fill(canvas->cairo);
    cairo_restore(canvas->cairo);
}

static void set_style(cairo_t *cairo) {
    cairo_set_line_cap(cairo, CAIRO_LINE_CAP_ROUND);
    cairo_set_line_join(cairo, CAIRO_LINE_JOIN_ROUND);
    cairo_set_tolerance(cairo, 0.03);
    cairo_font_options_t *options = cairo_font_options_create();
    cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_NONE);
    cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF);
    cairo_set_font_options(cairo, options);
    cairo_font_options_destroy(options);
}

bool painter_play(Painter *painter, cairo_surface_t *surface, Medium medium, const DrawList *list,
                  double scale, Error *error) {
    const Canvas canvas = {painter, cairo_create(surface), medium, list, scale};
    set_style(canvas.cairo);
    if (medium == MEDIUM_PIXELS) // the surface may hold an earlier picture
        cairo_set_operator(canvas.cairo, CAIRO_OPERATOR_SOURCE);
    if (medium == MEDIUM_PIXELS || list->background.a > 0) {
        set_colour(canvas.cairo, list->background);
        cairo_paint(canvas.cairo);
    }
    cairo_set_operator(canvas.cairo, CAIRO_OPERATOR_OVER);
    for (int i = 0; i < list->item_count; i++) {
        const DrawItem *item = &list->items[i];
        play_marker(&canvas, i);
        switch (item->kind) {
        case DRAW_POLYLINE:
        case DRAW_FILL:
            play_shape(&canvas, item);
            break;
        case DRAW_TEXT:
            play_text(&canvas, item);
            break;
        case DRAW_IMAGE:
            play_image(&canvas, item);
            break;
        case DRAW_CLIP:
            play_clip(&canvas, item);
            break;
        }
    }
    play_marker(&canvas, list->item_count);
    const cairo_status_t status = cairo_status(canvas.cairo);
    cairo_destroy(canvas.cairo);
    return painter_check(status, error);
}

bool painter_rows(Painter *painter, const DrawList *list, double scale, int top, Pixels band,
                  Error *error) {
    cairo_surface_t *surface =
        cairo_image_surface_create(CAIRO_FORMAT_ARGB32, band.width, band.height);
    cairo_surface_set_device_offset(surface, 0, -top);
    const bool played = painter_play(painter, surface, MEDIUM_PIXELS, list, scale, error);
    cairo_surface_flush(surface);
    for (int y = 0; played && y < band.height; y++) {
        const uint32_t *row = painter_surface_row(surface, y);
        for (int x = 0; x < band.width; x++)
            band.colours[y * band.width + x] = painter_colour(row[x]);
    }
    cairo_surface_destroy(surface);
    return played;
}

bool painter_check(cairo_status_t status, Error *error) {
    return status == CAIRO_STATUS_SUCCESS ||
           error_system(error, "cannot draw the figure: {cause}",
                        AS_TEXT("cause", cairo_status_to_string(status)));
}

cairo_status_t painter_write(void *text, const unsigned char *bytes, unsigned count) {
    text_add_bytes(text, (const char *)bytes, count);
    return CAIRO_STATUS_SUCCESS;
}

void painter_add_plain(Text *to, const char *note) {
    for (const char *at = note; at && *at;) {
        const Utf8 letter = utf8_decode(at);
        const bool reserved =
            (letter.code & 0xFFFE) == 0xFFFE || (letter.code >= 0xFDD0 && letter.code <= 0xFDEF);
        if (!letter.valid || reserved)
            text_add(to, "\uFFFD");
        else if (letter.code < ' ')
            text_add(to, " ");
        else
            text_add_bytes(to, at, (size_t)letter.size);
        at += letter.size;
    }
}
