#include "render/files/repaint.h"

#include "base/memory.h"
#include "render/files/painter.h"

#include <string.h>
#include <zlib.h>

enum { TILE = 16 };

// A block of tiles that one item may touch.
typedef struct Cover {
    int item, left, top, right, bottom;
} Cover;

struct Repainter {
    Painter *painter;
    double scale;
    int width, height, columns, rows;
    cairo_surface_t *surface; // right only in the tiles that have just changed
    uint32_t *picture;
    uint64_t *hashes, *before; // of the items that touch each tile, in their order
    Cover *covers;
    int cover_count, cover_capacity;
    Changes changes;
};

Repainter *repainter_new(Painter *painter, int width, int height, double scale) {
    const int columns = (width + TILE - 1) / TILE, rows = (height + TILE - 1) / TILE;
    Repainter *repainter = NEW(Repainter, 1);
    *repainter =
        (Repainter){painter,
                    scale,
                    width,
                    height,
                    columns,
                    rows,
                    .surface = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, width, height),
                    .picture = NEW(uint32_t, width * height),
                    .hashes = NEW(uint64_t, columns * rows),
                    .before = NEW(uint64_t, columns * rows),
                    .changes = {NEW(int, width *height), NEW(Colour, width * height)}};
    return repainter;
}

void repainter_free(Repainter *repainter) {
    if (!repainter)
        return;
    cairo_surface_destroy(repainter->surface);
    free(repainter->picture);
    free(repainter->hashes);
    free(repainter->before);
    free(repainter->covers);
    free(repainter->changes.places);
    free(repainter->changes.colours);
    free(repainter);
}

static uLong hash_bytes(uLong hash, const void *bytes, size_t count) {
    return crc32(hash, bytes, (uInt)count);
}

static uLong hash_item(uLong clip, const DrawList *list, const DrawItem *item) {
    const double numbers[] = {item->kind,      item->width,     item->closed,   item->corner,
                              item->font.face, item->font.size, item->origin.x, item->origin.y};
    uLong hash = hash_bytes(clip, numbers, sizeof numbers);
    hash = hash_bytes(hash, &item->colour, sizeof item->colour);
    hash = hash_bytes(hash, &item->box, sizeof item->box);
    if (item->kind == DRAW_TEXT)
        return hash_bytes(hash, list->letters + item->first, (size_t)item->count);
    if (item->kind == DRAW_IMAGE)
        return hash_bytes(hash, item->image.pixels,
                          sizeof(Colour) * (size_t)item->image.width * (size_t)item->image.height);
    if (item->kind == DRAW_CLIP)
        return hash;
    return hash_bytes(hash, list->points + item->first, sizeof(Vec2) * (size_t)item->count);
}

static int tile_at(const Repainter *repainter, double units, int count) {
    return (int)clamp(units * repainter->scale / TILE, 0, count - 1);
}

static void cover_block(Repainter *repainter, Cover block, uLong hash) {
    for (int y = block.top; y <= block.bottom; y++)
        for (int x = block.left; x <= block.right; x++) {
            uint64_t *tile = &repainter->hashes[y * repainter->columns + x];
            *tile = *tile * 0x9E3779B97F4A7C15U + hash;
        }
    GROW(repainter->covers, repainter->cover_capacity, repainter->cover_count + 1);
    repainter->covers[repainter->cover_count++] = block;
}

static void cover_box(Repainter *repainter, int item, uLong hash, Rect box, double margin) {
    // Smoothing, and fitting to the pixel grid, reach a little further.
    margin += 2 / repainter->scale;
    box = rect_inset(box, -margin, -margin);
    cover_block(repainter,
                (Cover){item, tile_at(repainter, box.x, repainter->columns),
                        tile_at(repainter, box.y, repainter->rows),
                        tile_at(repainter, rect_right(box), repainter->columns),
                        tile_at(repainter, rect_bottom(box), repainter->rows)},
                hash);
}

// A long line is taken in pieces, since its box is mostly empty.
static void cover_outline(Repainter *repainter, const DrawList *list, int index, uLong hash) {
    const DrawItem *item = &list->items[index];
    const Vec2 *points = list->points + item->first;
    const bool closed = item->closed || item->kind == DRAW_FILL;
    for (int i = 0; i < item->count; i++) {
        const Vec2 way = vec_sub(points[i + 1 < item->count ? i + 1 : closed ? 0 : i], points[i]);
        const int pieces = 1 + (int)(fmin(fabs(way.x), fabs(way.y)) * repainter->scale / TILE);
        for (int k = 0; k < pieces; k++)
            cover_box(repainter, index, hash,
                      rect_around(vec_add(points[i], vec_scale(way, (k + 0.5) / pieces)),
                                  fabs(way.x) / pieces, fabs(way.y) / pieces),
                      item->width / 2);
    }
}

// A tile that lies inside a fill keeps its look while the fill's outline moves elsewhere.
static void cover_inside(Repainter *repainter, const DrawList *list, int index, uLong hash) {
    const DrawItem *item = &list->items[index];
    const Vec2 *points = list->points + item->first;
    const Rect box = draw_bounds(list, item);
    const int last = tile_at(repainter, rect_bottom(box), repainter->rows);
    for (int row = tile_at(repainter, box.y, repainter->rows); row <= last; row++) {
        const double y = row * TILE / repainter->scale;
        double left = INFINITY, right = -INFINITY;
        for (int i = 0; i < item->count; i++) {
            const Vec2 a = points[i], b = points[(i + 1) % item->count];
            if ((a.y <= y) != (b.y <= y)) {
                const double x = a.x + (b.x - a.x) * (y - a.y) / (b.y - a.y);
                left = fmin(left, x);
                right = fmax(right, x);
            }
        }
        if (left <= right)
            cover_block(repainter,
                        (Cover){index, tile_at(repainter, left, repainter->columns), row,
                                tile_at(repainter, right, repainter->columns), row},
                        hash);
    }
}

static void cover_items(Repainter *repainter, const DrawList *list) {
    uLong clip = 0;
    repainter->cover_count = 0;
    memset(repainter->hashes, 0,
           sizeof(uint64_t) * (size_t)repainter->columns * (size_t)repainter->rows);
    cover_box(repainter, -1, hash_bytes(1, &list->background, sizeof list->background),
              rect(0, 0, list->size.x, list->size.y), 0);
    for (int i = 0; i < list->item_count; i++) {
        const DrawItem *item = &list->items[i];
        const uLong hash = hash_item(item->kind == DRAW_CLIP ? 0 : clip, list, item);
        if (item->kind == DRAW_CLIP)
            clip = hash;
        else if (item->kind == DRAW_POLYLINE || item->kind == DRAW_FILL)
            cover_outline(repainter, list, i, hash);
        else // accents and italics stand outside a text's box
            cover_box(repainter, i, hash, item->box, item->font.size / 2);
        if (item->kind == DRAW_FILL)
            cover_inside(repainter, list, i, hash_bytes(clip, &item->colour, sizeof item->colour));
    }
}

static bool has_changed(const Repainter *repainter, int x, int y) {
    return repainter->hashes[y * repainter->columns + x] !=
           repainter->before[y * repainter->columns + x];
}

static bool covers_change(const Repainter *repainter, Cover block) {
    for (int y = block.top; y <= block.bottom; y++)
        for (int x = block.left; x <= block.right; x++)
            if (has_changed(repainter, x, y))
                return true;
    return false;
}

// The clips, and the items that touch a tile that has changed. Free its items.
static DrawList needed_part(const Repainter *repainter, const DrawList *list) {
    DrawList part = *list;
    part.items = NEW(DrawItem, list->item_count + 1);
    part.item_count = 0;
    // The first cover is the background's.
    for (int i = 0, next = 1; i < list->item_count; i++) {
        bool needed = list->items[i].kind == DRAW_CLIP;
        for (; next < repainter->cover_count && repainter->covers[next].item == i; next++)
            needed = needed || covers_change(repainter, repainter->covers[next]);
        if (needed)
            part.items[part.item_count++] = list->items[i];
    }
    return part;
}

static void collect_tile(Repainter *repainter, int left, int top) {
    Changes *changes = &repainter->changes;
    const int right = min_int(left + TILE, repainter->width);
    for (int y = top; y < min_int(top + TILE, repainter->height); y++) {
        const uint32_t *row = painter_surface_row(repainter->surface, y);
        if (memcmp(row + left, &repainter->picture[y * repainter->width + left],
                   sizeof *row * (size_t)(right - left)) == 0)
            continue;
        for (int x = left; x < right; x++) {
            const int place = y * repainter->width + x;
            if (repainter->picture[place] == row[x])
                continue;
            repainter->picture[place] = row[x];
            changes->places[changes->count] = place;
            changes->colours[changes->count++] = painter_colour(row[x]);
        }
    }
}

bool repainter_paint(Repainter *repainter, const DrawList *list, Changes *changes, Error *error) {
    uint64_t *spare = repainter->before;
    repainter->before = repainter->hashes;
    repainter->hashes = spare;
    cover_items(repainter, list);
    const DrawList part = needed_part(repainter, list);
    const bool played = painter_play(repainter->painter, repainter->surface, MEDIUM_PIXELS, &part,
                                     repainter->scale, error);
    free(part.items);
    cairo_surface_flush(repainter->surface);
    repainter->changes.count = 0;
    for (int y = 0; played && y < repainter->rows; y++)
        for (int x = 0; x < repainter->columns; x++)
            if (has_changed(repainter, x, y))
                collect_tile(repainter, x * TILE, y * TILE);
    *changes = repainter->changes;
    return played;
}
