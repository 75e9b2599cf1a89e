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
typedef struct Passage {
    const Shot *shot;
    Path *target;
    Vec2 start;          // the target at its frame 0
    double bend;         // bounds the offset's acceleration in this piece
    Vec2 centre;         // of the ring that a circling target keeps to
    double ring;         // its radius; 0 for other targets
    double radius, fuzz; // distances that differ by less than `fuzz` are the same
    double miss, closest;
    int splits;
} Passage;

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

bool shot_curves(const Shot *shot) {
    return shot->track || air_drags(&shot->air);
}

static Knot knot_at(const Shot *shot, Flight *flight, double t) {
    const Vec2 launch = shot->muzzle.velocity, g = vec(0, shot->gravity);
    if (shot->track && shot->track->count > 0)
        return track_at(shot->track, t);
    if (!air_drags(&shot->air) || t < 0)
        return (Knot){t, flown(shot, t), vec_along(launch, g, t), g};
    if (!flight->type)
        flight_start(flight, &(Bullet){.gravity = shot->gravity, .air = shot->air}, launch,
                     FLIGHT_FINE);
    const Motion motion = flight_motion(flight, t);
    return (Knot){t, motion.moved, motion.velocity, motion.acceleration};
}

Body shot_follow(const Shot *shot, Flight *cursor, double time) {
    const Knot knot = knot_at(shot, cursor, time - shot->fired);
    return (Body){vec_add(shot->muzzle.position, knot.moved), knot.velocity};
}

Body shot_body(const Shot *shot, double time) {
    // Clearing the whole of it would slow the straight case.
    Flight cursor;
    cursor.type = NULL;
    return shot_follow(shot, &cursor, time);
}

int shot_outline(const Shot *shot, double from, double to, double error, Vec2 *places,
                 int capacity) {
    Flight flight = {0};
    const double end = fmax(from, to) - shot->fired, span = fabs(to - from);
    // A guided bullet may begin to turn at any time.
    const double most = shot->track ? fmax(span / 96, fmin(span / 3, 1)) : span;
    double t = fmin(from, to) - shot->fired;
    for (int count = 1;; count++) {
        const Knot knot = knot_at(shot, &flight, t);
        places[count - 1] = vec_add(shot->muzzle.position, knot.moved);
        if (!(t < end) || count == capacity)
            return count;
        const double step = lesser(sqrt(8 * error / vec_length(knot.acceleration)), most);
        t = lesser(t + greater(step, (end - t) / (capacity - count)), end);
    }
}

Vec2 shot_position(const Shot *shot, double time) {
    return shot_body(shot, time).position;
}

static Instant moment_of(const Passage *passage, double t, Vec2 moved) {
    const Vec2 bullet = flown(passage->shot, t);
    return (Instant){t, bullet, vec_sub(vec_add(passage->start, moved), bullet)};
}

static Instant moment_at(const Passage *passage, double t) {
    return moment_of(passage, t, path_motion(passage->target, passage->shot->fired + t).moved);
}

// The share of the way from a to b that is nearest the origin.
static double nearest_share(Vec2 a, Vec2 b) {
    const Vec2 chord = vec_sub(b, a);
    return clamp(-vec_dot(a, chord) / vec_dot(chord, chord), 0, 1);
}

// The bullet is no nearer to a circling target than to its ring.
static double ring_distance(const Passage *passage, Instant from, Instant to) {
    const Vec2 a = vec_sub(from.bullet, passage->centre), b = vec_sub(to.bullet, passage->centre);
    const double time = to.t - from.t;
    const double error =
        fabs(passage->shot->gravity) * time * time / 8 + 4 * DBL_EPSILON * passage->ring;
    const double outside = vec_length(vec_mix(a, b, nearest_share(a, b))) - passage->ring;
    const double inside = passage->ring - greater(vec_length(a), vec_length(b));
    return greater(outside, inside) - error;
}

static Span span_of(const Passage *passage, Instant from, Instant to) {
    const double time = to.t - from.t, share = nearest_share(from.offset, to.offset);
    const double nearest = vec_length(vec_mix(from.offset, to.offset, share));
    const double error = passage->bend * time * time / 8;
    Span span = {from, to, share, nearest, error, nearest - error};
    if (passage->ring > 0)
        span.at_least = greater(span.at_least, ring_distance(passage, from, to));
    return span;
}

static void consider(Passage *passage, double t, double distance) {
    if (distance < passage->miss) {
        passage->miss = distance;
        passage->closest = t;
    }
}

// False when the span is as good as straight, or cannot be split.
static bool split(Passage *passage, const Span *span, Span halves[2]) {
    const double t = mix(span->from.t, span->to.t, 0.5);
    if (span->error <= passage->fuzz || t <= span->from.t || t >= span->to.t ||
        passage->splits <= 0)
        return false;
    passage->splits--;
    const Instant middle = moment_at(passage, t);
    halves[0] = span_of(passage, span->from, middle);
    halves[1] = span_of(passage, middle, span->to);
    return true;
}

static void find_closest(Passage *passage, const Span *span) {
    if (span->at_least >= passage->miss || (span->error > 0 && passage->miss <= passage->fuzz))
        return;
    Span halves[2];
    if (split(passage, span, halves)) {
        const int first = halves[1].at_least < halves[0].at_least;
        find_closest(passage, &halves[first]);
        find_closest(passage, &halves[!first]);
        return;
    }
    const double t = mix(span->from.t, span->to.t, span->share);
    consider(passage, t,
             span->error == 0 ? span->nearest : vec_length(moment_at(passage, t).offset));
}

// NaN when there is none in the span.
static double find_contact(Passage *passage, const Span *span) {
    if (vec_length(span->from.offset) <= passage->radius)
        return span->from.t;
    if (span->at_least > passage->radius)
        return NAN;
    Span halves[2];
    if (split(passage, span, halves)) {
        const double early = find_contact(passage, &halves[0]);
        return isnan(early) ? find_contact(passage, &halves[1]) : early;
    }
    if (span->nearest > passage->radius || passage->splits <= 0)
        return NAN;
    const Vec2 chord = vec_sub(span->to.offset, span->from.offset), way = vec_unit(chord);
    const double wide = vec_cross(way, span->from.offset), radius = passage->radius;
    const double depth = sqrt(greater(0, (radius - wide) * (radius + wide)));
    const double share = (-vec_dot(way, span->from.offset) - depth) / vec_length(chord);
    return mix(span->from.t, span->to.t, clamp(share, 0, 1));
}

// Sets the bounds for the piece that starts with `motion`, and returns how long it can be
// followed before a coordinate would pass PATH_FAR.
static double begin_piece(Passage *passage, const Motion *motion) {
    const Shot *shot = passage->shot;
    const double speed = vec_length(motion->velocity);
    passage->bend =
        vec_distance(motion->acceleration, vec(0, shot->gravity)) + speed * fabs(motion->turn);
    passage->ring = 0;
    if (motion->turn != 0) {
        const Vec2 spoke = vec_scale(vec_perp(motion->velocity), 1 / motion->turn);
        passage->centre = vec_add(vec_add(passage->start, motion->moved), spoke);
        passage->ring = vec_length(spoke);
    }
    if (motion->left < ENDLESS)
        return motion->left;
    const double pace = (motion->turn == 0 ? speed : 0) + vec_length(shot->muzzle.velocity);
    const double push = vec_length(motion->acceleration) + fabs(shot->gravity);
    return lesser(1e140 / pace, 1e70 / sqrt(push));
}

// Whether the bullet is leaving faster than the target could ever follow.
static bool has_escaped(const Passage *passage, Instant moment, double duration) {
    const Shot *shot = passage->shot;
    const Vec2 bullet = vec_along(shot->muzzle.velocity, vec(0, shot->gravity), moment.t);
    const double leaving = -vec_dot(vec_unit(moment.offset), bullet);
    return leaving > 0 && moment.offset.y * shot->gravity <= 0 &&
           leaving >
               path_top_speed(passage->target, shot->fired + moment.t, shot->fired + duration);
}

// For how long after `moment` the two cannot come within `distance`.
static double idle_time(const Passage *passage, Instant moment, double distance, double duration) {
    const Shot *shot = passage->shot;
    const double spare = vec_length(moment.offset) - distance;
    if (spare <= passage->fuzz)
        return 0;
    const double muzzle_speed = vec_length(shot->muzzle.velocity);
    const double end = lesser(moment.t + spare / muzzle_speed, duration);
    const double target_speed =
        path_top_speed(passage->target, shot->fired + moment.t, shot->fired + end);
    return spare / (target_speed + muzzle_speed + fabs(shot->gravity) * end);
}

// Any early sight of a near approach lets the march skip most of the pieces before it.
static void guess_closest(Passage *passage, double duration) {
    const Shot *shot = passage->shot;
    double t = 0;
    for (int i = 0; i < 4; i++) {
        const Motion motion = path_motion(passage->target, shot->fired + t);
        const Vec2 offset = moment_of(passage, t, motion.moved).offset;
        consider(passage, t, vec_length(offset));
        const Vec2 bullet = vec_along(shot->muzzle.velocity, vec(0, shot->gravity), t);
        const Vec2 v = vec_sub(motion.velocity, bullet);
        t = clamp(t - vec_dot(offset, v) / vec_dot(v, v), 0, lesser(duration, PATH_LAST_FRAME));
    }
}

// Returns the time of first contact, or NaN.
static double march(Passage *passage, Motion motion, double duration) {
    double t = 0, contact = NAN;
    for (;;) {
        const double end = lesser(t + begin_piece(passage, &motion), duration);
        const Span span =
            span_of(passage, moment_of(passage, t, motion.moved), moment_at(passage, end));
        find_closest(passage, &span);
        if (isnan(contact) && passage->miss <= passage->radius) {
            passage->splits = SHOT_SPLITS;
            contact = find_contact(passage, &span);
        }
        if (end == duration || motion.left >= ENDLESS || has_escaped(passage, span.to, duration))
            return contact;
        const double matters =
            isnan(contact) ? greater(passage->miss, passage->radius) : passage->miss;
        const double next = end + idle_time(passage, span.to, matters, duration);
        if (!(next > t && next < duration))
            return contact;
        t = next;
        motion = path_motion(passage->target, passage->shot->fired + t);
    }
}

Shot shot_fly(Body muzzle, double gravity, double fired, Path *target, double duration) {
    Shot shot = {
        .fired = fired, .muzzle = muzzle, .gravity = gravity, .ends = INFINITY, .lost = NAN};
    const Motion motion = path_motion(target, fired);
    const Vec2 start = vec_sub(target->ship.position, muzzle.position);
    const double range = vec_length(vec_add(start, motion.moved)), fuzz = 1e-13 * range;
    // Even the smallest target can be hit, to within rounding.
    Passage passage = {.shot = &shot,
                       .target = target,
                       .start = start,
                       .radius = greater(target->ship.radius, 10 * fuzz),
                       .fuzz = fuzz,
                       .miss = range,
                       .splits = SHOT_SPLITS};
    duration = clamp(duration, 0, 1e308);
    if (motion.left < duration)
        guess_closest(&passage, duration);
    const double contact = march(&passage, motion, duration);
    shot.hit = passage.miss <= passage.radius;
    // The nearest moment stands in when a graze is too fine for the search for contact.
    shot.contact = shot.hit ? fired + lesser(contact, passage.closest) : NAN;
    shot.closest = fired + passage.closest;
    shot.miss = passage.miss;
    return shot;
}
