// Greedy: the next entry is the colour whose pixels are, in total, worst served so far.
#include "render/files/palette.h"

#include "base/memory.h"
#include "render/table.h"

// Pixels × squared distance below which an error is not worth an entry: fewer compress better.
enum { UNSEEN = 250, FAR = 3 * 256 * 256 };

typedef struct Shade {
    Colour colour;
    int pixels;
    int distance; // squared, to its entry
    uint8_t entry;
} Shade;

typedef struct Histogram {
    Table table;
    int shade_at[TABLE_SLOTS];
    Shade shades[TABLE_SLOTS / 2];
    uint32_t mask; // the bits of a colour that tell shades apart
} Histogram;

static uint32_t packed(Colour c) {
    return c.a ? 1U << 24 | (uint32_t)c.r << 16 | (uint32_t)c.g << 8 | c.b : 0;
}

// NULL when there is no room for another.
static Shade *find_shade(Histogram *histogram, Colour colour) {
    const uint64_t key = packed(colour) & histogram->mask;
    const int slot = table_slot(&histogram->table, key);
    if (!histogram->table.keys[slot]) {
        if (table_crowded(&histogram->table))
            return NULL;
        histogram->shade_at[slot] = histogram->table.count;
        histogram->shades[histogram->table.count] = (Shade){.colour = colour, .distance = FAR};
        table_add(&histogram->table, key);
    }
    return &histogram->shades[histogram->shade_at[slot]];
}

static bool count_shades(Histogram *histogram, Pixels pixels) {
    table_clear(&histogram->table);
    for (int i = 0; i < pixels.width * pixels.height; i++) {
        if (!pixels.colours[i].a)
            continue;
        Shade *shade = find_shade(histogram, pixels.colours[i]);
        if (!shade)
            return false;
        shade->pixels++;
    }
    return true;
}

static int distance(Colour a, Colour b) {
    return (a.r - b.r) * (a.r - b.r) + (a.g - b.g) * (a.g - b.g) + (a.b - b.b) * (a.b - b.b);
}

// Gives the entry to each shade that is nearest to it. Returns the shade that is then worst served,
// or NULL when none is worth another entry.
static const Shade *share_out(Histogram *histogram, const Shade *chosen, int entry) {
    const Shade *worst = NULL;
    int64_t harm = UNSEEN;
    for (int i = 0; i < histogram->table.count; i++) {
        Shade *shade = &histogram->shades[i];
        const int apart = chosen ? distance(shade->colour, chosen->colour) : FAR;
        shade->entry = apart < shade->distance ? (uint8_t)entry : shade->entry;
        shade->distance = min_int(shade->distance, apart);
        if ((int64_t)shade->pixels * shade->distance > harm) {
            harm = (int64_t)shade->pixels * shade->distance;
            worst = shade;
        }
    }
    return worst;
}

static void choose_entries(Histogram *histogram, Palette *palette) {
    *palette = (Palette){.count = 1};
    for (const Shade *worst = share_out(histogram, NULL, 0);
         worst && palette->count < COUNT(palette->rgb); palette->count++) {
        const Colour chosen = worst->colour;
        memcpy(palette->rgb[palette->count], (uint8_t[]){chosen.r, chosen.g, chosen.b}, 3);
        worst = share_out(histogram, worst, palette->count);
    }
}

void palette_choose(Pixels pixels, Palette *palette, uint8_t *indices) {
    Histogram *histogram = NEW(Histogram, 1);
    histogram->mask = 0x1FFFFFF;
    // Too many shades: drop a bit from each channel. Four bits a channel always fit.
    for (int bit = 0; !count_shades(histogram, pixels); bit++)
        histogram->mask &= ~(0x010101U << bit);
    choose_entries(histogram, palette);
    for (int i = 0; i < pixels.width * pixels.height; i++) {
        const Shade *shade = pixels.colours[i].a ? find_shade(histogram, pixels.colours[i]) : NULL;
        indices[i] = shade ? shade->entry : 0;
    }
    free(histogram);
}
