// What each step of a formula means. The working shows the arithmetic; these say why it matters.
#include "study/words/parts.h"

#include <string.h>

static const char *meaning_of_a(const QuadraticWork *q) {
    if (q->a == 0)
        return "Target and bullet are equally fast, so there is no t² term.";
    return q->a < 0 ? "It is negative because the bullet is faster than the target."
                    : "It is positive because the target is faster than the bullet.";
}

static const char *meaning_of_b(const QuadraticWork *q) {
    if (q->b == 0)
        return "The target is neither coming closer nor moving away just now.";
    return q->b < 0 ? "It is negative because the target is coming closer."
                    : "It is positive because the target is moving away.";
}

static const char *meaning_of_d(const QuadraticWork *q) {
    if (q->a == 0)
        return "With A = 0 the equation is a straight line, and D is of no use.";
    if (q->d == 0)
        return "The two roots meet: the parabola only touches zero.";
    return q->d < 0
               ? "It is negative, so the parabola never reaches zero and there is no real root."
               : "It is positive, so the parabola crosses zero twice.";
}

static Sentence roots(const QuadraticWork *q) {
    const Number first = explain_value(q->roots[0]), second = explain_value(q->roots[1]);
    if (q->root_count == 0)
        return sentence("%s", q->a == 0
                                  ? "with A = 0 the formula has nothing to divide by: no root."
                                  : "with D below zero the roots leave the real axis: at no time "
                                    "does the bullet’s reach equal the distance.");
    if (q->root_count == 1)
        return sentence("B·t + C = 0 has one root, t = %s.%s", first.text,
                        q->roots[0] < 0 ? " Squaring added it: it solves distance = −reach." : "");
    if (q->roots[1] < 0)
        return sentence(
            "the roots are %s and %s, both in the past. Squaring added them: they solve "
            "distance = −reach.",
            first.text, second.text);
    if (q->roots[0] < 0)
        return sentence("the roots are %s and %s. Squaring added the negative one: it solves "
                        "distance = −reach, in the past.",
                        first.text, second.text);
    if (q->roots[0] == q->roots[1])
        return sentence("both roots are %s: there is just one moment at which to meet.",
                        first.text);
    return sentence("the roots are %s and %s. The target flies into the bullet’s reach and out "
                    "again, so either would hit.",
                    first.text, second.text);
}

static Sentence quadratic_answer(const Study *study) {
    const Solution *answer = &study->result.answer;
    const QuadraticWork *q = &study->trace.quadratic;
    const Number t = explain_value(answer->time);
    if (answer->outcome == OUTCOME_UNREACHABLE)
        return sentence("no root lies in the future, so call the target unreachable.");
    if (answer->outcome == OUTCOME_GAVE_UP)
        return sentence("the formula %s, so give up%s.",
                        q->a == 0  ? "cannot divide by A = 0"
                        : q->d < 0 ? "cannot take the square root of a negative D"
                                   : "gives no number",
                        answer->fires ? " and aim straight at the target" : "");
    if (answer->time < 0)
        return sentence("take t = %s without checking its sign, and aim at where the target was "
                        "then.",
                        t.text);
    if (answer->time == 0 && vec_length(q->r) == 0)
        return sentence("the target is on the shooter, so t = 0 and any aim hits.");
    if (strcmp(study->solver->name, "quadratic") != 0)
        return sentence("take the root with −√D, t = %s, and aim at where the target will be then.",
                        t.text);
    return sentence("take t = %s, the earliest root that is not in the past, and aim at where the "
                    "target will be then.",
                    t.text);
}

static Sentence sight_answer(const Study *study, const char *value) {
    const SightWork *w = &study->trace.sight;
    if (study->trace.construction == CONSTRUCTION_DIRECT)
        return sentence("fire along the bearing, %s, and hope that the target stays there.", value);
    if (study->trace.construction == CONSTRUCTION_POLAR)
        return sentence("add the lead to the bearing, and fire at %s.", value);
    if (study->result.answer.outcome != OUTCOME_SOLVED)
        return sentence("the bullet cannot %s, so call the target unreachable.",
                        isnan(w->forward) ? "keep up sideways" : "close the range");
    if (w->range == 0)
        return sentence("the target is on the shooter, so t = 0 and any aim hits.");
    return sentence("at that rate the range of %s px is gone in %s. The bearing never changes on "
                    "the way.",
                    explain_value(w->range).text, value);
}

static Sentence turn(const Study *study, const char *value) {
    const SightWork *w = &study->trace.sight;
    if (isnan(w->lead))
        return sentence(
            "the target crosses at %s px/frame and the bullet makes only %s, so no angle "
            "can match it.",
            explain_value(fabs(w->sideways)).text, explain_value(w->speed).text);
    if (study->trace.construction == CONSTRUCTION_POLAR)
        return sentence(
            "take the target’s sideways travel in that time as an arc round the shooter. "
            "That makes the lead %s.",
            value);
    return sentence("a lead of %s gives the bullet the same sideways speed as the target.", value);
}

static Sentence closing(const SightWork *w, const char *value) {
    if (isnan(w->forward))
        return sentence("the bullet cannot even match the sideways speed, so none of its speed is "
                        "left for closing.");
    return sentence("what is left of the bullet’s speed, less the target’s speed away, is the "
                    "closing speed: %s.",
                    value);
}

static Sentence body(const Study *study, int step) {
    const QuadraticWork *q = &study->trace.quadratic;
    const SightWork *w = &study->trace.sight;
    const Working working = explain_working(study, step);
    const char *value = working.value.text;
    const StepKind kind = study->trace.steps[step - 1].kind;
    if (strstr(value, ", not "))
        return sentence("%s = %s comes out as %s. The terms nearly cancel, and their rounding "
                        "errors are what is left.",
                        working.name.text, working.formula.text, value);
    switch (kind) {
    case STEP_A:
        return sentence("A = %s = %s. %s", working.formula.text, value, meaning_of_a(q));
    case STEP_B:
        return sentence("B = %s = %s. %s", working.formula.text, value, meaning_of_b(q));
    case STEP_C:
        return sentence("C = %s = %s. It is the square of the distance to the target now.",
                        working.formula.text, value);
    case STEP_D:
        return sentence("D = %s = %s. %s", working.formula.text, value, meaning_of_d(q));
    case STEP_ROOTS:
        return roots(q);
    case STEP_RANGE:
        return sentence("the target is %s away, on a bearing of %s°.", value,
                        explain_value(w->bearing).text);
    case STEP_TIME:
        return sentence("the bullet would cover that range in %s. Take that as the flight time, as "
                        "if the range stayed the same.",
                        value);
    case STEP_SIDEWAYS:
        return w->sideways == 0
                   ? sentence("the target moves along the line of sight, not across it.")
                   : sentence("the target crosses the line of sight at %s px/frame, %s.",
                              explain_value(fabs(w->sideways)).text,
                              w->sideways > 0 ? "clockwise" : "anticlockwise");
    case STEP_TURN:
        return turn(study, value);
    case STEP_CLOSING:
        return closing(w, value);
    case STEP_ANSWER:
    case STEP_PROBE:
        break;
    }
    return study->trace.construction == CONSTRUCTION_QUADRATIC ? quadratic_answer(study)
                                                               : sight_answer(study, value);
}

Sentence explain_formula_step(const Study *study, int step) {
    return sentence("Step %d: %s", step, body(study, step).text);
}
