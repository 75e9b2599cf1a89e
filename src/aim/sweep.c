// A piece lies within one of the bullet's strides and one of the target's legs, so the offset
// between the two is smooth in it. It is halved until it is nearly straight or too far off to
// matter. A nearly straight one has at most one nearest point, where the distance stops falling.
#include "aim/sweep.h"

#include "aim/chase.h"
#include "aim/flights/all.h"

// Enough to visit every leg of the longest horizon, in some tens of milliseconds.
enum { SWEEP_WORK = 400000, STRIDE_WORK = 3, MOST_REFINEMENTS = 60 };

// From the target to the bullet.
typedef struct Offset {
    double t;
    Vec2 at, velocity, acceleration;
    double distance;
    double bend; // no less than the size of the acceleration
} Offset;

typedef struct Piece {
    Sweep *sweep;
    double start;
    Motion target; // at the start
} Piece;

static Motion target_motion(const Sweep *sweep, double t) {
    const Problem *problem = sweep->problem;
    Motion motion = problem_predicted_motion(problem, t);
    // A recording is flown in whole frames, so that none depends on the input after it.
    const double frame = problem->now + t;
    if (problem->settings.predict == PREDICT_PATH && problem->path->type->recorded &&
        frame < problem->path->ship.input.count)
        motion.left = lesser(motion.left, floor(frame) + 1 - frame);
    return motion;
}

static Offset offset_at(const Piece *piece, double t) {
    piece->sweep->work++;
    const Motion bullet = flight_motion(&piece->sweep->flight, t);
    const Motion target = motion_after(&piece->target, t - piece->start);
    const Vec2 at = vec_sub(bullet.moved, target.moved);
    const Vec2 push = vec_along(target.acceleration, vec_perp(target.velocity), target.turn);
    return (Offset){t,
                    at,
                    vec_sub(bullet.velocity, target.velocity),
                    vec_sub(bullet.acceleration, push),
                    vec_length(at),
                    vec_length(bullet.acceleration) + vec_length(push)};
}

static double parting(const Offset *offset) {
    return vec_dot(offset->at, offset->velocity);
}

// A guided bullet that circles or trails comes as near again and again. The last time counts.
static double worth_a_look(const Sweep *sweep) {
    return bullet_is_guided(&sweep->flight.bullet) ? sweep->miss * (1 + 1e-6) : sweep->miss;
}

static void consider(Sweep *sweep, const Offset *offset) {
    if (!(offset->distance < worth_a_look(sweep)))
        return;
    sweep->miss = lesser(offset->distance, sweep->miss);
    sweep->closest = offset->t;
    sweep->side = vec_cross(offset->velocity, offset->at) < 0 ? -1 : 1;
}

// Newton's method, kept within its bracket. With a radius of NaN it finds where the two stop
// closing, and otherwise where they come within the radius.
static Offset refine(const Piece *piece, Offset from, double to, double radius) {
    double low = from.t, high = to;
    Offset now = from;
    for (int i = 0; i < MOST_REFINEMENTS; i++) {
        const double value = isnan(radius) ? parting(&now) : radius - now.distance;
        const double slope =
            isnan(radius) ? vec_dot(now.velocity, now.velocity) + vec_dot(now.at, now.acceleration)
                          : -parting(&now) / now.distance;
        *(value < 0 ? &low : &high) = now.t;
        const double next = now.t - value / slope;
        if (fabs(next - now.t) <= 1e-13 * now.t || high - low <= 1e-14 * high)
            break;
        now = offset_at(piece, next > low && next < high ? next : mix(low, high, 0.5));
    }
    return now;
}

static bool is_over(const Sweep *sweep) {
    return !isnan(sweep->contact) &&
           (bullet_is_guided(&sweep->flight.bullet) || sweep->miss <= sweep->exact);
}

bool sweep_is_spent(const Sweep *sweep) {
    return sweep->work + STRIDE_WORK * sweep->flight.strides > SWEEP_WORK && !is_over(sweep);
}

static void search_straight(const Piece *piece, const Offset *from, const Offset *to) {
    Sweep *sweep = piece->sweep;
    Offset nearest = parting(from) < 0 && parting(to) > 0 ? refine(piece, *from, to->t, NAN) : *to;
    if (isnan(sweep->contact) && nearest.distance <= sweep->radius) {
        const Offset touch = refine(piece, *from, nearest.t, sweep->radius);
        sweep->contact = touch.t;
        if (bullet_is_guided(&sweep->flight.bullet))
            nearest = touch;
    }
    consider(sweep, &nearest);
}

static void search(const Piece *piece, const Offset *from, const Offset *to) {
    Sweep *sweep = piece->sweep;
    const double h = to->t - from->t, middle = from->t + h / 2;
    const Vec2 chord = vec_sub(to->at, from->at);
    const double square = vec_dot(chord, chord);
    const double share = square > 0 ? clamp(-vec_dot(from->at, chord) / square, 0, 1) : 0;
    const double nearest = vec_length(vec_along(from->at, chord, share));
    // An eighth would do if the acceleration were greatest at an end.
    const double stray = greater(from->bend, to->bend) * h * h / 6;
    if (nearest - stray >= worth_a_look(sweep) || is_over(sweep) || sweep_is_spent(sweep))
        return;
    if (stray * stray <= square / 400 || stray <= 1e-12 * nearest || middle <= from->t ||
        middle >= to->t) {
        search_straight(piece, from, to);
        return;
    }
    const Offset between = offset_at(piece, middle);
    search(piece, from, &between);
    search(piece, &between, to);
}

// For how long an unguided bullet can come no nearer than it has been.
static double idle_time(const Sweep *sweep, const Offset *now, Vec2 velocity, double until) {
    const Problem *problem = sweep->problem;
    const Bullet *bullet = &sweep->flight.bullet;
    const double spare = now->distance - sweep->miss;
    const double speed = vec_length(bullet->air.wind) + vec_distance(velocity, bullet->air.wind);
    const double frames = lesser(spare / speed, until - now->t), frame = problem->now + now->t;
    return lesser(spare / (speed + fabs(bullet->gravity) * frames +
                           path_top_speed(problem->path, frame, frame + frames)),
                  frames);
}

void sweep_start(Sweep *sweep, const Problem *problem, const Bullet *bullet, Vec2 launch,
                 double radius, double precision) {
    *sweep = (Sweep){.problem = problem, .contact = NAN, .miss = INFINITY};
    flight_start(&sweep->flight, bullet, launch, precision);
    sweep->exact = 1e-12 * vec_length(target_motion(sweep, 0).moved);
    // Even the smallest target can be hit, to within rounding.
    sweep->radius = greater(radius, sweep->exact);
}

bool sweep_step(Sweep *sweep, double until) {
    Flight *flight = &sweep->flight;
    const bool guided = bullet_is_guided(&flight->bullet);
    until = lesser(until, FLIGHT_LONGEST);
    if (is_over(sweep) || sweep_is_spent(sweep) || (sweep->t >= until && isfinite(sweep->miss)))
        return false;
    const Piece piece = {sweep, sweep->t, target_motion(sweep, sweep->t)};
    // Just past the start, so that a stride which ends there is left behind.
    const double least = 1e-15 * (sweep->problem->now + piece.start) + 1e-300;
    flight_advance(flight, piece.start + least);
    Offset from = offset_at(&piece, piece.start);
    // A target that has only just appeared here may be touching already.
    consider(sweep, &from);
    if (isnan(sweep->contact) && sweep->miss <= sweep->radius)
        sweep->contact = sweep->t;
    if (is_over(sweep) || sweep->t >= until)
        return false;
    double end = lesser(piece.start + greater(piece.target.left, least), until);
    if (guided) {
        flight_steer(flight, piece.target, end - piece.start);
        from = offset_at(&piece, piece.start);
    }
    if (!flight->type->formula)
        end = guided ? flight->to.t : lesser(flight->to.t, end);
    const Offset to = offset_at(&piece, end);
    search(&piece, &from, &to);
    sweep->parting = parting(&to) > 0;
    sweep->t = sweep_is_spent(sweep) ? piece.start : end;
    if (!guided && isfinite(piece.target.left) && end < until && to.distance > sweep->miss)
        sweep->t += idle_time(sweep, &to, flight_motion(flight, end).velocity, until);
    return true;
}

void sweep_trial(Sweep *sweep, const Problem *problem, double radians, double expected,
                 double precision) {
    sweep_start(sweep, problem, &problem->bullet,
                chase_fire(problem, vec(cos(radians), sin(radians))), 0, precision);
    while (sweep_step(sweep, problem->settings.horizon))
        if (sweep->parting && sweep->closest > 0 && sweep->t >= expected)
            break;
}
