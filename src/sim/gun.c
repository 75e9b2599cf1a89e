#include "sim/gun.h"

#include "aim/judge.h"
#include "sim/ground.h"
#include "sim/sweep.h"
#include "sim/wrap_segment.h"

enum { MAX_INTERCEPTS = 16 };

Body gun_shooter(const Rules *rules, double frame) {
    const Body start = rules->shooter;
    return (Body){vec_along(start.position, start.velocity, frame), start.velocity};
}

Vec2 gun_carry(const Rules *rules) {
    return bullet_carry(&rules->bullet, rules->shooter.velocity);
}

// The target as the bullet leaves, in the frame in which the bullet's speed is its own.
static Body steady_target(const Rules *rules) {
    const Ship *target = &rules->target;
    return (Body){vec_sub(vec_along(target->position, target->velocity, rules->delay),
                          gun_shooter(rules, rules->delay).position),
                  vec_sub(target->velocity, gun_carry(rules))};
}

GoalPlan gun_plan(const Rules *rules) {
    return goal_plan(rules_goal(rules), steady_target(rules), rules->bullet.speed,
                     rules->hand_angle);
}

double gun_least_speed(const Rules *rules) {
    return rules_are_steady(rules) ? goal_least_speed(steady_target(rules)) : NAN;
}

double gun_speed(const Rules *rules) {
    const double least = rules_goal(rules) == GOAL_SLOWEST ? gun_least_speed(rules) : NAN;
    return least > 0 ? least : rules->bullet.speed;
}

Vec2 gun_velocity(const Rules *rules, double degrees) {
    return vec_along(gun_carry(rules), vec_at_angle(degrees), gun_speed(rules));
}

double gun_angle(const Rules *rules, Vec2 velocity) {
    return vec_angle(vec_sub(velocity, gun_carry(rules)));
}

static Problem problem_at(const Rules *rules, Path *path, double now) {
    Body shooter = gun_shooter(rules, now);
    shooter.position = vec_add(shooter.position, wrap_tile_at(rules, path, now));
    Bullet bullet = rules->bullet;
    bullet.speed = gun_speed(rules);
    SolverSettings settings = rules->solver;
    if (rules_goal(rules) != GOAL_MEET)
        settings.solver = solver_for(ROLE_SAFE_ANGLE);
    return problem_make(shooter, bullet, &settings, path, now);
}

Problem gun_truth(const Rules *rules, Path *path, double now) {
    Problem truth = problem_at(rules, path, now + rules_wait(rules));
    truth.settings.predict = PREDICT_PATH;
    return truth;
}

Problem gun_problem(const Rules *rules, Path *path, double now) {
    Problem problem = problem_at(rules, path, now);
    // A recording must replay as it was played, when its future did not exist.
    if (path->type->recorded && problem.settings.predict == PREDICT_PATH)
        problem.settings.predict = PREDICT_STRAIGHT;
    const double wait = rules_wait(rules);
    if (wait == 0)
        return problem;
    // The solver knows no more of the wait than it does of the flight.
    const Problem assumed = solver_assumptions(&problem);
    if (assumed.settings.predict == PREDICT_PATH)
        return gun_truth(rules, path, now);
    problem.target =
        (Body){problem_predicted(&assumed, wait), problem_predicted_velocity(&assumed, wait)};
    problem.shooter.position = vec_along(problem.shooter.position, problem.shooter.velocity, wait);
    problem.now += wait;
    return problem;
}

Life gun_lifetime(const Rules *rules) {
    return rules->bullet.lifetime > 0 ? (Life){rules->bullet.lifetime, STOP_LIFETIME}
                                      : (Life){INFINITY, STOP_NONE};
}

Life gun_life_within(const Rules *rules, Body muzzle, double until) {
    const Life lifetime = gun_lifetime(rules);
    if (!rules->ground.solid)
        return lifetime;
    const Bullet aimed = bullet_as_aimed(rules->bullet);
    const double lands =
        ground_landing(&aimed, muzzle.velocity, rules->ground.y - muzzle.position.y, until);
    return lands < lifetime.frames ? (Life){lands, STOP_GROUND} : lifetime;
}

Life gun_life(const Rules *rules, Body muzzle) {
    return gun_life_within(rules, muzzle, INFINITY);
}

Shot gun_fly(const Rules *rules, Path *path, Vec2 velocity, double fired, double duration) {
    return gun_follow(rules, path, velocity, fired, duration, NULL);
}

Shot gun_follow(const Rules *rules, Path *path, Vec2 velocity, double fired, double duration,
                Track *track) {
    const Body muzzle = {gun_shooter(rules, fired).position, velocity};
    return sweep_fly(rules, path, muzzle, fired, (Following){duration, FLIGHT_FINE, track, false});
}

// Counting from 1; NaN when there are fewer. `limit` is where the look is likely to end.
static double nth_root(const Problem *problem, int nth, double limit) {
    double roots[MAX_INTERCEPTS];
    int count = judge_roots(problem, limit, roots, min_int(nth, COUNT(roots)));
    if (count == nth)
        return roots[nth - 1];
    double root = count > 0 ? roots[count - 1] : 0;
    for (double from = limit; count < nth && !isnan(root); count++) {
        if (count > 0)
            from = fmax(from, judge_past_root(problem, root, 2 * root + 1));
        root = judge_onwards(problem, from, INFINITY).time;
    }
    return root;
}

static Solution nth_intercept(const Problem *problem, int nth, double limit, Solution answer) {
    const Problem assumed = solver_assumptions(problem);
    const double time = nth_root(&assumed, nth, limit);
    if (isnan(time))
        return (Solution){OUTCOME_UNREACHABLE, NAN, false, vec(0, 0), answer.evaluations};
    const Solver *solver = solver_at(problem->settings.solver);
    if (solver->solve_from)
        return solver->solve_from(problem, time);
    // The heading is the method's, but what carries the bullet is real.
    const Vec2 unforeseen = vec_sub(bullet_carry(&problem->bullet, problem->shooter.velocity),
                                    bullet_carry(&assumed.bullet, problem->shooter.velocity));
    return (Solution){OUTCOME_SOLVED, time, true, vec_add(problem_aim(&assumed, time), unforeseen),
                      answer.evaluations};
}

double gun_duration(const Rules *rules, Solution solution) {
    // fmax passes over a NaN, which is no claim.
    return fmax(rules->solver.horizon, solution.time);
}

const Solver *gun_method(const Rules *rules) {
    const Goal goal = rules_goal(rules);
    return goal == GOAL_MEET                    ? solver_at(rules->solver.solver)
           : gun_plan(rules).kind == PLAN_MEETS ? solver_at(solver_for(ROLE_SAFE_ANGLE))
                                                : goal_method(goal);
}

static Firing aim_for_goal(const Rules *rules, const Problem *problem, Trace *trace) {
    const GoalPlan plan = gun_plan(rules);
    if (plan.kind == PLAN_MEETS)
        solver_run(problem, trace);
    else
        goal_trace(trace);
    const Solution answer = {plan.sent ? OUTCOME_SOLVED : OUTCOME_UNREACHABLE,
                             plan.meets ? plan.time : NAN, plan.sent,
                             vec_add(gun_carry(rules), plan.u), 0};
    return (Firing){.answer = answer,
                    .solution = answer,
                    .duration = fmax(rules->solver.horizon, 2 * plan.time)};
}

Firing gun_aim(const Rules *rules, Path *path, double now, Trace *trace) {
    const Problem problem = gun_problem(rules, path, now);
    if (rules_goal(rules) != GOAL_MEET)
        return aim_for_goal(rules, &problem, trace);
    Firing firing = {.answer = solver_run(&problem, trace)};
    firing.solution = firing.answer;
    const double limit = gun_duration(rules, firing.answer);
    if (rules_by_hand(rules))
        firing.solution =
            (Solution){OUTCOME_SOLVED, NAN, true, gun_velocity(rules, rules->hand_angle), 0};
    else if (rules_picked_root(rules) > 0)
        firing.solution = nth_intercept(&problem, rules->intercept, limit, firing.answer);
    firing.duration = gun_duration(rules, firing.solution);
    return firing;
}

Firing gun_fire(const Rules *rules, Path *path, double now, Trace *trace) {
    Firing firing = gun_aim(rules, path, now, trace);
    if (firing.solution.fires)
        firing.shot =
            gun_fly(rules, path, firing.solution.velocity, now + rules->delay, firing.duration);
    return firing;
}
