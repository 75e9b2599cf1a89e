// A line is a ribbon textured with the pen: the row through the pen's centre gives its soft edges,
// and the pen's halves and wedges give round ends and joins. That takes two triangles a segment
// and two a dot. The pieces meet without overlapping, so a translucent line has no dark joints.
#include "render/window/mesh.h"

// The cosine of the sharpest turn at which a mitre looks round.
static const double GENTLE = 0.9;
// A dot wider than this many pixels is a polygon, and takes no room in the atlas.
static const double MAX_DOT = 52;

typedef struct Ribbon {
    Mesh *mesh;
    Colour colour;
    double reach;    // from the centre line to where the ink ends
    SDL_FRect pen;   // in the atlas
    int left, right; // the vertices where the ribbon stands now
} Ribbon;

typedef struct Segment {
    Vec2 direction;
    double length;
} Segment;

// `on_pen` runs from −1 to 1 each way.
static int corner(const Ribbon *ribbon, Vec2 centre, Vec2 offset, Vec2 on_pen) {
    const SDL_FRect pen = ribbon->pen;
    return mesh_vertex(ribbon->mesh, vec_along(centre, offset, ribbon->reach), ribbon->colour,
                       (SDL_FPoint){pen.x + pen.w * (float)(on_pen.x + 1) / 2,
                                    pen.y + pen.h * (float)(on_pen.y + 1) / 2});
}

// The first call only sets where the ribbon starts.
static void extend(Ribbon *ribbon, int left, int right) {
    if (ribbon->left >= 0)
        mesh_quad(ribbon->mesh, ribbon->left, left, right, ribbon->right);
    ribbon->left = left;
    ribbon->right = right;
}

// `beyond` is −1 or 1 at the tip of a round end, and 0 elsewhere.
static void extend_across(Ribbon *ribbon, Vec2 at, Vec2 across, double beyond) {
    const Vec2 ahead = vec_scale(vec_perp(across), -beyond);
    const int left = corner(ribbon, at, vec_sub(ahead, across), vec(-1, beyond));
    extend(ribbon, left, corner(ribbon, at, vec_add(ahead, across), vec(1, beyond)));
}

// Three triangles that enclose the pen's arc on the outside of a turn.
static void add_wedge(const Ribbon *ribbon, Vec2 at, Vec2 from, Vec2 to, Vec2 in, Vec2 out) {
    const double cosine = sqrt(clamp((1 + vec_dot(in, out)) / 2, 0, 1));
    const double tangent = sqrt((1 - cosine) / (1 + cosine));
    const Vec2 rim[] = {from, vec_along(from, in, tangent), vec_along(to, out, -tangent), to};
    const int centre = corner(ribbon, at, vec(0, 0), vec(0, 0));
    for (int i = 0; i < COUNT(rim); i++) {
        const int vertex =
            corner(ribbon, at, rim[i], vec(vec_dot(rim[i], from), vec_dot(rim[i], in)));
        if (i > 0)
            mesh_triangle(ribbon->mesh, centre, vertex - 1, vertex);
    }
}

// A closed line comes to its first corner twice: `arrives` is false the first time.
static void add_join(Ribbon *ribbon, Vec2 at, Segment in, Segment out, bool arrives) {
    const double cosine = vec_dot(in.direction, out.direction);
    const double sine = vec_cross(in.direction, out.direction);
    const Vec2 normals[] = {vec_perp(in.direction), vec_perp(out.direction)};
    const Vec2 sum = vec_add(normals[0], normals[1]);
    if (cosine > GENTLE) {
        extend_across(ribbon, at, vec_scale(sum, 1 / (1 + cosine)), 0);
        return;
    }
    // The inner edges stop where they cross, unless that lies beyond a segment's end.
    const double side = sine > 0 ? 1 : -1;
    const bool cross =
        cosine > -0.99 && ribbon->reach * fabs(sine) < fmin(in.length, out.length) * (1 + cosine);
    for (int i = arrives ? 0 : 1; i < 2; i++) {
        const Vec2 inwards = cross ? vec_scale(sum, 1 / (1 + cosine)) : normals[i];
        const int inner = corner(ribbon, at, vec_scale(inwards, side), vec(side, 0));
        const int outer = corner(ribbon, at, vec_scale(normals[i], -side), vec(-side, 0));
        if (i == 1)
            ribbon->left = -1;
        extend(ribbon, side > 0 ? outer : inner, side > 0 ? inner : outer);
        if (cross && arrives)
            mesh_triangle(ribbon->mesh, inner, outer, corner(ribbon, at, vec(0, 0), vec(0, 0)));
    }
    if (arrives)
        add_wedge(ribbon, at, vec_scale(normals[0], -side), vec_scale(normals[1], -side),
                  in.direction, out.direction);
}

static Segment segment(Vec2 from, Vec2 to) {
    const double length = vec_distance(from, to);
    return (Segment){vec_scale(vec_sub(to, from), 1 / length), length};
}

static void add_large_dot(Mesh *mesh, Atlas *atlas, const Shape *dot) {
    Vec2 points[256];
    const int count = (int)clamp(6 * sqrt(dot->width), 3, COUNT(points));
    for (int i = 0; i < count; i++)
        points[i] = vec_along(dot->points[0], vec_at_angle(360.0 * i / count), dot->width / 2);
    const Shape disc = {.points = points, .count = count, .closed = true, .colour = dot->colour};
    mesh_fill(mesh, atlas, &disc);
}

void mesh_stroke(Mesh *mesh, Atlas *atlas, const Shape *shape) {
    if (mesh_box_stroke(mesh, atlas, shape))
        return;
    const int count = shape->count;
    if (count == 1 && shape->width > MAX_DOT) {
        add_large_dot(mesh, atlas, shape);
        return;
    }
    const Vec2 *points = shape->points;
    const Sprite pen = atlas_pen(atlas, shape->width, 0);
    // A line thinner than a pixel would break up, so it is one pixel wide and paler.
    Colour colour = shape->colour;
    const double weight = clamp(shape->width, 0, 1);
    colour.a = (uint8_t)(colour.a * (count == 1 ? weight * weight : weight) + 0.5);
    mesh_reserve(mesh, PAINT_ATLAS, 11 * (count + 1), 7 * (count + 1));
    if (count == 1) {
        mesh_sprite(mesh, points[0], pen, colour);
        return;
    }

    Ribbon ribbon = {mesh, colour, pen.place.w / 2, pen.source, -1, -1};
    const Segment first = segment(points[0], points[1]);
    if (shape->closed) {
        add_join(&ribbon, points[0], segment(points[count - 1], points[0]), first, false);
    } else {
        extend_across(&ribbon, points[0], vec_perp(first.direction), -1);
        extend_across(&ribbon, points[0], vec_perp(first.direction), 0);
    }
    Segment in = first;
    for (int i = 1; i < (shape->closed ? count : count - 1); i++) {
        const Segment out = segment(points[i], points[i + 1 < count ? i + 1 : 0]);
        add_join(&ribbon, points[i], in, out, true);
        in = out;
    }
    if (shape->closed) {
        add_join(&ribbon, points[0], in, first, true);
    } else {
        extend_across(&ribbon, points[count - 1], vec_perp(in.direction), 0);
        extend_across(&ribbon, points[count - 1], vec_perp(in.direction), 1);
    }
}
