// aim/approach.c does the sweeping. This file cuts the flight where the target wraps round an edge,
// stops it at the ground, and takes a short cut where both keep to straight lines.
#include "sim/sweep.h"

#include "aim/approach.h"
#include "aim/bound.h"
#include "sim/bounds.h"
#include "sim/ground.h"
#include "sim/gun.h"
#include "sim/wrap_segment.h"

// The segments of a wrapping target are found frame by frame, so no further ahead than this at a
// time.
static const double LOOK = 64;
enum { WRAP_SEGMENT_WORK = 40 };

// The target's velocity holds for ever, and so does the bullet's.
static bool both_straight(const Rules *rules, const Path *path) {
    return ship_is_steady(&path->ship) && rules->bullet.gravity == 0 &&
           !bullet_curves(&rules->bullet) && !rules->arena.wrap;
}

static void sweep_straight(Shot *shot, Path *path, double duration) {
    const Motion target = path_motion(path, shot->fired);
    const Vec2 start = vec_add(vec_sub(path->ship.position, shot->muzzle.position), target.moved);
    const Vec2 velocity = vec_sub(target.velocity, shot->muzzle.velocity), way = vec_unit(velocity);
    const double speed = vec_length(velocity), ahead = -vec_dot(way, start);
    // Even the smallest target can be hit, to within rounding.
    const double radius = greater(path->ship.radius, 1e-12 * vec_length(start));
    const double t = ahead > 0 ? lesser(ahead / speed, lesser(duration, 1e308)) : 0;
    shot->closest = shot->fired + t;
    shot->miss = vec_length(vec_along(start, velocity, t));
    shot->hit = shot->miss <= radius;
    if (!shot->hit)
        return;
    const double wide = vec_cross(way, start);
    const double way_in = ahead - sqrt(greater(0, (radius - wide) * (radius + wide)));
    shot->contact = shot->fired + (t > 0 && way_in > 0 ? lesser(way_in / speed, t) : 0);
}

// Returns whether the flight goes on past `until`. Only now is it seen whether a guided bullet
// reaches the ground, which is `depth` below its muzzle.
static bool follow_guided(Approach *approach, double until, double depth, Track *track,
                          Life *life) {
    Flight *flight = &approach->flight;
    for (Approach before = *approach; approach_step(approach, until); before = *approach) {
        const double lands =
            isinf(depth) ? INFINITY : ground_landing_between(flight, before.t, approach->t, depth);
        if (lands < approach->t && !(approach->contact <= lands)) {
            // The stride is flown again, as far as the ground.
            *approach = before;
            *life = (Life){lands, STOP_GROUND};
            until = lands;
            depth = INFINITY;
        } else if (track) {
            track_add(track, flight);
        }
    }
    return approach->t >= until && until < life->frames;
}

static bool follow(Approach *approach, double until, const Life *life) {
    while (approach_step(approach, until))
        continue;
    return approach->t >= until && until < life->frames;
}

static int allowance(const Rules *rules, Following following) {
    if (following.trial)
        return APPROACH_TRIAL_WORK;
    // A line or a parabola is so cheap that it is followed along every leg of a path.
    if (!bullet_curves(&rules->bullet))
        return ship_type(&rules->target)->formula && !rules->arena.wrap ? APPROACH_WORK
                                                                        : 16 * PATH_LAST_FRAME;
    if (rules_fire_once(rules))
        return APPROACH_WORK;
    // A burst is flown all at once, and live play flies every bullet in the air again each frame.
    const double each = APPROACH_WORK / 5.0;
    return (int)(ship_type(&rules->target)->recorded
                     ? fmin(each / 6 * sqrt(fmax(rules->reload, 1)), each)
                     : each);
}

static void sweep_curved(Shot *shot, const Rules *rules, Path *path, Following following,
                         Life *life) {
    const Bullet *bullet = &rules->bullet;
    const Body muzzle = shot->muzzle;
    const bool guided = bullet_is_guided(bullet), curves = bullet_curves(bullet),
               wraps = rules->arena.wrap;
    const double fired = shot->fired;
    const double depth =
        rules->ground.solid ? rules->ground.y - muzzle.position.y + 1e-9 * bullet->speed : INFINITY;
    const double last =
        fmin(fmin(following.duration, life->frames), wraps ? MAX_FRAMES : FLIGHT_LONGEST);
    Track *track = guided ? following.track : NULL;
    if (track)
        track->count = 0;

    Problem problem = problem_make(muzzle, *bullet, &rules->solver, path, fired);
    problem.settings.predict = PREDICT_PATH;
    Approach approach;
    approach_start(&approach, &problem, bullet, muzzle.velocity, path->ship.radius,
                   following.precision);
    approach.allowance = allowance(rules, following);
    if (!curves && !wraps && !path->type->formula && !path->type->recorded)
        approach_glance(&approach, last);
    bool lost = true;
    double start = fired;
    for (int i = 0; i < MAX_WRAP_SEGMENTS && lost && !approach_is_spent(&approach); i++) {
        const double limit = wraps ? fmin(floor(start) + LOOK, fired + last) : fired + last;
        const WrapSegment segment = wrap_segment_from(rules, path, start, limit);
        const bool final = segment.end >= fired + last;
        const double until = final ? last : segment.end - fired;
        problem.shooter.position = vec_add(muzzle.position, segment.tile);
        lost = (guided ? follow_guided(&approach, until, depth, track, life)
                       : follow(&approach, until, life)) &&
               !final;
        if (wraps)
            approach.work += WRAP_SEGMENT_WORK + (int)(segment.end - start) / 2;
        start = segment.next;
        if (lost)
            approach.t = start - fired;
        if (lost && !curves)
            lost = !bounds_left_behind(&rules->arena, shot_body(shot, start), bullet->gravity,
                                       approach.miss);
    }
    shot->track = track;
    shot->hit = approach.miss <= approach.radius || !isnan(approach.contact);
    // The nearest moment stands in when the work ran out before the contact was found.
    shot->contact = shot->hit ? fired + fmin(approach.contact, approach.closest) : NAN;
    shot->closest = fired + approach.closest;
    shot->miss = approach.miss;
    shot->side = approach.side;
    shot->work = curves ? approach.work + 6 * approach.flight.strides : 0;
    if (!shot->hit && (lost || approach_is_spent(&approach)))
        shot->lost = fired + fmax(approach.t, approach.closest);
    if (guided && shot->hit)
        *life = (Life){approach.contact, STOP_TARGET};
}

Shot sweep_fly(const Rules *rules, Path *path, Body muzzle, double fired, Following following) {
    const Bullet aimed = bullet_as_aimed(rules->bullet);
    Shot shot = {.fired = fired,
                 .muzzle = muzzle,
                 .gravity = aimed.gravity,
                 .air = aimed.air,
                 .contact = NAN,
                 .lost = NAN};
    following.duration = fmax(following.duration, 0);
    Life life =
        bullet_is_guided(&rules->bullet)
            ? gun_lifetime(rules)
            : gun_life_within(rules, muzzle, following.trial ? following.duration : INFINITY);
    if (both_straight(rules, path))
        sweep_straight(&shot, path, fmin(following.duration, life.frames));
    else
        sweep_curved(&shot, rules, path, following, &life);
    shot.ends = fired + life.frames;
    shot.stop = life.stop;
    return shot;
}
