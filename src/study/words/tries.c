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
    if (step->move == MOVE_GIVE_UP)
        return (Reason){"not close: give up", "give up"};
    if (step->move == MOVE_UNREACHABLE)
        return (Reason){"out of reach: stop", "out of reach"};
    if (!isfinite(step->next) || step->next == step->t)
        return (Reason){"", ""};
    if (!divides_gap(step->move))
        return reason_for_step(step);
    return step->next > step->t ? (Reason){"on by gap ÷ {rate}", "on by gap ÷ {rate}"}
                                : (Reason){"back by gap ÷ {rate}", "back: gap ÷ {rate}"};
}

static Label bare(const Study *study, Quantity number) {
    const Terms *terms = &study->scene.terms;
    const bool noise = number.value != 0 && fabs(units_shown(&terms->units, number.dimension,
                                                             number.value)) < LEAST_PLAIN;
    return say_label(terms, noise ? "≈ 0" : "{it:bare}", number);
}

static TryRow trial_row(const Study *study, int step) {
    const TraceStep *trial = &study->trace.steps[step - 1];
    const Label why = say_label(&study->scene.terms,
                                trial->move == MOVE_ACCEPT  ? "close enough"
                                : trial->move == MOVE_CHORD ? "turn by {turn}"
                                                            : "give up",
                                AS_TURN("turn", trial->next - trial->angle, DIGITS(2), SIGNED));
    return (TryRow){bare(study, explain_trial_aim(study, step, "it")),
                    bare(study, explain_trial_miss(study, step, "it")), why, why};
}

TryRow explain_try(const Study *study, int step) {
    const TraceStep *try = &study->trace.steps[step - 1];
    if (try->kind == STEP_TRIAL)
        return trial_row(study, step);
    const Reason reason = reason_for(try);
    const Quantity numbers[] = {
        explain_try_stride(study, step, "stride"),
        AS_SPEED("rate", fabs(try->bdif / (try->next - try->t)), DIGITS(3), .bare = true),
        {0}};
    return (TryRow){bare(study, explain_try_time(study, step, "it")),
                    bare(study, explain_try_gap(study, step, "it")),
                    words_label(&study->scene.terms, reason.why, numbers),
                    words_label(&study->scene.terms, reason.brief, numbers)};
}

static const char *rule_of(Move move) {
    switch (move) {
    case MOVE_GROW:
    case MOVE_BRACKET:
        return "Double the time until it is too late. Then try halfway between early and late.";
    case MOVE_ITERATE:
        return "Each step is the time that the {bullet} needs to cover the gap, at {speed}.";
    case MOVE_CHORD:
        return "Each step is the gap ÷ how fast the gap changed between the last two tries.";
    case MOVE_TANGENT:
        return "Each step is the gap ÷ how fast the gap is changing at that time, in {unit:speed}.";
    case MOVE_SAFE_SPEED:
    case MOVE_SAFE_CURVE:
        return "Each step is the gap ÷ the fastest that it could close, so no meeting is skipped.";
    default:
        return "";
    }
}

Sentence explain_tries_rule(const Study *study) {
    const Trace *trace = &study->trace;
    if (study->solver->flies_trials)
        return tell(study, "The first trial shot aims at a worked-out meeting. Any miss shows how "
                           "far to turn the aim.");
    // A chord needs two tries, so the second step can be the first to show the method.
    const char *rule = "";
    for (int i = 0; i < min_int(trace->count, 2) && !*rule; i++)
        rule = rule_of(trace->steps[i].move);
    return tell(study, rule, AS_SPEED("speed", study->problem.bullet.speed, DIGITS(4)));
}
