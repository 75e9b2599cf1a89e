// The estimates err on the high side: a flight skips what cannot bring the two nearer.
#include "sim/work.h"

#include "sim/wrap_segment.h"

double work_to_follow(const Rules *rules, double speed, double frames) {
    const PathType *type = ship_type(&rules->target);
    const double work =
        PATH_CURVE_WORK + (type->work ? type->work(&rules->target, speed, frames) : 0);
    const Bounds *arena = &rules->arena;
    if (!arena->wrap)
        return work;
    const double edges = frames * speed / fmin(arena->width, arena->height);
    return work + fmin(frames, MAX_FRAMES) + fmin(edges, MAX_WRAP_SEGMENTS) * PATH_CURVE_WORK / 2;
}

// A second or two to start with, and then enough for a shot in every frame at the default horizon.
double work_allowed(int frame) {
    return 2e7 + 1500.0 * frame;
}

double work_to_aim(const Rules *rules, Solution answer) {
    enum { TRIAL_WORK = 400 };
    return answer.extra_work + (double)answer.evaluations *
                                   (solver_at(rules->solver.solver)->flies_trials ? TRIAL_WORK : 1);
}
