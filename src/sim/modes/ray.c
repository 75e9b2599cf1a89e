// The article marches its ray a pixel at a time, first in integers by mistake and then in reals.
// The ray starts at the rings' centre, so the exact test needs only angles.
#include "sim/modes/ray.h"

// The rings at one moment.
typedef struct Fort {
    const Ring *rings;
    Vec2 centre;
    double time;
} Fort;

double ring_gap_angle(const Ring *ring, double time) {
    return angle_wrap(ring->angle + ring->speed * time);
}

static bool in_gap(const Fort *fort, int index, double angle) {
    const Ring *ring = &fort->rings[index];
    const double off = fabs(angle_wrap(angle - ring_gap_angle(ring, fort->time)));
    return ring->gap > 0 && off <= ring->gap / 2;
}

// The ring that covers a point, or −1.
static int ring_at(const Fort *fort, Vec2 point) {
    const Vec2 out = vec_sub(point, fort->centre);
    const double distance = sqrt(vec_dot(out, out));
    for (int i = 0; i < RING_COUNT; i++)
        if (fabs(distance - fort->rings[i].radius) <= RING_THICKNESS / 2.0 &&
            !in_gap(fort, i, vec_angle(out)))
            return i;
    return -1;
}

static Ray march_integers(const Fort *fort, double angle) {
    Ray ray = {fort->centre, -1, 0};
    // shown: integer
    Vec2 d = vec_at_angle(angle);
    double x = trunc(ray.end.x);
    double y = trunc(ray.end.y);
    for (int i = 0; i < RAY_LENGTH; i++) {
        // As an int would: lose the fraction.
        x = trunc(x + d.x);
        y = trunc(y + d.y);
        ray.end = vec(x, y);
        TRACE_LINE(ray.line);
        ray.ring = ring_at(fort, ray.end);
        if (ray.ring >= 0) {
            TRACE_LINE(ray.line);
            break;
        }
    }
    // end shown
    return ray;
}

static Ray march_reals(const Fort *fort, double angle) {
    Ray ray = {fort->centre, -1, 0};
    // shown: real
    Vec2 d = vec_at_angle(angle);
    for (int i = 0; i < RAY_LENGTH; i++) {
        ray.end = vec_add(ray.end, d);
        TRACE_LINE(ray.line);
        ray.ring = ring_at(fort, ray.end);
        if (ray.ring >= 0) {
            TRACE_LINE(ray.line);
            break;
        }
    }
    // end shown
    return ray;
}

static Ray exact(const Fort *fort, double angle) {
    Ray ray = {fort->centre, -1, 0};
    // shown: exact
    // From the centre, a ray meets each
    // ring at the ray's own angle.
    double reach = RAY_LENGTH;
    TRACE_LINE(ray.line);
    for (int i = 0; i < RING_COUNT; i++) {
        double r = fort->rings[i].radius;
        if (r > reach || in_gap(fort, i, angle))
            continue;
        reach = r;
        ray.ring = i;
        TRACE_LINE(ray.line);
    }
    // end shown
    ray.end = vec_along(fort->centre, vec_at_angle(angle), reach);
    return ray;
}

Ray ray_cast(RayKind kind, const Ring *rings, double time, Vec2 centre, double angle) {
    const Fort fort = {rings, centre, time};
    if (kind == RAY_EXACT)
        return exact(&fort, angle);
    return kind == RAY_REAL ? march_reals(&fort, angle) : march_integers(&fort, angle);
}
