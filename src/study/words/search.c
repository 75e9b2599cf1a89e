// The words for a probe. A step is shown as the difference of the two times as they are shown, so
// t + step = next holds on the page and not only in the machine.
#include "study/words/parts.h"

#include <string.h>

enum { MOST_DECIMALS = 9, THEN_LETTERS = 20 };

// From here on a double has too few digits for decimals to add up.
static const double HUGE_TIME = 1e6;

Number explain_beside(double value, double limit) {
    // A small value keeps two digits of its own.
    int decimals = fabs(value) < 0.01 && value != 0 ? number_decimals(fabs(value)) + 1 : 2;
    const int least = decimals;
    while (decimals < 15 && value != limit &&
           (number_round(value, decimals) - limit) * (value - limit) <= 0)
        decimals++;
    return number_short(value, fabs(value) < 0.01 && decimals == least ? 0 : decimals);
}

static bool is_exact(double value, int decimals) {
    return fabs(number_round(value, decimals) - value) <= 1e-13 * fabs(value);
}

// Enough for two digits of the step, or a few more if that shows both times in full.
static int decimals_for(const Study *study, const TraceStep *probe) {
    if (isnan(probe->next))
        return study->t_decimals;
    if (fmax(fabs(probe->t), fabs(probe->next)) >= HUGE_TIME)
        return 2;
    const int needed =
        clamp_int(number_decimals(fabs(probe->next - probe->t)) + 1, 2, MOST_DECIMALS);
    for (int decimals = needed; decimals <= 4; decimals++)
        if (is_exact(probe->t, decimals) && is_exact(probe->next, decimals))
            return decimals;
    return needed;
}

static Number time_text(double t, int decimals) {
    return number_short(number_round(t, decimals), decimals);
}

Number explain_probe_time(const Study *study, const TraceStep *probe) {
    return time_text(probe->t, decimals_for(study, probe));
}

static double shown_step(const TraceStep *probe, int decimals) {
    return number_round(number_round(probe->next, decimals) - number_round(probe->t, decimals),
                        decimals);
}

// "on by 20 to t = 40"
static Label stride(const TraceStep *probe, int decimals) {
    const double step = shown_step(probe, decimals);
    const char *way = probe->next < probe->t ? "back" : "on";
    if (!isfinite(probe->next))
        return label("%s without end", way);
    if (step == 0 || fmax(fabs(probe->t), fabs(probe->next)) >= 1e12)
        return label("%s by %s to t ≈ %s", way, number_digits(fabs(probe->next - probe->t), 2).text,
                     time_text(probe->next, decimals).text);
    return label("%s by %s to t = %s", way, number_short(fabs(step), decimals).text,
                 time_text(probe->next, decimals).text);
}

static Label situation(const Study *study, const TraceStep *probe, int decimals) {
    const Number t = time_text(probe->t, decimals);
    const Number gap = explain_beside(fabs(probe->bdif), study->trace.tolerance);
    if (probe->t < 0)
        return label("at t = %s, in the past, bdif is %s px", t.text,
                     number_short(probe->bdif, 2).text);
    const double real = study_bdif(study, probe->t);
    if (solver_arithmetic(&study->problem.settings) == ARITHMETIC_FIXED &&
        fabs(probe->bdif - real) > 100)
        return label("at t = %s, 16.16 overflows: bdif is really %s but the search sees %s", t.text,
                     number_short(real, 0).text, number_short(probe->bdif, 2).text);
    if (probe->bdif == 0)
        return label("at t = %s the bullet is exactly on the target", t.text);
    return label("at t = %s the bullet is %s px %s the target", t.text, gap.text,
                 probe->bdif > 0 ? "short of" : "past");
}

static const char *relation(double computed, double value, int decimals) {
    // A tie could be rounded either way by the reader.
    const double error = fabs(computed - number_round(value, decimals));
    return error < 0.499 * pow(10, -decimals) && fabs(value) < 1e12 ? "=" : "≈";
}

static Label bracket(const TraceStep *probe, int decimals) {
    const double middle =
        (number_round(probe->low, decimals) + number_round(probe->high, decimals)) / 2;
    return label(". A root lies between %s and %s, so try the middle, t %s %s.",
                 time_text(probe->low, decimals).text, time_text(probe->high, decimals).text,
                 relation(middle, probe->next, decimals), time_text(probe->next, decimals).text);
}

static Label iteration(const Study *study, const TraceStep *probe, int decimals) {
    const double speed = study->problem.bullet.speed, distance = probe->next * speed;
    const int fine = max_int(decimals, number_decimals(speed) + decimals);
    const int speed_decimals = is_exact(speed, 6) ? 6 : fine + 3;
    const double quotient = number_round(distance, fine) / number_round(speed, speed_decimals);
    return label(". The whole distance takes %s ÷ %s %s %s frames, so try that time.",
                 time_text(distance, fine).text, number_short(speed, speed_decimals).text,
                 relation(quotient, probe->next, decimals), time_text(probe->next, decimals).text);
}

static Label giving_up(const Study *study, const TraceStep *probe) {
    const int tries = study->result.answer.evaluations;
    const double horizon = study->problem.settings.horizon;
    const double next = probe->t - probe->bdif / probe->slope;
    if (study->result.answer.fires)
        return label(". That makes %d tries, so give up and fire at this t anyway.", tries);
    if (isfinite(next) && next < 0)
        return label(". The next step leads into the past, to t ≈ %s, so give up.",
                     number_digits(next, 4).text);
    if (isfinite(next) && next > horizon)
        return label(". The next step leads past the horizon of %s frames, so give up.",
                     number_short(horizon, 2).text);
    if (tries >= TEXTBOOK_TRIES)
        return label(". That makes %d tries, so give up and fire nothing.", tries);
    return label(". There is no slope to follow from here, so give up.");
}

static Label decision(const Study *study, int step, int decimals) {
    const TraceStep *probe = &study->trace.steps[step - 1];
    const Label go = isnan(probe->next) ? label("on") : stride(probe, decimals);
    const Number tolerance = number_digits(study->trace.tolerance, 6);
    switch (probe->move) {
    case MOVE_ACCEPT:
        return fabs(probe->bdif) <= study->trace.tolerance
                   ? label(". That is within the tolerance of %s px, so stop here.", tolerance.text)
                   : label(". A double can get no closer, so stop here.");
    case MOVE_GIVE_UP:
        return giving_up(study, probe);
    case MOVE_UNREACHABLE:
        return label(". The search would next pass the horizon of %s frames, so call the target "
                     "unreachable.",
                     number_short(study->problem.settings.horizon, 2).text);
    case MOVE_STEP:
        if (probe->next < probe->t)
            return label(", so keep stepping %s.", go.text);
        return probe->bdif < 0 ? label(". That is outside the %s px window too, so step %s.",
                                       tolerance.text, go.text)
                               : label(", so step %s.", go.text);
    case MOVE_REVERSE:
        return label(". That is %s, so halve the step and turn round: %s.",
                     probe->bdif < 0 ? "an overshoot" : "too far back", go.text);
    case MOVE_GROW:
        return label(". bdif has not changed sign yet, so stretch the bracket %s.", go.text);
    case MOVE_BRACKET:
        return bracket(probe, decimals);
    case MOVE_ITERATE:
        return iteration(study, probe, decimals);
    case MOVE_CHORD:
        return label(". Follow the chord through the last two probes to zero: %s.", go.text);
    case MOVE_TANGENT:
        return label(". Follow the tangent, of slope %s, to zero: %s.",
                     number_digits(probe->slope, 4).text, go.text);
    case MOVE_SAFE_SPEED:
        return label(". The gap cannot close faster than %s px/frame, so it is safe to step %s.",
                     number_digits(fabs(probe->slope), 4).text, go.text);
    case MOVE_SAFE_CURVE:
        return label(". bdif stays above the %s drawn under it, so it is safe to step %s.",
                     probe->bend > 0 ? "parabola" : "line", go.text);
    case MOVE_NONE:
        break;
    }
    return isnan(probe->next) ? label(".") : label(". Next, go %s.", go.text);
}

Sentence explain_search_step(const Study *study, int step) {
    const TraceStep *probe = &study->trace.steps[step - 1];
    const int decimals = decimals_for(study, probe);
    return sentence("Step %d: %s%s", step, situation(study, probe, decimals).text,
                    decision(study, step, decimals).text);
}

static Label then(const Study *study, const TraceStep *probe) {
    static const char *const verbs[] = {
        [MOVE_NONE] = "step",       [MOVE_STEP] = "step",       [MOVE_REVERSE] = "overshot: step",
        [MOVE_GROW] = "grow",       [MOVE_BRACKET] = "middle",  [MOVE_ITERATE] = "iterate",
        [MOVE_CHORD] = "chord",     [MOVE_TANGENT] = "tangent", [MOVE_SAFE_SPEED] = "safe",
        [MOVE_SAFE_CURVE] = "safe",
    };
    if (probe->move == MOVE_ACCEPT)
        return label("close enough");
    if (probe->move == MOVE_GIVE_UP)
        return label("give up");
    if (probe->move == MOVE_UNREACHABLE)
        return label("unreachable");
    if (isnan(probe->next))
        return label("%s", "");
    const double step = shown_step(probe, study->t_decimals), real = probe->next - probe->t;
    const Label size =
        (step == 0 && real != 0) || fmax(fabs(probe->t), fabs(probe->next)) >= HUGE_TIME
            ? label("≈ %s%s", real > 0 ? "+" : "", number_digits(real, 3).text)
            : label("%s", number_signed(step, study->t_decimals).text);
    // The minus sign is one letter in three bytes.
    const size_t letters = strlen(verbs[probe->move]) + 1 + strlen(size.text) - (step < 0 ? 2 : 0);
    const bool shorten =
        probe->move == MOVE_REVERSE && (letters > THEN_LETTERS || study->t_decimals > 2);
    return label("%s %s", shorten ? "overshot:" : verbs[probe->move], size.text);
}

static Number column(double value, int decimals) {
    return fabs(value) < HUGE_TIME * 100 ? number_fixed(value, decimals) : number_digits(value, 6);
}

ProbeRow explain_probe(const Study *study, int step) {
    if (step < 1 || step > study->trace.count)
        return (ProbeRow){0};
    const TraceStep *probe = &study->trace.steps[step - 1];
    return (ProbeRow){column(probe->t, study->t_decimals),
                      column(probe->bdif, study->bdif_decimals), then(study, probe)};
}
