// The courses that are not straight, and times so large that they need care.
#include "aim/chase.h"
#include "aim/flight.h"

Motion chase_world_motion(const Problem *problem, Course course, double t) {
    Vec2 origin = problem->target.position;
    Motion motion;
    if (course == COURSE_PATH) {
        origin = problem->path->ship.position;
        motion = path_motion(problem->path, problem->now + t);
    } else {
        motion =
            motion_circle(problem->target.velocity, course == COURSE_TURN ? problem->turn : 0, t);
    }
    motion.moved = vec_add(vec_sub(origin, problem->shooter.position), motion.moved);
    return motion;
}

Motion chase_frame(const Problem *problem, double t) {
    const Bullet *bullet = &problem->bullet;
    return bullet->air.linear > 0 ? drag_motion(bullet, problem_carry(problem), t)
                                  : motion_line(problem_carry(problem), vec(0, bullet->gravity), t);
}

static Motion relative_motion(const Chase *chase, double t) {
    if (chase->course <= COURSE_PARABOLA) {
        Motion motion = motion_line(chase->v, chase->a, t);
        motion.moved = vec_add(chase->r, motion.moved);
        return motion;
    }
    const Problem *problem = chase->problem;
    const Motion frame = chase_frame(problem, t);
    Motion motion = chase_world_motion(problem, chase->course, t);
    motion.moved = vec_sub(motion.moved, frame.moved);
    motion.velocity = vec_sub(motion.velocity, frame.velocity);
    motion.acceleration = vec_sub(motion.acceleration, frame.acceleration);
    return motion;
}

Vec2 chase_curved_offset(Chase chase, double t) {
    return relative_motion(&chase, t).moved;
}

// A distance is never less than its part along one fixed direction. Along the present line of
// sight, that part bends down only by turning and by acceleration towards the muzzle.
Probe chase_curved_probe(Chase chase, double t) {
    const Motion motion = relative_motion(&chase, t);
    const double distance = vec_length(motion.moved);
    const Vec2 sight = vec_unit(distance > 0 ? motion.moved : motion.velocity);
    const double swerve =
        motion.turn == 0 ? 0 : fabs(motion.turn) * vec_length(chase.problem->target.velocity);
    Probe probe = {.t = t,
                   .gap = distance - within_far(chase.speed * t),
                   .distance = distance,
                   .slope = vec_dot(sight, motion.velocity) - chase.speed,
                   .bend = greater(swerve - vec_dot(sight, motion.acceleration), 0),
                   .left = motion.left,
                   .pace = vec_length(motion.velocity)};
    const double k = chase.problem->bullet.air.linear;
    if (k > 0) {
        // The frame's acceleration fades, so only its part that bends bdif down can be counted.
        // The slowing of the reach bends it up.
        const double push = vec_dot(sight, chase_frame(chase.problem, t).acceleration);
        const double reach = problem_reach(chase.problem, t);
        probe.gap = distance - reach;
        probe.slope = vec_dot(sight, motion.velocity) - chase.speed * exp(lesser(-k * t, 200));
        probe.bend =
            greater(swerve - vec_dot(sight, motion.acceleration) - push, 0) + greater(push, 0);
    }
    probe.safe = parabola_root(fabs(probe.gap), probe.slope, probe.bend);
    return probe;
}

double chase_curved_top_speed(Chase chase, double t, double frames) {
    const Problem *problem = chase.problem;
    const double end = lesser(t + frames, 1e308);
    const double own = chase.course != COURSE_PATH
                           ? vec_length(problem->target.velocity)
                           : path_top_speed(problem->path, problem->now + t, problem->now + end);
    const Air *air = &problem->bullet.air;
    return own + vec_length(problem_carry(problem)) +
           (air->linear > 0 ? vec_length(air_velocity(air)) : 0) +
           fabs(problem->bullet.gravity) * drag_spread(air->linear, end);
}
