#include "study/words/derivation.h"

#include "base/words/notation.h"
#include "study/shot/parabola.h"
#include "study/words/parts.h"

#include <assert.h>
#include <string.h>

typedef struct Board {
    const Study *study;
    const Terms *terms;
    QuadraticWork q; // in the scene's units
    Derivation *out;
    int step;
} Board;

// `note` and `more` are templates.
static void write_line(Board *board, const char *note, Sentence maths, const char *more) {
    assert(board->out->count < DERIVATION_MAX_LINES);
    board->out->lines[board->out->count++] =
        (DerivedLine){board->step, say_label(board->terms, note), maths, say(board->terms, more)};
}

// A sum of terms, as one would write it: no term that is 0, no "+ −", no "1t".
typedef struct Sum {
    Sentence text;
    int count;
} Sum;

typedef enum Owner { OWNER_NONE, OWNER_TARGET, OWNER_BULLET } Owner;
static const char *const opening[] = {"", "\\target{", "\\bullet{"};

static void add_term(Sum *sum, double factor, const char *power, Owner owner) {
    if (factor == 0)
        return;
    const Label size = notation_number(explain_value(fabs(factor)));
    const bool first = sum->count++ == 0;
    const char *sign = factor < 0 ? " − " : " + ";
    sum->text = sentence("%s%s%s%s%s%s%s", sum->text.text, first ? "" : sign, opening[owner],
                         first && factor < 0 ? "−" : "",
                         *power && strcmp(size.text, "1") == 0 ? "" : size.text, power,
                         owner == OWNER_NONE ? "" : "}");
}

static const char *written(const Sum *sum) {
    return sum->count > 0 ? sum->text.text : "0";
}

// The square of a side that is `start` long now, and grows by `rate` in each unit of time.
static Sentence squared(double start, double rate, Owner owner) {
    Sum side = {0};
    add_term(&side, start, "", OWNER_NONE);
    add_term(&side, rate, "t", owner);
    if (rate == 0 && start >= 0 && !strchr(side.text.text, '\\'))
        return sentence("%s²", written(&side));
    // A side with one owner has that colour all over.
    return start == 0 ? sentence("%s(%s)²}", opening[owner], written(&side))
                      : sentence("(%s)²", written(&side));
}

static void write_pythagoras(Board *board) {
    const QuadraticWork *q = &board->q;
    write_line(board, "Pythagoras, after t {unit:time}",
               sentence("%s + %s = %s", squared(q->r.x, q->v.x, OWNER_TARGET).text,
                        squared(q->r.y, q->v.y, OWNER_TARGET).text,
                        squared(0, q->speed, OWNER_BULLET).text),
               "After t {unit:time} the {target} is so far away along x, and so far along y: the "
               "two short sides of a right-angled triangle. The long side is how far the {bullet} "
               "has flown.");
}

static void write_expansion(Board *board) {
    const QuadraticWork *q = &board->q;
    const Vec2 sides[] = {{q->r.x, q->v.x}, {q->r.y, q->v.y}};
    Sum left = {0}, right = {0};
    for (int i = 0; i < COUNT(sides); i++) {
        add_term(&left, sides[i].x * sides[i].x, "", OWNER_NONE);
        add_term(&left, 2 * sides[i].x * sides[i].y, "t", OWNER_TARGET);
        add_term(&left, sides[i].y * sides[i].y, "t²", OWNER_TARGET);
    }
    add_term(&right, q->speed * q->speed, "t²", OWNER_BULLET);
    write_line(board, "Multiply out the squares",
               sentence("%s = %s", written(&left), written(&right)),
               "Each bracket opens as (a + b)² = a² + 2ab + b². Long numbers are rounded here, "
               "but not in the calculation.");
}

static void write_equation(Board *board) {
    const QuadraticWork *q = &board->q;
    Sum sum = {0};
    add_term(&sum, q->a, "t²", OWNER_NONE);
    add_term(&sum, q->b, "t", OWNER_NONE);
    add_term(&sum, q->c, "", OWNER_NONE);
    write_line(board, "All on one side: At² + Bt + C = 0", sentence("%s = 0", written(&sum)),
               "An equation with t² as its highest power is a quadratic. The times that make it "
               "true are its roots.");
    if (q->b != 0 || q->a >= 0 || q->root_count < 2)
        return;
    write_line(board, "With t² but no t, there is a short cut",
               sentence("t = ±\\root{\\over{%s}{%s}} %s ±%s",
                        notation_number(explain_value(q->c)).text,
                        notation_number(explain_value(-q->a)).text,
                        explain_exact(q->c) && explain_exact(q->a) ? "=" : "≈",
                        notation_number(explain_value(fabs(q->roots[0]))).text),
               "With no term in t, divide to leave t² alone and take the square root. The formula "
               "that follows works for any B.");
}

static const char *note_for_d(const QuadraticWork *q) {
    return q->a == 0   ? "With A = 0, D is of no use"
           : q->d > 0  ? "D counts the roots: above 0 means two"
           : q->d == 0 ? "D counts the roots: 0 means one"
                       : "D counts the roots: below 0 means none";
}

static const char *note_for_answer(const Study *study) {
    const Solution *answer = &study->result.answer;
    if (answer->outcome != OUTCOME_SOLVED)
        return study->trace.quadratic.root_count > 0 && answer->outcome == OUTCOME_UNREACHABLE
                   ? "No root lies in the future"
                   : "This gives no time to aim for";
    switch (study->trace.construction) {
    case CONSTRUCTION_QUADRATIC:
        return answer->time < 0         ? "This root is in the past, but is taken"
               : study->solver->careful ? "Take the first root that is not in the past"
                                        : "Take the root with the minus sign";
    case CONSTRUCTION_TRIANGLE:
        return "The range, over the closing speed";
    case CONSTRUCTION_POLAR:
        return "Add the lead to the {target}’s direction";
    default:
        return "Aim where the {target} is now";
    }
}

typedef struct Wording {
    const char *note, *more;
} Wording;

static const Wording wordings[] = {
    [STEP_A] = {"Gather what multiplies t²",
                "With the {target}’s velocity (vx, vy) and the {bullet}’s speed s, "
                "A = vx² + vy² − s². As a dot product, that is v·v − s²."},
    [STEP_B] = {"Gather what multiplies t",
                "With the {target} at (x, y) from the {shooter}, B = 2(x × vx + y × vy). As a dot "
                "product, that is 2 r·v."},
    [STEP_C] = {"Gather the plain numbers",
                "C = x² + y², the square of the distance now. As a dot product, that is r·r."},
    [STEP_D] = {NULL, "D is the discriminant. The formula takes its square root, and a number "
                      "below 0 has none."},
    [STEP_ROOTS] = {"The roots: the times that make it true",
                    "The quadratic formula gives one root with the plus sign and one with the "
                    "minus. A root that is not in the past is a meeting."},
    [STEP_RANGE] = {"How far away the {target} is now",
                    "The range is the distance from the {shooter} to the {target}, by Pythagoras."},
    [STEP_TIME] = {"How long the {bullet} takes to go that far",
                   "The range over the {bullet}’s speed, as if the {target} came no nearer and "
                   "went no further."},
    [STEP_SIDEWAYS] = {"How fast the {target} crosses the view",
                       "The part of the {target}’s speed that is at right angles to the line from "
                       "the {shooter} to it."},
    [STEP_TURN] = {"The turn that keeps up sideways",
                   "The lead is the angle by which to aim ahead of the {target}."},
    [STEP_CLOSING] = {"How fast the {bullet} closes in",
                      "What is left of the {bullet}’s speed along the line of sight, by "
                      "Pythagoras, less the speed at which the {target} moves away."},
    [STEP_ANSWER] = {NULL, "What the method comes to, and aims by."},
};

static Wording wording_of(const Board *board, StepKind kind) {
    Wording wording = wordings[kind];
    if (kind == STEP_D)
        wording.note = note_for_d(&board->q);
    else if (kind == STEP_ANSWER)
        wording.note = note_for_answer(board->study);
    else if (board->q.expanded && (kind == STEP_B || kind == STEP_C))
        wording.more = "This method works from each ship’s own position, and subtracts last. Far "
                       "from the origin, it takes huge numbers from one another and loses digits.";
    return wording;
}

static void write_step(Board *board, StepKind kind) {
    const Study *study = board->study;
    const Wording wording = wording_of(board, kind);
    if (kind == STEP_A)
        write_expansion(board);
    if (kind == STEP_ANSWER && study_intercept_chosen(study))
        write_line(
            board, "Aim at the meeting that was chosen",
            say(board->terms, "t = {t}", AS_TIME("t", study->result.solution.time, DIGITS(5))),
            wording.more);
    else if (kind == STEP_ANSWER && study->result.answer.outcome != OUTCOME_SOLVED)
        write_line(board, wording.note,
                   say(board->terms,
                       study->result.answer.fires ? "Fire with no lead." : "There is no shot."),
                   wording.more);
    else
        write_line(board, wording.note, explain_working(study, board->step).typeset, wording.more);
    if (kind == STEP_C)
        write_equation(board);
}

void derivation_of(const Study *study, Derivation *derivation) {
    const Terms *terms = &study->scene.terms;
    Board board = {study, terms, parabola_shown(&study->trace.quadratic, &terms->units), derivation,
                   0};
    derivation->count = 0;
    if (study->solver->family == FAMILY_SEARCH)
        return;
    if (study->trace.construction == CONSTRUCTION_QUADRATIC)
        write_pythagoras(&board);
    for (board.step = 1; board.step <= study->trace.count; board.step++)
        write_step(&board, study->trace.steps[board.step - 1].kind);
}
