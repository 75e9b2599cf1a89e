// A frame as triangles, in batches that share a paint and a clip.
#pragma once

#include "render/shape.h"
#include "render/window/atlas.h"

// Without a GPU, every pixel of a texture and every blended pixel costs time, so the insides of
// large fills do without them.
typedef enum Paint { PAINT_ATLAS, PAINT_BLENDED, PAINT_OPAQUE, PAINT_IMAGE } Paint;

// Its blocks, which are opaque rectangles, are drawn first. Sinking them below whatever they do not
// touch lets a whole panel of buttons and their labels take two draw calls.
typedef struct Batch {
    Paint paint;
    Image image;
    SDL_Rect clip;
    int first_vertex, first_index; // it ends where the next begins; indices count from its start
    int first_block;
} Batch;

// What one call of mesh_reserve went on to add.
typedef struct MeshPiece {
    int first_vertex;
    SDL_FPoint low, high;
} MeshPiece;

// Starts as {0}; mesh_begin reuses its memory.
typedef struct Mesh {
    SDL_Vertex *vertices;
    int *indices;
    Batch *batches;
    int vertex_count, index_count, batch_count;
    int vertex_capacity, index_capacity, batch_capacity;
    SDL_Vertex *blocks; // six vertices each
    MeshPiece *pieces;  // of the last batch
    int block_count, piece_count, block_capacity, piece_capacity;
    int measured;  // how many pieces know their bounds
    int base;      // the last batch's first vertex
    SDL_Rect clip; // for what is added from now on
} Mesh;

void mesh_begin(Mesh *mesh);
void mesh_free(Mesh *mesh);

void mesh_stroke(Mesh *mesh, Atlas *atlas, const Shape *shape);
void mesh_fill(Mesh *mesh, Atlas *atlas, const Shape *shape);
// Its sides lie between pixels.
void mesh_block(Mesh *mesh, const Atlas *atlas, Rect box, Colour colour);
void mesh_image(Mesh *mesh, Rect box, Image image);

// Quicker ways with common shapes, which those try first. False if the shape is not one of them.
bool mesh_box_find(Mesh *mesh, Atlas *atlas, const Shape *shape, double pen); // 0 for a fill
bool mesh_box_stroke(Mesh *mesh, Atlas *atlas, const Shape *shape);

// For a solid area of so many square pixels.
Paint mesh_paint_for(double area, Colour colour);
// Makes the number of triangles even, so that a driver can find the pairs that form rectangles.
void mesh_pair_up(Mesh *mesh);

// Chooses the paint and makes room. Those below add no more than was asked for here.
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

// Each takes four vertices and two triangles.
void mesh_rectangle(Mesh *mesh, Vec2 low, Vec2 high, SDL_FRect source, Colour colour);
void mesh_sprite(Mesh *mesh, Vec2 at, Sprite sprite, Colour colour);
// For a shape from shape_place_box. False, with nothing added, when it needs the general way.
bool mesh_box_known(Mesh *mesh, Atlas *atlas, const Shape *shape, double radius);
