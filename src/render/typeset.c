// SDL_ttf is asked for each letter's advance once, at a size so large that its rounding to whole
// pixels does not matter. Letters are placed one by one, without kerning or ligatures: Inter keeps
// those where only HarfBuzz finds them, and SDL_ttf may be built with or without that.
#include "render/typeset.h"

#include "base/memory.h"
#include "base/utf8.h"
#include "render/table.h"

#include <SDL_ttf.h>
#include <assert.h>

enum { EM = 2048, MISSING = 0x25A1, ASCII = 128 };

typedef struct Glyph {
    uint32_t code;
    int advance; // in 1/EM
    Face face;
} Glyph;

struct Typesetter {
    Measure measure; // first, so that a Measure leads back here
    TTF_Font *fonts[FACE_COUNT];
    Glyph ascii[FACE_COUNT][ASCII]; // with a code of 0 until it is asked for
    Table table;                    // of all other letters
    Glyph glyphs[TABLE_SLOTS];
};

const Asset *typeset_font_file(Face face) {
    static const char *const names[FACE_COUNT] = {[FACE_REGULAR] = "fonts/Inter-Regular.otf",
                                                  [FACE_BOLD] = "fonts/Inter-SemiBold.otf",
                                                  [FACE_MONO] = "fonts/DejaVuSansMono.ttf",
                                                  [FACE_ITALIC] = "fonts/Inter-Italic.otf"};
    return asset_find(names[face]);
}

static Glyph find_glyph(Typesetter *typesetter, Face face, uint32_t code) {
    if (code == '\t' || code == '\n' || code == '\r')
        code = ' ';
    Glyph glyph = {.face = face, .code = code};
    if (!TTF_GlyphIsProvided32(typesetter->fonts[face], code))
        glyph.face = face == FACE_MONO ? FACE_REGULAR : FACE_MONO;
    if (code < ' ' || !TTF_GlyphIsProvided32(typesetter->fonts[glyph.face], code)) {
        lacking_add(&typesetter->measure.lacking, code);
        glyph = (Glyph){.face = FACE_MONO, .code = MISSING};
    }
    TTF_GlyphMetrics32(typesetter->fonts[glyph.face], glyph.code, NULL, NULL, NULL, NULL,
                       &glyph.advance);
    return glyph;
}

static const Glyph *glyph_beyond_ascii(Typesetter *typesetter, Face face, uint32_t code) {
    const uint64_t key = (uint64_t)(face + 1) << 48 | code;
    int slot = table_slot(&typesetter->table, key);
    if (!typesetter->table.keys[slot]) {
        if (table_crowded(&typesetter->table))
            table_clear(&typesetter->table);
        slot = table_add(&typesetter->table, key);
        typesetter->glyphs[slot] = find_glyph(typesetter, face, code);
    }
    return &typesetter->glyphs[slot];
}

static inline const Glyph *next_glyph(Typesetter *typesetter, TypesetLine *line) {
    const unsigned char byte = (unsigned char)*line->at;
    if (byte >= ASCII) {
        const Utf8 letter = utf8_decode(line->at);
        line->at += letter.size;
        return glyph_beyond_ascii(typesetter, line->face, letter.code);
    }
    Glyph *glyph = &typesetter->ascii[line->face][byte];
    if (!glyph->code)
        *glyph = find_glyph(typesetter, line->face, byte);
    line->at++;
    return glyph;
}

bool typeset_next(Typesetter *typesetter, TypesetLine *line, Letter *letter) {
    if (line->at >= line->end)
        return false;
    const Glyph *glyph = next_glyph(typesetter, line);
    *letter = (Letter){glyph->face, glyph->code, line->x};
    line->x += (double)glyph->advance / EM;
    return true;
}

static double width_of(Measure *measure, Font font, const char *text, int length) {
    int64_t width = 0;
    for (TypesetLine line = typeset_line(font.face, text, length); line.at < line.end;) {
        const Glyph *glyph = next_glyph((Typesetter *)measure, &line);
        width += glyph->advance;
    }
    return (double)width / EM * font.size;
}

Typesetter *typeset_new(void) {
    Typesetter *typesetter = NEW(Typesetter, 1);
    typesetter->measure.width = width_of;
    TTF_Init();
    for (Face face = 0; face < FACE_COUNT; face++) {
        const Asset *file = typeset_font_file(face);
        TTF_Font *font = TTF_OpenFontRW(SDL_RWFromConstMem(file->bytes, (int)file->size), 1, EM);
        assert(font);
        TTF_SetFontHinting(font, TTF_HINTING_NONE);
        typesetter->fonts[face] = font;
    }
    return typesetter;
}

void typeset_free(Typesetter *typesetter) {
    for (Face face = 0; face < FACE_COUNT; face++)
        TTF_CloseFont(typesetter->fonts[face]);
    TTF_Quit();
    free(typesetter);
}

Measure *typeset_measure(Typesetter *typesetter) {
    return &typesetter->measure;
}
