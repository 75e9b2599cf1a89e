#include "render/mesh.h"

#include "base/memory.h"

void mesh_begin(Mesh *mesh) {
    mesh->vertex_count = mesh->index_count = mesh->batch_count = 0;
}

void mesh_free(Mesh *mesh) {
    free(mesh->vertices);
    free(mesh->indices);
    free(mesh->batches);
    *mesh = (Mesh){0};
}

void mesh_reserve(Mesh *mesh, Paint paint, int vertices, int triangles) {
    GROW(mesh->vertices, mesh->vertex_capacity, mesh->vertex_count + vertices);
    GROW(mesh->indices, mesh->index_capacity, mesh->index_count + 3 * triangles);
    const Batch *last = mesh->batch_count ? &mesh->batches[mesh->batch_count - 1] : NULL;
    if (last && last->paint == paint && paint != PAINT_IMAGE &&
        SDL_RectEquals(&last->clip, &mesh->clip))
        return;
    GROW(mesh->batches, mesh->batch_capacity, mesh->batch_count + 1);
    mesh->base = mesh->vertex_count;
    mesh->batches[mesh->batch_count++] = (Batch){.paint = paint,
                                                 .clip = mesh->clip,
                                                 .first_vertex = mesh->vertex_count,
                                                 .first_index = mesh->index_count};
}

void mesh_sprite(Mesh *mesh, Vec2 at, Sprite sprite, Colour colour) {
    if (sprite.place.w == 0)
        return;
    const Vec2 low = vec(at.x + sprite.place.x, at.y + sprite.place.y);
    const Vec2 high = vec(low.x + sprite.place.w, low.y + sprite.place.h);
    const SDL_FRect from = sprite.source;
    const int first = mesh_vertex(mesh, low, colour, (SDL_FPoint){from.x, from.y});
    mesh_vertex(mesh, vec(high.x, low.y), colour, (SDL_FPoint){from.x + from.w, from.y});
    mesh_vertex(mesh, high, colour, (SDL_FPoint){from.x + from.w, from.y + from.h});
    mesh_vertex(mesh, vec(low.x, high.y), colour, (SDL_FPoint){from.x, from.y + from.h});
    mesh_quad(mesh, first, first + 1, first + 2, first + 3);
}

void mesh_image(Mesh *mesh, Rect box, Image image) {
    mesh_reserve(mesh, PAINT_IMAGE, 4, 2);
    mesh->batches[mesh->batch_count - 1].image = image;
    const Sprite whole = {{0, 0, (float)box.w, (float)box.h}, {0, 0, 1, 1}};
    mesh_sprite(mesh, vec(box.x, box.y), whole, (Colour){255, 255, 255, 255});
}
