// The table, in the order that the window lists it.
#include "aim/solver.h"

#include "aim/solvers/all.h"

#include <assert.h>
#include <string.h>

static const Solver solvers[] = {
    {.name = "direct",
     .label = "direct",
     .summary = "Aim at where the target is now.",
     .family = FAMILY_GUESS,
     .source = "aim/solvers/direct.c",
     .solve = direct_solve},
    {.name = "polar",
     .label = "polar",
     .summary = "Turn by the angle that the target sweeps while the bullet flies.",
     .family = FAMILY_GUESS,
     .source = "aim/solvers/polar.c",
     .solve = polar_solve},
    {.name = "scan",
     .label = "scan",
     .summary = "Try one time after another until the gap is small.",
     .family = FAMILY_SEARCH,
     .arithmetic = ARITHMETIC_FIXED,
     .step_key = "scan.step",
     .tolerance_key = "scan.tolerance",
     .source = "aim/solvers/scan.c",
     .solve = scan_solve},
    {.name = "halving",
     .label = "halving",
     .summary = "Stride ahead, and turn back with half the step at each overshoot.",
     .family = FAMILY_SEARCH,
     .arithmetic = ARITHMETIC_FIXED,
     .step_key = "halving.step",
     .tolerance_key = "halving.tolerance",
     .source = "aim/solvers/halving.c",
     .solve = halving_solve},
    {.name = "bisection",
     .label = "bisection",
     .summary = "Grow a bracket until the gap changes sign, then keep halving it.",
     .family = FAMILY_SEARCH,
     .tolerance_key = "solver.tolerance",
     .uses_horizon = true,
     .source = "aim/solvers/bisection.c",
     .solve = bisection_solve},
    {.name = "iterate",
     .label = "iterate",
     .summary = "Work out the flight time to the last guess, and guess again.",
     .family = FAMILY_SEARCH,
     .tolerance_key = "solver.tolerance",
     .uses_horizon = true,
     .source = "aim/solvers/iterate.c",
     .solve = iterate_solve},
    {.name = "secant",
     .label = "secant",
     .summary = "Follow the chord through the last two probes down to zero.",
     .family = FAMILY_SEARCH,
     .tolerance_key = "solver.tolerance",
     .uses_horizon = true,
     .source = "aim/solvers/secant.c",
     .solve = secant_solve},
    {.name = "newton",
     .label = "newton",
     .summary = "Follow the tangent down to zero.",
     .family = FAMILY_SEARCH,
     .tolerance_key = "solver.tolerance",
     .uses_horizon = true,
     .source = "aim/solvers/newton.c",
     .solve = newton_solve},
    {.name = "earliest",
     .label = "earliest",
     .summary = "Take the longest step that cannot pass an intercept.",
     .family = FAMILY_SEARCH,
     .tolerance_key = "solver.tolerance",
     .uses_horizon = true,
     .source = "aim/solvers/earliest.c",
     .solve = earliest_solve},
    {.name = "quadratic",
     .label = "quadratic",
     .summary = "Solve for the time exactly, and take the first root in the future.",
     .family = FAMILY_FORMULA,
     .arithmetic = ARITHMETIC_FLOAT,
     .source = "aim/solvers/quadratic.c",
     .solve = quadratic_solve},
    {.name = "quadratic-naive",
     .label = "naive",
     .summary = "Use the school formula, and trust the root that it gives.",
     .family = FAMILY_FORMULA,
     .arithmetic = ARITHMETIC_FLOAT,
     .source = "aim/solvers/quadratic_naive.c",
     .solve = quadratic_naive_solve},
    {.name = "quadratic-expanded",
     .label = "expanded",
     .summary = "Use the school formula, multiplied out in absolute coordinates.",
     .family = FAMILY_FORMULA,
     .arithmetic = ARITHMETIC_FLOAT,
     .source = "aim/solvers/quadratic_expanded.c",
     .solve = quadratic_expanded_solve},
    {.name = "triangle",
     .label = "triangle",
     .summary = "Match the target’s sideways speed, and close in with the rest.",
     .family = FAMILY_FORMULA,
     .source = "aim/solvers/triangle.c",
     .solve = triangle_solve},
};

static_assert(COUNT(solvers) == SOLVER_COUNT, "SOLVER_COUNT counts the table's rows");

const Solver *solver_at(int row) {
    assert(row >= 0 && row < SOLVER_COUNT);
    return &solvers[row];
}

int solver_find(const char *name) {
    for (int row = 0; row < SOLVER_COUNT; row++)
        if (strcmp(solvers[row].name, name) == 0)
            return row;
    return -1;
}

Solution solver_run(const Problem *problem, Trace *trace) {
    if (trace)
        *trace = (Trace){.steps = trace->steps, .capacity = trace->capacity};
    return solver_at(problem->settings.solver)->solve(problem, trace);
}

Arithmetic solver_arithmetic(const SolverSettings *settings) {
    const Arithmetic offered = solver_at(settings->solver)->arithmetic;
    return settings->arithmetic == offered ? offered : ARITHMETIC_DOUBLE;
}

Problem solver_assumptions(const Problem *problem) {
    const Solver *solver = solver_at(problem->settings.solver);
    Problem assumed = *problem;
    if (solver->family != FAMILY_SEARCH) {
        assumed.settings.predict = PREDICT_STRAIGHT;
        assumed.bullet.gravity = 0;
    }
    if (solver->solve == direct_solve)
        assumed.bullet.inherit = false;
    if (solver->solve == polar_solve)
        assumed.bullet.inherit = true;
    return assumed;
}

const char *outcome_name(Outcome outcome) {
    static const char *const names[] = {[OUTCOME_SOLVED] = "solved",
                                        [OUTCOME_UNREACHABLE] = "unreachable",
                                        [OUTCOME_GAVE_UP] = "gave-up"};
    return names[outcome];
}
