// The faults of a search that ends with no answer, though there is one.
#include "study/fault/diagnosis.h"

const FaultKind fault_beyond_horizon = {
    .name = VERBATIM("beyond the horizon"),
    .title = N_("Did not look far enough"),
    .why = N_("The search looks only {horizon} ahead, and the first meeting comes after {root}."),
    .repair = &repair_horizon,
    .contrast = {"horizon", "root"},
    .tells_meeting = true};

const FaultKind fault_skipped_both = {.name = VERBATIM("skipped both roots"),
                                      .title = N_("Jumped over both meetings"),
                                      .why =
                                          N_("Its step from {from:bare} to {to} jumped over both "
                                             "meetings, at {first:bare} and {second:bare}."),
                                      .repair = &repair_search,
                                      .tells_meeting = true};

const FaultKind fault_swings = {
    .name = VERBATIM("did not converge"),
    .title = N_("The tries never settle"),
    .why = N_("{The target} comes closer at {gain} times {the bullet}’s speed, so the tries keep "
              "jumping from too early to too late."),
    .repair = &repair_search};

const FaultKind fault_creeps = {
    .name = VERBATIM("converged too slowly"),
    .title = N_("The tries settle too slowly"),
    .why = N_("Each try keeps {share}% of the error, so {tries} tries are not enough."),
    .repair = &repair_search};

const FaultKind fault_flat_slope = {
    .name = VERBATIM("met a flat slope"),
    .title = N_("No slope to follow"),
    .why = N_(
        "At {t} the gap is neither growing nor shrinking, so the search has no slope to follow."),
    .repair = &repair_search};

const FaultKind fault_into_past = {.name = VERBATIM("stepped into the past"),
                                   .title = N_("Stepped into the past"),
                                   .why = N_("At {t} the slope of the gap points back to about "
                                             "{next}, a time in the past, so the search gives up."),
                                   .repair = &repair_search};

const FaultKind fault_past_horizon = {
    .name = VERBATIM("stepped past the horizon"),
    .title = N_("Stepped too far"),
    .why = N_("From {t} the next step leads to about {next}, past the look-ahead of {horizon}, so "
              "the search gives up."),
    .repair = &repair_search};

const FaultKind fault_wanders = {.name = VERBATIM("did not converge"),
                                 .title = N_("The tries never settle"),
                                 .why = N_("The search’s {tries} tries wander and end at {t}, "
                                           "without settling on the meeting at {root}."),
                                 .repair = &repair_search,
                                 .tells_meeting = true};

const FaultKind fault_tolerance_too_fine = {
    .name = VERBATIM("tolerance too fine"),
    .title = N_("Never close enough"),
    .why = N_("The search gets near {root}, but {tries} tries cannot bring the gap under "
              "{tolerance}, which is what it calls close enough."),
    .repair = &repair_search,
    .tells_meeting = true};

const FaultKind fault_out_of_tries = {.name = VERBATIM("ran out of tries"),
                                      .title = N_("Ran out of tries"),
                                      .why = N_("The search is allowed {tries} tries. They end at "
                                                "{t}, and the first meeting is at {root}."),
                                      .repair = &repair_search,
                                      .tells_meeting = true};

const FaultKind fault_gave_up = {.name = VERBATIM("gave up"),
                                 .title = N_("Gave up too soon"),
                                 .why = N_("The method gives up after {tries} {tries|try|tries}, "
                                           "with no answer. The meeting is at {root}."),
                                 .repair = &repair_search};

static const TraceStep *last_try(const Study *study) {
    return &study->trace.steps[study->trace.count - 1];
}

static bool came_close_enough(const Trace *trace) {
    for (int i = 0; i < trace->count; i++)
        if (fabs(trace->steps[i].bdif) <= trace->tolerance)
            return true;
    return false;
}

Fault fault_of_skipping(const Study *study) {
    const Roots *roots = &study->roots;
    double from = 0;
    for (int i = 0; i < study->trace.count && roots->count > 1; i++) {
        const TraceStep *probe = &study->trace.steps[i];
        if (probe->bdif < 0)
            break;
        if (from <= roots->at[0] && probe->t > roots->at[1])
            return strike(study, &fault_skipped_both, AS_TIME("from", from),
                          AS_TIME("to", probe->t), AS_TIME("first", roots->at[0]),
                          AS_TIME("second", roots->at[1]));
        from = probe->t;
    }
    return (Fault){0};
}

static Fault iteration_fault(const Study *study) {
    const double root = first_root(study), h = 1e-6 * root;
    const double speed = study->problem.bullet.speed;
    // How fast the distance itself changes at the root: each pass scales the error by this ÷ speed.
    const double rate =
        (study_bdif(study, root + h) - study_bdif(study, root - h)) / (2 * h) + speed;
    const double gain = fabs(rate) / speed;
    if (gain >= 1 - 1e-6)
        return strike(study, &fault_swings, AS_NUMBER("gain", gain));
    const TraceStep *last = last_try(study);
    if (fabs(last->t - root) < root &&
        last->t + last->bdif / speed <= study->problem.settings.horizon)
        return strike(study, &fault_creeps, AS_NUMBER("share", gain * 100),
                      AS_NUMBER("tries", study->trace.count));
    return (Fault){0};
}

static const FaultKind *next_step_fault(double next, double horizon) {
    return !isfinite(next)  ? &fault_flat_slope
           : next < 0       ? &fault_into_past
           : next > horizon ? &fault_past_horizon
                            : &fault_wanders;
}

Fault fault_in_abandoned(const Study *study) {
    const Trace *trace = &study->trace;
    const double root = first_root(study), horizon = study->problem.settings.horizon;
    const Quantity meeting = AS_TIME("root", root), limit = AS_TIME("horizon", horizon);
    if (study->solver->uses_horizon && root > horizon)
        return strike(study, &fault_beyond_horizon, limit, meeting);
    if (trace->count == 0 || (study->solver->script_key && came_close_enough(trace)))
        return strike(study, &fault_gave_up, meeting, AS_NUMBER("tries", trace->count));
    const TraceStep *last = last_try(study);
    const bool even = study->solver->even_steps, iterates = study->solver->feeds_back;
    const bool follows_slope = study->solver->follows_slope;
    if (even && root <= last->t)
        return fault_of_stepping_over(study);
    const Fault special = iterates        ? iteration_fault(study)
                          : follows_slope ? (Fault){0}
                                          : fault_of_skipping(study);
    if (special.kind)
        return special;
    const bool on_root = fabs(last->t - root) < 1e-3 * fmax(root, 1);
    const double next = last->t - last->bdif / last->slope;
    const FaultKind *kind =
        (follows_slope || iterates) && !on_root       ? next_step_fault(next, horizon)
        : on_root && !even && !study->solver->careful ? &fault_tolerance_too_fine
        : trace->count < study->solver->tries && !study->solver->careful ? &fault_gave_up
                                                                         : &fault_out_of_tries;
    return strike(study, kind, meeting, limit, AS_TIME("t", last->t),
                  AS_TIME("next", next, DIGITS(4)), AS_NUMBER("tries", trace->count),
                  AS_LENGTH("tolerance", trace->tolerance));
}
