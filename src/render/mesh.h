// A frame as triangles, in batches that each take one draw call.
#pragma once

#include "render/atlas.h"
#include "render/shape.h"

// Without a GPU, every pixel of a texture and every blended pixel costs time, so the insides of
// large fills do without them.
typedef enum Paint { PAINT_ATLAS, PAINT_BLENDED, PAINT_OPAQUE, PAINT_IMAGE } Paint;

typedef struct Batch {
    Paint paint;
    Image image;
    SDL_Rect clip;
    int first_vertex, first_index; // it ends where the next begins; indices count from its start
} Batch;

// Starts as {0}; mesh_begin reuses its memory.
typedef struct Mesh {
    SDL_Vertex *vertices;
    int *indices;
    Batch *batches;
    int vertex_count, index_count, batch_count;
    int vertex_capacity, index_capacity, batch_capacity;
    int base;      // the last batch's first vertex
    SDL_Rect clip; // for what is added from now on
} Mesh;

void mesh_begin(Mesh *mesh);
void mesh_free(Mesh *mesh);

void mesh_stroke(Mesh *mesh, Atlas *atlas, const Shape *shape);
void mesh_fill(Mesh *mesh, const Atlas *atlas, const Shape *shape);
void mesh_image(Mesh *mesh, Rect box, Image image);

// Chooses the paint and makes room. The three below add no more than was asked for here.
void mesh_reserve(Mesh *mesh, Paint paint, int vertices, int triangles);

// Returns its index.
static inline int mesh_vertex(Mesh *mesh, Vec2 at, Colour colour, SDL_FPoint source) {
    mesh->vertices[mesh->vertex_count] =
        (SDL_Vertex){{(float)at.x, (float)at.y}, {colour.r, colour.g, colour.b, colour.a}, source};
    return mesh->vertex_count++ - mesh->base;
}

static inline void mesh_triangle(Mesh *mesh, int a, int b, int c) {
    int *indices = mesh->indices + mesh->index_count;
    indices[0] = a;
    indices[1] = b;
    indices[2] = c;
    mesh->index_count += 3;
}

// The corners in order round it.
static inline void mesh_quad(Mesh *mesh, int a, int b, int c, int d) {
    mesh_triangle(mesh, a, b, c);
    mesh_triangle(mesh, a, c, d);
}

// Four vertices and two triangles.
void mesh_sprite(Mesh *mesh, Vec2 at, Sprite sprite, Colour colour);
