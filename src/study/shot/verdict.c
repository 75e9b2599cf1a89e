// The solver's claim decides only between a false hit and an honest refusal. All else comes from
// the judge and from the flown shot.
#include "study/shot/verdict.h"

#include "aim/judge.h"
#include "sim/fleet.h"
#include "sim/gun.h"
#include "study/shot/beyond.h"

enum { ROOTS_COMPARED = 16 };

// An intercept exactly at the claimed time must not be lost to rounding.
static const double SLACK = 1 + 1e-6;

double result_earliest(const Result *result) {
    return isnan(result->true_time) ? result->late_time : result->true_time;
}

bool result_hit(const Result *result) {
    return result->solution.fires && result->shot.hit;
}

bool result_cut_short(const Result *result) {
    const Shot *shot = &result->shot;
    return result->solution.fires && !shot->hit &&
           (shot->closest - shot->fired) * SLACK >= result->duration;
}

bool verdict_fails(Verdict verdict) {
    return verdict != VERDICT_HIT && verdict != VERDICT_IMPOSSIBLE;
}

// Whether `time` belongs to a later root than `first`, rather than being a rough value for it.
static bool is_later_root(const Problem *truth, double first, double time) {
    if (time <= first * SLACK)
        return false;
    // On the way from a root to a rough value for it, bdif only grows. This settles most cases.
    const double here = fabs(problem_bdif(truth, time));
    if (fabs(problem_bdif(truth, mix(first, time, 0.382))) <= here &&
        fabs(problem_bdif(truth, mix(first, time, 0.618))) <= here)
        return false;
    double roots[ROOTS_COMPARED];
    const int count = judge_roots(truth, time + (time - first), roots, COUNT(roots));
    return count > 1 && roots[count - 1] > first * SLACK;
}

static Verdict verdict_of(const Result *result, const Problem *truth) {
    const double first = result_earliest(result);
    if (isnan(first))
        return result->claimed ? VERDICT_FALSE_HIT : VERDICT_IMPOSSIBLE;
    if (!result_hit(result))
        return VERDICT_MISSED;
    // A shot can meet the target sooner than its solver thinks.
    const double flown = result->shot.closest - result->shot.fired;
    const double time = result->claimed ? fmin(result->solution.time, flown) : flown;
    return is_later_root(truth, first, time) ? VERDICT_LATER_ROOT : VERDICT_HIT;
}

static void look_beyond(const Rules *rules, const Problem *truth, Result *result) {
    // Wrapping is followed frame by frame, so it gets a shorter look.
    const double wrap_limit = fmax(2 * result->duration, solver_settings_default().horizon);
    result->late_time = rules->arena.wrap ? gun_earliest(rules, truth->path, 0, wrap_limit)
                                          : beyond_root(truth, result->duration);
    if (isnan(result->late_time) || !result->solution.fires ||
        result->solution.outcome != OUTCOME_SOLVED)
        return;
    result->duration = result->late_time * 2;
    result->shot =
        gun_fly(rules, truth->path, result->solution.velocity, rules->delay, result->duration);
    // A search that stops just short of its root has still found that root.
    if (result->claimed && result->shot.hit) {
        result->true_time = result->late_time;
        result->late_time = NAN;
    }
}

Result result_of(const Rules *rules, Trace *trace) {
    Path path;
    fleet_target_path(rules, &path);
    const Firing firing = gun_fire(rules, &path, 0, trace);
    const bool guessed = solver_at(rules->solver.solver)->family == FAMILY_GUESS &&
                         firing.solution.time == firing.answer.time;
    Result result = {
        .solution = firing.solution,
        .answer = firing.answer,
        .true_time = gun_earliest(rules, &path, 0, firing.duration * SLACK),
        .late_time = NAN,
        .searched_to = NAN,
        .duration = firing.duration,
        .claimed =
            firing.solution.outcome == OUTCOME_SOLVED && !isnan(firing.solution.time) && !guessed,
        .shot = firing.shot,
    };
    Problem truth = gun_problem(rules, &path, 0);
    truth.settings.predict = PREDICT_PATH;
    if (isnan(result.true_time))
        look_beyond(rules, &truth, &result);
    result.verdict = verdict_of(&result, &truth);
    result.work = path.readings + firing.answer.evaluations;
    return result;
}

const char *verdict_name(Verdict verdict) {
    static const char *const names[VERDICT_COUNT] = {
        "hit", "later root", "false hit", "missed a possible shot", "impossible",
    };
    return names[verdict];
}
