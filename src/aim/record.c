// Out of line, so that a solver with no trace pays one test for each call and nothing more.
#include "aim/record.h"

TraceStep *record_step(Trace *trace, StepKind kind, int line) {
    if (trace->count >= trace->capacity)
        return NULL;
    TraceStep *step = &trace->steps[trace->count++];
    *step = (TraceStep){
        .kind = kind, .line = line, .t = NAN, .bdif = NAN, .next = NAN, .low = NAN, .high = NAN};
    return step;
}

void record_probe(Trace *trace, double t, double bdif, int line) {
    TraceStep *step = record_step(trace, STEP_PROBE, line);
    if (step) {
        step->t = t;
        step->bdif = bdif;
    }
}

void record_trial(Trace *trace, double degrees, double t, double miss, int line) {
    TraceStep *step = record_step(trace, STEP_TRIAL, line);
    if (step) {
        step->angle = degrees;
        step->t = t;
        step->bdif = miss;
    }
}

// NULL when that probe was dropped, or before the first.
static TraceStep *probe_numbered(Trace *trace, int number) {
    return number >= 1 && number <= trace->count ? &trace->steps[number - 1] : NULL;
}

void record_move(Trace *trace, int number, Move move, double next, int line) {
    TraceStep *step = probe_numbered(trace, number);
    if (step && step->move == MOVE_NONE) {
        step->move = move;
        step->next = next;
        step->move_line = line;
    }
}

void record_bracket(Trace *trace, int number, double low, double high) {
    TraceStep *step = probe_numbered(trace, number);
    if (step) {
        step->low = low;
        step->high = high;
    }
}

void record_curve(Trace *trace, int number, double slope, double bend) {
    TraceStep *step = probe_numbered(trace, number);
    if (step && isfinite(slope) && isfinite(bend)) {
        step->slope = slope;
        step->bend = bend;
    }
}

void record_end(Trace *trace, int number, Move move, int line) {
    TraceStep *step = probe_numbered(trace, number);
    if (step)
        step->move = MOVE_NONE;
    record_move(trace, number, move, NAN, line);
}
