// A convex fill is a solid core, half a pixel inside the outline, and a rim one pixel wide that
// fades to nothing.
#include "render/window/mesh.h"

// The rim at a needle's point would otherwise run on without end.
static const double MAX_MITRE = 4;

// Joins every other corner, again and again. A fan would be all slivers, which are slow to fill.
static void join_core(Mesh *mesh, int first, int count, int stride) {
    for (int step = 1; step < count; step *= 2)
        for (int i = 0; i + step < count; i += 2 * step) {
            const int last = i + 2 * step < count ? i + 2 * step : 0;
            if (last != i)
                mesh_triangle(mesh, first + i * stride, first + (i + step) * stride,
                              first + last * stride);
        }
}

// Moves both edges at a corner outwards by 1.
static Vec2 mitre(Vec2 normal, Vec2 next_normal) {
    const Vec2 mean = vec_mix(normal, next_normal, 0.5);
    const double square = vec_dot(mean, mean);
    return square * MAX_MITRE * MAX_MITRE > 1 ? vec_scale(mean, 1 / square)
                                              : vec_scale(vec_unit(mean), MAX_MITRE);
}

// The core's corners are the even vertices.
static int add_rim(Mesh *mesh, const Shape *shape, double outwards, double inset, Colour colour,
                   SDL_FPoint solid) {
    const int count = shape->count;
    const Vec2 *points = shape->points;
    const Colour clear = {colour.r, colour.g, colour.b, 0};
    const int first = mesh->vertex_count - mesh->base;
    Vec2 normal = vec_perp(vec_unit(vec_sub(points[0], points[count - 1])));
    for (int i = 0; i < count; i++) {
        const int next = i + 1 < count ? i + 1 : 0;
        const Vec2 next_normal = vec_perp(vec_unit(vec_sub(points[next], points[i])));
        const Vec2 out = vec_scale(mitre(normal, next_normal), outwards);
        mesh_vertex(mesh, vec_along(points[i], out, -inset), colour, solid);
        mesh_vertex(mesh, vec_along(points[i], out, 1 - inset), clear, solid);
        mesh_quad(mesh, first + 2 * i, first + 2 * i + 1, first + 2 * next + 1, first + 2 * next);
        normal = next_normal;
    }
    return first;
}

void mesh_fill(Mesh *mesh, Atlas *atlas, const Shape *shape) {
    if (mesh_box_find(mesh, atlas, shape, 0))
        return;
    const int count = shape->count;
    const SDL_FPoint solid = atlas_solid(atlas);
    double area = 0;
    double perimeter = 0;
    for (int i = 0; i < count; i++) {
        const Vec2 edge = vec_sub(shape->points[i], shape->points[i ? i - 1 : count - 1]);
        area += vec_cross(vec_sub(shape->points[i], shape->points[0]), edge) / 2;
        perimeter += vec_length(edge);
    }
    if (count < 3 || area == 0)
        return;
    const Paint paint = mesh_paint_for(fabs(area), shape->colour);
    // A shape thinner than a pixel has no room for the core, and is made paler instead.
    const double inset = fmin(0.5, fabs(area) / perimeter);
    Colour colour = shape->colour;
    colour.a = (uint8_t)(colour.a * 2 * inset + 0.5);
    mesh_reserve(mesh, paint == PAINT_ATLAS ? paint : PAINT_BLENDED, 2 * count, 3 * count);
    const int first = add_rim(mesh, shape, area > 0 ? -1 : 1, inset, colour, solid);
    if (paint != PAINT_OPAQUE || colour.a != 255) {
        join_core(mesh, first, count, 2);
        return;
    }
    const int rim = mesh->base + first;
    mesh_reserve(mesh, PAINT_OPAQUE, count, count);
    const int core = mesh->vertex_count - mesh->base;
    for (int i = 0; i < count; i++)
        mesh->vertices[mesh->vertex_count++] = mesh->vertices[rim + 2 * i];
    join_core(mesh, core, count, 1);
}
