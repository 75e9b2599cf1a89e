// The table, in the order that the window lists it.
#include "aim/solver.h"

#include "aim/solvers/all.h"

#include <assert.h>
#include <string.h>

static const Solver *const solvers[] = {
    &direct_solver,    &polar_solver,           &scan_solver,
    &halving_solver,   &bisection_solver,       &iterate_solver,
    &secant_solver,    &newton_solver,          &earliest_solver,
    &quadratic_solver, &quadratic_naive_solver, &quadratic_expanded_solver,
    &triangle_solver,  &shooting_solver,        &script_solver,
};
static_assert(COUNT(solvers) == SOLVER_COUNT, "SOLVER_COUNT counts the table's rows");

const Solver *solver_at(int row) {
    assert(row >= 0 && row < SOLVER_COUNT);
    return solvers[row];
}

int solver_find(const char *name) {
    for (int row = 0; row < SOLVER_COUNT; row++)
        if (strcmp(solvers[row]->name, name) == 0)
            return row;
    return -1;
}

int solver_for(SolverRole role) {
    static const Solver *const players[] = {&halving_solver, &earliest_solver, &quadratic_solver,
                                            &triangle_solver, &shooting_solver};
    static_assert(COUNT(players) == ROLE_COUNT, "every role has a solver");
    int row = 0;
    while (solver_at(row) != players[role])
        row++;
    return row;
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
        assumed.bullet.gravity = assumed.bullet.air.linear = 0;
    }
    if (!solver->flies_trials)
        assumed.bullet.air.quadratic = 0;
    if (solver->inheritance != INHERITANCE_AS_SET) {
        assumed.bullet.inherit = solver->inheritance == INHERITANCE_ALWAYS;
        assumed.bullet.air.current = vec(0, 0);
    }
    return assumed;
}

const char *outcome_name(Outcome outcome) {
    static const char *const names[] = {[OUTCOME_SOLVED] = "solved",
                                        [OUTCOME_UNREACHABLE] = "unreachable",
                                        [OUTCOME_GAVE_UP] = "gave-up"};
    return names[outcome];
}
