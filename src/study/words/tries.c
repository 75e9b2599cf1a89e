// Each row says why the next try follows from it. The methods that follow a slope all step by the
// gap over some speed, so their rows name that speed, and the rule above the table says what it is.
#include "study/words/tries.h"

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
        return (Reason){"not close: give up", "give up"};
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

static const char *rule_of(Move move) {
    switch (move) {
    case MOVE_GROW:
    case MOVE_BRACKET:
        return "From {t}, double the time until it is too late. Then try halfway between early "
               "and late.";
    case MOVE_ITERATE:
        return "The {bullet} goes {speed}, so it needs gap ÷ {speed:bare} longer to get there. "
               "That is the next try.";
    case MOVE_CHORD:
        return "From try 1 to 2 the gap changes by {rate}. At that rate it is 0 after gap ÷ "
               "{rate:bare}. And so on.";
    case MOVE_TANGENT:
        return "At try 1 the gap is changing by {rate}. At that rate it is 0 after gap ÷ "
               "{rate:bare}. And so on.";
    case MOVE_SAFE_SPEED:
    case MOVE_SAFE_CURVE:
        return "From try 1 the gap shrinks by {rate} at most, so it is not 0 before gap ÷ "
               "{rate:bare}. And so on.";
    default:
        return "";
    }
}

Sentence explain_tries_rule(const Study *study) {
    const Trace *trace = &study->trace;
    if (study->solver->flies_trials)
        return tell(study, trace->count == 1 && trace->steps[0].move == MOVE_ACCEPT
                               ? "A search for the time gives the first trial shot’s aim. That "
                                 "shot hits, so no more are needed."
                               : "Fly a trial shot, and see how far to one side it passes. The "
                                 "misses so far show how to turn the next.");
    // A chord needs two tries, so the second step can be the first to show the method.
    for (int i = 0; i < min_int(trace->count, 2); i++) {
        const TraceStep *try = &trace->steps[i];
        if (*rule_of(try->move) && isfinite(try->next) && try->next != try->t)
            return tell(
                study, rule_of(try->move), rate_of(try),
                explain_try_time(study, try->t > 0 || i + 1 == trace->count ? i + 1 : i + 2, "t"),
                AS_SPEED("speed", study->problem.bullet.speed, DIGITS(4)));
    }
    return (Sentence){0};
}

// Summed in parts, since it may be more than half a turn.
static double turned_between(const Shot *shot, double from, double to) {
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
    const double turn = next > t ? turned_between(shot, now, shot->fired + next) : 0;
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
