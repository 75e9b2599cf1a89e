// A piece lies within one of the bullet's strides and one of the target's legs, so the offset
// between the two is smooth in it. It is halved until it is nearly straight or too far off to
// matter. A nearly straight one has at most one nearest point, where the distance stops falling.
#include "aim/approach.h"

#include "aim/chase.h"
#include "aim/flights/all.h"

#include <float.h>

enum { STRIDE_WORK = 3, GLANCES = 4, MOST_REFINEMENTS = 60 };

// From the target to the bullet.
typedef struct Offset {
    double t;
    Vec2 at, velocity, acceleration;
    double distance;
    double bend;   // no less than the size of the acceleration
    Vec2 bullet;   // from the muzzle
    double swerve; // the size of the bullet's own acceleration
} Offset;

typedef struct Piece {
    Approach *approach;
    double start;
    Motion target; // at the start
} Piece;

static Motion target_motion(const Approach *approach, double t) {
    const Problem *problem = approach->problem;
    Motion motion = problem_predicted_motion(problem, t);
    // A recording is flown in whole frames, so that none depends on the input after it.
    const double frame = problem->now + t;
    if (problem->settings.predict == PREDICT_PATH && problem->path->type->recorded &&
        frame < problem->path->ship.input.count)
        motion.left = lesser(motion.left, floor(frame) + 1 - frame);
    return motion;
}

ALWAYS_INLINE Offset offset_of(const Piece *piece, Knot bullet) {
    const Motion target = motion_after(&piece->target, bullet.t - piece->start);
    const Vec2 at = vec_sub(bullet.moved, target.moved);
    const Vec2 push = vec_along(target.acceleration, vec_perp(target.velocity), target.turn);
    const double swerve = vec_length(bullet.acceleration);
    piece->approach->work++;
    return (Offset){bullet.t,
                    at,
                    vec_sub(bullet.velocity, target.velocity),
                    vec_sub(bullet.acceleration, push),
                    vec_length(at),
                    swerve + vec_length(push),
                    bullet.moved,
                    swerve};
}

static Offset offset_at(const Piece *piece, double t) {
    Flight *flight = &piece->approach->flight;
    if (t >= flight->from.t && t <= flight->to.t && flight->to.t < INFINITY && flight->strides > 0)
        return offset_of(piece, knot_between(&flight->from, &flight->to, t));
    const Motion bullet = flight_motion(flight, t);
    return offset_of(piece, (Knot){t, bullet.moved, bullet.velocity, bullet.acceleration});
}

// So near that it lies on the same parabola, as nearly as the flight is known.
ALWAYS_INLINE Offset offset_beside(Offset offset, double t) {
    const double h = t - offset.t;
    offset.t = t;
    offset.at = vec_along(offset.at, vec_along(offset.velocity, offset.acceleration, h / 2), h);
    offset.velocity = vec_along(offset.velocity, offset.acceleration, h);
    offset.distance = vec_length(offset.at);
    return offset;
}

static double parting(const Offset *offset) {
    return vec_dot(offset->at, offset->velocity);
}

// A guided bullet that circles or trails comes as near again and again. The last time counts.
static double nearest_so_far(const Approach *approach) {
    return bullet_is_guided(&approach->flight.bullet) ? approach->miss * (1 + 1e-6)
                                                      : approach->miss;
}

// Nothing further off than this can change the outcome.
static double worth_a_look(const Approach *approach) {
    return greater(nearest_so_far(approach), isnan(approach->contact) ? approach->radius : 0);
}

static void consider(Approach *approach, const Offset *offset) {
    if (!(offset->distance < nearest_so_far(approach)))
        return;
    approach->miss = lesser(offset->distance, approach->miss);
    approach->closest = offset->t;
    approach->passing = offset->velocity;
    approach->side = vec_cross(offset->velocity, offset->at) < 0 ? -1 : 1;
}

// Newton's method, kept within its bracket. With a radius of NaN it finds where the two stop
// closing, and otherwise where they come within the radius.
ALWAYS_INLINE Offset refine(const Piece *piece, const Offset *from, const Offset *to,
                            double radius) {
    const double precision = piece->approach->flight.precision;
    // A flight with a formula is known exactly, and is as cheap to ask as to extend.
    const double short_way =
        piece->approach->flight.type->formula ? 0 : 10 * sqrt(precision) * (to->t - from->t);
    double low = from->t, high = to->t;
    Offset now = isnan(radius) && to->distance < from->distance ? *to : *from;
    for (int i = 0; i < MOST_REFINEMENTS; i++) {
        const double square = vec_dot(now.velocity, now.velocity);
        const double value = isnan(radius) ? parting(&now) : radius - now.distance;
        const double slope = isnan(radius) ? square + vec_dot(now.at, now.acceleration)
                                           : -parting(&now) / now.distance;
        *(value < 0 ? &low : &high) = now.t;
        const double next = now.t - value / slope;
        if (fabs(next - now.t) <= 1e-5 * precision * now.t || high - low <= 1e-14 * high)
            break;
        const double t = next > low && next < high ? next : mix(low, high, 0.5);
        const double way = fabs(t - now.t), change = way * now.bend;
        now = way < short_way && change * change < precision * square ? offset_beside(now, t)
                                                                      : offset_at(piece, t);
    }
    return now;
}

static bool is_over(const Approach *approach) {
    return !isnan(approach->contact) &&
           (bullet_is_guided(&approach->flight.bullet) || approach->miss <= approach->exact);
}

bool approach_is_spent(const Approach *approach) {
    return approach->work + STRIDE_WORK * approach->flight.strides > approach->allowance &&
           !is_over(approach);
}

static void search_straight(const Piece *piece, const Offset *from, const Offset *to) {
    Approach *approach = piece->approach;
    Offset nearest = parting(from) < 0 && parting(to) > 0 ? refine(piece, from, to, NAN) : *to;
    if (isnan(approach->contact) && nearest.distance <= approach->radius) {
        const Offset touch = refine(piece, from, &nearest, approach->radius);
        approach->contact = touch.t;
        if (bullet_is_guided(&approach->flight.bullet))
            nearest = touch;
    }
    consider(approach, &nearest);
}

// From the origin to the chord between a and b.
static double chord_distance(Vec2 a, Vec2 b) {
    const Vec2 chord = vec_sub(b, a);
    const double square = vec_dot(chord, chord);
    return vec_length(
        vec_along(a, chord, square > 0 ? clamp(-vec_dot(a, chord) / square, 0, 1) : 0));
}

// The bullet is no nearer to a circling target than to its ring, however many laps that makes.
static double ring_distance(const Piece *piece, const Offset *from, const Offset *to) {
    const Motion *target = &piece->target;
    const Vec2 spoke = vec_scale(vec_perp(target->velocity), 1 / target->turn);
    const Vec2 centre = vec_add(target->moved, spoke);
    const Vec2 a = vec_sub(from->bullet, centre), b = vec_sub(to->bullet, centre);
    const double ring = vec_length(spoke), h = to->t - from->t;
    return greater(chord_distance(a, b) - ring, ring - greater(vec_length(a), vec_length(b))) -
           greater(from->swerve, to->swerve) * h * h / 6 - 4 * DBL_EPSILON * ring +
           piece->approach->exact;
}

typedef struct Span {
    const Offset *from, *to;
    double at_least; // the distance anywhere in it
    bool straight;   // as good as straight
} Span;

static Span span_of(const Piece *piece, const Offset *from, const Offset *to) {
    const double h = to->t - from->t, nearest = chord_distance(from->at, to->at);
    // An eighth would do if the acceleration were greatest at an end.
    const double stray = greater(from->bend, to->bend) * h * h / 6;
    const Vec2 chord = vec_sub(to->at, from->at);
    Span span = {from, to, nearest - stray,
                 stray * stray <= vec_dot(chord, chord) / 400 || stray <= 1e-12 * nearest};
    if (piece->target.turn != 0)
        span.at_least = greater(span.at_least, ring_distance(piece, from, to));
    return span;
}

static void search(const Piece *piece, Span span) {
    Approach *approach = piece->approach;
    if (span.at_least >= worth_a_look(approach) || is_over(approach) || approach_is_spent(approach))
        return;
    const double middle = mix(span.from->t, span.to->t, 0.5);
    if (span.straight || middle <= span.from->t || middle >= span.to->t) {
        search_straight(piece, span.from, span.to);
        return;
    }
    const Offset between = offset_at(piece, middle);
    const Span early = span_of(piece, span.from, &between),
               late = span_of(piece, &between, span.to);
    // The nearer half often rules out the other, but the first contact must be found first.
    const bool late_first = late.at_least < early.at_least &&
                            !bullet_is_guided(&approach->flight.bullet) &&
                            (!isnan(approach->contact) || early.at_least > approach->radius);
    search(piece, late_first ? late : early);
    search(piece, late_first ? early : late);
}

// Whether a bullet with no drag is leaving faster than the target could ever follow.
static bool has_escaped(const Approach *approach, const Offset *now, Vec2 velocity, double until) {
    const Problem *problem = approach->problem;
    const Bullet *bullet = &approach->flight.bullet;
    const double leaving = vec_dot(now->at, velocity) / now->distance;
    return leaving > 0 && !air_drags(&bullet->air) && now->at.y * bullet->gravity >= 0 &&
           leaving > path_top_speed(problem->path, problem->now + now->t, problem->now + until);
}

// The time up to which an unguided bullet can come no nearer than it has been.
static double idle_until(const Approach *approach, const Offset *now, Vec2 velocity, double until) {
    if (has_escaped(approach, now, velocity, until))
        return until;
    const Problem *problem = approach->problem;
    const Bullet *bullet = &approach->flight.bullet;
    const double spare = now->distance - worth_a_look(approach);
    const Vec2 wind = air_drags(&bullet->air) ? air_velocity(&bullet->air) : vec(0, 0);
    const double speed = vec_length(wind) + vec_distance(velocity, wind);
    const double frames = lesser(spare / speed, until - now->t), frame = problem->now + now->t;
    const double idle = lesser(spare / (speed + fabs(bullet->gravity) * frames +
                                        path_top_speed(problem->path, frame, frame + frames)),
                               frames);
    // How far it skips depends on later input, so in a recording it skips only whole frames.
    return problem->path->type->recorded ? greater(floor(frame + idle) - problem->now, now->t)
                                         : now->t + idle;
}

void approach_start(Approach *approach, const Problem *problem, const Bullet *bullet, Vec2 launch,
                    double radius, double precision) {
    // Member by member, since clearing the whole of it takes a twentieth of a trial's time.
    approach->problem = problem;
    approach->t = approach->closest = approach->side = 0;
    approach->contact = NAN;
    approach->miss = INFINITY;
    approach->passing = vec(0, 0);
    approach->parting = false;
    approach->work = 0;
    approach->allowance = APPROACH_WORK;
    flight_start(&approach->flight, bullet, launch, precision);
    approach->exact = 1e-12 * vec_distance(problem->target.position, problem->shooter.position);
    // Even the smallest target can be hit, to within rounding.
    approach->radius = greater(radius, approach->exact);
}

void approach_glance(Approach *approach, double until) {
    double t = 0;
    for (int i = 0; i < GLANCES; i++) {
        const Offset now = offset_at(&(Piece){approach, t, target_motion(approach, t)}, t);
        consider(approach, &now);
        if (vec_length(now.velocity) == 0)
            return;
        t = clamp(t - parting(&now) / vec_dot(now.velocity, now.velocity), 0,
                  lesser(until, PATH_LAST_FRAME));
    }
}

bool approach_step(Approach *approach, double until) {
    Flight *flight = &approach->flight;
    const bool guided = bullet_is_guided(&flight->bullet);
    until = lesser(until, FLIGHT_LONGEST);
    if (is_over(approach) || approach_is_spent(approach) ||
        (approach->t >= until && isfinite(approach->miss)))
        return false;
    const Piece piece = {approach, approach->t, target_motion(approach, approach->t)};
    // Just past the start, so that a stride which ends there is left behind.
    const double least = 1e-15 * (approach->problem->now + piece.start) + 1e-300;
    flight_advance(flight, piece.start + least);
    Offset from = offset_at(&piece, piece.start);
    // A target that has only just appeared here may be touching already.
    consider(approach, &from);
    if (isnan(approach->contact) && from.distance <= approach->radius)
        approach->contact = approach->t;
    if (is_over(approach) || approach->t >= until)
        return false;
    double end = lesser(piece.start + greater(piece.target.left, least), until);
    if (guided) {
        flight_steer(flight, piece.target, end - piece.start);
        from = offset_at(&piece, piece.start);
    }
    if (!flight->type->formula)
        end = guided ? flight->to.t : lesser(flight->to.t, end);
    const Offset to = offset_at(&piece, end);
    search(&piece, span_of(&piece, &from, &to));
    approach->parting = parting(&to) > 0;
    approach->t = approach_is_spent(approach) ? piece.start : end;
    if (!guided && isfinite(piece.target.left) && approach->t == end && end < until &&
        to.distance >= worth_a_look(approach))
        approach->t = idle_until(approach, &to, flight_motion(flight, end).velocity, until);
    return true;
}

// Whether the two draw nearer all the way between these.
static bool only_closes(const Offset *from, const Offset *to) {
    return parting(to) + 2 * from->distance * greater(from->bend, to->bend) * (to->t - from->t) <
               0 &&
           parting(from) < 0;
}

// Against a target with no corners a piece is a whole stride, and most of them need no search.
// Returns whether the trial has passed; if not, approach_step can go on from there.
static bool passes_simply(Approach *approach, double expected, double until) {
    Flight *flight = &approach->flight;
    const Piece piece = {approach, 0, target_motion(approach, 0)};
    if (flight->type->formula || piece.target.left < INFINITY)
        return false;
    flight_advance(flight, 0);
    Offset from = offset_of(&piece, flight->from);
    consider(approach, &from);
    while (flight->to.t < until && !is_over(approach) && !approach_is_spent(approach)) {
        const Offset to = offset_of(&piece, flight->to);
        if (!only_closes(&from, &to)) {
            search(&piece, span_of(&piece, &from, &to));
            if (parting(&to) > 0 && approach->closest > 0 && to.t >= expected)
                return true;
        }
        approach->t = to.t;
        from = to;
        flight_advance(flight, to.t * (1 + 1e-15));
    }
    return false;
}

void approach_trial(Approach *approach, const Problem *problem, Vec2 barrel, double expected,
                    double precision) {
    approach_start(approach, problem, &problem->bullet, chase_fire(problem, barrel), 0, precision);
    approach->allowance = APPROACH_TRIAL_WORK;
    if (passes_simply(approach, expected, problem->settings.horizon))
        return;
    while (approach_step(approach, problem->settings.horizon))
        if (approach->parting && approach->closest > 0 && approach->t >= expected)
            break;
}
