// Their rows are walked beside our steps. After a "..." the walk resumes at the first of our steps
// that fits.
#include "study/check/log.h"

#include "base/number.h"

// The same sum in another order differs by this share of its terms.
static const double ORDER_ERROR = 1e-12;
// 16.16 and float differ from doubles by less than this many pixels in an ordinary scene.
static const double ARITHMETIC_ERROR = 0.02;

// A formula's answer is a point on the bdif curve too.
static int next_point(const Trace *trace, int from) {
    while (from < trace->count &&
           !(isfinite(trace->steps[from].t) && isfinite(trace->steps[from].bdif)))
        from++;
    return from;
}

static bool same_t(const ImportedRow *row, const TraceStep *step) {
    return fabs(row->t - step->t) <= row->t_slack + ORDER_ERROR * fabs(step->t);
}

static bool same_bdif(const Study *study, const ImportedRow *row, const TraceStep *step) {
    const double terms = fabs(step->bdif) + study->problem.bullet.speed * fabs(step->t);
    return fabs(row->bdif - step->bdif) <= row->bdif_slack + ORDER_ERROR * terms;
}

// The first step that fits in full, or else the first at the same time, or else the next.
static int resume(const Study *study, const ImportedRow *row, int from) {
    const Trace *trace = &study->trace;
    int at_same_time = -1;
    for (int i = from; i < trace->count; i = next_point(trace, i + 1)) {
        if (!same_t(row, &trace->steps[i]))
            continue;
        if (same_bdif(study, row, &trace->steps[i]))
            return i;
        at_same_time = at_same_time < 0 ? i : at_same_time;
    }
    return at_same_time < 0 ? from : at_same_time;
}

static Number as_printed(double value, double slack) {
    const int decimals = number_decimals(2 * slack);
    return number_short(number_round(value, decimals), decimals);
}

static const char *bdif_hint(const Study *study, const ImportedRow *row, const TraceStep *step,
                             int index) {
    if (fabs(row->bdif + step->bdif) <= row->bdif_slack + ARITHMETIC_ERROR &&
        fabs(step->bdif) > row->bdif_slack + ARITHMETIC_ERROR)
        return "The sign is reversed: bdif is distance − reach.";
    if (fabs(row->bdif - step->bdif) <= row->bdif_slack + ARITHMETIC_ERROR)
        return solver_arithmetic(&study->problem.settings) == ARITHMETIC_FIXED
                   ? "That is only rounding: we are working in 16.16."
                   : "That is only rounding: we are working in doubles.";
    return index == 0 ? "Check that the positions, the velocity and the speed are the same."
                      : "The times agree, so look at how bdif is worked out.";
}

static Sentence difference(const Study *study, const ImportedRow *row, int index, int at) {
    const TraceStep *step = &study->trace.steps[at];
    const Label place = label("Step %d differs (line %d)", at + 1, row->line);
    if (same_t(row, step))
        return sentence(
            "%s: at t = %s your bdif is %s and ours is %s. %s", place.text,
            as_printed(row->t, row->t_slack).text, as_printed(row->bdif, row->bdif_slack).text,
            as_printed(step->bdif, row->bdif_slack).text, bdif_hint(study, row, step, index));
    const bool swapped = fabs(row->bdif - step->t) <= row->bdif_slack &&
                         fabs(row->t - step->bdif) <= row->t_slack + ARITHMETIC_ERROR;
    const char *hint = swapped ? "The columns seem to be swapped: put t first, or name them."
                       : row->after_gap ? "None of our later steps is at your time."
                       : index == 0     ? "Check the solver and its first step."
                                    : "All before it agree, so look at how the next t is chosen.";
    return sentence("%s: you try t = %s and we try t = %s. %s", place.text,
                    as_printed(row->t, row->t_slack).text, as_printed(step->t, row->t_slack).text,
                    hint);
}

Comparison imported_log_compare(const ImportedLog *log, const Study *study) {
    const Trace *trace = &study->trace;
    int at = next_point(trace, 0);
    if (at == trace->count)
        return (Comparison){false, 0, 0,
                            sentence("The %s solver tries no times here, so there is nothing to "
                                     "compare. Choose the search that your program uses.",
                                     study->solver->name)};
    for (int i = 0; i < log->count; i++, at = next_point(trace, at + 1)) {
        const ImportedRow *row = &log->rows[i];
        if (at == trace->count)
            return (Comparison){false, 0, i,
                                sentence("We stop after step %d, but yours goes on to t = %s (line "
                                         "%d). Check the tolerance and the limit on tries.",
                                         trace->count, as_printed(row->t, row->t_slack).text,
                                         row->line)};
        if (row->after_gap)
            at = resume(study, row, at);
        if (!same_t(row, &trace->steps[at]) || !same_bdif(study, row, &trace->steps[at]))
            return (Comparison){false, at + 1, i, difference(study, row, i, at)};
    }
    if (at < trace->count && !log->ends_in_gap)
        return (Comparison){
            false, at + 1, -1,
            sentence("Yours agrees as far as step %d and stops, but we go on to step "
                     "%d. Check the tolerance and the limit on tries.",
                     at, trace->count)};
    return (Comparison){true, 0, -1,
                        log->count == 1
                            ? sentence("Your one step agrees with ours, to the digits you printed.")
                            : sentence("All %d of your steps agree with ours, to the digits you "
                                       "printed.",
                                       log->count)};
}
