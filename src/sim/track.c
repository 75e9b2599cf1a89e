#include "sim/track.h"

#include "base/memory.h"

void track_add(Track *track, const Flight *flight) {
    track->current = flight->bullet.air.current;
    GROW(track->knots, track->capacity, track->count + 2);
    const Knot *last = track->count > 0 ? &track->knots[track->count - 1] : NULL,
               *from = &flight->from;
    if (last && last->t >= flight->to.t)
        return;
    if (!last || vec_distance(last->velocity, from->velocity) > 1e-5 * vec_length(from->velocity) ||
        vec_distance(last->acceleration, from->acceleration) >
            1e-5 * vec_length(from->acceleration))
        track->knots[track->count++] = *from;
    track->knots[track->count++] = flight->to;
}

Knot track_at(const Track *track, double t) {
    if (track->count == 0)
        return (Knot){0};
    int low = 0, high = track->count - 1;
    while (high - low > 1) {
        const int middle = low + (high - low) / 2;
        *(track->knots[middle].t <= t ? &low : &high) = middle;
    }
    return knot_between(&track->knots[low], &track->knots[high], t);
}

double track_turn(const Track *track, double t) {
    const Knot knot = track_at(track, t);
    const Vec2 forward = vec_sub(knot.velocity, track->current);
    const double square = vec_dot(forward, forward);
    return square > 0 ? vec_cross(forward, knot.acceleration) / square * 180 / PI : 0;
}

void track_free(Track *track) {
    free(track->knots);
    *track = (Track){0};
}
