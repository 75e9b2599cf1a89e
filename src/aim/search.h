// The words that the searches are written in. They keep a solver's loop short enough for the code
// panel, and they count, trace and aim for it. Private to this folder.
#pragma once

#include "aim/chase.h"
#include "aim/record.h"
#include "aim/solver.h"

typedef struct Search {
    Chase chase;
    Trace *trace;
    bool fixed; // bdif is worked in 16.16
    int evaluations;
} Search;

ALWAYS_INLINE Search search_start(const Problem *problem, Trace *trace, double tolerance) {
    if (trace) {
        trace->construction = CONSTRUCTION_SEARCH;
        trace->tolerance = tolerance;
    }
    return (Search){.chase = chase_make(problem, problem->settings.predict), .trace = trace};
}

double search_fixed_bdif(Chase chase, double t);

ALWAYS_INLINE double bdif(Search *search, double t) {
    search->evaluations++;
    return search->fixed ? search_fixed_bdif(search->chase, t) : chase_bdif(&search->chase, t);
}

// One evaluation that also gives bdif's slope and bounds.
ALWAYS_INLINE Probe probe(Search *search, double t) {
    search->evaluations++;
    return chase_probe(&search->chase, t);
}

// Fires at the target's place at t, or not at all when t is NaN.
ALWAYS_INLINE Solution search_end(const Search *search, Outcome outcome, double t, int line) {
    static const Move moves[] = {[OUTCOME_SOLVED] = MOVE_ACCEPT,
                                 [OUTCOME_UNREACHABLE] = MOVE_UNREACHABLE,
                                 [OUTCOME_GAVE_UP] = MOVE_GIVE_UP};
    if (search->trace)
        record_end(search->trace, search->evaluations, moves[outcome], line);
    const bool fires = !isnan(t);
    const Vec2 velocity =
        fires ? chase_fire(search->chase.problem, chase_offset(&search->chase, t)) : vec(0, 0);
    return (Solution){outcome, t, fires, velocity, search->evaluations};
}

// The ways to end. They are macros so that the code panel can light the `return` itself.
#define solved_at(search, t) search_end(search, OUTCOME_SOLVED, t, __LINE__)
#define fire_anyway(search, t) search_end(search, OUTCOME_GAVE_UP, t, __LINE__)
#define give_up(search) search_end(search, OUTCOME_GAVE_UP, NAN, __LINE__)
#define out_of_reach(search) search_end(search, OUTCOME_UNREACHABLE, NAN, __LINE__)

// Each call stays on one line, which the code panel hides, lighting the line before it.
#define TRACE_PROBE(search, t, gap)                                                                \
    ((search)->trace ? record_probe((search)->trace, t, gap, __LINE__) : (void)0)
#define TRACE_MOVE(search, move, next)                                                             \
    ((search)->trace ? record_move((search)->trace, (search)->evaluations, move, next, __LINE__)   \
                     : (void)0)
#define TRACE_MOVE_IF(search, condition, move, next)                                               \
    ((search)->trace && (condition) ? TRACE_MOVE(search, move, next) : (void)0)
#define TRACE_BRACKET(search, low, high)                                                           \
    ((search)->trace ? record_bracket((search)->trace, (search)->evaluations, low, high) : (void)0)
#define TRACE_CURVE(search, slope, bend)                                                           \
    ((search)->trace ? record_curve((search)->trace, (search)->evaluations, slope, bend) : (void)0)
