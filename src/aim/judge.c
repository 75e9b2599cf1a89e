// The judge walks bdif by the safe steps of `earliest`, with a tolerance near the rounding error.
// To find later roots it walks the same way below the axis, under the opposite bound.
#include "aim/judge.h"

#include "aim/chase.h"

#include <float.h>

// Enough to visit every leg of any path a few times.
enum { JUDGE_TRIES = 4 * PATH_LAST_FRAME };

typedef struct Walk {
    Chase chase;
    double limit, range;
    int tries;
    double reached; // by the last look that found nothing
} Walk;

ALWAYS_INLINE Walk walk_start(const Problem *problem, Predict predict, double limit) {
    const Chase chase = chase_make(problem, predict);
    return (Walk){.chase = chase, .limit = lesser(limit, 1e308), .range = vec_length(chase.r)};
}

// Mostly relative to the first range. Were it relative to the distance flown, a target that only
// just outruns the bullet would come within it in the end.
static double tolerance_at(const Walk *walk, const Probe *probe) {
    return 1e-14 * walk->range + 4 * DBL_EPSILON * probe->distance;
}

// A circling target stays on its ring, so a slow bullet need not follow it round every lap.
static double ring_step(const Chase *chase, const Probe *probe) {
    const Problem *problem = chase->problem;
    const double turn = problem->turn;
    if (turn == 0 || (chase->course == COURSE_PATH && !problem->path->type->turns_steadily))
        return 0;
    const Vec2 spoke = vec_scale(vec_perp(problem->target.velocity), 1 / turn);
    const Motion frame = chase_frame(problem, probe->t);
    const double centre = vec_distance(vec_add(chase->r, spoke), frame.moved);
    const double radius = vec_length(spoke), reach = problem_reach(problem, probe->t);
    const double clear = probe->gap > 0 ? fabs(centre - radius) - reach : reach - centre - radius;
    const double sure = clear - 4 * DBL_EPSILON * (centre + radius);
    if (!(sure > 0))
        return 0;
    // Drag only lessens the reach's growth and the frame's acceleration, so these bound them.
    const double growth = chase->speed * exp(-problem->bullet.air.linear * probe->t);
    return parabola_root(sure, -growth - vec_length(frame.velocity),
                         vec_length(frame.acceleration));
}

static double bend_of_drag(const Chase *chase, double t) {
    const double k = chase->problem->bullet.air.linear;
    if (k == 0)
        return 0;
    return vec_length(chase_frame(chase->problem, t).acceleration) +
           vec_length(chase->problem->path->ship.acceleration) + k * chase->speed * exp(-k * t);
}

// Below the axis, bdif must not rise to 0 unseen. Besides acceleration, passing by at `pace`
// bends a distance upwards.
static double rising_step(const Chase *chase, const Probe *probe) {
    const double passing = probe->pace > 0 ? probe->pace * (probe->pace / probe->distance) : 0;
    const double bend = fabs(chase->problem->turn) * vec_length(chase->problem->target.velocity) +
                        vec_length(chase->a) + passing;
    const double most = bend + bend_of_drag(chase, probe->t);
    return isfinite(most) ? parabola_root(-probe->gap, -probe->slope, most) : 0;
}

ALWAYS_INLINE double safe_step(const Chase *chase, const Probe *probe) {
    const double by_curve = probe->gap > 0 ? probe->safe : rising_step(chase, probe);
    const double by_speed = fabs(probe->gap) / (chase_top_speed(chase, probe) + chase->speed);
    const double step = greater(lesser(by_curve, probe->left), by_speed);
    return chase->course >= COURSE_TURN ? greater(ring_step(chase, probe), step) : step;
}

// Where bdif only touches the axis it is lost in rounding for half of the digits of t. Its slope
// crosses zero cleanly there, so one chord of the slope finds the rest.
static double graze_root(const Walk *walk, const Probe *near) {
    const double h = 1e-6 * near->t;
    const Probe ahead = chase_probe(&walk->chase, near->t + h);
    const double rest = -near->slope * h / (ahead.slope - near->slope);
    if (!(fabs(rest) < 100 * h))
        return near->t;
    const Probe touch = chase_probe(&walk->chase, lesser(near->t + rest, walk->limit));
    return fabs(touch.gap) <= tolerance_at(walk, &touch) ? touch.t : near->t;
}

ALWAYS_INLINE double walk_to_root(Walk *walk, double t) {
    Probe probe = chase_probe(&walk->chase, t);
    const double side = probe.gap < 0 ? -1 : 1;
    while (walk->tries++ < JUDGE_TRIES && probe.distance < PATH_FAR / 2) {
        if (side * probe.gap <= tolerance_at(walk, &probe)) {
            // A last step along the tangent, unless bdif only grazes the axis here.
            const double rest = -probe.gap / probe.slope;
            return fabs(rest) < 1e-9 * t ? lesser(t + rest, walk->limit) : graze_root(walk, &probe);
        }
        const double next = t + safe_step(&walk->chase, &probe);
        if (next == t)
            return t; // no double lies between here and where the root may be
        if (t == walk->limit || next > 2 * walk->limit) {
            t = walk->limit;
            break;
        }
        // Rounding must not lose a root that lies on the limit, as a claimed time does.
        t = lesser(next, walk->limit);
        probe = chase_probe(&walk->chase, t);
    }
    walk->reached = t;
    return NAN;
}

// The first root from t on, or NaN. Nothing counts past the end of a path whose rule runs out.
ALWAYS_INLINE double next_root(Walk *walk, double t) {
    const double root = walk_to_root(walk, t);
    const Problem *problem = walk->chase.problem;
    if (walk->chase.course != COURSE_PATH)
        return root;
    const double end = problem->now + (isnan(root) ? walk->reached : root);
    const double known = path_known_until(problem->path, end);
    if (known == end)
        return root;
    walk->reached = greater(known - problem->now, 0);
    return NAN;
}

double judge_earliest(const Problem *problem, double limit) {
    Walk walk = walk_start(problem, PREDICT_PATH, limit);
    return next_root(&walk, 0);
}

Ruling judge_between(const Problem *problem, double from, double limit) {
    if (from > limit)
        return (Ruling){NAN, limit};
    Walk walk = walk_start(problem, problem->settings.predict, limit);
    const double root = next_root(&walk, from);
    return (Ruling){root, walk.reached};
}

static double leave_root(const Walk *walk, double root) {
    double step = root > 0 ? greater(root * 1e-13, DBL_MIN) : 1e-30;
    while (root + step <= walk->limit) {
        const Probe probe = chase_probe(&walk->chase, root + step);
        if (fabs(probe.gap) > 4 * tolerance_at(walk, &probe))
            break;
        step *= 2;
    }
    return root + step;
}

double judge_past_root(const Problem *problem, double root, double limit) {
    const Walk walk = walk_start(problem, problem->settings.predict, limit);
    return leave_root(&walk, root);
}

int judge_roots(const Problem *problem, double limit, double *roots, int capacity) {
    Walk walk = walk_start(problem, problem->settings.predict, limit);
    int count = 0;
    double t = 0;
    while (count < capacity && t <= walk.limit) {
        const double root = next_root(&walk, t);
        if (isnan(root))
            break;
        roots[count++] = root;
        t = leave_root(&walk, root);
    }
    return count;
}
