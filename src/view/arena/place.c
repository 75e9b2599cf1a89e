// From the world to the screen and back, through the arena's projection and its lens.
#include "view/arena/arena.h"
#include "view/arena/layers.h"

enum { ARC_POINTS = 96, RIGHT_ANGLE = 12 };

Vec2 arena_at(const Arena *arena, Vec2 world, double frame) {
    return lens_point(&arena->lens, projection_point(&arena->projection, world, frame));
}

Vec2 arena_at_time(const Arena *arena, Vec2 world, double t) {
    return arena_at(arena, world, rules_wait(&arena->study->scene.rules) + t);
}

Vec2 arena_ship_at(const Arena *arena, int index, double frame) {
    return arena_at(arena, study_ship(arena->study, index, frame).position, frame);
}

Vec2 arena_shot_at(const Arena *arena, const Shot *shot, double frame) {
    return arena_at(arena, shot_position(shot, frame), frame);
}

Vec2 arena_expected_at(const Arena *arena, double t) {
    return arena_at_time(arena, study_predicted(arena->study, t), t);
}

Vec2 arena_on_ground(const Arena *arena, Vec2 world) {
    return arena_point(arena, vec_sub(world, arena->slide));
}

Vec2 arena_under(const Arena *arena, Vec2 point) {
    return projection_place(&arena->projection, lens_world(&arena->lens, point), 0);
}

Vec2 arena_ground_under(const Arena *arena, Vec2 point) {
    return vec_add(arena_under(arena, point), arena->slide);
}

Vec2 arena_way(const Arena *arena, double degrees) {
    return vec_unit(arena_vector(arena, vec_at_angle(degrees)));
}

double arena_heading(const Arena *arena, double degrees) {
    return arena->projection.turned ? vec_angle(arena_way(arena, degrees)) : degrees;
}

static void arc_points(const Arena *arena, Vec2 at, double radius, Range angles, Vec2 *points) {
    for (int i = 0; i <= ARC_POINTS; i++) {
        const Vec2 way = vec_at_angle(mix(angles.low, angles.high, (double)i / ARC_POINTS));
        points[i] = vec_along(at, arena_vector(arena, way), radius);
    }
}

void arena_arc(const Arena *arena, Vec2 at, double radius, double from, double sweep, Pen pen) {
    if (!arena->projection.turned) {
        draw_arc(arena->list, at, radius, from, sweep, pen);
        return;
    }
    Vec2 points[ARC_POINTS + 1];
    arc_points(arena, at, radius, (Range){from, from + sweep}, points);
    draw_curve(arena->list, points, COUNT(points), pen);
}

void arena_circle(const Arena *arena, Vec2 at, double radius, Colour fill, Pen pen) {
    if (!arena->projection.turned) {
        if (fill.a > 0)
            draw_disc(arena->list, at, radius, fill);
        draw_ring(arena->list, at, radius, pen);
        return;
    }
    Vec2 points[ARC_POINTS + 1];
    arc_points(arena, at, radius, (Range){0, 360}, points);
    if (fill.a > 0)
        draw_fill(arena->list, points, ARC_POINTS, fill);
    draw_curve(arena->list, points, COUNT(points), pen);
}

void arena_right_angle(const Arena *arena, Vec2 corner, Vec2 one, Vec2 other) {
    const Vec2 a = vec_along(corner, vec_unit(one), RIGHT_ANGLE),
               b = vec_scale(vec_unit(other), RIGHT_ANGLE);
    draw_curve(arena->list, (Vec2[]){a, vec_add(a, b), vec_add(corner, b)}, 3,
               pen_solid(1.2, arena->theme->soft));
}

double distance_to_segment(Vec2 point, Vec2 from, Vec2 to) {
    const Vec2 way = vec_sub(to, from);
    const double share = vec_dot(vec_sub(point, from), way) / fmax(vec_dot(way, way), 1e-9);
    return vec_distance(point, vec_along(from, way, clamp(share, 0, 1)));
}
