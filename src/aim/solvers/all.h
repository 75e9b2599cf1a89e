// The rows of the table in solver.c, each defined in its own file.
#pragma once

#include "aim/solver.h"

extern const Solver direct_solver, polar_solver, scan_solver, halving_solver, bisection_solver,
    iterate_solver, secant_solver, newton_solver, earliest_solver, quadratic_solver,
    quadratic_naive_solver, quadratic_expanded_solver, triangle_solver, shooting_solver,
    script_solver;
