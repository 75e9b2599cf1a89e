#include "sim/curved.h"

#include "aim/approach.h"
#include "sim/gun.h"
#include "sim/wrap_segment.h"

// The segments of a wrapping target are found frame by frame, so no further ahead than this at a
// time.
static const double LOOK = 64;
enum { WRAP_SEGMENT_WORK = 40 };

// When, in its present stride, a guided bullet goes more than `depth` below its muzzle; or
// infinite.
static double landing(const Flight *flight, double depth) {
    double above = flight->from.t, below = flight->to.t;
    if (flight->to.moved.y <= depth)
        return INFINITY;
    for (int i = 0; i < 50; i++) {
        const double middle = mix(above, below, 0.5);
        *(knot_between(&flight->from, &flight->to, middle).moved.y <= depth ? &above : &below) =
            middle;
    }
    return above;
}

// Returns whether the flight goes on past `until`.
static bool follow(Approach *approach, double until, double depth, Track *track, double *life) {
    const bool guided = bullet_is_guided(&approach->flight.bullet);
    for (Approach before = *approach; approach_step(approach, until); before = *approach) {
        if (!guided)
            continue;
        const double lands = landing(&approach->flight, depth);
        if (lands < approach->t && !(approach->contact <= lands)) {
            // The stride is flown again, as far as the ground.
            *approach = before;
            *life = until = lands;
            depth = INFINITY;
        } else if (track) {
            track_add(track, &approach->flight);
        }
    }
    return approach->t >= until && until < *life;
}

// A burst is flown all at once, and in live play every bullet in the air is flown again each frame.
static int allowance(const Rules *rules) {
    if (rules_fire_once(rules))
        return APPROACH_WORK;
    const double each = APPROACH_WORK / 5.0;
    return (int)(ship_type(&rules->target)->recorded
                     ? fmin(each / 6 * sqrt(fmax(rules->reload, 1)), each)
                     : each);
}

Shot curved_fly(const Rules *rules, Path *path, Body muzzle, double fired, Following following) {
    const Bullet *bullet = &rules->bullet, aimed = bullet_as_aimed(*bullet);
    const bool guided = bullet_is_guided(bullet);
    const double depth =
        rules->ground.solid ? rules->ground.y - muzzle.position.y + 1e-9 * bullet->speed : INFINITY;
    double life = gun_life(rules, muzzle);
    const double last =
        fmin(fmin(following.duration, life), rules->arena.wrap ? MAX_FRAMES : FLIGHT_LONGEST);
    Track *track = guided ? following.track : NULL;
    if (track)
        track->count = 0;

    Problem problem = problem_make(muzzle, aimed, &rules->solver, path, fired);
    problem.settings.predict = PREDICT_PATH;
    Approach approach;
    approach_start(&approach, &problem, bullet, muzzle.velocity, rules->target.radius,
                   following.precision);
    approach.allowance = following.trial ? APPROACH_TRIAL_WORK : allowance(rules);
    bool lost = true;
    double start = fired;
    for (int i = 0; i < MAX_WRAP_SEGMENTS && lost && !approach_is_spent(&approach); i++) {
        const double limit =
            rules->arena.wrap ? fmin(floor(start) + LOOK, fired + last) : fired + last;
        const WrapSegment segment = wrap_segment_from(rules, path, start, limit);
        const bool final = segment.end >= fired + last;
        problem.shooter.position = vec_add(muzzle.position, segment.tile);
        lost = follow(&approach, final ? last : segment.end - fired, depth, track, &life) && !final;
        if (rules->arena.wrap)
            approach.work += WRAP_SEGMENT_WORK + (int)(segment.end - start) / 2;
        start = segment.next;
        if (lost)
            approach.t = start - fired;
    }
    const bool hit = !isnan(approach.contact);
    return (Shot){.fired = fired,
                  .muzzle = muzzle,
                  .gravity = aimed.gravity,
                  .air = aimed.air,
                  .track = track,
                  .hit = hit,
                  .contact = fired + approach.contact,
                  .closest = fired + approach.closest,
                  .miss = approach.miss,
                  .ends = fired + (guided && hit ? approach.contact : life),
                  .lost = !hit && (lost || approach_is_spent(&approach)) ? fired + approach.t : NAN,
                  .side = approach.side,
                  .work = approach.work + 6 * approach.flight.strides};
}
