// The public face of chase.h: one question at a time, for views and tests.
#include "aim/problem.h"

#include "aim/chase.h"
#include "aim/flight.h"
#include "aim/solver.h"

SolverSettings solver_settings_default(void) {
    return (SolverSettings){.solver = solver_for(ROLE_OPENING),
                            .tolerance = 1e-6,
                            .horizon = 1000,
                            .scan = {.step = 1, .tolerance = 5},
                            .halving = {.step = 20, .tolerance = 1}};
}

Problem problem_make(Body shooter, Bullet bullet, const SolverSettings *settings, Path *path,
                     double now) {
    const Motion motion = path_motion(path, now);
    return (Problem){.shooter = shooter,
                     .bullet = bullet_as_aimed(bullet),
                     .settings = *settings,
                     .path = path,
                     .now = now,
                     .target = {vec_add(path->ship.position, motion.moved), motion.velocity},
                     .turn = path_turn_rate(path, now)};
}

Motion problem_predicted_motion(const Problem *problem, double t) {
    static const Course courses[] = {[PREDICT_STRAIGHT] = COURSE_STRAIGHT,
                                     [PREDICT_TURN] = COURSE_TURN,
                                     [PREDICT_PATH] = COURSE_PATH};
    return chase_world_motion(problem, courses[problem->settings.predict], t);
}

Vec2 problem_predicted(const Problem *problem, double t) {
    return vec_add(problem->shooter.position, problem_predicted_motion(problem, t).moved);
}

Vec2 problem_predicted_velocity(const Problem *problem, double t) {
    return problem_predicted_motion(problem, t).velocity;
}

Vec2 problem_reach_centre(const Problem *problem, double t) {
    return vec_add(problem->shooter.position, chase_frame(problem, t).moved);
}

double problem_reach(const Problem *problem, double t) {
    return within_far(problem->bullet.speed * drag_spread(problem->bullet.air.linear, t));
}

double problem_bdif(const Problem *problem, double t) {
    const Chase chase = chase_make(problem, problem->settings.predict);
    return chase_bdif(&chase, t);
}

double problem_slope(const Problem *problem, double t) {
    const Chase chase = chase_make(problem, problem->settings.predict);
    return chase_probe(&chase, t).slope;
}

Vec2 problem_aim(const Problem *problem, double t) {
    const Chase chase = chase_make(problem, problem->settings.predict);
    return chase_fire(problem, chase_offset(&chase, t));
}
