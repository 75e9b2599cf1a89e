// The words for a try. A step is shown as the difference of the two times as they are shown, so
// t + step = next holds on the page and not only in the machine.
#include "study/words/parts.h"
#include "study/words/tries.h"

enum { MOST_DECIMALS = 12 };

// From here on a double has too few digits for decimals to add up.
static const double HUGE_TIME = 1e6;

// A try with its numbers already in the scene's units, so that they can be rounded and added.
typedef struct Try {
    Terms terms; // the scene's names and units, converting nothing
    Move move;
    bool own_rule; // why it stops is not known
    double t, gap, next, low, high, slope;
    double tolerance, horizon, speed;
    double frame; // the rules' own, in those units
    int decimals; // of its times
} Try;

Quantity explain_beside(const Terms *terms, const char *name, double value, double limit) {
    const Units *units = &terms->units;
    if (fabs(value) < 0.1 && value != 0 && fabs(value - limit) > 0.1 * fabs(value))
        return AS_LENGTH(name, value, DIGITS(2));
    int decimals = fabs(value) < 1 ? 2 : 1;
    while (decimals < 15 && value != limit &&
           (units_round(units, DIM_LENGTH, value, decimals) - limit) * (value - limit) <= 0)
        decimals++;
    return AS_LENGTH(name, value, DECIMALS(decimals));
}

static bool is_exact(double value, int decimals) {
    return fabs(number_round(value, decimals) - value) <= 1e-13 * fabs(value);
}

static bool is_huge(const Try *try) {
    return fmax(fabs(try->t), fabs(try->next)) >= HUGE_TIME;
}

// Enough for two digits of the step, or a few more if that shows both times in full.
static int decimals_for(const Try *try, int least) {
    if (is_huge(try))
        return least;
    const int needed = clamp_int(number_decimals(fabs(try->next - try->t)) + 1, least,
                                 max_int(least, MOST_DECIMALS));
    for (int decimals = needed; decimals <= least + 2; decimals++)
        if (is_exact(try->t, decimals) && is_exact(try->next, decimals))
            return decimals;
    return needed;
}

static Try try_of(const Study *study, const TraceStep *step) {
    const Units *units = &study->scene.terms.units;
    const double time = units_shown(units, DIM_TIME, 1), length = units_shown(units, DIM_LENGTH, 1);
    Try try = {.terms = study->scene.terms,
               .move = step->move,
               .own_rule = study->solver->script_key,
               .t = step->t * time,
               .gap = step->bdif * length,
               .next = step->next * time,
               .low = step->low * time,
               .high = step->high * time,
               .slope = step->slope * length / time,
               .tolerance = study->trace.tolerance * length,
               .horizon = study->problem.settings.horizon * time,
               .speed = study->problem.bullet.speed * length / time,
               .frame = time};
    try.terms.units.pixel = try.terms.units.frame = 1;
    // The last try needs the digits that tell it from the one before.
    const Trace *trace = &study->trace;
    Try span = try;
    if (trace->count > 1 && step == &trace->steps[trace->count - 1] && isnan(try.next))
        span.next = step[-1].t * time;
    const int least = units_decimals_for(units, DIM_TIME, try.t, 2);
    try.decimals = isnan(span.next) ? least : decimals_for(&span, least);
    return try;
}

static Quantity time_of(const Try *try, const char *name, double t) {
    return AS_TIME(name, number_round(t, try->decimals), DECIMALS(try->decimals),
                   FROM_AT(SOURCE_TIME, t / try->frame), .in_scene_unit = true);
}

// The same for the scene's own terms.
static Quantity tried_time(const Try *try, const char *name) {
    const double shown = number_round(try->t, try->decimals);
    const int whole = shown == 0 ? 1 : 1 + (int)floor(log10(fabs(shown)));
    return AS_TIME(name, shown / try->frame, DIGITS(clamp_int(try->decimals + whole, 1, 15)),
                   FROM_AT(SOURCE_TIME, try->t / try->frame), .in_scene_unit = true);
}

static Quantity gap_of(const Study *study, const TraceStep *step, const char *name, bool sign) {
    Quantity gap =
        explain_beside(&study->scene.terms, name, fabs(step->bdif), study->trace.tolerance);
    gap.value = sign ? step->bdif : gap.value;
    gap.source = SOURCE_GAP;
    gap.when = step->t;
    return gap;
}

Quantity explain_try_time(const Study *study, int step, const char *slot) {
    const Try try = try_of(study, &study->trace.steps[step - 1]);
    return tried_time(&try, slot);
}

Quantity explain_try_gap(const Study *study, int step, const char *slot) {
    return gap_of(study, &study->trace.steps[step - 1], slot, true);
}

Quantity explain_try_stride(const Study *study, int step, const char *slot) {
    const Try try = try_of(study, &study->trace.steps[step - 1]);
    const double stride = number_round(try.next, try.decimals) - number_round(try.t, try.decimals);
    return AS_NUMBER(slot, fabs(stride), DECIMALS(try.decimals));
}

static const char *situation_words(const Study *study, const TraceStep *step) {
    if (step->t < 0)
        return N_("At {t}, a time in the past, the gap is {signed}.");
    if (solver_arithmetic(&study->problem.settings) == ARITHMETIC_FIXED &&
        fabs(step->bdif - study_bdif(study, step->t)) > 100)
        return N_("After {t} the numbers are too big to store: the gap is really {real}, but the "
                  "search sees {signed}.");
    if (step->bdif == 0)
        return N_("After {t} {the bullet} is exactly on {the target}.");
    if (fabs(units_shown(&study->scene.terms.units, DIM_LENGTH, step->bdif)) < LEAST_PLAIN)
        return N_("After {t} {the bullet} is almost exactly on {the target}.");
    if (step->move == MOVE_ACCEPT)
        return step->bdif > 0 ? N_("After {t} {the bullet} is only {gap} short of {the target}.")
                              : N_("After {t} {the bullet} is only {gap} past {the target}.");
    if (step->bdif > 0 && !time_is_early(study, step->t))
        return N_("After {t} {the bullet} is {gap} short of {the target}.");
    return step->bdif > 0
               ? N_("After {t} {the bullet} is still {gap} short of {the target}: too early.")
               : N_("After {t} {the bullet} is already {gap} past {the target}: too late.");
}

static Sentence situation(const Study *study, const TraceStep *step, const Try *try) {
    return tell(study, situation_words(study, step), tried_time(try, "t"),
                gap_of(study, step, "gap", false), gap_of(study, step, "signed", true),
                AS_LENGTH("real", study_bdif(study, step->t), DECIMALS(0)));
}

// Whether a reader who works the sum out gets the value shown. A tie could be rounded either way.
static bool gives(double computed, const Try *try) {
    const double error = fabs(computed - number_round(try->next, try->decimals));
    return error < 0.499 * pow(10, -try->decimals) && fabs(try->next) < 1e12;
}

static Sentence bracket(const Try *try) {
    const double middle =
        (number_round(try->low, try->decimals) + number_round(try->high, try->decimals)) / 2;
    return say(
        &try->terms,
        gives(middle, try)
            ? N_("They meet between {low:bare} and {high:bare}. Try the middle, {next:bare}.")
            : N_("They meet between {low:bare} and {high:bare}. Try the middle, about "
                 "{next:bare}."),
        time_of(try, "low", try->low), time_of(try, "high", try->high),
        time_of(try, "next", try->next));
}

static Sentence iteration(const Try *try) {
    const double distance = try->next * try->speed;
    const int fine = max_int(try->decimals, number_decimals(try->speed) + try->decimals);
    const int finer = is_exact(try->speed, 6) ? 6 : fine + 3;
    const double shown = number_round(distance, fine), speed = number_round(try->speed, finer);
    return say(
        &try->terms,
        gives(shown / speed, try)
            ? N_("To get there it needs {distance} ÷ {speed} = {next}. Try that.")
            : N_("To get there it needs {distance} ÷ {speed} ≈ {next}. Try that."),
        AS_NUMBER("distance", shown, DECIMALS(fine), FROM_AT(SOURCE_DISTANCE, try->t / try->frame)),
        AS_NUMBER("speed", speed, DECIMALS(finer)), time_of(try, "next", try->next));
}

static Sentence giving_up(const Study *study, const Try *try) {
    const int tries = study->result.answer.evaluations;
    const double next = try->t - try->gap / try->slope;
    const char *words =
        study->result.answer.fires
            ? N_("That makes {n} tries, so give up and fire at this time anyway.")
        : isfinite(next) && next < 0
            ? N_("The next try would be in the past, at about {next}, so give up.")
        : isfinite(next) && next > try->horizon
            ? N_("The next try would be past the look-ahead of {horizon}, so give up.")
        : tries >= study->solver->tries ? N_("That makes {n} tries, so give up and fire nothing.")
        : study->solver->follows_slope  ? N_("There is no slope to follow from here, so give up.")
                                        : N_("The method stops here, and fires nothing.");
    return say(&try->terms, words, AS_NUMBER("n", tries), AS_TIME("next", next, DIGITS(4)),
               AS_TIME("horizon", try->horizon));
}

static const char *decision_words(const TraceStep *step, const Try *try) {
    if (step->move == MOVE_ACCEPT && try->own_rule)
        return N_("Your code returns this time, so aim there.");
    if (step->move == MOVE_ACCEPT)
        return step->bdif == 0 ? N_("Aim there.")
               : fabs(try->gap) <= try->tolerance
                   ? N_("Within {tolerance} is close enough, so aim there.")
                   : N_("The computer’s numbers can get no closer, so aim there.");
    if (step->move == MOVE_UNREACHABLE)
        return N_("The next try would be past the look-ahead of {horizon}, so stop.");
    if (step->move == MOVE_ANSWER)
        return N_("The method stops here, and aims for {next}.");
    if (!isfinite(try->next))
        return isnan(try->next) ? "" : N_("The next step would be infinitely long.");
    switch (step->move) {
    case MOVE_REVERSE:
        return N_("Turn back with half the step: try {next:bare}.");
    case MOVE_GROW:
        return N_("No try has been too late yet, so take a longer step: try {next:bare}.");
    case MOVE_CHORD:
        return N_(
            "The line through the last two tries reaches a gap of 0 at {next:bare}. Try that.");
    case MOVE_TANGENT:
        return N_("If the gap keeps changing by {slope}, it is 0 at {next:bare}. Try that.");
    case MOVE_SAFE_SPEED:
        return N_(
            "The gap closes by {fastest} at most, so it cannot be 0 before {next:bare}. Try that.");
    case MOVE_SAFE_CURVE:
        return N_("Even at its fastest, the gap cannot close before {next:bare}. Try that.");
    default:
        return step->move == MOVE_STEP && try->gap < 0 && try->next > try->t
                   ? N_("This search only goes forward: try {next:bare}.")
                   : N_("Try {next:bare}.");
    }
}

static Sentence decision(const Study *study, const TraceStep *step, const Try *try) {
    if (step->move == MOVE_GIVE_UP)
        return giving_up(study, try);
    if (step->move == MOVE_BRACKET)
        return bracket(try);
    if (step->move == MOVE_ITERATE)
        return iteration(try);
    return say(&try->terms, decision_words(step, try), time_of(try, "next", try->next),
               AS_LENGTH("tolerance", try->tolerance, DIGITS(6)), AS_TIME("horizon", try->horizon),
               AS_SPEED("slope", try->slope, DIGITS(4)),
               AS_SPEED("fastest", fabs(try->slope), DIGITS(4)));
}

Sentence explain_search_step(const Study *study, int step) {
    const TraceStep *probe = &study->trace.steps[step - 1];
    const Try try = try_of(study, probe);
    return words_then(situation(study, probe, &try), decision(study, probe, &try));
}

Sentence explain_time(const Study *study, double t) {
    const TraceStep probe = {.kind = STEP_PROBE, .t = t, .bdif = study_bdif(study, t), .next = NAN};
    const Try try = try_of(study, &probe);
    return situation(study, &probe, &try);
}

Quantity explain_trial_aim(const Study *study, int step, const char *slot) {
    const TraceStep *trial = &study->trace.steps[step - 1];
    const double turn = fabs(step < study->trace.count ? trial[1].angle - trial->angle
                             : step > 1                ? trial[-1].angle - trial->angle
                                                       : 1);
    return AS_DIRECTION(slot, angle_wrap(trial->angle),
                        DECIMALS(clamp_int(number_decimals(turn) + 1, 2, 8)),
                        FROM_AT(SOURCE_AIM, step));
}

// Its sign is that of a turn: positive where the aim must come back.
Quantity explain_trial_miss(const Study *study, int step, const char *slot) {
    const Terms *terms = &study->scene.terms;
    const double miss = study->trace.steps[step - 1].bdif;
    Quantity shown = explain_beside(terms, slot, fabs(miss), study->trace.tolerance);
    shown.value = units_shown(&terms->units, DIM_TURN, 1) * miss;
    shown.source = SOURCE_MISS;
    shown.when = step;
    return shown;
}

static Label then(const Try *try, int decimals) {
    const Terms *terms = &try->terms;
    if (try->move == MOVE_ACCEPT)
        return say_label(terms, "close enough");
    if (try->move == MOVE_GIVE_UP)
        return say_label(terms, "give up");
    if (try->move == MOVE_ANSWER)
        return say_label(terms,
                         // Translators: the method gives this time as its answer.
                         N_("answer {t}"), AS_NUMBER("t", try->next, DECIMALS(decimals)));
    if (try->move == MOVE_UNREACHABLE)
        return say_label(terms, "out of reach");
    if (isnan(try->next))
        return (Label){0};
    const double real = try->next - try->t;
    const double step =
        number_round(number_round(try->next, decimals) - number_round(try->t, decimals), decimals);
    if ((step == 0 && real != 0) || is_huge(try))
        return say_label(terms, real < 0 ? N_("back by ≈ {step}") : N_("on by ≈ {step}"),
                         AS_NUMBER("step", fabs(real), DIGITS(3)));
    return say_label(
        terms,
        // Translators: the next try is this much earlier, or later. At most 22 letters.
        real < 0 ? N_("back by {step}") : N_("on by {step}"),
        AS_NUMBER("step", fabs(step), DECIMALS(decimals)));
}

static Number column(double value, int decimals) {
    return language_number(fabs(value) < HUGE_TIME * 100 ? number_fixed(value, decimals)
                                                         : number_digits(value, 6));
}

ProbeRow explain_probe(const Study *study, int step) {
    if (study->trace.steps[step - 1].kind == STEP_TRIAL)
        return explain_trial(study, step);
    const Try try = try_of(study, &study->trace.steps[step - 1]);
    const int decimals = units_decimals(&study->scene.terms.units, DIM_TIME, study->t_decimals);
    return (ProbeRow){column(try.t, decimals),
                      column(try.gap, units_decimals(&study->scene.terms.units, DIM_LENGTH,
                                                     study->bdif_decimals)),
                      then(&try, decimals)};
}
