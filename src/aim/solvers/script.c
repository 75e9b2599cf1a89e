// The user's own search, in Lua. Its tries go through the same bdif and into the same trace as
// those of the other searches, with the script's lines in place of ours.
#include "aim/search.h"
#include "aim/solvers/all.h"
#include "base/words/language.h"
#include "script/solve.h"

static double gap_at(Search *search, double t, int line) {
    if (search->trace)
        record_move(search->trace, search->evaluations, MOVE_OWN_RULE, t, line);
    const double gap = bdif(search, t);
    if (search->trace)
        record_probe(search->trace, t, gap, line);
    return gap;
}

static double slope_at(Search *search, double t) {
    return chase_probe(&search->chase, t).slope;
}

// A script may return any time, and not only a try that was close enough.
static void note_other_answer(Trace *trace, double time) {
    TraceStep *last = trace->count > 0 ? &trace->steps[trace->count - 1] : NULL;
    if (last && (last->t != time || fabs(last->bdif) > trace->tolerance)) {
        last->move = MOVE_ANSWER;
        last->next = time;
    }
}

static Solution solve(const Problem *problem, Trace *trace) {
    const SolverSettings *settings = &problem->settings;
    Search search = search_start(problem, trace, settings->tolerance);
    const ScriptQuestion question = {.speed = problem->bullet.speed,
                                     .tolerance = settings->tolerance,
                                     .horizon = settings->horizon,
                                     .search = &search,
                                     .gap = gap_at,
                                     .slope = slope_at,
                                     .readings = &problem->path->readings,
                                     .wants_lines = trace != NULL};
    ScriptError error;
    const ScriptAnswer answer = script_solve(settings->script, &question, &error);
    const bool solved = !isnan(answer.time), failed = error.fault != SCRIPT_FINE;
    Solution solution = search_end(&search, solved ? OUTCOME_SOLVED : OUTCOME_GAVE_UP, answer.time,
                                   failed ? error.line : answer.line);
    solution.fault = error.fault;
    solution.extra_work = answer.work;
    if (trace) {
        trace->error = error;
        if (solved)
            note_other_answer(trace, answer.time);
    }
    return solution;
}

const Solver script_solver = {
    .name = "script",
    .title = N_("Your own method"),
    .description = N_("A search that you write yourself, in the language Lua."),
    .summary = N_("Run the Lua function solve() of solver.script."),
    .family = FAMILY_SEARCH,
    .tolerance_key = "solver.tolerance",
    .script_key = "solver.script",
    .uses_horizon = true,
    .tries = SCRIPT_MAX_TRIES,
    .solve = solve,
};
