// One function for each row of the table in solver.c.
#pragma once

#include "aim/solver.h"

Solution direct_solve(const Problem *problem, Trace *trace);
Solution polar_solve(const Problem *problem, Trace *trace);
Solution scan_solve(const Problem *problem, Trace *trace);
Solution halving_solve(const Problem *problem, Trace *trace);
Solution bisection_solve(const Problem *problem, Trace *trace);
Solution iterate_solve(const Problem *problem, Trace *trace);
Solution secant_solve(const Problem *problem, Trace *trace);
Solution newton_solve(const Problem *problem, Trace *trace);
Solution earliest_solve(const Problem *problem, Trace *trace);
Solution quadratic_solve(const Problem *problem, Trace *trace);
Solution quadratic_naive_solve(const Problem *problem, Trace *trace);
Solution quadratic_expanded_solve(const Problem *problem, Trace *trace);
Solution triangle_solve(const Problem *problem, Trace *trace);
