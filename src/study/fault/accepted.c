// The faults of a search that stops and claims an answer.
#include "study/fault/diagnosis.h"

// Halving repeats a time or two in most searches. This many is worth a word.
enum { MANY_REPEATS = 6, REPEATS_EXAMINED = 64 };

const FaultKind fault_settled_in_past = {
    .name = VERBATIM("negative time"),
    .title = N_("Aimed at the past"),
    .why = N_("The search settles on {t}, a time in the past, and fires at it without checking."),
    .repair = &repair_search};

const FaultKind fault_false_hit = {
    .name = VERBATIM("false hit"),
    .title = N_("Close, but no meeting"),
    .why = N_("The search accepts a gap of {gap} as close enough, but the gap never gets to 0."),
    .repair = &repair_search};

const FaultKind fault_stepped_over = {
    .name = VERBATIM("stepped over its window"),
    .title = N_("Stepped over the meeting"),
    .why = N_("From {before:bare} to {after} the gap jumps from {from:bare} to {to}. Neither is "
              "close enough (under {tolerance}), so the search goes past."),
    .repair = &repair_search};

const FaultKind fault_later_meeting = {
    .name = VERBATIM("took a later root"),
    .title = N_("Passed the first meeting"),
    .why = N_("The search steps over the meeting at {first} without seeing it, and settles on the "
              "one at {later}."),
    .contrast = {"first", "later"},
    .repair = &repair_search,
    .tells_meeting = true};

const FaultKind fault_stopped_early = {
    .name = VERBATIM("stopped early"),
    .title = N_("Stopped searching early"),
    .why = N_("The search stops at {t}, where a gap of {gap} counts as close enough. The exact "
              "meeting is {off} later."),
    .repair = &repair_search,
    .slight = true,
    .tells_meeting = true};

const FaultKind fault_stopped_late = {
    .name = VERBATIM("stopped late"),
    .title = N_("Stopped at a late time"),
    .why = N_("The search stops at {t}, where a gap of {gap} counts as close enough. The exact "
              "meeting is {off} earlier."),
    .repair = &repair_search,
    .slight = true,
    .tells_meeting = true};

const FaultKind fault_not_close = {
    .name = VERBATIM("answered too roughly"),
    .title = N_("Answered too roughly"),
    .why = N_("The method answers {t}, where the gap is still {gap}. The meeting is at {root}."),
    .contrast = {"t", "root"},
    .repair = &repair_search,
    .slight = true};

const FaultKind fault_answered_in_vain = {
    .name = VERBATIM("false hit"),
    .title = N_("An answer, but no meeting"),
    .why = N_("The method answers {t}, but the gap there is {gap}, and it never gets to 0."),
    .repair = &repair_search};

const FaultKind fault_repeated = {
    .name = VERBATIM("repeated itself"),
    .title = N_("Wasted tries"),
    .why = N_("The search’s {tries} tries visit only {times} different times: after turning round, "
              "it often lands on a time that it has tried."),
    .repair = &repair_search,
    .slight = true};

Fault fault_of_stepping_over(const Study *study) {
    const double step = study->problem.settings.scan.step;
    const double before = floor(first_root(study) / step) * step;
    return strike(study, &fault_stepped_over, AS_TIME("before", before),
                  AS_TIME("after", before + step), AS_LENGTH("from", study_bdif(study, before)),
                  AS_LENGTH("to", study_bdif(study, before + step)),
                  AS_LENGTH("tolerance", study->trace.tolerance));
}

static Fault repeats(const Study *study) {
    const int count = min_int(study->trace.count, REPEATS_EXAMINED);
    const int repeated = study_repeats(study, count);
    if (repeated < MANY_REPEATS)
        return (Fault){0};
    return strike(study, &fault_repeated, AS_NUMBER("tries", count),
                  AS_NUMBER("times", count - repeated));
}

Fault fault_in_accepted(const Study *study) {
    const double t = study->result.answer.time, root = first_root(study);
    const Quantity when = AS_TIME("t", t), gap = AS_LENGTH("gap", study_bdif(study, t));
    if (t < 0)
        return strike(study, &fault_settled_in_past, when);
    // The built-in searches claim only a time that they have found close enough.
    const Trace *trace = &study->trace;
    const bool unchecked =
        (trace->count == 0 || trace->steps[trace->count - 1].move == MOVE_ANSWER) &&
        fabs(study_bdif(study, t)) > trace->tolerance;
    if (isnan(root))
        return strike(study, unchecked ? &fault_answered_in_vain : &fault_false_hit, when, gap,
                      AS_LENGTH("tolerance", study->trace.tolerance));
    const bool even = study->solver->even_steps;
    const double step = study->problem.settings.scan.step;
    const int nearest = roots_nearest(&study->roots, t);
    const bool passed_root = nearest > 0 && study->result.verdict != VERDICT_HIT;
    if (even && (passed_root || t > root + step))
        return fault_of_stepping_over(study);
    const bool misses = vec_length(study->causes.solver) > study->scene.rules.target.radius;
    if (unchecked && (misses || fabs(t - study->roots.at[nearest]) >= FAR_FROM_ROOT))
        return strike(study, &fault_not_close, when, gap, AS_TIME("root", root));
    if (passed_root)
        return strike(study, &fault_later_meeting, AS_TIME("first", root),
                      AS_TIME("later", study->roots.at[nearest]));
    if (fabs(t - root) >= FAR_FROM_ROOT * (even ? fmax(1, step) : 1) || misses)
        return strike(study, t < root ? &fault_stopped_early : &fault_stopped_late, when, gap,
                      AS_TIME("off", fabs(t - root)));
    return study->solver->retraces ? repeats(study) : (Fault){0};
}
