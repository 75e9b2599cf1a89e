// A frame is written as its changes from the one before, with a palette chosen for those pixels
// alone. It is held back until a different one arrives, which tells how long it lasts.
#include "render/files/gif.h"

#include "base/file.h"
#include "base/memory.h"
#include "base/words/words.h"
#include "render/files/painter.h"
#include "render/files/palette.h"
#include "render/files/repaint.h"

#include <assert.h>
#include <cgif.h>
#include <string.h>

// Browsers slow down any delay under 2 hundredths.
enum { LEAST_DELAY = 2, LEAST_ALPHA = 8 };

struct Gif {
    Painter *painter;
    double scale;
    Repainter *repainter;
    CGIF *encoder;
    Text bytes;
    int pixel_count;
    Colour *whole;   // of a transparent GIF, where index 0 cannot also mean "as before"; else NULL
    Palette palette; // of the held frame
    uint8_t *indices;
    double seconds;     // to the end of the held frame
    int64_t hundredths; // to its start
};

Gif *gif_begin(Painter *painter, double scale) {
    Gif *gif = NEW(Gif, 1);
    gif->painter = painter;
    gif->scale = scale;
    return gif;
}

static int on_bytes(void *text, const uint8_t *bytes, size_t count) {
    text_add_bytes(text, (const char *)bytes, count);
    return 0;
}

static bool cannot_encode(Error *error) {
    return error_system(error, "cannot make the GIF: the encoder ran out of memory");
}

static uint8_t blend(int over, int under, int alpha) {
    return (uint8_t)((over * alpha + under * (255 - alpha) + 127) / 255);
}

static Colour flattened(Colour c, Colour matte) {
    return c.a < LEAST_ALPHA ? (Colour){0}
                             : (Colour){blend(c.r, matte.r, c.a), blend(c.g, matte.g, c.a),
                                        blend(c.b, matte.b, c.a), 255};
}

static void hold(Gif *gif, Changes changes, Colour background) {
    for (int i = 0; background.a < 255 && i < changes.count; i++)
        changes.colours[i] = flattened(changes.colours[i], background);
    if (gif->whole) {
        for (int i = 0; i < changes.count; i++)
            gif->whole[changes.places[i]] = changes.colours[i];
        palette_choose((Pixels){gif->whole, gif->pixel_count, 1}, &gif->palette, gif->indices);
        return;
    }
    uint8_t *chosen = NEW(uint8_t, changes.count);
    palette_choose((Pixels){changes.colours, changes.count, 1}, &gif->palette, chosen);
    memset(gif->indices, 0, (size_t)gif->pixel_count);
    for (int i = 0; i < changes.count; i++)
        gif->indices[changes.places[i]] = chosen[i];
    free(chosen);
}

static bool write_held(Gif *gif, Error *error) {
    const bool partial = gif->hundredths > 0 && !gif->whole;
    const double delay =
        clamp(round(gif->seconds * 100) - (double)gif->hundredths, LEAST_DELAY, UINT16_MAX);
    CGIF_FrameConfig frame = {.pLocalPalette = (uint8_t *)gif->palette.rgb,
                              .numLocalPaletteEntries = (uint16_t)max_int(gif->palette.count, 2),
                              .pImageData = gif->indices,
                              .attrFlags = CGIF_FRAME_ATTR_USE_LOCAL_TABLE |
                                           (partial ? CGIF_FRAME_ATTR_HAS_SET_TRANS : 0),
                              .genFlags = partial ? CGIF_FRAME_GEN_USE_DIFF_WINDOW : 0,
                              .delay = (uint16_t)delay};
    const int status = cgif_addframe(gif->encoder, &frame);

    gif->hundredths += frame.delay;
    if (gif->bytes.length > FILE_MAX_BYTES)
        return error_input(error, "the GIF would pass the limit of 64 MiB a file");
    return status == CGIF_OK || cannot_encode(error);
}

static bool start(Gif *gif, const DrawList *first, Error *error) {
    if (!figure_check_size(first->size, gif->scale, error))
        return false;
    const int width = painter_side(first->size.x, gif->scale);
    const int height = painter_side(first->size.y, gif->scale);
    const bool transparent = first->background.a == 0;
    CGIF_Config config = {.attrFlags = CGIF_ATTR_IS_ANIMATED | CGIF_ATTR_NO_GLOBAL_TABLE |
                                       (transparent ? CGIF_ATTR_HAS_TRANSPARENCY : 0),
                          .width = (uint16_t)width,
                          .height = (uint16_t)height,
                          .pWriteFn = on_bytes,
                          .pContext = &gif->bytes};
    gif->pixel_count = width * height;
    gif->indices = NEW(uint8_t, gif->pixel_count);
    gif->whole = transparent ? NEW(Colour, gif->pixel_count) : NULL;
    gif->repainter = repainter_new(gif->painter, width, height, gif->scale);
    gif->encoder = cgif_newgif(&config);
    return gif->encoder || cannot_encode(error);
}

bool gif_add(Gif *gif, const DrawList *list, double seconds, Error *error) {
    const bool first = !gif->encoder;
    Changes changes;
    if ((first && !start(gif, list, error)) ||
        !repainter_paint(gif->repainter, list, &changes, error) ||
        (!first && changes.count > 0 && !write_held(gif, error)))
        return false;
    if (first || changes.count > 0)
        hold(gif, changes, list->background);
    gif->seconds += seconds;
    return true;
}

bool gif_finish(Gif *gif, Text *bytes, Error *error) {
    assert(gif->encoder);
    if (!write_held(gif, error))
        return false;
    const int status = cgif_close(gif->encoder);
    gif->encoder = NULL;
    if (status != CGIF_OK)
        return cannot_encode(error);
    text_add_bytes(bytes, gif->bytes.bytes, (size_t)gif->bytes.length);
    return true;
}

void gif_free(Gif *gif) {
    if (!gif)
        return;
    if (gif->encoder)
        cgif_close(gif->encoder);
    text_free(&gif->bytes);
    repainter_free(gif->repainter);
    free(gif->whole);
    free(gif->indices);
    free(gif);
}
