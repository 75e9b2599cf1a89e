// A problem in the bullet's frame, where the muzzle stays at the origin and the target carries
// all the motion. Searches spend their time here, so the usual cases are inline. Private to this
// folder.
#pragma once

#include "aim/paths/motion.h"
#include "aim/problem.h"

typedef enum Course {
    COURSE_STRAIGHT, // r + v·t
    COURSE_PARABOLA, // r + v·t + a·t²/2
    COURSE_DRAGGED,  // straight in the world, and seen from a bullet that drag acts on
    COURSE_TURN,
    COURSE_PATH
} Course;

typedef struct Chase {
    const Problem *problem;
    Course course;
    Vec2 r, v, a;
    double speed; // the bullet's
} Chase;

// bdif at one time, and what is known of its future.
typedef struct Probe {
    double t, gap, distance;
    double slope; // of bdif, from t on
    double bend;  // the slope falls no faster than this ...
    double left;  // ... for this many frames
    double safe;  // where the parabola of that slope and bend meets 0, while gap > 0
    double pace;  // the target's speed in this frame
} Probe;

// As bullet_carry, for a bullet that is known not to steer.
static inline Vec2 problem_carry(const Problem *problem) {
    return problem->bullet.inherit ? problem->shooter.velocity : problem->bullet.air.current;
}

ALWAYS_INLINE Chase chase_make(const Problem *problem, Predict predict) {
    Chase chase = {.problem = problem,
                   .r = vec_sub(problem->target.position, problem->shooter.position),
                   .v = vec_sub(problem->target.velocity, problem_carry(problem)),
                   .a = vec(0, -problem->bullet.gravity),
                   .speed = problem->bullet.speed};
    if (predict == PREDICT_TURN && problem->turn != 0)
        chase.course = COURSE_TURN;
    else if (predict == PREDICT_PATH && (!problem->path->type->parabolic || problem->now < 0))
        chase.course = COURSE_PATH;
    else if (problem->bullet.air.linear > 0)
        chase.course = predict == PREDICT_PATH ? COURSE_PATH : COURSE_DRAGGED;
    else {
        if (predict == PREDICT_PATH)
            chase.a = vec_add(chase.a, problem->path->ship.acceleration);
        chase.course = chase.a.x == 0 && chase.a.y == 0 ? COURSE_STRAIGHT : COURSE_PARABOLA;
    }
    return chase;
}

// The target's motion in the world as `course` expects it, with `moved` counted from the muzzle.
Motion chase_world_motion(const Problem *problem, Course course, double t);
// The motion of the centre of the bullet's reach.
Motion chase_frame(const Problem *problem, double t);
// The slow ways of the functions below. They take the chase by value so that a caller's own copy
// can stay in registers.
Vec2 chase_curved_offset(Chase chase, double t);
Probe chase_curved_probe(Chase chase, double t);
double chase_curved_top_speed(Chase chase, double t, double frames);

// The least h > 0 at which gap + slope·h − bend·h²/2 is 0, for gap > 0 and bend ≥ 0. May be
// infinite.
ALWAYS_INLINE double parabola_root(double gap, double slope, double bend) {
    if (bend == 0)
        return slope < 0 ? gap / -slope : INFINITY;
    const double root = vec_length(vec(slope, sqrt(2 * bend) * sqrt(gap)));
    return slope < 0 ? 2 * gap / (root - slope) : (root + slope) / bend;
}

// From the muzzle to the target.
ALWAYS_INLINE Vec2 chase_offset(const Chase *chase, double t) {
    if (chase->course == COURSE_STRAIGHT && fabs(t) < 1e100)
        return vec_along(chase->r, chase->v, t);
    return chase_curved_offset(*chase, t);
}

ALWAYS_INLINE double chase_bdif(const Chase *chase, double t) {
    if (chase->course == COURSE_STRAIGHT && fabs(t) < 1e100)
        return vec_length(vec_along(chase->r, chase->v, t)) - chase->speed * t;
    const double reach = chase->course <= COURSE_PARABOLA ? within_far(chase->speed * t)
                                                          : problem_reach(chase->problem, t);
    return vec_length(chase_curved_offset(*chase, t)) - reach;
}

ALWAYS_INLINE Probe chase_probe(const Chase *chase, double t) {
    if (chase->course == COURSE_STRAIGHT) {
        const Vec2 offset = vec_along(chase->r, chase->v, t);
        const double square = vec_dot(offset, offset);
        if (square > 1e-200 && square < 1e200 && t < 1e100) {
            const double distance = sqrt(square), gap = distance - chase->speed * t;
            // −slope × distance, so that the next t waits for one division and not two.
            const double fall = chase->speed * distance - vec_dot(offset, chase->v);
            return (Probe){.t = t,
                           .gap = gap,
                           .distance = distance,
                           .slope = -fall / distance,
                           .safe = fall > 0 ? gap * distance / fall : INFINITY,
                           .left = INFINITY,
                           .pace = vec_length(chase->v)};
        }
    }
    return chase_curved_probe(*chase, t);
}

// A bound on the target's speed in this frame, for as long as bdif could take to reach 0.
ALWAYS_INLINE double chase_top_speed(const Chase *chase, const Probe *probe) {
    if (chase->course == COURSE_STRAIGHT)
        return probe->pace;
    const double frames = lesser(fabs(probe->gap) / (probe->pace + chase->speed), 1e308);
    if (chase->course == COURSE_PARABOLA)
        return probe->pace + vec_length(chase->a) * frames;
    return chase_curved_top_speed(*chase, probe->t, frames);
}

// The world velocity of a bullet sent along `offset` in its own frame.
ALWAYS_INLINE Vec2 chase_fire(const Problem *problem, Vec2 offset) {
    return vec_along(problem_carry(problem), vec_unit(offset), problem->bullet.speed);
}
