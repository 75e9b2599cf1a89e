// The solver's claim decides only between a false hit and an honest refusal. All else comes from
// the judge and from the flown shot.
#include "study/shot/verdict.h"

#include "aim/judge.h"
#include "base/words/language.h"
#include "sim/fan.h"
#include "sim/fleet.h"
#include "sim/gun.h"
#include "sim/meeting.h"
#include "sim/work.h"

enum { ROOTS_COMPARED = 16 };

// An intercept exactly at the claimed time must not be lost to rounding.
static const double SLACK = 1 + 1e-6;

double result_earliest(const Result *result) {
    return isnan(result->true_time) ? result->late_time : result->true_time;
}

ScriptFault result_fault(const Result *result) {
    return result->path_error.fault != SCRIPT_FINE ? result->path_error.fault
                                                   : result->answer.fault;
}

bool result_hit(const Result *result) {
    return result->solution.fires && result->shot.hit;
}

bool result_cut_short(const Result *result) {
    const Shot *shot = &result->shot;
    return result->solution.fires && !shot->hit &&
           (!isnan(shot->lost) || (shot->closest - shot->fired) * SLACK >= result->duration);
}

bool verdict_fails(Verdict verdict) {
    return verdict != VERDICT_HIT && verdict != VERDICT_IMPOSSIBLE && verdict != VERDICT_PASSES;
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

static void find_by_reach(const Rules *rules, const Problem *truth, Result *result) {
    const Ruling within = meeting_within(rules, truth, result->duration * SLACK);
    result->true_time = within.time;
    if (!isnan(within.time))
        return;
    const bool finished = within.clear_to >= result->duration && isfinite(within.clear_to);
    const Ruling later = finished ? meeting_after(rules, truth, within.clear_to) : within;
    result->late_time = later.time;
    if (isnan(later.time) && isfinite(later.clear_to))
        result->searched_to = later.clear_to;
}

// For a bullet whose reach is no circle.
static void find_by_fan(const Rules *rules, const Problem *truth, Result *result) {
    const Vec2 guess = result->solution.fires ? result->solution.velocity : problem_aim(truth, 0);
    const FanFinding found = fan_search(rules, truth->path, truth->now, result->duration * SLACK,
                                        gun_angle(rules, guess));
    result->true_time = found.time;
    result->true_angle = found.angle;
    result->searched_to = isnan(found.time) ? fmin(found.searched_to, result->duration) : NAN;
    result->work += found.work;
}

static Result with_meeting(const Rules *rules, const Problem *truth, const Firing *firing) {
    const bool guessed =
        gun_method(rules)->family == FAMILY_GUESS && firing->solution.time == firing->answer.time;
    Result result = {
        .solution = firing->solution,
        .answer = firing->answer,
        .true_angle = NAN,
        .late_time = NAN,
        .searched_to = NAN,
        .duration = firing->duration,
        .claimed = firing->solution.outcome == OUTCOME_SOLVED && !isnan(firing->solution.time) &&
                   !guessed && !bullet_is_guided(&rules->bullet),
        .shot = firing->shot,
    };
    (flight_type(&truth->bullet)->round_reach ? find_by_reach : find_by_fan)(rules, truth, &result);
    return result;
}

Result result_unflown(const Rules *rules) {
    Path path;
    fleet_target_path(rules, &path);
    const Firing firing = gun_aim(rules, &path, 0, NULL);
    const Problem truth = gun_truth(rules, &path, 0);
    Result result = with_meeting(rules, &truth, &firing);
    result.work += path.readings + (int64_t)work_to_aim(rules, firing.answer);
    return result;
}

static void judge_by_fan(const Rules *rules, Result *result) {
    const Shot *shot = &result->shot;
    const double first = result->true_time;
    // Only a shot that goes through the centre shows a meeting of its own.
    const double later = shot->miss < 1e-3 * rules->target.radius ? 1.001 : 1.5;
    result->verdict = isnan(first) ? (result->claimed ? VERDICT_FALSE_HIT : VERDICT_IMPOSSIBLE)
                      : !result_hit(result)                         ? VERDICT_MISSED
                      : shot->closest - shot->fired > later * first ? VERDICT_LATER_ROOT
                                                                    : VERDICT_HIT;
}

static void follow_past_horizon(const Rules *rules, Path *path, Result *result) {
    result->duration = result->late_time * 2;
    result->shot = gun_fly(rules, path, result->solution.velocity, rules->delay, result->duration);
    // A search that stops just short of its root has still found that root.
    if (result->claimed && result->shot.hit) {
        result->true_time = result->late_time;
        result->late_time = NAN;
    }
}

static void judge_by_reach(const Rules *rules, const Problem *truth, Result *result) {
    const bool guided = bullet_is_guided(&rules->bullet);
    if (!isnan(result->late_time) && result->solution.fires && !guided &&
        result->solution.outcome == OUTCOME_SOLVED)
        follow_past_horizon(rules, truth->path, result);
    // A guided bullet is judged by its flight alone.
    result->verdict = guided && result_hit(result) ? VERDICT_HIT : verdict_of(result, truth);
}

static void judge_goal(const Rules *rules, Result *result) {
    const GoalPlan plan = gun_plan(rules);
    // At the least speed there is one meeting, and at a speed of 0 the judge has no reach to
    // follow.
    if (rules_goal(rules) == GOAL_SLOWEST && plan.sent) {
        result->true_time = plan.time;
        result->late_time = result->searched_to = NAN;
    }
    result->verdict = result_hit(result) ? VERDICT_HIT : VERDICT_PASSES;
}

Result result_of(const Rules *rules, Trace *trace) {
    Path path;
    fleet_target_path(rules, &path);
    const Firing firing = gun_fire(rules, &path, 0, trace);
    const Problem truth = gun_truth(rules, &path, 0);
    Result result = with_meeting(rules, &truth, &firing);
    if (flight_type(&truth.bullet)->round_reach)
        judge_by_reach(rules, &truth, &result);
    else
        judge_by_fan(rules, &result);
    if (rules_goal(rules) != GOAL_MEET)
        judge_goal(rules, &result);
    if (result.solution.fires && !isnan(result.shot.lost))
        result.duration = result.shot.lost - result.shot.fired;
    // The clock may have stopped it while the judge looked further than that.
    const bool unfinished = path.script_work >= SCRIPT_UNFINISHED_WORK;
    if (path.type->script_key)
        result.path_error =
            path_script_error(&path, unfinished ? INFINITY : rules->delay + result.duration);
    result.script_work = (int64_t)path.script_work + firing.answer.extra_work;
    result.work += path.readings + (int64_t)work_to_aim(rules, firing.answer) + result.shot.work;
    return result;
}

// None lies before `clear_to`. A path that is stepped frame by frame is not followed to the horizon
// once the target has escaped.
static double first_meeting(const Rules *rules, const Problem *truth, double clear_to) {
    if (!truth->path->type->formula)
        return meeting_after(rules, truth, clear_to).time;
    const double limit = rules->solver.horizon * SLACK;
    const Ruling within = meeting_within(rules, truth, limit);
    return isnan(within.time) && within.clear_to >= limit && isfinite(within.clear_to)
               ? meeting_after(rules, truth, within.clear_to).time
               : within.time;
}

// Returns how far its steps have shown the true path to be clear of meetings.
static double solve_briefly(const Rules *rules, Path *path, Solution *solution) {
    Problem problem = gun_problem(rules, path, 0);
    SolverSettings *settings = &problem.settings;
    const bool marches = solver_at(settings->solver)->marches && !path->type->formula &&
                         settings->predict == PREDICT_PATH;
    if (marches)
        settings->horizon = judge_settled(&problem, settings->tolerance, settings->horizon);
    *solution = solver_run(&problem, NULL);
    if (!marches || solution->outcome == OUTCOME_GAVE_UP)
        return 0;
    return solution->outcome == OUTCOME_SOLVED ? solution->time / SLACK : settings->horizon;
}

// A bullet that is inside the target when it claims to be need not be flown to see that it hits.
static Shot shot_for_verdict(const Rules *rules, Path *path, const Result *result) {
    const Solution *solution = &result->solution;
    const double fired = rules->delay, first = result->true_time;
    const Shot claimed = {.fired = fired,
                          .muzzle = {gun_shooter(rules, fired).position, solution->velocity},
                          .gravity = rules->bullet.gravity,
                          .hit = true,
                          .closest = fired + solution->time};
    if (result->claimed && solution->time >= 0 && solution->time <= first * SLACK &&
        solution->time < fmin(gun_life(rules, claimed.muzzle).frames, MAX_FRAMES) &&
        vec_distance(shot_position(&claimed, claimed.closest),
                     path_at(path, claimed.closest).position) < rules->target.radius / 2)
        return claimed;
    const double duration = gun_duration(rules, *solution);
    const bool late = first > duration * SLACK && solution->outcome == OUTCOME_SOLVED;
    return gun_fly(rules, path, solution->velocity, fired, late ? 2 * first : duration);
}

Verdict verdict_alone(const Rules *rules, int64_t *work) {
    if (rules_goal(rules) != GOAL_MEET || rules_by_hand(rules) || rules_picked_root(rules) > 0 ||
        rules->arena.wrap || bullet_curves(&rules->bullet)) {
        const Result result = result_of(rules, NULL);
        *work = result.work;
        return result.verdict;
    }
    Path path;
    fleet_target_path(rules, &path);
    const Problem truth = gun_truth(rules, &path, 0);
    Result result = {.late_time = NAN};
    result.true_time = first_meeting(rules, &truth, solve_briefly(rules, &path, &result.solution));
    result.claimed = result.solution.outcome == OUTCOME_SOLVED && !isnan(result.solution.time) &&
                     solver_at(rules->solver.solver)->family != FAMILY_GUESS;
    if (!isnan(result.true_time) && result.solution.fires)
        result.shot = shot_for_verdict(rules, &path, &result);
    const Verdict verdict = verdict_of(&result, &truth);
    *work = path.readings + (int64_t)work_to_aim(rules, result.solution);
    return verdict;
}

const char *verdict_name(Verdict verdict) {
    static const char *const names[] = {"hit",
                                        VERBATIM("later root"),
                                        VERBATIM("false hit"),
                                        VERBATIM("missed a possible shot"),
                                        "impossible",
                                        "passes"};
    return names[verdict];
}
