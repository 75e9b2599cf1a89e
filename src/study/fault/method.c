// The faults of the methods themselves. Each is measured against the roots of the solver's own
// bdif curve, so a method is never blamed here for a target that does something unexpected.
#include "study/fault/fault.h"

#include "base/number.h"

#include <string.h>

// Halving repeats a time or two in most searches. This many is worth a word.
enum { MANY_REPEATS = 6, REPEATS_EXAMINED = 64 };

// An answer this many frames (or steps of a scan) from its root is visibly not that root.
static const double FAR_FROM_ROOT = 2;
// A formula is wrong, not just rounded, when it is out by this share.
static const double FORMULA_ERROR = 1e-3;

static Number shown(double value) {
    return number_short(value, 2);
}

static bool is(const Study *study, const char *name) {
    return strcmp(study->solver->name, name) == 0;
}

static double first_root(const Study *study) {
    return study->roots.count > 0 ? study->roots.at[0] : NAN;
}

static int nearest_root(const Roots *roots, double t) {
    int nearest = 0;
    for (int i = 1; i < roots->count; i++)
        if (fabs(roots->at[i] - t) < fabs(roots->at[nearest] - t))
            nearest = i;
    return nearest;
}

static bool aim_is_visibly_off(const Study *study) {
    const double error = vec_length(study->causes.solver);
    return error >= FAULT_VISIBLE || error > study->scene.rules.target.radius;
}

static Finding guess_fault(const Study *study) {
    const SightWork *sight = &study->trace.sight;
    const double root = first_root(study);
    if (isnan(root) || study->result.answer.outcome != OUTCOME_SOLVED)
        return (Finding){0};
    if (study->trace.construction == CONSTRUCTION_DIRECT) {
        if (!aim_is_visibly_off(study))
            return (Finding){0};
        const double moved = vec_length(study->problem.target.velocity) * root;
        return (Finding){"did not lead",
                         sentence("It aims at where the target is now, but the target moves %s px "
                                  "in the %s frames that a bullet needs.",
                                  shown(moved).text, shown(root).text),
                         REMEDY_QUADRATIC, true};
    }
    if (aim_is_visibly_off(study)) {
        const double exact = to_degrees(asin(fmin(1, fabs(sight->sideways) / sight->speed)));
        return (Finding){"led too little",
                         sentence("It leads by %s° where %s° is right, because it takes the sine "
                                  "of the angle for the angle itself.",
                                  shown(fabs(sight->lead)).text, shown(exact).text),
                         REMEDY_TRIANGLE, true};
    }
    // The verdict gives the time of a hit, and this must not differ from it in the last digit.
    const Shot *shot = &study->result.shot;
    const double flight = result_hit(&study->result) ? shot->closest - shot->fired : root;
    if (fabs(sight->radial) * sight->time >= FAR_FROM_ROOT * sight->speed)
        return (Finding){"ignored radial speed",
                         sentence("It reckons on %s frames, but the target is %s at %s px/frame, "
                                  "so the flight takes %s.",
                                  shown(sight->time).text,
                                  sight->radial > 0 ? "receding" : "closing",
                                  shown(fabs(sight->radial)).text, shown(flight).text),
                         REMEDY_TRIANGLE, true};
    return (Finding){0};
}

static Finding negative_time(const Study *study, Remedy remedy) {
    return (Finding){"negative time",
                     sentence("It never checks that t ≥ 0, so it takes t = %s and aims at where "
                              "the target was in the past.",
                              shown(study->result.answer.time).text),
                     remedy, false};
}

static bool times_differ(double a, double b) {
    return isnan(a) != isnan(b) || fabs(a - b) > FORMULA_ERROR * fabs(b);
}

static double claimed_time(Solution solution) {
    return solution.outcome == OUTCOME_SOLVED ? solution.time : NAN;
}

static Label found_for(double found, double right) {
    if (isnan(found))
        return label("it finds no time where %s is right", number_digits(right, 4).text);
    if (isnan(right))
        return label("it finds t = %s where there is no intercept", number_digits(found, 4).text);
    return label("it finds t = %s where %s is right", number_digits(found, 4).text,
                 number_digits(right, 4).text);
}

static Finding arithmetic_fault(const Study *study, bool in_float) {
    const QuadraticWork *work = &study->trace.quadratic;
    const char *type = in_float ? "float" : "double";
    const Label effect = found_for(claimed_time(study->result.answer), first_root(study));
    const double square = vec_dot(work->r, work->r);
    if (work->expanded && times_differ(work->c, square))
        return (Finding){
            "cancellation",
            sentence("In %s, huge terms cancel and leave C as %s instead of %s, so %s.", type,
                     number_digits(work->c, 6).text, number_digits(square, 6).text, effect.text),
            REMEDY_QUADRATIC, false};
    if (is(study, "quadratic") || is(study, "triangle"))
        return (Finding){
            "lost to rounding",
            sentence("A %s has too few digits for this scene, so %s.", type, effect.text),
            REMEDY_DOUBLE, false};
    return (Finding){"cancellation",
                     sentence("In %s, nearly equal numbers are subtracted and little but their "
                              "rounding is left, so %s.",
                              type, effect.text),
                     REMEDY_QUADRATIC, false};
}

static Finding formula_fault(const Study *study) {
    const double found = claimed_time(study->result.answer), root = first_root(study);
    if (!times_differ(found, root))
        return (Finding){0};
    const bool in_float = solver_arithmetic(&study->problem.settings) == ARITHMETIC_FLOAT;
    if (found < 0 && isnan(root))
        return negative_time(study, REMEDY_QUADRATIC);
    if (isnan(found) && study->trace.construction == CONSTRUCTION_QUADRATIC &&
        study->trace.quadratic.a == 0 && !is(study, "quadratic"))
        return (Finding){"gave up at A = 0",
                         sentence("Target and bullet are equally fast, so A is 0 and the formula "
                                  "cannot divide by it. Yet B·t + C = 0 gives t = %s.",
                                  shown(root).text),
                         REMEDY_QUADRATIC, false};
    return arithmetic_fault(study, in_float);
}

static Finding overflow(const Study *study) {
    if (solver_arithmetic(&study->problem.settings) != ARITHMETIC_FIXED)
        return (Finding){0};
    // The last probe first: it is the one that the answer rests on.
    for (int i = study->trace.count - 1; i >= 0; i--) {
        const TraceStep *probe = &study->trace.steps[i];
        const double right = study_bdif(study, probe->t);
        if (fabs(probe->bdif - right) > 1)
            return (Finding){"16.16 overflow",
                             sentence("16.16 numbers end at 32,768. At t = %s they overflow, and "
                                      "bdif comes out as %s when it is really %s.",
                                      shown(probe->t).text, shown(probe->bdif).text,
                                      shown(right).text),
                             REMEDY_EARLIEST, false};
    }
    return (Finding){0};
}

static Finding stepped_over(const Study *study) {
    const double root = first_root(study), step = study->problem.settings.scan.step;
    const double before = floor(root / step) * step;
    return (Finding){"stepped over its window",
                     sentence("Between t = %s and %s, bdif goes from %s to %s and is never seen "
                              "within %s of zero. The root at %s lies between.",
                              shown(before).text, shown(before + step).text,
                              shown(study_bdif(study, before)).text,
                              shown(study_bdif(study, before + step)).text,
                              shown(study->trace.tolerance).text, shown(root).text),
                     REMEDY_EARLIEST, false};
}

static Finding repeats(const Study *study) {
    const Trace *trace = &study->trace;
    const int count = min_int(trace->count, REPEATS_EXAMINED);
    int repeated = 0;
    for (int i = 1; i < count; i++) {
        int before = 0;
        while (trace->steps[before].t != trace->steps[i].t)
            before++;
        repeated += before < i;
    }
    if (repeated < MANY_REPEATS)
        return (Finding){0};
    return (Finding){"repeated itself",
                     sentence("Its %d tries visit only %d different times: after a reversal it "
                              "often walks back onto a time that it has tried.",
                              count, count - repeated),
                     REMEDY_EARLIEST, true};
}

static Finding accepted_fault(const Study *study) {
    const double t = study->result.answer.time, root = first_root(study);
    const Number tolerance = shown(study->trace.tolerance);
    if (t < 0)
        return negative_time(study, REMEDY_EARLIEST);
    if (isnan(root))
        return (Finding){"false hit",
                         sentence("At t = %s, bdif is %s, inside the tolerance of %s px. But it "
                                  "never reaches zero: close is not a root.",
                                  shown(t).text, shown(study_bdif(study, t)).text, tolerance.text),
                         REMEDY_EARLIEST, false};
    const int nearest = nearest_root(&study->roots, t);
    const bool passed_root = nearest > 0 && study->result.verdict != VERDICT_HIT;
    if (is(study, "scan") && (passed_root || t > root + study->problem.settings.scan.step))
        return stepped_over(study);
    if (passed_root)
        return (Finding){"took a later root",
                         sentence("It passes the first root, at t = %s, and settles on the "
                                  "one at %s.",
                                  shown(root).text, shown(study->roots.at[nearest]).text),
                         REMEDY_EARLIEST, false};
    const double step = is(study, "scan") ? fmax(1, study->problem.settings.scan.step) : 1;
    const bool misses = vec_length(study->causes.solver) > study->scene.rules.target.radius;
    if (fabs(t - root) >= FAR_FROM_ROOT * step || misses)
        return (Finding){t < root ? "stopped early" : "stopped late",
                         sentence("At t = %s, bdif is %s, inside the tolerance of %s px, but the "
                                  "root is %s frames %s.",
                                  shown(t).text, shown(study_bdif(study, t)).text, tolerance.text,
                                  shown(fabs(t - root)).text, t < root ? "later" : "earlier"),
                         REMEDY_EARLIEST, true};
    return is(study, "halving") ? repeats(study) : (Finding){0};
}

// Whether one step forward took the search from before the first root to after the second.
static Finding skipped(const Study *study) {
    const Roots *roots = &study->roots;
    double from = 0;
    for (int i = 0; i < study->trace.count && roots->count > 1; i++) {
        const TraceStep *probe = &study->trace.steps[i];
        if (probe->bdif < 0)
            break;
        if (from <= roots->at[0] && probe->t > roots->at[1])
            return (Finding){"skipped both roots",
                             sentence("The step from t = %s to %s jumps over the roots at %s and "
                                      "%s. bdif is positive at both ends, so nothing looks amiss.",
                                      shown(from).text, shown(probe->t).text,
                                      shown(roots->at[0]).text, shown(roots->at[1]).text),
                             REMEDY_EARLIEST, false};
        from = probe->t;
    }
    return (Finding){0};
}

static Finding iteration_fault(const Study *study) {
    const double root = first_root(study), h = 1e-6 * root;
    const double speed = study->problem.bullet.speed;
    // How fast the distance itself changes at the root: each pass scales the error by this ÷ speed.
    const double rate =
        (study_bdif(study, root + h) - study_bdif(study, root - h)) / (2 * h) + speed;
    const double gain = fabs(rate) / speed;
    if (gain >= 1 - 1e-6)
        return (Finding){"did not converge",
                         sentence("Near the root at t = %s each pass multiplies the error by %s, "
                                  "because the target closes at least as fast as the bullet flies.",
                                  shown(root).text, shown(gain).text),
                         REMEDY_EARLIEST, false};
    const TraceStep *last = &study->trace.steps[study->trace.count - 1];
    if (fabs(last->t - root) < root &&
        last->t + last->bdif / speed <= study->problem.settings.horizon)
        return (Finding){
            "converged too slowly",
            sentence("Near the root at t = %s each pass keeps %s%% of the error, so %d "
                     "passes are not enough.",
                     shown(root).text, shown(gain * 100).text, study->trace.count),
            REMEDY_EARLIEST, false};
    return (Finding){0};
}

static Finding led_astray(const Study *study, const TraceStep *last) {
    const double next = last->t - last->bdif / last->slope;
    const Number t = shown(last->t), root = shown(first_root(study));
    if (!isfinite(next))
        return (Finding){"met a flat slope",
                         sentence("At t = %s bdif is level, so there is no way to follow it to the "
                                  "root at %s.",
                                  t.text, root.text),
                         REMEDY_EARLIEST, false};
    if (next < 0 || next > study->problem.settings.horizon)
        return (Finding){
            next < 0 ? "stepped into the past" : "stepped past the horizon",
            sentence("From t = %s its step leads to about %s, far from the root at %s. "
                     "Nothing keeps it near a root.",
                     t.text, number_digits(next, 4).text, root.text),
            REMEDY_EARLIEST, false};
    return (Finding){"did not converge",
                     sentence("Its %d tries wander and end at t = %s, without settling on the root "
                              "at %s.",
                              study->trace.count, t.text, root.text),
                     REMEDY_EARLIEST, false};
}

static Finding abandoned_fault(const Study *study) {
    const Trace *trace = &study->trace;
    const double root = first_root(study), horizon = study->problem.settings.horizon;
    if (study->solver->uses_horizon && root > horizon)
        return (Finding){"beyond the horizon",
                         sentence("The search looks %s frames ahead, and the first intercept is at "
                                  "t = %s.",
                                  shown(horizon).text, shown(root).text),
                         REMEDY_HORIZON, false};
    if (trace->count == 0)
        return (Finding){0};
    const TraceStep *last = &trace->steps[trace->count - 1];
    const bool follows_slope = is(study, "secant") || is(study, "newton");
    if (is(study, "scan") && root <= last->t)
        return stepped_over(study);
    const Finding special = is(study, "iterate") ? iteration_fault(study)
                            : follows_slope      ? (Finding){0}
                                                 : skipped(study);
    if (special.name)
        return special;
    const bool on_root = fabs(last->t - root) < 1e-3 * fmax(root, 1);
    if ((follows_slope || is(study, "iterate")) && !on_root)
        return led_astray(study, last);
    if (on_root && !is(study, "scan") && !is(study, "earliest"))
        return (Finding){
            "tolerance too fine",
            sentence("It closes in on the root at t = %s, but cannot bring bdif within "
                     "%s px of zero in %d tries.",
                     shown(root).text, shown(trace->tolerance).text, trace->count),
            REMEDY_EARLIEST, false};
    return (Finding){"ran out of tries",
                     sentence("Its %d tries end at t = %s, and the first root is at %s.",
                              trace->count, shown(last->t).text, shown(root).text),
                     REMEDY_EARLIEST, false};
}

static Finding search_fault(const Study *study) {
    const bool solved = study->result.answer.outcome == OUTCOME_SOLVED;
    if (!solved && study->roots.count == 0)
        return (Finding){0};
    const Finding finding = solved ? accepted_fault(study) : abandoned_fault(study);
    if (!finding.name || finding.slight || (!solved && skipped(study).name))
        return finding;
    const Finding cause = overflow(study);
    return cause.name ? cause : finding;
}

Finding fault_in_method(const Study *study) {
    switch (study->solver->family) {
    case FAMILY_GUESS:
        return guess_fault(study);
    case FAMILY_FORMULA:
        return formula_fault(study);
    case FAMILY_SEARCH:
        break;
    }
    return search_fault(study);
}
