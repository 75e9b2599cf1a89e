// With u the target's velocity and r its position, both in the bullet's frame, an intercept at time
// t means |r + u·t| = s·t. Over positions that is a circle of radius s·t about −u·t; over
// velocities, one of radius s about −r/t. The possible is the union of those discs for all t, and
// the boundary is their envelope.
#include "study/map/boundary.h"
#include "sim/gun.h"

typedef struct Sketch {
    Boundary *boundary;
    Vec2 centre;   // of the grid
    double radius; // of a circle that holds the grid
} Sketch;

static BoundaryLine *new_line(const Sketch *sketch, bool horizon, int count) {
    BoundaryLine *line = &sketch->boundary->lines[sketch->boundary->count++];
    line->horizon = horizon;
    line->count = count;
    return line;
}

static void add_ray(const Sketch *sketch, Vec2 from, Vec2 direction) {
    const double abreast = vec_dot(vec_sub(sketch->centre, from), direction);
    if (abreast + sketch->radius <= 0)
        return;
    BoundaryLine *line = new_line(sketch, false, 2);
    line->at[0] = vec_along(from, direction, fmax(0, abreast - sketch->radius));
    line->at[1] = vec_along(from, direction, abreast + sketch->radius);
}

// `half` degrees to each side of `middle`. The points are spent on the part that can be seen.
static void add_arc(const Sketch *sketch, bool horizon, Vec2 centre, double radius, double middle,
                    double half) {
    const Vec2 to_view = vec_sub(sketch->centre, centre);
    const double distance = vec_length(to_view);
    if (fabs(distance - radius) > sketch->radius)
        return;
    double from = -half, to = half;
    if (distance > sketch->radius) {
        const double seen = to_degrees(asin(sketch->radius / distance));
        const double offset = angle_wrap(vec_angle(to_view) - middle);
        // Otherwise both ends of the arc may be in view.
        if (half == 180 || fabs(offset) + seen <= 360 - half) {
            from = half == 180 ? offset - seen : fmax(from, offset - seen);
            to = half == 180 ? offset + seen : fmin(to, offset + seen);
        }
    }
    if (from >= to)
        return;
    BoundaryLine *line = new_line(sketch, horizon, BOUNDARY_MAX_POINTS);
    for (int i = 0; i < line->count; i++) {
        const double angle = middle + mix(from, to, (double)i / (line->count - 1));
        line->at[i] = vec_along(centre, vec_at_angle(angle), radius);
    }
}

// A target that is faster than the bullet must start inside a cone that it flies down.
static void over_positions(const Sketch *sketch, Vec2 shooter, Vec2 u, double s, double horizon) {
    const double upstream = vec_angle(vec_scale(u, -1));
    double half = 180;
    if (vec_length(u) >= s) {
        const double cone = to_degrees(asin(s / vec_length(u)));
        add_ray(sketch, shooter, vec_at_angle(upstream - cone));
        add_ray(sketch, shooter, vec_at_angle(upstream + cone));
        half = 90 + cone;
    }
    if (horizon > 0)
        add_arc(sketch, true, vec_along(shooter, u, -horizon), s * horizon, upstream, half);
}

// Any velocity below the bullet's speed, or one that closes and crosses no faster than that.
static void over_velocities(const Sketch *sketch, Vec2 frame, Vec2 r, double s, double horizon) {
    if (vec_length(r) == 0)
        return;
    const Vec2 away = vec_unit(r);
    add_arc(sketch, false, frame, s, vec_angle(r), 90);
    add_ray(sketch, vec_along(frame, vec_perp(away), s), vec_scale(away, -1));
    add_ray(sketch, vec_along(frame, vec_perp(away), -s), vec_scale(away, -1));
    if (horizon > 0)
        add_arc(sketch, true, vec_along(frame, r, -1 / horizon), s, vec_angle(r), 90);
}

// The gunner's parabola of safety, with `up` the way in which the target accelerates.
static void add_parabola(const Sketch *sketch, Vec2 shooter, Vec2 acceleration, double s) {
    const Vec2 up = vec_unit(acceleration), across = vec_perp(up);
    const Vec2 view = vec_sub(sketch->centre, shooter);
    const double range = s * s / vec_length(acceleration); // on level ground
    const double lowest = vec_dot(view, up) - sketch->radius;
    const double widest = sqrt(range * (range - 2 * lowest));
    const double from = fmax(-widest, vec_dot(view, across) - sketch->radius);
    const double to = fmin(widest, vec_dot(view, across) + sketch->radius);
    if (!(widest > 0 && widest < INFINITY && from < to))
        return;
    BoundaryLine *line = new_line(sketch, false, BOUNDARY_MAX_POINTS);
    for (int i = 0; i < line->count; i++) {
        const double x = mix(from, to, (double)i / (line->count - 1));
        line->at[i] = vec_along(vec_along(shooter, across, x), up, (range - x * x / range) / 2);
    }
}

void map_boundary(const Scene *scene, const MapGrid *grid, Boundary *boundary) {
    const Rules *rules = &scene->rules;
    const Sketch sketch = {boundary, vec_mix(grid->low, grid->high, 0.5),
                           vec_distance(grid->low, grid->high) / 2};
    boundary->count = 0;
    boundary->known = false;
    if (!ship_type(&rules->target)->parabolic || rules->arena.wrap || bullet_curves(&rules->bullet))
        return;
    const Vec2 shooter = rules->shooter.position;
    const Vec2 frame = gun_carry(rules);
    const Vec2 u = vec_sub(rules->target.velocity, frame);
    const Vec2 acceleration = vec_sub(rules->target.acceleration, vec(0, rules->bullet.gravity));
    const double s = rules->bullet.speed;
    const double horizon =
        solver_at(rules->solver.solver)->uses_horizon ? rules->solver.horizon : 0;
    const bool steady = vec_length(acceleration) == 0;
    boundary->known = steady || (grid->over == MAP_POSITION && vec_length(u) == 0);
    if (steady && grid->over == MAP_POSITION)
        over_positions(&sketch, shooter, u, s, horizon);
    else if (steady)
        over_velocities(&sketch, frame, vec_sub(rules->target.position, shooter), s, horizon);
    else if (boundary->known)
        add_parabola(&sketch, shooter, acceleration, s);
}
