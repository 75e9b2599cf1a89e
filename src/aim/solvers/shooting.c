// The shooting method. Under quadratic drag the reach is no circle, so there is no gap to search.
// The unknown is the barrel's angle instead, and each try is a whole flight.
#include "aim/approach.h"
#include "aim/judge.h"
#include "aim/search.h"
#include "aim/solvers/all.h"
#include "base/words/language.h"

enum { TRIES = 40, PATIENCE = 5 };
static const double LONGEST_TURN = 0.5;

typedef struct Shooting {
    Search search;
    double expected; // the time of the meeting without quadratic drag, or 0
    double range;
    double least; // of the misses so far
    int work;
    int idle; // tries since that last fell
} Shooting;

typedef struct Trial {
    double angle, time;
    double miss; // positive where it passed clockwise of the target
    Vec2 barrel, passing;
} Trial;

static double first_angle(Shooting *state) {
    const Vec2 way = chase_offset(&state->search.chase, state->expected);
    state->range = vec_length(way);
    return atan2(way.y, way.x);
}

static Trial fly(Shooting *state, double angle) {
    state->search.evaluations++;
    const Problem *problem = state->search.chase.problem;
    // A wide miss need not be known to many digits, but one that could end the search must.
    const double finest =
        clamp(10 * problem->settings.tolerance / state->range, FLIGHT_FINE, 30 * FLIGHT_FINE);
    const double wide = state->least / state->range;
    const double precision = clamp(0.005 * wide * wide, finest, FLIGHT_ROUGH);
    const Vec2 barrel = vec(cos(angle), sin(angle));
    Approach approach;
    approach_trial(&approach, problem, barrel, state->expected, precision);
    if (precision > finest &&
        approach.miss < problem->settings.tolerance + 3 * precision * state->range)
        approach_trial(&approach, problem, barrel, state->expected, finest);
    state->work += approach.work;
    state->idle = approach.miss < 0.99 * state->least ? 0 : state->idle + 1;
    state->least = lesser(approach.miss, state->least);
    return (Trial){angle, approach.closest, approach.side * approach.miss, barrel,
                   approach.passing};
}

// How much the miss changes for each radian: along the chord from the try before, or at first as
// if the whole flight swung with the barrel. A lob's goes the other way.
static double slope_at(const Shooting *state, Trial now, Trial before) {
    if (state->search.evaluations > 1)
        return (now.miss - before.miss) / (now.angle - before.angle);
    const double across = vec_dot(now.barrel, vec_unit(now.passing));
    return vec_length(chase_offset(&state->search.chase, now.time)) *
           copysign(greater(fabs(across), 0.3), across);
}

static double within_reason(double turn) {
    return clamp(turn, -LONGEST_TURN, LONGEST_TURN);
}

static bool is_stuck(const Shooting *state, double slope) {
    return state->idle >= PATIENCE || state->work > APPROACH_WORK / 2 || !isfinite(slope) ||
           slope == 0;
}

static Solution fire(const Search *search, Trial trial, int line) {
    // With no time, so that it does not work out an aim of its own.
    Solution solution = search_end(search, OUTCOME_SOLVED, NAN, line);
    solution.time = trial.time;
    solution.fires = true;
    solution.velocity = chase_fire(search->chase.problem, trial.barrel);
    return solution;
}

#define fire_like(search, trial) fire(search, trial, __LINE__)
#define TRACE_TRIAL(search, trial)                                                                 \
    ((search)->trace ? record_trial((search)->trace, (trial).angle * 180 / PI, (trial).time,       \
                                    (trial).miss, __LINE__)                                        \
                     : (void)0)

static Solution shoot(const Problem *problem, double root, Trace *trace) {
    const double tolerance = problem->settings.tolerance;
    Shooting shooting = {.search = search_start(problem, trace, tolerance),
                         .expected = isnan(root) ? 0 : root,
                         .least = INFINITY},
             *s = &shooting;
    Search *search = &s->search;
    if (trace)
        trace->construction = CONSTRUCTION_TRIALS;
    Trial last = {0};
    // shown: shooting
    // First aim as if k2 were 0.
    double angle = first_angle(s);
    for (int i = 0; i < TRIES; i++) {
        Trial now = fly(s, angle);
        TRACE_TRIAL(search, now);
        if (fabs(now.miss) <= tolerance)
            return fire_like(search, now);
        // The secant rule, on the miss.
        double slope = slope_at(s, now, last);
        if (is_stuck(s, slope))
            break;
        double turn = -now.miss / slope;
        angle += within_reason(turn);
        TRACE_MOVE(search, MOVE_CHORD, angle * 180 / PI);
        last = now;
    }
    return give_up(search);
    // end shown
}

static Solution solve(const Problem *problem, Trace *trace) {
    return shoot(problem, judge_between(problem, 0, problem->settings.horizon).time, trace);
}

static Solution solve_from(const Problem *problem, double root) {
    return shoot(problem, root, NULL);
}

const Solver shooting_solver = {
    .name = "shooting",
    .title = N_("Trial shots"),
    .description = N_(
        "Fire a trial shot, see how far it misses, and correct the angle. It works with any drag."),
    .summary = N_("Fly trial shots, and correct the angle by the secant rule."),
    .family = FAMILY_SEARCH,
    .tolerance_key = "solver.tolerance",
    .uses_horizon = true,
    .source = "aim/solvers/shooting.c",
    .tries = TRIES,
    .flies_trials = true,
    .solve = solve,
    .solve_from = solve_from};
