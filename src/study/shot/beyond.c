#include "study/shot/beyond.h"

#include "aim/judge.h"
#include "sim/rules.h"

bool beyond_is_steady(const Problem *problem) {
    const Ship *ship = &problem->path->ship;
    const bool steady = ship_is_steady(ship);
    return problem->bullet.gravity == 0 &&
           (steady || problem->settings.predict == PREDICT_STRAIGHT);
}

// A search would not do here: at equal speeds bdif can tend to 0 for ever and never get there.
static double steady_root(const Problem *problem) {
    const Vec2 r = vec_sub(problem->target.position, problem->shooter.position);
    const Vec2 v = vec_along(problem->target.velocity, problem->shooter.velocity,
                             problem->bullet.inherit ? -1 : 0);
    const double speed = problem->bullet.speed;
    const double away = vec_dot(vec_unit(r), v), across = fabs(vec_cross(vec_unit(r), v));
    const double forward = sqrt(speed - across) * sqrt(speed + across), pace = vec_length(v);
    // forward − away, written so that it is exactly 0 when a receding target matches the bullet.
    const double closing =
        away >= 0 ? (speed - pace) * ((speed + pace) / (forward + away)) : forward - away;
    const double time = vec_length(r) / closing;
    // A closing speed that is only rounding error is none.
    return closing > 1e-14 * speed && time < 1e100 ? time : NAN;
}

static double first_root(const Problem *problem, double limit) {
    double root = NAN;
    return judge_roots(problem, limit, &root, 1) > 0 ? root : NAN;
}

double beyond_root(const Problem *problem, double limit) {
    if (beyond_is_steady(problem)) {
        const double root = steady_root(problem);
        return root > limit ? root : NAN;
    }
    const bool stepped = problem->settings.predict == PREDICT_PATH && !problem->path->type->formula;
    if (!stepped)
        return limit < MAX_FRAMES ? first_root(problem, MAX_FRAMES) : NAN;

    // Every frame of such a path costs time, and a map asks this for each of its cells.
    double far = fmax(limit, solver_settings_default().horizon);
    while (far < MAX_FRAMES) {
        const double before = problem_bdif(problem, far / 2), gap = problem_bdif(problem, far);
        if (gap <= 0 || gap >= before)
            break;
        far = fmin(far * 2, MAX_FRAMES);
    }
    return far > limit ? first_root(problem, far) : NAN;
}
