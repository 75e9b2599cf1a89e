#include "render/window/mesh.h"

#include "base/memory.h"

// Square pixels from which a fill repays a draw call of its own.
static const double LARGE = 4000;
// Past this many pieces, testing a block against them all costs more than it saves.
enum { MAX_PIECES = 400 };

void mesh_begin(Mesh *mesh) {
    mesh->vertex_count = mesh->index_count = mesh->batch_count = mesh->block_count = 0;
}

void mesh_free(Mesh *mesh) {
    free(mesh->vertices);
    free(mesh->indices);
    free(mesh->batches);
    free(mesh->blocks);
    free(mesh->pieces);
    *mesh = (Mesh){0};
}

Paint mesh_paint_for(double area, Colour colour) {
    return area < LARGE ? PAINT_ATLAS : colour.a == 255 ? PAINT_OPAQUE : PAINT_BLENDED;
}

void mesh_pair_up(Mesh *mesh) {
    if (mesh->index_count % 2 == 0)
        return;
    GROW(mesh->indices, mesh->index_capacity, mesh->index_count + 3);
    mesh_triangle(mesh, 0, 0, 0);
}

// NULL if there is none under the present clip.
static const Batch *open_batch(const Mesh *mesh) {
    const Batch *last = mesh->batch_count ? &mesh->batches[mesh->batch_count - 1] : NULL;
    return last && SDL_RectEquals(&last->clip, &mesh->clip) ? last : NULL;
}

static void start_batch(Mesh *mesh, Paint paint) {
    mesh_pair_up(mesh);
    GROW(mesh->batches, mesh->batch_capacity, mesh->batch_count + 1);
    mesh->base = mesh->vertex_count;
    mesh->piece_count = mesh->measured = 0;
    mesh->batches[mesh->batch_count++] = (Batch){.paint = paint,
                                                 .clip = mesh->clip,
                                                 .first_vertex = mesh->vertex_count,
                                                 .first_index = mesh->index_count,
                                                 .first_block = mesh->block_count};
}

void mesh_reserve(Mesh *mesh, Paint paint, int vertices, int triangles) {
    const Batch *batch = open_batch(mesh);
    if (!batch || batch->paint != paint || paint == PAINT_IMAGE)
        start_batch(mesh, paint);
    mesh_pair_up(mesh);
    GROW(mesh->vertices, mesh->vertex_capacity, mesh->vertex_count + vertices);
    GROW(mesh->indices, mesh->index_capacity, mesh->index_count + 3 * triangles);
    GROW(mesh->pieces, mesh->piece_capacity, mesh->piece_count + 1);
    mesh->pieces[mesh->piece_count++] =
        (MeshPiece){mesh->vertex_count, {INFINITY, INFINITY}, {-INFINITY, -INFINITY}};
}

static void measure_pieces(Mesh *mesh) {
    for (; mesh->measured < mesh->piece_count; mesh->measured++) {
        MeshPiece *piece = &mesh->pieces[mesh->measured];
        const int end =
            mesh->measured + 1 < mesh->piece_count ? piece[1].first_vertex : mesh->vertex_count;
        SDL_FPoint low = piece->low, high = piece->high;
        for (int i = piece->first_vertex; i < end; i++) {
            const SDL_FPoint p = mesh->vertices[i].position;
            low = (SDL_FPoint){p.x < low.x ? p.x : low.x, p.y < low.y ? p.y : low.y};
            high = (SDL_FPoint){p.x > high.x ? p.x : high.x, p.y > high.y ? p.y : high.y};
        }
        piece->low = low;
        piece->high = high;
    }
}

static bool can_sink(Mesh *mesh, Vec2 low, Vec2 high) {
    if (!open_batch(mesh) || mesh->piece_count > MAX_PIECES)
        return false;
    measure_pieces(mesh);
    for (int i = mesh->piece_count - 1; i >= 0; i--) {
        const MeshPiece *piece = &mesh->pieces[i];
        if (low.x < piece->high.x && piece->low.x < high.x && low.y < piece->high.y &&
            piece->low.y < high.y)
            return false;
    }
    return true;
}

void mesh_block(Mesh *mesh, const Atlas *atlas, Rect box, Colour colour) {
    if (box.w < 1e-6 || box.h < 1e-6)
        return;
    const Vec2 low = vec(box.x, box.y);
    const Vec2 high = vec(rect_right(box), rect_bottom(box));
    // Pixels are filled four by four, so a thin rule costs more than its area.
    const Paint paint = mesh_paint_for((box.w + 4) * (box.h + 4), colour);
    if (colour.a < 255 || !can_sink(mesh, low, high)) {
        if (paint != PAINT_OPAQUE) {
            const SDL_FPoint solid = atlas_solid(atlas);
            mesh_reserve(mesh, paint, 4, 2);
            mesh_rectangle(mesh, low, high, (SDL_FRect){solid.x, solid.y, 0, 0}, colour);
            return;
        }
        start_batch(mesh, PAINT_ATLAS);
    }
    const Vec2 corners[] = {low, {high.x, low.y}, high, low, high, {low.x, high.y}};
    GROW(mesh->blocks, mesh->block_capacity, mesh->block_count + COUNT(corners));
    for (int i = 0; i < COUNT(corners); i++)
        mesh->blocks[mesh->block_count++] =
            (SDL_Vertex){.position = {(float)corners[i].x, (float)corners[i].y},
                         .color = {colour.r, colour.g, colour.b, 255}};
}

void mesh_rectangle(Mesh *mesh, Vec2 low, Vec2 high, SDL_FRect source, Colour colour) {
    const SDL_FPoint far = {source.x + source.w, source.y + source.h};
    const int first = mesh_vertex(mesh, low, colour, (SDL_FPoint){source.x, source.y});
    mesh_vertex(mesh, vec(high.x, low.y), colour, (SDL_FPoint){far.x, source.y});
    mesh_vertex(mesh, high, colour, far);
    mesh_vertex(mesh, vec(low.x, high.y), colour, (SDL_FPoint){source.x, far.y});
    mesh_quad(mesh, first, first + 1, first + 2, first + 3);
}

void mesh_sprite(Mesh *mesh, Vec2 at, Sprite sprite, Colour colour) {
    const Vec2 low = vec(at.x + sprite.place.x, at.y + sprite.place.y);
    if (sprite.place.w > 0)
        mesh_rectangle(mesh, low, vec(low.x + sprite.place.w, low.y + sprite.place.h),
                       sprite.source, colour);
}

void mesh_image(Mesh *mesh, Rect box, Image image) {
    mesh_reserve(mesh, PAINT_IMAGE, 4, 2);
    mesh->batches[mesh->batch_count - 1].image = image;
    mesh_rectangle(mesh, vec(box.x, box.y), vec(rect_right(box), rect_bottom(box)),
                   (SDL_FRect){0, 0, 1, 1}, (Colour){255, 255, 255, 255});
}
