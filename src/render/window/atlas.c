// Sprites go on shelves by height and are never removed singly: when the atlas is full it is
// emptied, and the next frame puts back the few that are still in use.
#include "render/window/atlas.h"

#include "base/memory.h"
#include "render/table.h"
#include "render/typeset.h"

#include <SDL_ttf.h>

enum {
    FIRST_SIDE = 1024,
    LAST_SIDE = 4096,
    STEPS = 8,        // sizes are told apart to an eighth of a pixel
    MAX_PIXELS = 256, // larger letters and pens are stretched
    SHELF_STEP = 4,
    SHELF_KINDS = 2 * MAX_PIXELS / SHELF_STEP,
    SOLID_SIDE = 4,
    OPEN_FONTS = 12
};

typedef struct Shelf {
    int x, y; // x is 0 until the shelf is opened
} Shelf;

typedef struct OpenFont {
    TTF_Font *font;
    Face face;
    int steps;
} OpenFont;

struct Atlas {
    uint8_t *coverage;
    int side, used_rows;
    int stale_top, stale_bottom; // rows that the texture lacks
    bool overflowed;
    Shelf shelves[SHELF_KINDS];
    SDL_Texture *texture;
    OpenFont fonts[OPEN_FONTS];
    int oldest_font;
    Table table;
    Sprite sprites[TABLE_SLOTS];
};

static uint8_t *texel(const Atlas *atlas, int x, int y) {
    return atlas->coverage + (ptrdiff_t)y * atlas->side + x;
}

// Leaves an empty texel on every side, for rounding at a sprite's edge.
static bool find_room(Atlas *atlas, int width, int height, SDL_Rect *room) {
    // Tall shelves come in few heights, or one of each would fill the atlas.
    const int coarse = height < 32 ? 1 : height < 64 ? 4 : height < 128 ? 8 : 16;
    const int kind = (height / (SHELF_STEP * coarse) + 1) * coarse;
    if (kind >= SHELF_KINDS || width + 2 > atlas->side)
        return false;
    Shelf *shelf = &atlas->shelves[kind];
    if (shelf->x == 0 || shelf->x + width + 1 > atlas->side) {
        if (atlas->used_rows + kind * SHELF_STEP > atlas->side) {
            atlas->overflowed = true;
            return false;
        }
        *shelf = (Shelf){1, atlas->used_rows};
        atlas->used_rows += kind * SHELF_STEP;
    }
    *room = (SDL_Rect){shelf->x, shelf->y, width, height};
    shelf->x += width + 1;
    atlas->stale_top = min_int(atlas->stale_top, room->y - 1);
    atlas->stale_bottom = max_int(atlas->stale_bottom, room->y + height + 1);
    return true;
}

static SDL_FRect to_floats(Rect r, double scale) {
    return (SDL_FRect){(float)(r.x * scale), (float)(r.y * scale), (float)(r.w * scale),
                       (float)(r.h * scale)};
}

// Texels to a pixel. Small things need the most.
static int fineness(int steps) {
    return steps <= 20 * STEPS ? 4 : steps <= 64 * STEPS ? 2 : 1;
}

// The edge of a line shows every step in coverage, so a pen needs more.
static int pen_fineness(int steps) {
    return steps <= 6 * STEPS ? 16 : steps <= 16 * STEPS ? 8 : steps <= 52 * STEPS ? 4 : 1;
}

static TTF_Font *open_font(Atlas *atlas, Face face, int steps) {
    for (int i = 0; i < OPEN_FONTS; i++)
        if (atlas->fonts[i].font && atlas->fonts[i].face == face && atlas->fonts[i].steps == steps)
            return atlas->fonts[i].font;
    OpenFont *open = &atlas->fonts[atlas->oldest_font];
    atlas->oldest_font = (atlas->oldest_font + 1) % OPEN_FONTS;
    TTF_CloseFont(open->font);
    // Point sizes are whole numbers, so the resolution supplies the fraction and the widening.
    const unsigned dpi = 72 / STEPS;
    const Asset *file = typeset_font_file(face);
    TTF_Font *font = TTF_OpenFontDPIRW(SDL_RWFromConstMem(file->bytes, (int)file->size), 1, steps,
                                       dpi * (unsigned)fineness(steps), dpi);
    // Light hinting moves outlines only up and down, so it cannot disturb the spacing.
    if (font)
        TTF_SetFontHinting(font, TTF_HINTING_LIGHT);
    *open = (OpenFont){font, face, steps};
    return font;
}

static const uint8_t *surface_row(const SDL_Surface *surface, int y) {
    return (const uint8_t *)surface->pixels + (ptrdiff_t)y * surface->pitch;
}

static SDL_Rect find_ink(const SDL_Surface *surface) {
    int left = surface->w, top = surface->h, right = 0, bottom = 0;
    for (int y = 0; y < surface->h; y++)
        for (int x = 0; x < surface->w; x++)
            if (surface_row(surface, y)[x]) {
                left = min_int(left, x);
                right = max_int(right, x + 1);
                top = min_int(top, y);
                bottom = y + 1;
            }
    return (SDL_Rect){left, top, right - left, bottom - top};
}

// Each texel becomes the mean of the `fine` that make up a pixel.
static void copy_averaged(Atlas *atlas, SDL_Rect room, const SDL_Surface *surface, SDL_Rect ink,
                          int fine) {
    for (int y = 0; y < room.h; y++) {
        const uint8_t *from = surface_row(surface, ink.y + y) + ink.x;
        uint8_t *to = texel(atlas, room.x, room.y + y);
        int sum = 0;
        for (int x = 0; x < room.w; x++) {
            sum += (x < ink.w ? from[x] : 0) - (x >= fine ? from[x - fine] : 0);
            to[x] = (uint8_t)(sum / fine);
        }
    }
}

static Sprite make_letter(Atlas *atlas, Face face, int steps, uint32_t code) {
    TTF_Font *font = open_font(atlas, face, steps);
    // In a shaded surface, the index of a colour is its coverage.
    SDL_Surface *surface =
        font ? TTF_RenderGlyph32_Shaded(font, code, (SDL_Color){255, 255, 255, 255},
                                        (SDL_Color){0, 0, 0, 255})
             : NULL;
    Sprite sprite = {0};
    if (!surface)
        return sprite;
    const int fine = fineness(steps);
    const SDL_Rect ink = find_ink(surface);
    SDL_Rect room;
    if (ink.w > 0 && find_room(atlas, ink.w + fine - 1, ink.h, &room)) {
        copy_averaged(atlas, room, surface, ink, fine);
        // SDL_ttf moves a letter that would stick out of the left or the top.
        int left = 0, top = 0;
        TTF_GlyphMetrics32(font, code, &left, NULL, NULL, &top, NULL);
        const double x = ink.x + min_int(left, 0) - (fine - 1) / 2.0;
        const double y = ink.y - max_int(top, TTF_FontAscent(font));
        sprite.place = to_floats(rect(x / fine, y, (double)room.w / fine, room.h), 1);
        sprite.source = to_floats(rect(room.x, room.y, room.w, room.h), 1.0 / atlas->side);
    }
    SDL_FreeSurface(surface);
    return sprite;
}

// `band` is a ring's thickness in steps, and 0 for a disc.
static Sprite make_pen(Atlas *atlas, int steps, uint32_t band) {
    const int fine = pen_fineness(steps);
    const double hollow = band ? (double)band / STEPS + 1 : INFINITY;
    const double reach = steps / (2.0 * STEPS) + 0.5;
    // The centre is a texel's centre, since lines are drawn from the row through it.
    const int half = (int)ceil(reach * fine);
    SDL_Rect room;
    if (!find_room(atlas, 2 * half + 1, 2 * half + 1, &room))
        return (Sprite){0};
    for (int y = -half; y <= half; y++)
        for (int x = -half; x <= half; x++) {
            const double depth = reach - sqrt(x * x + y * y) / fine;
            *texel(atlas, room.x + half + x, room.y + half + y) =
                (uint8_t)(255 * clamp(depth < hollow / 2 ? depth : hollow - depth, 0, 1) + 0.5);
        }
    return (Sprite){
        to_floats(rect(-half, -half, 2 * half, 2 * half), 1.0 / fine),
        to_floats(rect(room.x + 0.5, room.y + 0.5, 2 * half, 2 * half), 1.0 / atlas->side)};
}

// FACE_COUNT stands for a pen, whose code is its band.
static Sprite find_sprite(Atlas *atlas, Face face, double size, uint32_t code) {
    const int steps = (int)(clamp(size, 1, MAX_PIXELS) * STEPS + 0.5);
    const uint64_t key = (uint64_t)steps << 32 | (uint64_t)face << 24 | code;
    int slot = table_slot(&atlas->table, key);
    if (!atlas->table.keys[slot]) {
        atlas->overflowed |= table_crowded(&atlas->table);
        if (atlas->overflowed)
            return (Sprite){0};
        slot = table_add(&atlas->table, key);
        atlas->sprites[slot] = face == FACE_COUNT ? make_pen(atlas, steps, code)
                                                  : make_letter(atlas, face, steps, code);
    }
    Sprite sprite = atlas->sprites[slot];
    if (size > MAX_PIXELS) {
        const SDL_FRect place = sprite.place;
        sprite.place = to_floats(rect(place.x, place.y, place.w, place.h), size / MAX_PIXELS);
    }
    return sprite;
}

Sprite atlas_letter(Atlas *atlas, Face face, double size, uint32_t code) {
    return find_sprite(atlas, face, size, code);
}

Sprite atlas_pen(Atlas *atlas, double width, double thickness) {
    return find_sprite(atlas, FACE_COUNT, width, (uint32_t)(thickness * STEPS + 0.5));
}

SDL_FPoint atlas_solid(const Atlas *atlas) {
    const float middle = SOLID_SIDE / 2.0F / (float)atlas->side;
    return (SDL_FPoint){middle, middle};
}

bool atlas_overflowed(const Atlas *atlas) {
    return atlas->overflowed;
}

void atlas_clear(Atlas *atlas, bool grow) {
    if (grow && atlas->side < LAST_SIDE) {
        atlas->side *= 2;
        atlas_forget_texture(atlas);
    }
    free(atlas->coverage);
    atlas->coverage = NEW(uint8_t, atlas->side * atlas->side);
    for (int y = 0; y < SOLID_SIDE; y++)
        memset(texel(atlas, 0, y), 255, SOLID_SIDE);
    atlas->stale_top = 0;
    atlas->stale_bottom = atlas->used_rows = SOLID_SIDE + 1;
    atlas->overflowed = false;
    memset(atlas->shelves, 0, sizeof atlas->shelves);
    table_clear(&atlas->table);
}

Atlas *atlas_new(void) {
    TTF_Init();
    Atlas *atlas = NEW(Atlas, 1);
    atlas->side = FIRST_SIDE;
    atlas_clear(atlas, false);
    return atlas;
}

void atlas_free(Atlas *atlas) {
    atlas_forget_texture(atlas);
    for (int i = 0; i < OPEN_FONTS; i++)
        TTF_CloseFont(atlas->fonts[i].font);
    free(atlas->coverage);
    free(atlas);
    TTF_Quit();
}

static void upload(Atlas *atlas) {
    const SDL_Rect rows = {0, atlas->stale_top, atlas->side,
                           atlas->stale_bottom - atlas->stale_top};
    uint32_t *pixels = NEW(uint32_t, rows.w * rows.h);
    const uint8_t *coverage = texel(atlas, 0, rows.y);
    for (int i = 0; i < rows.w * rows.h; i++)
        pixels[i] = (uint32_t)coverage[i] << 24 | 0xFFFFFFU;
    SDL_UpdateTexture(atlas->texture, &rows, pixels, rows.w * (int)sizeof *pixels);
    free(pixels);
    atlas->stale_top = atlas->side;
    atlas->stale_bottom = 0;
}

SDL_Texture *atlas_texture(Atlas *atlas, SDL_Renderer *renderer) {
    if (!atlas->texture) {
        atlas->texture = SDL_CreateTexture(renderer, SDL_PIXELFORMAT_ARGB8888,
                                           SDL_TEXTUREACCESS_STATIC, atlas->side, atlas->side);
        if (!atlas->texture)
            return NULL;
        SDL_SetTextureBlendMode(atlas->texture, SDL_BLENDMODE_BLEND);
        SDL_SetTextureScaleMode(atlas->texture, SDL_ScaleModeNearest);
        atlas->stale_top = 0;
        atlas->stale_bottom = atlas->used_rows;
    }
    if (atlas->stale_top < atlas->stale_bottom)
        upload(atlas);
    return atlas->texture;
}

void atlas_forget_texture(Atlas *atlas) {
    if (atlas->texture)
        SDL_DestroyTexture(atlas->texture);
    atlas->texture = NULL;
}
