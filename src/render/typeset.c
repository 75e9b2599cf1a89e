// SDL_ttf is asked about each pair of neighbours once, at a size so large that its rounding to
// whole pixels does not matter. Letters are then placed one by one, which rules out ligatures.
#include "render/typeset.h"

#include "base/memory.h"
#include "base/utf8.h"
#include "render/table.h"

#include <SDL_ttf.h>
#include <assert.h>
#include <ctype.h>

enum { EM = 2048, MISSING = 0x25A1, EM_SPACE = 0x2003 };

typedef struct Pair {
    uint32_t code;
    int16_t kern, advance; // in 1/EM
    Face face;
} Pair;

struct Typesetter {
    Measure measure; // first, so that a Measure leads back here
    TTF_Font *fonts[FACE_COUNT];
    Table table;
    Pair pairs[TABLE_SLOTS];
};

const Asset *typeset_font_file(Face face) {
    static const char *const names[FACE_COUNT] = {[FACE_REGULAR] = "fonts/Inter-Regular.otf",
                                                  [FACE_BOLD] = "fonts/Inter-SemiBold.otf",
                                                  [FACE_MONO] = "fonts/DejaVuSansMono.ttf"};
    return asset_find(names[face]);
}

static int advance_of(TTF_Font *font, uint32_t code) {
    int advance = 0;
    TTF_GlyphMetrics32(font, code, NULL, NULL, NULL, NULL, &advance);
    return advance;
}

static bool is_sign(uint32_t code) {
    return code < 128 && ispunct((int)code);
}

// Inter keeps its kerning where only a shaper finds it, so the pair is measured as a text. The
// spaces keep overhanging ink out of that width.
static int kern_of(TTF_Font *font, uint32_t left, uint32_t right) {
    // The shaper would turn "->" into an arrow.
    if (left < ' ' || left > UINT16_MAX || right > UINT16_MAX ||
        (is_sign(left) && is_sign(right)) || !TTF_GlyphIsProvided32(font, left))
        return 0;
    const Uint16 text[] = {EM_SPACE, (Uint16)left, (Uint16)right, EM_SPACE, 0};
    int width = 0;
    TTF_SizeUNICODE(font, text, &width, NULL);
    const int kern =
        width - 2 * advance_of(font, EM_SPACE) - advance_of(font, left) - advance_of(font, right);
    return abs(kern) > 2 && abs(kern) < EM / 4 ? kern : 0;
}

static Pair find_pair(Typesetter *typesetter, Face face, uint32_t before, uint32_t code) {
    if (code == '\t' || code == '\n' || code == '\r')
        code = ' ';
    Pair pair = {.face = face, .code = code};
    if (!TTF_GlyphIsProvided32(typesetter->fonts[face], code))
        pair.face = face == FACE_MONO ? FACE_REGULAR : FACE_MONO;
    if (code < ' ' || !TTF_GlyphIsProvided32(typesetter->fonts[pair.face], code)) {
        lacking_add(&typesetter->measure.lacking, code);
        pair = (Pair){.face = FACE_MONO, .code = MISSING};
    }
    TTF_Font *font = typesetter->fonts[pair.face];
    pair.advance = (int16_t)advance_of(font, pair.code);
    if (pair.face == face && face != FACE_MONO)
        pair.kern = (int16_t)kern_of(font, before, code);
    return pair;
}

static inline const Pair *next_pair(Typesetter *typesetter, TypesetLine *line) {
    const unsigned char byte = (unsigned char)*line->at;
    const Utf8 letter = byte < 128 ? (Utf8){byte, 1, true} : utf8_decode(line->at);
    const uint32_t before = line->face == FACE_MONO ? 0 : line->before;
    const uint64_t key = (uint64_t)(line->face + 1) << 48 | (uint64_t)before << 24 | letter.code;
    int slot = table_slot(&typesetter->table, key);
    if (!typesetter->table.keys[slot]) {
        if (table_crowded(&typesetter->table))
            table_clear(&typesetter->table);
        slot = table_add(&typesetter->table, key);
        typesetter->pairs[slot] = find_pair(typesetter, line->face, before, letter.code);
    }
    line->at += letter.size;
    line->before = letter.code;
    return &typesetter->pairs[slot];
}

bool typeset_next(Typesetter *typesetter, TypesetLine *line, Letter *letter) {
    if (line->at >= line->end)
        return false;
    const Pair *pair = next_pair(typesetter, line);
    *letter = (Letter){pair->face, pair->code, line->x + (double)pair->kern / EM};
    line->x = letter->x + (double)pair->advance / EM;
    return true;
}

static double width_of(Measure *measure, Font font, const char *text, int length) {
    int64_t width = 0;
    for (TypesetLine line = typeset_line(font.face, text, length); line.at < line.end;) {
        const Pair *pair = next_pair((Typesetter *)measure, &line);
        width += pair->kern + pair->advance;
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
