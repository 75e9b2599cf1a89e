// Each row says why the next try follows from it. The methods that follow a slope all step by the
// gap over some speed, so their rows name that speed, and the rule above the table says what it is.
#include "study/words/tries.h"

#include "study/shot/sources.h"
#include "study/words/parts.h"

typedef struct Reason {
    const char *why, *brief; // templates
} Reason;

static Reason reason_for_step(const TraceStep *step) {
    const bool on = step->next > step->t;
    if (step->move == MOVE_BRACKET)
        return on ? (Reason){"too early: halfway on", "halfway on"}
                  : (Reason){"too late: halfway back", "halfway back"};
    if (step->move == MOVE_GROW && step->next == 2 * step->t)
        return (Reason){"too early: double it", "double it"};
    if (step->bdif > 0)
        return on ? (Reason){"too early: on by {stride}", "on by {stride}"}
                  : (Reason){"too early, yet back by {stride}", "back by {stride}"};
    return on ? (Reason){"too late, yet on by {stride}", "on by {stride}"}
              : (Reason){"too late: back by {stride}", "back by {stride}"};
}

static bool divides_gap(Move move) {
    return move == MOVE_ITERATE || move == MOVE_CHORD || move == MOVE_TANGENT ||
           move == MOVE_SAFE_SPEED || move == MOVE_SAFE_CURVE;
}

static Reason reason_for(const TraceStep *step) {
    if (step->move == MOVE_ACCEPT)
        return (Reason){"close enough: aim", "close enough"};
    if (step->move == MOVE_ANSWER)
        return (Reason){"stop, and answer", "answer"};
    if (step->move == MOVE_GIVE_UP)
        return (Reason){"no answer: give up", "give up"};
    if (step->move == MOVE_UNREACHABLE)
        return (Reason){"out of reach: stop", "out of reach"};
    if (!isfinite(step->next) || step->next == step->t)
        return (Reason){"", ""};
    if (!divides_gap(step->move))
        return reason_for_step(step);
    return step->next > step->t ? (Reason){"on by gap ÷ {rate:bare}", "on by gap ÷ {rate:bare}"}
                                : (Reason){"back by gap ÷ {rate:bare}", "back: gap ÷ {rate:bare}"};
}

static Label bare(const Study *study, Quantity number) {
    const Terms *terms = &study->scene.terms;
    const bool noise = number.value != 0 && fabs(units_shown(&terms->units, number.dimension,
                                                             number.value)) < LEAST_PLAIN;
    return say_label(terms, noise ? "≈ 0" : "{it:bare}", number);
}

static TryRow trial_row(const Study *study, int step) {
    const TraceStep *trial = &study->trace.steps[step - 1];
    const Quantity aim = explain_trial_aim(study, step, "it");
    const Label why =
        say_label(&study->scene.terms,
                  trial->move == MOVE_ACCEPT  ? "close enough"
                  : trial->move == MOVE_CHORD ? "turn by {turn}"
                                              : "give up",
                  AS_TURN("turn", trial->next - trial->angle, DECIMALS(aim.places), SIGNED));
    return (TryRow){bare(study, aim), bare(study, explain_trial_miss(study, step, "it")), why, why};
}

bool try_is_exact(const Study *study, int step) {
    const TraceStep *try = &study->trace.steps[step - 1];
    return try->move == MOVE_ACCEPT &&
           units_round(&study->scene.terms.units, DIM_LENGTH, try->bdif, 5) == 0;
}

Quantity explain_answer(const Study *study, const char *slot) {
    const Units *units = &study->scene.terms.units;
    const double t = study->result.answer.time;
    return study->solver->family == FAMILY_SEARCH && units->axes == AXES_SCREEN &&
                   source_is_round(units, DIM_TIME, t)
               ? AS_TIME(slot, t, DIGITS(6), FROM_AT(SOURCE_TIME, t))
               : AS_TIME(slot, t, FROM_AT(SOURCE_TIME, t));
}

static Quantity rate_of(const TraceStep *try) {
    return AS_SPEED("rate", fabs(try->bdif / (try->next - try->t)), DIGITS(3), FROM(SOURCE_NONE));
}

TryRow explain_try(const Study *study, int step, bool alone) {
    const TraceStep *try = &study->trace.steps[step - 1];
    if (try->kind == STEP_TRIAL)
        return trial_row(study, step);
    const Reason reason = reason_for(try);
    const Quantity numbers[] = {explain_try_stride(study, step, "stride"), rate_of(try), {0}};
    const bool exact = try_is_exact(study, step);
    const Quantity t = exact && alone ? AS_TIME("it", try->t, FROM_AT(SOURCE_TIME, try->t))
                                      : explain_try_time(study, step, "it");
    return (TryRow){bare(study, t),
                    exact && try->bdif != 0 ? label("≈ 0")
                                            : bare(study, explain_try_gap(study, step, "it")),
                    words_label(&study->scene.terms, reason.why, numbers),
                    words_label(&study->scene.terms, reason.brief, numbers)};
}

static Sentence chord_rule(const Study *study, const TraceStep *second) {
    return tell(
        study,
        "From try 1 to 2 the gap changes by {change:bare} in {span}: a rate of {rate:bare}. "
        "Each try divides by its latest rate.",
        AS_LENGTH("change", fabs(second->bdif - second[-1].bdif), DIGITS(3), FROM(SOURCE_NONE)),
        AS_TIME("span", fabs(second->t - second[-1].t), DIGITS(3), FROM(SOURCE_NONE),
                .in_scene_unit = true),
        rate_of(second));
}

// The gap closes at the bullet's speed, less the speed at which the distance grows.
static double speed_at(const Study *study, const TraceStep *try) {
    const Bullet *bullet = &study->problem.bullet;
    return bullet->speed * exp(-bullet->air.linear * try->t);
}

static double closing_at(const TraceStep *try) {
    return try->bdif / (try->next - try->t);
}

static bool distance_holds(const Study *study, const TraceStep *try) {
    return !(fabs(closing_at(try) - speed_at(study, try)) > 5e-3 * speed_at(study, try));
}

// Of the first two tries, by the one that has a sum to show.
static Sentence slope_rule(const Study *study, int step) {
    const TraceStep *try = &study->trace.steps[step - 1];
    if (distance_holds(study, try) && step < study->trace.count && divides_gap(try[1].move) &&
        !distance_holds(study, try + 1))
        step++;
    try = &study->trace.steps[step - 1];
    const double speed = speed_at(study, try), rate = closing_at(try);
    const bool bound =
        try->move == MOVE_SAFE_SPEED || (try->move == MOVE_SAFE_CURVE && try->bend != 0);
    const Units *units = &study->scene.terms.units;
    // As the difference of the two that are shown, so that the sum holds.
    const double part = fabs(number_significant(units_shown(units, DIM_SPEED, rate), 3) -
                             number_significant(units_shown(units, DIM_SPEED, speed), 4));
    const char *words =
        distance_holds(study, try) ? "At try {n} the distance is steady, so the gap closes at the "
                                     "{bullet}’s speed, {rate:bare}."
        : rate < 0 ? "At try {n} the distance grows at {part}, so the gap grows at {part} − the "
                     "{bullet}’s {speed:bare} = {rate:bare}."
        : rate < speed
            ? (bound ? "From try {n} the distance grows at {part} or more, so the gap closes at "
                       "the {bullet}’s {speed:bare} − {part} = {rate:bare} at most."
                     : "At try {n} the distance grows at {part}, so the gap closes at the "
                       "{bullet}’s {speed:bare} − {part} = {rate:bare}.")
        : bound ? "From try {n} the distance shrinks at {part} at most, so the gap at the "
                  "{bullet}’s {speed:bare} + {part} = {rate:bare}."
                : "At try {n} the distance shrinks at {part}, so the gap closes at the {bullet}’s "
                  "{speed:bare} + {part} = {rate:bare}.";
    return tell(study, words, AS_NUMBER("n", step), AS_SPEED("speed", speed, DIGITS(4)),
                AS_NUMBER("part", part, DIGITS(4)), rate_of(try));
}

static Sentence rule_of(const Study *study, int step) {
    const TraceStep *try = &study->trace.steps[step - 1];
    switch (try->move) {
    case MOVE_GROW:
    case MOVE_BRACKET:
        return tell(study,
                    "From {t}, double the time until it is too late. Then try halfway between "
                    "early and late.",
                    explain_try_time(
                        study, try->t > 0 || step == study->trace.count ? step : step + 1, "t"));
    case MOVE_ITERATE:
        return tell(study,
                    "The {bullet} goes {speed}, so to cover the gap it needs gap ÷ {speed:bare} "
                    "longer. That is the next try.",
                    AS_SPEED("speed", study->problem.bullet.speed, DIGITS(4)));
    case MOVE_CHORD:
        return step > 1 ? chord_rule(study, try) : (Sentence){0};
    case MOVE_TANGENT:
    case MOVE_SAFE_SPEED:
    case MOVE_SAFE_CURVE:
        return slope_rule(study, step);
    default:
        return (Sentence){0};
    }
}

bool tries_need_no_trial(const Study *study) {
    const Trace *trace = &study->trace;
    return study->solver->flies_trials && trace->count == 1 &&
           trace->steps[0].move == MOVE_ACCEPT && study->problem.bullet.air.quadratic == 0;
}

static Sentence trials_rule(const Study *study) {
    const TraceStep *trials = study->trace.steps;
    if (tries_need_no_trial(study))
        return tell(study, "The first trial shot is aimed for the time at which the gap is 0. It "
                           "hits, so no more are needed.");
    if (study->trace.count < 3)
        return tell(study, "Fly a trial shot, and see how far to one side it passes. The miss "
                           "shows how to turn the next.");
    return tell(
        study,
        "From try 1 to 2, turning {turn} changes "
        "the miss by {change}. Each turn is the miss ÷ the latest such rate, here {rate:bare} a "
        "degree.",
        AS_ANGLE("turn", fabs(trials[1].angle - trials[0].angle), DIGITS(3)),
        AS_LENGTH("change", fabs(trials[1].bdif - trials[0].bdif), DIGITS(3), FROM(SOURCE_NONE)),
        AS_LENGTH("rate",
                  fabs((trials[1].bdif - trials[0].bdif) / (trials[1].angle - trials[0].angle)),
                  DIGITS(3), FROM(SOURCE_NONE)));
}

Sentence explain_tries_rule(const Study *study) {
    if (study->solver->flies_trials)
        return trials_rule(study);
    // A chord needs two tries, so the second step can be the first to show the method.
    Sentence rule = {0};
    for (int step = 1; step <= min_int(study->trace.count, 2) && !rule.text[0]; step++) {
        const TraceStep *try = &study->trace.steps[step - 1];
        if (isfinite(try->next) && try->next != try->t)
            rule = rule_of(study, step);
    }
    return rule;
}

// Summed in parts, since it may be more than half a turn.
double explain_turned(const Shot *shot, double from, double to) {
    enum { PARTS = 24 };
    double turned = 0, heading = vec_angle(shot_body(shot, from).velocity);
    for (int i = 1; i <= PARTS; i++) {
        const double next = vec_angle(shot_body(shot, mix(from, to, (double)i / PARTS)).velocity);
        turned += fabs(angle_wrap(next - heading));
        heading = next;
    }
    return turned;
}

TryRow explain_chase(const Study *study, double t, double next) {
    const Shot *shot = &study->result.shot;
    const double now = shot->fired + t;
    const double apart = vec_distance(shot_position(shot, now), study_ship(study, 0, now).position);
    const double turn = next > t ? explain_turned(shot, now, shot->fired + next) : 0;
    const Label why = say_label(&study->scene.terms,
                                next <= t    ? (shot->hit ? "a hit" : "no hit")
                                : turn < 0.5 ? "goes straight on"
                                             : "turns {turn}",
                                AS_ANGLE("turn", turn, DECIMALS(0)));
    return (TryRow){bare(study, AS_TIME("it", t, FROM(SOURCE_NONE))),
                    bare(study, AS_LENGTH("it", apart, DECIMALS(1), FROM(SOURCE_NONE))), why, why};
}

Sentence explain_chase_rule(const Study *study) {
    const Rules *rules = &study->scene.rules;
    return tell(study,
                flight_type(&rules->bullet)->holds_bearing
                    ? "The {bullet} turns until the line to the {target} stops turning. Within "
                      "{radius} is a hit."
                    : "The {bullet} keeps turning to face the {target}. Within {radius} is a hit.",
                AS_LENGTH("radius", rules->target.radius, DIGITS(4), FROM(SOURCE_RADIUS)));
}
