// How solvers write into a Trace. Private to this folder.
#pragma once

#include "aim/trace.h"

// The new step, with no times set; NULL when the trace is full.
TraceStep *record_step(Trace *trace, StepKind kind, int line);

void record_probe(Trace *trace, double t, double bdif, int line);
void record_trial(Trace *trace, double degrees, double t, double miss, int line);
// These three describe what was done about probe `number`, counted from 1. Its first move stands.
void record_move(Trace *trace, int number, Move move, double next, int line);
void record_bracket(Trace *trace, int number, double low, double high);
void record_curve(Trace *trace, int number, double slope, double bend);
// The move that ends a search, in place of any that was planned.
void record_end(Trace *trace, int number, Move move, int line);
