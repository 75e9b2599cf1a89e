// What each step of a formula means. The working shows the arithmetic; these say why it matters.
#include "study/words/derivation.h"
#include "study/words/parts.h"

// A coefficient is wrong, not just rounded, when it is out by this share.
static const double SPOILED = 1e-3;

#define WORKED(study, ...) derivation_number(&(study)->scene.terms, __VA_ARGS__)

typedef struct Coefficient {
    const char *letter;
    double found, exact; // in the method's arithmetic, and without its rounding
    double scale;        // to the scene's units
    const char *negative, *zero, *positive;
} Coefficient;

static Coefficient coefficient_of(const Study *study, StepKind kind) {
    const QuadraticWork *q = &study->trace.quadratic;
    const Units *units = &study->scene.terms.units;
    const double length = units_shown(units, DIM_LENGTH, 1),
                 speed = units_shown(units, DIM_SPEED, 1);
    if (kind == STEP_A)
        return (Coefficient){"A",
                             q->a,
                             vec_dot(q->v, q->v) - q->speed * q->speed,
                             speed * speed,
                             N_("A, the number in front of t², is {value}. It is negative because "
                                "{the bullet} is faster than {the target}."),
                             N_("A, the number in front of t², is 0, because {the target} and {the "
                                "bullet} are equally fast."),
                             N_("A, the number in front of t², is {value}. It is positive because "
                                "{the target} is faster than {the bullet}.")};
    if (kind == STEP_B)
        return (Coefficient){"B",
                             q->b,
                             2 * vec_dot(q->r, q->v),
                             length * speed,
                             N_("B, the number in front of t, is {value}. It is negative because "
                                "{the target} is coming closer."),
                             N_("B, the number in front of t, is 0: just now {the target} is "
                                "neither coming closer nor moving away."),
                             N_("B, the number in front of t, is {value}. It is positive because "
                                "{the target} is moving away.")};
    if (kind == STEP_C) {
        const char *words = N_("C, the number on its own, is {value}: the square of {the target}’s "
                               "distance at the start.");
        return (Coefficient){"C", q->c, vec_dot(q->r, q->r), length * length, words, words, words};
    }
    return (Coefficient){
        "D",
        q->d,
        q->b * q->b - 4 * q->a * q->c,
        length * length * speed * speed,
        N_("D = B² − 4AC is {value}. A negative number has no square root, so no time solves the "
           "equation."),
        N_("D = B² − 4AC is 0, so exactly one time solves the equation."),
        N_("D = B² − 4AC is {value}. It is positive, so two times solve the equation.")};
}

static Sentence coefficient(const Study *study, StepKind kind) {
    static const NumberSource sources[] = {
        [STEP_A] = SOURCE_A, [STEP_B] = SOURCE_B, [STEP_C] = SOURCE_C, [STEP_D] = SOURCE_D};
    const QuadraticWork *q = &study->trace.quadratic;
    const Coefficient c = coefficient_of(study, kind);
    const bool rough = solver_arithmetic(&study->problem.settings) == ARITHMETIC_FLOAT ||
                       (q->expanded && kind == STEP_C);
    const char *words = c.found < 0 ? c.negative : c.found == 0 ? c.zero : c.positive;
    if (rough && fabs(c.found - c.exact) > SPOILED * fabs(c.exact))
        words = N_("{letter} comes out as {value}, not {exact}. Huge numbers nearly cancel, and "
                   "their rounding errors are what is left.");
    else if (kind == STEP_D && q->a == 0)
        words = N_("With A = 0 there is no t², so D is of no use.");
    return tell(study, words, AS_TEXT("letter", c.letter),
                WORKED(study, AS_NUMBER("value", c.found * c.scale, FROM(sources[kind]))),
                WORKED(study, AS_NUMBER("exact", c.exact * c.scale)));
}

static const char *roots_words(const QuadraticWork *q) {
    if (q->root_count == 0)
        return q->a == 0
                   ? N_("With A = 0 the formula has nothing to divide by, so it gives no time.")
                   : N_("No time solves the equation: {the bullet} never gets as far as {the "
                        "target} is.");
    if (q->root_count == 1)
        return q->roots[0] < 0 ? N_("B·t + C = 0 gives {first}. That is before the start, so it is "
                                    "not a meeting. It appears only because we squared.")
                               : N_("B·t + C = 0 gives one time: {first}.");
    if (q->roots[1] < 0)
        return N_("The two times are {first:bare} and {second}. Both are before the start, so "
                  "neither is a meeting. They appear only because we squared.");
    if (q->roots[0] < 0)
        return N_("The two times are {first:bare} and {second}. The negative one is before the "
                  "start, so it is not a meeting. It appears only because we squared.");
    if (q->roots[0] == q->roots[1])
        return N_("Both times are {first}: there is just one moment at which to meet.");
    return N_("The two times are {first:bare} and {second}. {The target} comes into {the bullet}’s "
              "reach and out again, so either would hit.");
}

static const char on_top[] =
    N_("{The target} and {the shooter} are in the same place, so any aim hits at once.");

static const char *quadratic_answer(const Study *study) {
    const Solution *answer = &study->result.answer;
    const QuadraticWork *q = &study->trace.quadratic;
    if (answer->outcome == OUTCOME_UNREACHABLE)
        return N_("No time after the start solves the equation, so {the target} is out of reach.");
    if (answer->outcome == OUTCOME_GAVE_UP && !answer->fires)
        return N_("The formula gives no time, so give up.");
    if (answer->outcome == OUTCOME_GAVE_UP)
        return q->a == 0
                   ? N_("The formula cannot divide by A = 0, so give up and aim straight at {the "
                        "target}.")
                   : N_("The formula gives no time, so give up and aim straight at {the target}.");
    if (answer->time < 0)
        return N_("Take {t} without checking its sign, and aim at where {the target} was then.");
    if (answer->time == 0 && vec_length(q->r) == 0)
        return on_top;
    return study->solver->careful
               ? N_("Take {t}, the first time that is not in the past, and aim at where {the "
                    "target} will be then.")
               : N_("Take the time with −√D, {t}, and aim at where {the target} will be then.");
}

static const char *sight_answer(const Study *study) {
    const SightWork *w = &study->trace.sight;
    if (study->trace.construction == CONSTRUCTION_DIRECT)
        return N_("Aim straight at it, at {bearing}, and hope that {the target} stays there.");
    if (study->result.answer.outcome != OUTCOME_SOLVED)
        return study->trace.construction == CONSTRUCTION_POLAR
                   ? N_("There is no angle, so give up.")
               : isnan(w->forward)
                   ? N_("{The bullet} cannot move sideways fast enough, so {the target} is out of "
                        "reach.")
                   : N_("{The bullet} cannot get closer, so {the target} is out of reach.");
    if (study->trace.construction == CONSTRUCTION_POLAR)
        return N_("Turn that far ahead of {the target}, and aim at {aim}.");
    return w->range == 0 ? on_top
                         : N_("At that speed, closing the {range} between them takes {t}.");
}

static const char *turn_words(const Study *study) {
    if (isnan(study->trace.sight.lead))
        return N_("{The target} moves sideways at {sideways} and {the bullet}’s speed is only "
                  "{speed:bare}, so no angle works.");
    return study->trace.construction == CONSTRUCTION_POLAR
               ? N_("Pretend that {the target} circles {the shooter}. In that time it would move "
                    "{lead} round.")
               : N_("Aiming {lead} ahead gives {the bullet} the same sideways speed as {the "
                    "target}.");
}

static const char *sight_words(const Study *study, StepKind kind) {
    const SightWork *w = &study->trace.sight;
    switch (kind) {
    case STEP_RANGE:
        return N_("{The target} is {range} away, in the direction {bearing}.");
    case STEP_TIME:
        return isfinite(w->time)
                   ? N_("{The bullet} would cover that in {time}. Take that as the time needed, as "
                        "if the distance stayed the same.")
                   : N_("{The bullet} would take so long that the time cannot be calculated.");
    case STEP_SIDEWAYS:
        if (vec_length(vec_sub(w->v, study->problem.target.velocity)) > 0 &&
            !study->problem.bullet.inherit)
            return w->sideways == 0 ? N_("Seen from something that drifts with {the current}, {the "
                                         "target} does not move sideways.")
                                    : N_("Seen from something that drifts with {the current}, {the "
                                         "target} moves sideways at {sideways}.");
        return w->sideways == 0
                   ? N_("Seen from {the shooter}, {the target} does not move sideways.")
               : w->sideways > 0 ? N_("Seen from {the shooter}, {the target} moves sideways at "
                                      "{sideways}, clockwise.")
                                 : N_("Seen from {the shooter}, {the target} moves sideways at "
                                      "{sideways}, anticlockwise.");
    case STEP_TURN:
        return turn_words(study);
    case STEP_CLOSING:
        return isnan(w->forward) ? N_("{The bullet} cannot even match the sideways speed, so none "
                                      "of its speed is left for getting closer.")
                                 : N_("With the rest of its speed, {the bullet} gets closer to "
                                      "{the target} at {closing}.");
    default:
        return sight_answer(study);
    }
}

static Quantity time_of(const char *name, double t) {
    return AS_TIME(name, t, FROM_AT(SOURCE_TIME, t));
}

Sentence explain_formula_step(const Study *study, int step) {
    const QuadraticWork *q = &study->trace.quadratic;
    const SightWork *w = &study->trace.sight;
    const StepKind kind = study->trace.steps[step - 1].kind;
    const Quantity t = time_of("t", study->result.answer.time);
    if (study->trace.construction != CONSTRUCTION_QUADRATIC)
        return tell(
            study, sight_words(study, kind), t, time_of("time", w->time),
            AS_LENGTH("range", w->range, FROM(SOURCE_RANGE)),
            AS_DIRECTION("bearing", w->bearing, FROM(SOURCE_BEARING)),
            AS_DIRECTION("aim", angle_wrap(w->bearing + w->lead), FROM(SOURCE_AIM)),
            AS_ANGLE("lead", fabs(w->lead), FROM(SOURCE_LEAD)),
            WORKED(study, AS_SPEED("sideways", fabs(w->sideways), FROM(SOURCE_SIDEWAYS))),
            WORKED(study, AS_SPEED("speed", w->speed, FROM(SOURCE_BULLET_SPEED))),
            WORKED(study, AS_SPEED("closing", w->forward - w->radial, FROM(SOURCE_CLOSING))));
    if (kind == STEP_ROOTS)
        return tell(study, roots_words(q), time_of("first", q->roots[0]),
                    time_of("second", q->roots[1]));
    return kind == STEP_ANSWER ? tell(study, quadratic_answer(study), t) : coefficient(study, kind);
}
