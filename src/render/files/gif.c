// A frame is held back until a different one arrives, which tells how long it lasts. It is then
// written as its changes from the one before, with a palette chosen for those pixels alone.
#include "render/files/gif.h"

#include "base/file.h"
#include "base/memory.h"
#include "base/words/words.h"
#include "render/files/palette.h"

#include <assert.h>
#include <cgif.h>
#include <string.h>

// Browsers slow down any delay under 2 hundredths.
enum { LEAST_DELAY = 2, LEAST_ALPHA = 8 };

struct Gif {
    Painter *painter;
    double scale;
    bool transparent;
    CGIF *encoder;
    Text bytes;
    Pixels shown, held;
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

static void flatten(Pixels pixels, Colour matte) {
    for (int i = 0; i < pixels.width * pixels.height; i++) {
        const Colour c = pixels.colours[i];
        if (c.a < LEAST_ALPHA)
            pixels.colours[i] = (Colour){0};
        else if (c.a < 255)
            pixels.colours[i] = (Colour){blend(c.r, matte.r, c.a), blend(c.g, matte.g, c.a),
                                         blend(c.b, matte.b, c.a), 255};
    }
}

static bool write_held(Gif *gif, Error *error) {
    const int count = gif->held.width * gif->held.height;
    // Transparency cannot mean both "see through" and "as before".
    const bool partial = gif->shown.colours && !gif->transparent;
    for (int i = 0; partial && i < count; i++) {
        const bool same = !memcmp(&gif->shown.colours[i], &gif->held.colours[i], sizeof(Colour));
        gif->shown.colours[i] = same ? (Colour){0} : gif->held.colours[i];
    }
    Palette palette;
    uint8_t *indices = NEW(uint8_t, count);
    palette_choose(partial ? gif->shown : gif->held, &palette, indices);
    const double delay =
        clamp(round(gif->seconds * 100) - (double)gif->hundredths, LEAST_DELAY, UINT16_MAX);
    CGIF_FrameConfig frame = {.pLocalPalette = (uint8_t *)palette.rgb,
                              .numLocalPaletteEntries = (uint16_t)max_int(palette.count, 2),
                              .pImageData = indices,
                              .attrFlags = CGIF_FRAME_ATTR_USE_LOCAL_TABLE |
                                           (partial ? CGIF_FRAME_ATTR_HAS_SET_TRANS : 0),
                              .genFlags = partial ? CGIF_FRAME_GEN_USE_DIFF_WINDOW : 0,
                              .delay = (uint16_t)delay};
    const int status = cgif_addframe(gif->encoder, &frame);
    free(indices);
    free(gif->shown.colours);
    gif->shown = gif->held;
    gif->held = (Pixels){0};
    gif->hundredths += frame.delay;
    if (gif->bytes.length > FILE_MAX_BYTES)
        return error_input(error, "the GIF would pass the limit of 64 MiB a file");
    return status == CGIF_OK || cannot_encode(error);
}

static bool start(Gif *gif, Pixels first, bool transparent, Error *error) {
    CGIF_Config config = {.attrFlags = CGIF_ATTR_IS_ANIMATED | CGIF_ATTR_NO_GLOBAL_TABLE |
                                       (transparent ? CGIF_ATTR_HAS_TRANSPARENCY : 0),
                          .width = (uint16_t)first.width,
                          .height = (uint16_t)first.height,
                          .pWriteFn = on_bytes,
                          .pContext = &gif->bytes};
    gif->transparent = transparent;
    gif->encoder = cgif_newgif(&config);
    return gif->encoder || cannot_encode(error);
}

bool gif_add(Gif *gif, const DrawList *list, double seconds, Error *error) {
    Pixels pixels;
    if (!figure_pixels(gif->painter, list, gif->scale, &pixels, error))
        return false;
    if (list->background.a < 255)
        flatten(pixels, list->background);
    bool done = true;
    if (!gif->held.colours) {
        done = start(gif, pixels, list->background.a == 0, error);
    } else {
        assert(pixels.width == gif->held.width && pixels.height == gif->held.height);
        const size_t size = sizeof(Colour) * (size_t)pixels.width * (size_t)pixels.height;
        if (memcmp(pixels.colours, gif->held.colours, size) != 0)
            done = write_held(gif, error);
    }
    free(gif->held.colours);
    gif->held = pixels;
    gif->seconds += seconds;
    return done;
}

bool gif_finish(Gif *gif, Text *bytes, Error *error) {
    assert(gif->held.colours);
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
    free(gif->shown.colours);
    free(gif->held.colours);
    free(gif);
}
