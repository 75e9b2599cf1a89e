// Compares a user's log with our solver's trace, row by row. After a "..." line, the comparison
// resumes at the first of our tries that fits.
#include "study/check/log.h"

// The same sum in another order differs by this share of its terms.
static const double ORDER_ERROR = 1e-12;
// 16.16 and float differ from doubles by less than this many pixels in an ordinary scene.
static const double ARITHMETIC_ERROR = 0.02;

// A game's vectors are floats, which are right to about this share.
static const double FLOAT_ERROR = 1e-6;

// One way to read the log.
typedef struct Walk {
    const ImportedLog *log;
    const Study *study;
    const char *reading; // a template that says how the columns were read
    int lead;  // 1 when they leave out our try at 0, and −1 when they make one and we do not
    int score; // two for each row that agrees, and one for a time that does
    Comparison found;
} Walk;

ImportedRow imported_log_row(const ImportedLog *log, const Comparison *comparison, int index) {
    ImportedRow row = log->rows[index];
    row.t *= comparison->frames;
    row.t_slack *= comparison->frames;
    row.bdif *= comparison->pixels;
    row.bdif_slack *= comparison->pixels;
    return row;
}

// A formula's answer is a point on the gap's curve too.
static int next_point(const Trace *trace, int from) {
    while (from < trace->count &&
           !(isfinite(trace->steps[from].t) && isfinite(trace->steps[from].bdif)))
        from++;
    return from;
}

static bool same_t(const ImportedRow *row, const TraceStep *step) {
    return fabs(row->t - step->t) <= row->t_slack + ORDER_ERROR * fabs(step->t);
}

static bool same_gap(const Study *study, const ImportedRow *row, const TraceStep *step) {
    const double terms = fabs(step->bdif) + study->problem.bullet.speed * fabs(step->t);
    return fabs(row->bdif - step->bdif) <= row->bdif_slack + ORDER_ERROR * terms;
}

// The first try that fits in full, or else the first at the same time, or else the next.
static int resume(const Study *study, const ImportedRow *row, int from) {
    const Trace *trace = &study->trace;
    int at_same_time = -1;
    for (int i = from; i < trace->count; i = next_point(trace, i + 1)) {
        if (!same_t(row, &trace->steps[i]))
            continue;
        if (same_gap(study, row, &trace->steps[i]))
            return i;
        at_same_time = at_same_time < 0 ? i : at_same_time;
    }
    return at_same_time < 0 ? from : at_same_time;
}

// In the log's own unit, to the digits that it has.
static Number as_printed(double value, double slack, double unit) {
    const int decimals = number_decimals(2 * slack / unit);
    return language_number(number_short(number_round(value / unit, decimals), decimals));
}

static const char *gap_hint(const Study *study, const ImportedRow *row, const TraceStep *step,
                            int index) {
    if (fabs(row->bdif + step->bdif) <= row->bdif_slack + ARITHMETIC_ERROR &&
        fabs(step->bdif) > row->bdif_slack + ARITHMETIC_ERROR)
        return N_("The sign is reversed: the gap is distance − reach.");
    if (fabs(row->bdif - step->bdif) <= row->bdif_slack + ARITHMETIC_ERROR)
        return solver_arithmetic(&study->problem.settings) == ARITHMETIC_FIXED
                   ? N_("That is only rounding: we are working in 16.16.")
                   : N_("That is only rounding: we are working in doubles.");
    return index == 0 ? N_("Check that the positions, the velocity and the speed are the same.")
                      : N_("The times agree, so look at how the gap is worked out.");
}

static Sentence difference(const Walk *walk) {
    const Comparison *found = &walk->found;
    const ImportedRow row = imported_log_row(walk->log, found, found->row);
    const Number t = as_printed(row.t, row.t_slack, found->frames);
    const Quantity try = AS_COUNT("try", found->their_try), line = AS_COUNT("line", row.line);
    if (found->step == 0)
        return say_plain("We stop after try {try}, but yours goes on to t = {t} (line {line}). "
                         "Check how close is close enough, and the limit on tries.",
                         AS_COUNT("try", found->their_try - 1), AS_TEXT("t", t.text), line);
    const TraceStep *step = &walk->study->trace.steps[found->step - 1];
    if (same_t(&row, step))
        return words_then(
            say_plain("Try {try} differs (line {line}): at t = {t} your gap is {yours} and ours is "
                      "{ours}.",
                      try, line, AS_TEXT("t", t.text),
                      AS_TEXT("yours", as_printed(row.bdif, row.bdif_slack, found->pixels).text),
                      AS_TEXT("ours", as_printed(step->bdif, row.bdif_slack, found->pixels).text)),
            say_plain(gap_hint(walk->study, &row, step, found->row)));
    const bool swapped = fabs(row.bdif - step->t) <= row.bdif_slack &&
                         fabs(row.t - step->bdif) <= row.t_slack + ARITHMETIC_ERROR;
    const char *hint = swapped ? N_("The columns seem to be swapped: put t first, or name them.")
                       : row.after_omission ? N_("None of our later tries is at your time.")
                       : found->row == 0
                           ? N_("Check the method and its first step.")
                           : N_("All earlier tries agree, so look at how the next t is chosen.");
    return words_then(
        say_plain("Try {try} differs (line {line}): you try t = {yours} and we try t = {ours}.",
                  try, line, AS_TEXT("yours", t.text),
                  AS_TEXT("ours", as_printed(step->t, row.t_slack, found->frames).text)),
        say_plain(hint));
}

static Sentence agreement(const Walk *walk, bool we_go_on) {
    const Sentence agree =
        say_plain(walk->log->count == 1
                      ? N_("Your one try agrees with ours, to the digits you printed.")
                      : N_("All {n} of your tries agree with ours, to the digits you printed."),
                  AS_NUMBER("n", walk->log->count));
    if (!we_go_on || walk->log->ends_in_omission)
        return agree;
    return words_then(agree, say_plain("Your log stops there, and we go on to try {try}.",
                                       AS_COUNT("try", walk->study->trace.count - walk->lead)));
}

static void walk_rows(Walk *walk) {
    const Study *study = walk->study;
    const Trace *trace = &study->trace;
    Comparison *found = &walk->found;
    int at = next_point(trace, walk->lead > 0);
    for (int i = walk->lead < 0; i < walk->log->count; i++, at = next_point(trace, at + 1)) {
        const ImportedRow row = imported_log_row(walk->log, found, i);
        if (row.after_omission && at < trace->count)
            at = resume(study, &row, at);
        found->compared = i + 1;
        const bool timely = at < trace->count && same_t(&row, &trace->steps[at]);
        walk->score += timely;
        if (!timely || !same_gap(study, &row, &trace->steps[at])) {
            found->step = at < trace->count ? at + 1 : 0;
            found->row = i;
            found->their_try = at + 1 - walk->lead;
            found->says = difference(walk);
            return;
        }
        walk->score++;
    }
    found->same = true;
    found->says = agreement(walk, at < trace->count);
}

// Most programs start from range ÷ speed, which is our second try, and some print the start too.
static int lead_of(const ImportedLog *log, const Study *study, const Comparison *units) {
    const Trace *trace = &study->trace;
    const ImportedRow first = imported_log_row(log, units, 0);
    if (trace->construction != CONSTRUCTION_SEARCH || first.after_omission)
        return 0;
    if (trace->steps[0].t == 0)
        return trace->count > 1 && first.t != 0;
    const TraceStep start = {.bdif = study_bdif(study, 0)};
    return first.t == 0 && log->count > 1 && same_gap(study, &first, &start) ? -1 : 0;
}

// Whether each gap is right and each step is the gap over one rate, which is at least the two
// speeds together. The code to take away searches so, and none of our solvers does.
static bool steps_by_top_speed(const Walk *walk) {
    const Study *study = walk->study;
    const double least = study->problem.bullet.speed + vec_length(study->problem.target.velocity);
    const double slack = FLOAT_ERROR * study_bdif(study, 0);
    Range rate = {least * (1 - FLOAT_ERROR), INFINITY};
    ImportedRow last = {.bdif = study_bdif(study, 0)};
    int steps = 0;
    // What follows the first gap within the tolerance is no longer a step.
    for (int i = 0; i < walk->log->count && last.bdif > 2 * slack; i++) {
        const ImportedRow row = imported_log_row(walk->log, &walk->found, i);
        const double step = row.t - last.t,
                     t_slack = row.t_slack + last.t_slack + FLOAT_ERROR * row.t;
        if (fabs(row.bdif - study_bdif(study, row.t)) >
            row.bdif_slack + least * row.t_slack + slack)
            return false;
        if (row.t != 0 && !row.after_omission) {
            rate.low =
                fmax(rate.low, (last.bdif - last.bdif_slack - slack) / fmax(step + t_slack, 0));
            rate.high =
                fmin(rate.high, (last.bdif + last.bdif_slack + slack) / fmax(step - t_slack, 0));
            steps++;
        }
        last = row;
    }
    return steps >= 3 && rate.low <= rate.high;
}

static Walk best_walk(const ImportedLog *log, const Study *study) {
    const Units *units = &study->scene.terms.units;
    const double usual = units_unshown(units, DIM_TIME, 1);
    // Seconds are offered only where they are known to be 60 frames.
    const struct {
        const char *reading;
        double frames;
    } clocks[] = {{N_("We took {time} as the time, in {unit:time}, and {gap} as the gap."), usual},
                  {usual == 1 ? N_("We took {time} as the time, in seconds, and {gap} as the gap.")
                              : N_("We took {time} as the time, in ticks, and {gap} as the gap."),
                   usual == 1 ? 60 : 1},
                  {N_("We took {time} as the time, in milliseconds, and {gap} as the gap."),
                   usual == 1 ? 0.06 : usual}};
    Walk best = {.score = -1};
    for (int i = 0; i < COUNT(clocks); i++) {
        Walk walk = {log, study, clocks[i].reading,
                     .found = {.row = -1,
                               .frames = clocks[i].frames,
                               .pixels = units_unshown(units, DIM_LENGTH, 1)}};
        walk.lead = lead_of(log, study, &walk.found);
        walk_rows(&walk);
        if (!walk.found.same && steps_by_top_speed(&walk)) {
            walk.score = 2 * log->count;
            walk.found = (Comparison){
                .same = true,
                .compared = log->count,
                .row = -1,
                .frames = walk.found.frames,
                .pixels = walk.found.pixels,
                .says =
                    say_plain("Your tries are those of the safe search in the code to take away: "
                              "each gap is right, and no step can pass a meeting.")};
        }
        // A time alone agrees too easily to change the unit for.
        if (i == 0 || walk.score > max_int(best.score, 1))
            best = walk;
    }
    return best;
}

Comparison imported_log_compare(const ImportedLog *log, const Study *study) {
    if (next_point(&study->trace, 0) == study->trace.count)
        return (Comparison){.their_try = 1,
                            .frames = 1,
                            .pixels = 1,
                            .says =
                                say_plain("{method} tries no times here, so there is nothing to "
                                          "compare. Choose the search that your program uses.",
                                          AS_TEXT("method", tr(study->solver->title)))};
    Walk walk = best_walk(log, study);
    walk.found.says = words_then(walk.found.says, say(&study->scene.terms, walk.reading,
                                                      AS_TEXT("time", log->time_from.text),
                                                      AS_TEXT("gap", log->gap_from.text)));
    return walk.found;
}
