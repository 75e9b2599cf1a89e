// The flight is cut where the target's velocity jumps. In each piece the offset from bullet to
// target strays from its chord by at most acceleration × time² / 8. A straight piece is therefore
// exact at once, and a curved one is halved only where it could hold something nearer.
#include "sim/shot.h"

#include "aim/bound.h"

#include <float.h>

// Halvings for one flight. Only a bullet that crawls while its target does millions of laps
// spends them, and it keeps the nearest approach found by then.
enum { SHOT_SPLITS = 20000 };

// A piece this long is taken to be the last.
#define ENDLESS 1e30

// Times count from the firing, and places from the muzzle.
typedef struct Flight {
    const Shot *shot;
    Path *target;
    Vec2 start;          // the target at its frame 0
    double bend;         // bounds the offset's acceleration in this piece
    Vec2 centre;         // of the ring that a circling target keeps to
    double ring;         // its radius; 0 for other targets
    double radius, fuzz; // distances that differ by less than `fuzz` are the same
    double miss, closest;
    int splits;
} Flight;

typedef struct Instant {
    double t;
    Vec2 bullet, offset;
} Instant;

typedef struct Span {
    Instant from, to;
    double share;    // how far along the chord it is nearest
    double nearest;  // on the chord
    double error;    // between chord and curve
    double at_least; // on the curve
} Span;

static Vec2 flown(const Shot *shot, double t) {
    const Vec2 v = shot->muzzle.velocity;
    return vec_within_far(vec(v.x * t, (v.y + shot->gravity * t / 2) * t));
}

Vec2 shot_position(const Shot *shot, double time) {
    return vec_add(shot->muzzle.position, flown(shot, time - shot->fired));
}

static Instant moment_of(const Flight *flight, double t, Vec2 moved) {
    const Vec2 bullet = flown(flight->shot, t);
    return (Instant){t, bullet, vec_sub(vec_add(flight->start, moved), bullet)};
}

static Instant moment_at(const Flight *flight, double t) {
    return moment_of(flight, t, path_motion(flight->target, flight->shot->fired + t).moved);
}

// The share of the way from a to b that is nearest the origin.
static double nearest_share(Vec2 a, Vec2 b) {
    const Vec2 chord = vec_sub(b, a);
    return clamp(-vec_dot(a, chord) / vec_dot(chord, chord), 0, 1);
}

// The bullet is no nearer to a circling target than to its ring.
static double ring_distance(const Flight *flight, Instant from, Instant to) {
    const Vec2 a = vec_sub(from.bullet, flight->centre), b = vec_sub(to.bullet, flight->centre);
    const double time = to.t - from.t;
    const double error =
        fabs(flight->shot->gravity) * time * time / 8 + 4 * DBL_EPSILON * flight->ring;
    const double outside = vec_length(vec_mix(a, b, nearest_share(a, b))) - flight->ring;
    const double inside = flight->ring - greater(vec_length(a), vec_length(b));
    return greater(outside, inside) - error;
}

static Span span_of(const Flight *flight, Instant from, Instant to) {
    const double time = to.t - from.t, share = nearest_share(from.offset, to.offset);
    const double nearest = vec_length(vec_mix(from.offset, to.offset, share));
    const double error = flight->bend * time * time / 8;
    Span span = {from, to, share, nearest, error, nearest - error};
    if (flight->ring > 0)
        span.at_least = greater(span.at_least, ring_distance(flight, from, to));
    return span;
}

static void consider(Flight *flight, double t, double distance) {
    if (distance < flight->miss) {
        flight->miss = distance;
        flight->closest = t;
    }
}

// False when the span is as good as straight, or cannot be split.
static bool split(Flight *flight, const Span *span, Span halves[2]) {
    const double t = mix(span->from.t, span->to.t, 0.5);
    if (span->error <= flight->fuzz || t <= span->from.t || t >= span->to.t || flight->splits <= 0)
        return false;
    flight->splits--;
    const Instant middle = moment_at(flight, t);
    halves[0] = span_of(flight, span->from, middle);
    halves[1] = span_of(flight, middle, span->to);
    return true;
}

static void find_closest(Flight *flight, const Span *span) {
    if (span->at_least >= flight->miss || (span->error > 0 && flight->miss <= flight->fuzz))
        return;
    Span halves[2];
    if (split(flight, span, halves)) {
        const int first = halves[1].at_least < halves[0].at_least;
        find_closest(flight, &halves[first]);
        find_closest(flight, &halves[!first]);
        return;
    }
    const double t = mix(span->from.t, span->to.t, span->share);
    consider(flight, t, span->error == 0 ? span->nearest : vec_length(moment_at(flight, t).offset));
}

// NaN when there is none in the span.
static double find_contact(Flight *flight, const Span *span) {
    if (vec_length(span->from.offset) <= flight->radius)
        return span->from.t;
    if (span->at_least > flight->radius)
        return NAN;
    Span halves[2];
    if (split(flight, span, halves)) {
        const double early = find_contact(flight, &halves[0]);
        return isnan(early) ? find_contact(flight, &halves[1]) : early;
    }
    if (span->nearest > flight->radius || flight->splits <= 0)
        return NAN;
    const Vec2 chord = vec_sub(span->to.offset, span->from.offset), way = vec_unit(chord);
    const double wide = vec_cross(way, span->from.offset), radius = flight->radius;
    const double depth = sqrt(greater(0, (radius - wide) * (radius + wide)));
    const double share = (-vec_dot(way, span->from.offset) - depth) / vec_length(chord);
    return mix(span->from.t, span->to.t, clamp(share, 0, 1));
}

// Sets the bounds for the piece that starts with `motion`, and returns how long it can be
// followed before a coordinate would pass PATH_FAR.
static double begin_piece(Flight *flight, const Motion *motion) {
    const Shot *shot = flight->shot;
    const double speed = vec_length(motion->velocity);
    flight->bend =
        vec_distance(motion->acceleration, vec(0, shot->gravity)) + speed * fabs(motion->turn);
    flight->ring = 0;
    if (motion->turn != 0) {
        const Vec2 spoke = vec_scale(vec_perp(motion->velocity), 1 / motion->turn);
        flight->centre = vec_add(vec_add(flight->start, motion->moved), spoke);
        flight->ring = vec_length(spoke);
    }
    if (motion->left < ENDLESS)
        return motion->left;
    const double pace = (motion->turn == 0 ? speed : 0) + vec_length(shot->muzzle.velocity);
    const double push = vec_length(motion->acceleration) + fabs(shot->gravity);
    return lesser(1e140 / pace, 1e70 / sqrt(push));
}

// Whether the bullet is leaving faster than the target could ever follow.
static bool has_escaped(const Flight *flight, Instant moment, double duration) {
    const Shot *shot = flight->shot;
    const Vec2 bullet = vec_along(shot->muzzle.velocity, vec(0, shot->gravity), moment.t);
    const double leaving = -vec_dot(vec_unit(moment.offset), bullet);
    return leaving > 0 && moment.offset.y * shot->gravity <= 0 &&
           leaving > path_top_speed(flight->target, shot->fired + moment.t, shot->fired + duration);
}

// For how long after `moment` the two cannot come within `distance`.
static double idle_time(const Flight *flight, Instant moment, double distance, double duration) {
    const Shot *shot = flight->shot;
    const double spare = vec_length(moment.offset) - distance;
    if (spare <= flight->fuzz)
        return 0;
    const double muzzle_speed = vec_length(shot->muzzle.velocity);
    const double end = lesser(moment.t + spare / muzzle_speed, duration);
    const double target_speed =
        path_top_speed(flight->target, shot->fired + moment.t, shot->fired + end);
    return spare / (target_speed + muzzle_speed + fabs(shot->gravity) * end);
}

// Any early sight of a near approach lets the march skip most of the pieces before it.
static void guess_closest(Flight *flight, double duration) {
    const Shot *shot = flight->shot;
    double t = 0;
    for (int i = 0; i < 4; i++) {
        const Motion motion = path_motion(flight->target, shot->fired + t);
        const Vec2 offset = moment_of(flight, t, motion.moved).offset;
        consider(flight, t, vec_length(offset));
        const Vec2 bullet = vec_along(shot->muzzle.velocity, vec(0, shot->gravity), t);
        const Vec2 v = vec_sub(motion.velocity, bullet);
        t = clamp(t - vec_dot(offset, v) / vec_dot(v, v), 0, lesser(duration, PATH_LAST_FRAME));
    }
}

// Returns the time of first contact, or NaN.
static double march(Flight *flight, Motion motion, double duration) {
    double t = 0, contact = NAN;
    for (;;) {
        const double end = lesser(t + begin_piece(flight, &motion), duration);
        const Span span =
            span_of(flight, moment_of(flight, t, motion.moved), moment_at(flight, end));
        find_closest(flight, &span);
        if (isnan(contact) && flight->miss <= flight->radius) {
            flight->splits = SHOT_SPLITS;
            contact = find_contact(flight, &span);
        }
        if (end == duration || motion.left >= ENDLESS || has_escaped(flight, span.to, duration))
            return contact;
        const double matters =
            isnan(contact) ? greater(flight->miss, flight->radius) : flight->miss;
        const double next = end + idle_time(flight, span.to, matters, duration);
        if (!(next > t && next < duration))
            return contact;
        t = next;
        motion = path_motion(flight->target, flight->shot->fired + t);
    }
}

Shot shot_fly(Body muzzle, double gravity, double fired, Path *target, double duration) {
    Shot shot = {
        .fired = fired, .muzzle = muzzle, .gravity = gravity, .ends = INFINITY, .lost = NAN};
    const Motion motion = path_motion(target, fired);
    const Vec2 start = vec_sub(target->ship.position, muzzle.position);
    const double range = vec_length(vec_add(start, motion.moved)), fuzz = 1e-13 * range;
    // Even the smallest target can be hit, to within rounding.
    Flight flight = {.shot = &shot,
                     .target = target,
                     .start = start,
                     .radius = greater(target->ship.radius, 10 * fuzz),
                     .fuzz = fuzz,
                     .miss = range,
                     .splits = SHOT_SPLITS};
    duration = clamp(duration, 0, 1e308);
    if (motion.left < duration)
        guess_closest(&flight, duration);
    const double contact = march(&flight, motion, duration);
    shot.hit = flight.miss <= flight.radius;
    // The nearest moment stands in when a graze is too fine for the search for contact.
    shot.contact = shot.hit ? fired + lesser(contact, flight.closest) : NAN;
    shot.closest = fired + flight.closest;
    shot.miss = flight.miss;
    return shot;
}
