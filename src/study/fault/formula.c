// The faults of the formulas: a case left out, or digits lost.
#include "study/fault/diagnosis.h"

// A formula is wrong, not just rounded, when it is out by this share.
static const double FORMULA_ERROR = 1e-3;

const FaultKind fault_negative_time = {.name = VERBATIM("negative time"),
                                       .title = N_("Aimed at the past"),
                                       .why =
                                           N_("The formula gives {t}, a time in the past, and the "
                                              "method fires at where {the target} was then."),
                                       .repair = &repair_formula};

const FaultKind fault_equal_speeds = {
    .name = VERBATIM("gave up at A = 0"),
    .title = N_("Equal speeds broke the formula"),
    .why = N_("{The target} and {the bullet} are equally fast, so the formula would divide by 0. "
              "The method gives up and does not aim ahead."),
    .repair = &repair_formula};

const FaultKind fault_huge_terms = {
    .name = "cancellation",
    .title = N_("Rounding spoiled the answer"),
    .why = N_("The scene is {far} from the origin, and the computer keeps only {digits} digits: "
              "the distance squared (C) comes out as {found:bare}, not {right:bare}."),
    .repair = &repair_formula,
    .tells_meeting = true};

const FaultKind fault_cancellation = {
    .name = "cancellation",
    .title = N_("Rounding spoiled the answer"),
    .why = N_("The formula subtracts two numbers that agree in nearly all of their {digits} "
              "digits, so what is left is mostly rounding error."),
    .repair = &repair_formula,
    .tells_meeting = true};

const FaultKind fault_too_few_digits = {
    .name = VERBATIM("lost to rounding"),
    .title = N_("Too few digits"),
    .why = N_("The computer keeps about {digits} digits of each number, too few for this scene."),
    .repair = &repair_double,
    .tells_meeting = true};

static bool times_differ(double a, double b) {
    return isnan(a) != isnan(b) || fabs(a - b) > FORMULA_ERROR * fabs(b);
}

static Sentence wrong_answer(const Terms *terms, double found, double right) {
    return say(terms,
               isnan(found)   ? N_("So it finds no time at all.")
               : isnan(right) ? N_("So it answers {found}.")
                              : N_("So it answers {found}, not {right}."),
               AS_TIME("found", found, DIGITS(4)), AS_TIME("right", right, DIGITS(4)));
}

static Fault lost_digits(const Study *study) {
    const QuadraticWork *work = &study->trace.quadratic;
    const bool in_float = solver_arithmetic(&study->problem.settings) == ARITHMETIC_FLOAT;
    const double square = vec_dot(work->r, work->r);
    const FaultKind *kind = work->expanded && times_differ(work->c, square) ? &fault_huge_terms
                            : study->solver->careful                        ? &fault_too_few_digits
                                                                            : &fault_cancellation;
    return strike(study, kind, AS_NUMBER("digits", in_float ? 7 : 16),
                  AS_LENGTH("far", vec_length(study->problem.shooter.position), DIGITS(2)),
                  AS(DIM_AREA, "found", work->c, DIGITS(6)),
                  AS(DIM_AREA, "right", square, DIGITS(6)));
}

Fault fault_in_formula(const Study *study) {
    const Solution *answer = &study->result.answer;
    const double found = answer->outcome == OUTCOME_SOLVED ? answer->time : NAN;
    const double root = first_root(study);
    if (!times_differ(found, root))
        return (Fault){0};
    if (found < 0 && isnan(root))
        return strike(study, &fault_negative_time, AS_TIME("t", found));
    if (isnan(found) && study->trace.construction == CONSTRUCTION_QUADRATIC &&
        study->trace.quadratic.a == 0 && !study->solver->careful)
        return strike(study, &fault_equal_speeds);
    Fault fault = lost_digits(study);
    fault.why = words_then(fault.why, wrong_answer(&study->scene.terms, found, root));
    return fault;
}
