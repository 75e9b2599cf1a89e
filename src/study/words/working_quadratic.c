// The quadratic, from Pythagoras to the root that is taken.
#include "base/words/notation.h"
#include "study/shot/parabola.h"
#include "study/shot/sources.h"
#include "study/words/sheet.h"

#include <string.h>

// Adds "{name}t" or the like to a sum, as one would write it: never "1t".
static void add_power(const Sheet *sheet, Label *sum, const char *name, const char *power) {
    const double factor = sheet_shown(sheet, name);
    if (fabs(factor) == 1 && *power)
        sum_add(sum, factor, factor > 0 ? '+' : '-', power);
    else
        sum_add(sum, factor, '+', label("{%s}%s", name, power).text);
}

// How far the target is along one axis after a time t.
static Label side_of(const Sheet *sheet, bool upright) {
    Label side = {0};
    add_power(sheet, &side, upright ? "y" : "x", "");
    add_power(sheet, &side, upright ? "vy" : "vx", "t");
    return side;
}

static void write_side(Sheet *sheet, Body target, bool upright) {
    const Units *units = &sheet->terms->units;
    // Bearings turn from y towards x, and other angles from x towards y.
    const char *ratio = upright == (units->axes == AXES_COMPASS) ? "cos" : "{sin}";
    const char *start = upright ? "y" : "x", *rate = upright ? "vy" : "vx";
    const Label side = side_of(sheet, upright);
    Label posed = {0};
    if (source_posed_polar(units, DIM_LENGTH, target.position))
        sum_add(&posed, 1, '+', label("{range} %s {bearing}", ratio).text);
    else
        add_power(sheet, &posed, start, "");
    if (source_posed_polar(units, DIM_SPEED, target.velocity))
        sum_add(&posed, 1, '+', label("{v}t %s {course}", ratio).text);
    else
        add_power(sheet, &posed, rate, "t");
    sheet_line(sheet, sentence("%s = %s = %s", start, sum_text(&posed), sum_text(&side)).text);
}

static void write_sides(Sheet *sheet, Body target) {
    static const char *const notes[] = {
        [AXES_SCREEN] = N_("After time t, {the target} is x across and y down"),
        [AXES_MATHS] = N_("After time t, {the target} is x across and y up"),
        [AXES_COMPASS] = N_("After time t, {the target} is x east and y north")};
    sheet_note(sheet, notes[sheet->terms->units.axes],
               N_("A distance or a speed in some direction is the long side of a right-angled "
                  "triangle. Sine and cosine give its two short sides, along the axes."));
    write_side(sheet, target, false);
    write_side(sheet, target, true);
}

static void write_start(Sheet *sheet) {
    static const char *const notes[] = {
        [AXES_SCREEN] = N_("Measure {the target} as x across and y down."),
        [AXES_MATHS] = N_("Measure {the target} as x across and y up."),
        [AXES_COMPASS] = N_("Measure {the target} as x east and y north.")};
    sheet_note(sheet, notes[sheet->terms->units.axes],
               N_("Where {the target} starts, from {the shooter}, and how far it moves along each "
                  "axis in each "
                  "{unit:one time}."));
    sheet_line(sheet, N_("starts at ({x}, {y}), moves ({vx}, {vy}) per {unit:one time}"));
}

static Label square_of(Label side) {
    return label(strchr(side.text, ' ') || strchr(side.text, 't') ? "(%s)²" : "%s²", side.text);
}

static void write_pythagoras(Sheet *sheet) {
    Label left = {0}, flown = {0};
    for (int upright = 0; upright <= 1; upright++) {
        const Label side = side_of(sheet, upright);
        sum_add(&left, side.text[0] != '\0', '+', square_of(side).text);
    }
    add_power(sheet, &flown, "s", "t");
    sheet_note(
        sheet, N_("Pythagoras: x² + y² = (how far {the bullet} goes)²"),
        N_("After t {unit:time} {the target} is so far from {the shooter} along x, and so far "
           "along y: the two short sides of a right-angled triangle. The long side is how far "
           "{the bullet} has gone."));
    sheet_line(sheet, sentence("%s = %s", sum_text(&left), square_of(flown).text).text);
}

// Where the method's own arithmetic has lost the value, both are shown.
static void write_coefficient(Sheet *sheet, const char *letter, const char *name, const char *sum,
                              double found, double right) {
    // A float's last digit may differ without anything being amiss.
    const bool sound = fabs(found - right) <= 1e-5 * fabs(right);
    sheet->next.need = !sound ? NEED_ALWAYS : *name == 'd' ? NEED_IN_PASSING : NEED_ARITHMETIC;
    if (sound) {
        sheet_sum(sheet, letter, sum, name);
        return;
    }
    static const char *const truths[] = {"true_a", "true_b", "true_c", "true_d"};
    const char *truth = truths[*name - 'a'];
    sheet_put(sheet, AS_NUMBER(truth, right));
    sheet_line(
        sheet,
        sentence("%s = %s %s {%s}", letter, sum, sheet_sign(sheet, sum, NULL, truth), truth).text);
    sheet_add_note(sheet, N_("But the computer’s rounding gives this instead."));
    sheet_result(sheet, label("%s = ", letter).text, name);
}

// What a coefficient would be without the method's rounding, where that can matter.
static double unrounded(const Sheet *sheet, double found, double right) {
    return solver_arithmetic(&sheet->study->problem.settings) == ARITHMETIC_FLOAT ? right : found;
}

static const char EXPANDED[] = N_(
    "This method works from each ship’s own position, and subtracts last. Far from the origin, it "
    "takes huge numbers from one another and loses digits.");

static void write_a(Sheet *sheet, const QuadraticWork *q, Body target) {
    // Rounded parts would hide that equal speeds cancel exactly.
    const bool polar =
        parabola_is_line(q) && source_posed_polar(&sheet->terms->units, DIM_SPEED, target.velocity);
    Label sum = label(polar ? "{v}²" : "");
    sum_add(&sum, polar ? 0 : target.velocity.x, '+', "{vx}²");
    sum_add(&sum, polar ? 0 : target.velocity.y, '+', "{vy}²");
    sum_add(&sum, 1, '-', "{s}²");
    sheet_note(sheet, N_("Multiply out, and gather as At² + Bt + C = 0."),
               N_("Each bracket opens as (a + b)² = a² + 2ab + b². With {the target}’s velocity "
                  "(vx, vy) and {the bullet}’s speed s, A = vx² + vy² − s²."));
    write_coefficient(sheet, "A", "a", sum.text, q->a,
                      parabola_is_line(q)
                          ? 0
                          : unrounded(sheet, q->a, vec_dot(q->v, q->v) - q->speed * q->speed));
}

static void write_b(Sheet *sheet, const QuadraticWork *q, Body target) {
    const Vec2 r = target.position, v = target.velocity;
    Label sum = {0};
    if (q->expanded && vec_length(q->shooter) > 0) {
        sum_add(&sum, q->target.x * v.x, '+', "2 × {px} × {vx}");
        sum_add(&sum, q->target.y * v.y, '+', "2 × {py} × {vy}");
        sum_add(&sum, q->shooter.x * v.x, '-', "2 × {bx} × {vx}");
        sum_add(&sum, q->shooter.y * v.y, '-', "2 × {by} × {vy}");
    } else {
        sum_add(&sum, r.x * v.x, '+', "2 × {x} × {vx}");
        sum_add(&sum, r.y * v.y, '+', "2 × {y} × {vy}");
    }
    sheet_note(
        sheet,
        q->expanded && vec_length(q->shooter) > 0
            ? N_("From the origin, {the target} is at ({px:bare}, {py:bare}) and {the shooter} "
                 "at ({bx:bare}, {by:bare}).")
            : "",
        q->expanded ? EXPANDED
                    : N_("With {the target} at (x, y) from {the shooter}, "
                         "B = 2 × x × vx + 2 × y × vy."));
    write_coefficient(sheet, "B", "b", sum_text(&sum), q->b,
                      unrounded(sheet, q->b, q->b == 0 ? 0 : 2 * vec_dot(q->r, q->v)));
}

static void write_c(Sheet *sheet, const QuadraticWork *q, Body target) {
    const Vec2 p = q->target, b = q->shooter;
    const bool expanded = q->expanded && vec_length(b) > 0;
    Label sum = {0};
    if (!expanded && parabola_is_line(q) &&
        source_posed_polar(&sheet->terms->units, DIM_LENGTH, target.position)) {
        sum = label("{range}²");
    } else if (!expanded) {
        sum_add(&sum, target.position.x, '+', "{x}²");
        sum_add(&sum, target.position.y, '+', "{y}²");
    } else {
        sum_add(&sum, p.x, '+', "{px}²");
        sum_add(&sum, p.y, '+', "{py}²");
        sum_add(&sum, b.x, '+', "{bx}²");
        sum_add(&sum, b.y, '+', "{by}²");
        sum_add(&sum, p.x * b.x, '-', "2 × {px} × {bx}");
        sum_add(&sum, p.y * b.y, '-', "2 × {py} × {by}");
    }
    sheet_note(sheet, "",
               q->expanded ? EXPANDED
                           : N_("C = x² + y², the square of the distance at the start."));
    const double right = vec_dot(q->r, q->r);
    write_coefficient(sheet, "C", "c", sum_text(&sum), q->c,
                      expanded ? right : unrounded(sheet, q->c, right));
}

static void write_equation(Sheet *sheet) {
    Label sum = {0};
    add_power(sheet, &sum, "a", "t²");
    add_power(sheet, &sum, "b", "t");
    add_power(sheet, &sum, "c", "");
    sheet->next.need = NEED_ALWAYS;
    sheet_note(sheet, "",
               N_("An equation with t² as its highest power is a quadratic. The times that make it "
                  "true are its roots."));
    sheet_line(sheet, label("%s = 0", sum_text(&sum)).text);
}

static Label discriminant_of(const QuadraticWork *q) {
    Label sum = {0};
    sum_add(&sum, q->b, '+', "{b}²");
    sum_add(&sum, q->a * q->c, q->a < 0 ? '+' : '-',
            q->a < 0 ? "4 × {minus_a} × {c}" : "4 × {a} × {c}");
    return label("%s", sum_text(&sum));
}

static void write_d(Sheet *sheet, const QuadraticWork *q) {
    sheet_note(sheet,
               q->a == 0   ? N_("With A = 0, D = B² − 4AC does not help")
               : q->d > 0  ? N_("D = B² − 4AC above 0 means two answers")
               : q->d == 0 ? N_("D = B² − 4AC of 0 means one answer")
                           : N_("The quadratic formula needs the root of B² − 4AC"),
               N_("D is the discriminant. The formula takes its square root, and a number below 0 "
                  "has none."));
    write_coefficient(sheet, "D", "d", discriminant_of(q).text, q->d,
                      unrounded(sheet, q->d, q->b * q->b - 4 * q->a * q->c));
    if (q->d < 0)
        sheet->out->lines[sheet->out->count - 1].need = NEED_ALWAYS;
}

static void write_roots(Sheet *sheet, const QuadraticWork *q) {
    static const char more[] =
        N_("A root is a time that makes the equation true. One that is not in "
           "the past is a meeting.");
    sheet->next.need = NEED_ALWAYS;
    if (q->root_count == 0) {
        // The answer's own note says as much.
        sheet->next.need = NEED_IN_PASSING;
        sheet_note(sheet,
                   q->a == 0 ? N_("The formula cannot divide by 0") : N_("Below 0, it has no root"),
                   more);
        sheet_line(sheet, N_("No time makes it true."));
        sheet->next.need = NEED_ALWAYS;
    } else if (q->root_count == 1) {
        sheet_note(sheet, N_("With no t², divide to leave t alone"), more);
        sheet_sum(sheet, "t", "{c} ÷ {minus_b}", "first");
    } else if (parabola_is_line(q)) {
        sheet_note(sheet, N_("That rounding error spoils (−B ± √(B² − 4AC)) ÷ 2A"), more);
        sheet_line(sheet, label("t = {first}%s{second}", notation_or().text).text);
    } else if (q->b == 0 && q->a < 0) {
        static const char sum[] = "\\root[{c} ÷ {minus_a}]";
        sheet_note(sheet, N_("Leave t² alone, and take the square root"), more);
        sheet_line(sheet,
                   label("t = ±%s %s ±{second}", sum, sheet_sign(sheet, sum, NULL, "second")).text);
    } else {
        const Label inside = discriminant_of(q);
        bool exact = true;
        for (int plus = 0; plus <= 1; plus++) {
            const Label sum =
                label("({minus_b} %s \\root[%s]) ÷ (2 × {a})", plus ? "+" : "−", inside.text);
            const char *root = plus == (q->a > 0) ? "second" : "first";
            exact &= *sheet_sign(sheet, sum.text, NULL, root) == '=';
        }
        sheet_note(sheet, N_("The quadratic formula: (−B ± √(B² − 4AC)) ÷ 2A"), more);
        sheet_line(sheet, sentence("t = \\over[%s\\root[%s]][2 × {a}] %s %s",
                                   q->b == 0 ? "±" : "{minus_b} ± ", inside.text, exact ? "=" : "≈",
                                   q->d == 0 ? "{first}"
                                             : label("{first}%s{second}", notation_or().text).text)
                              .text);
    }
}

static const char *answer_note(const Study *study) {
    const Solution *answer = &study->result.answer;
    const QuadraticWork *q = &study->trace.quadratic;
    if (answer->outcome != OUTCOME_SOLVED)
        return q->a == 0 && answer->outcome == OUTCOME_GAVE_UP
                   ? N_("This method divides by A, which is 0")
               : q->root_count > 0 ? N_("No answer lies in the future")
               : q->d < 0          ? N_("A number below 0 has no square root")
                                   : N_("No time makes this true");
    return answer->time < 0         ? N_("This time is in the past, but is taken")
           : q->d == 0              ? N_("The square root is 0, so there is only one answer")
           : study->solver->careful ? N_("Take the first time that is not in the past")
           : q->taken == 0          ? N_("This method takes the first one, without checking")
                                    : N_("This method takes the second one, without checking");
}

static void put_coefficients(Sheet *sheet, const QuadraticWork *q) {
    const QuadraticWork *work = &sheet->study->trace.quadratic;
    sheet_put(sheet, AS_NUMBER("a", q->a, FROM(SOURCE_A)));
    sheet_put(sheet, AS_NUMBER("minus_a", -q->a, FROM(SOURCE_A)));
    sheet_put(sheet, AS_NUMBER("b", q->b, FROM(SOURCE_B)));
    sheet_put(sheet, AS_NUMBER("minus_b", -q->b, FROM(SOURCE_B)));
    sheet_put(sheet, AS_NUMBER("c", q->c, FROM(SOURCE_C)));
    sheet_put(sheet, AS_NUMBER("d", q->d, FROM(SOURCE_D)));
    sheet_put(sheet, AS_TIME("first", work->roots[0], FROM_AT(SOURCE_TIME, work->roots[0])));
    sheet_put(sheet, AS_TIME("second", work->roots[1], FROM_AT(SOURCE_TIME, work->roots[1])));
    sheet_put(sheet, AS_LENGTH("px", work->target.x));
    sheet_put(sheet, AS(DIM_Y, "py", work->target.y));
    sheet_put(sheet, AS_LENGTH("bx", work->shooter.x));
    sheet_put(sheet, AS(DIM_Y, "by", work->shooter.y));
}

void working_quadratic(Sheet *sheet) {
    const Study *study = sheet->study;
    const Units *units = &sheet->terms->units;
    const QuadraticWork q = parabola_shown(&study->trace.quadratic, units);
    const Body target = working_given(sheet, study->trace.quadratic.r, study->trace.quadratic.v);
    put_coefficients(sheet, &q);
    working_relative(sheet, study->trace.quadratic.v);
    const bool polar = source_posed_polar(units, DIM_LENGTH, target.position) ||
                       source_posed_polar(units, DIM_SPEED, target.velocity);
    if (polar)
        write_sides(sheet, target);
    else
        write_start(sheet);
    write_pythagoras(sheet);
    for (int step = 1; step <= study->trace.count; step++) {
        sheet->next.step = step;
        const StepKind kind = study->trace.steps[step - 1].kind;
        if (kind == STEP_A) {
            write_a(sheet, &q, target);
        } else if (kind == STEP_B) {
            write_b(sheet, &q, target);
        } else if (kind == STEP_C) {
            write_c(sheet, &q, target);
            write_equation(sheet);
        } else if (kind == STEP_D) {
            write_d(sheet, &q);
        } else if (kind == STEP_ROOTS) {
            write_roots(sheet, &q);
        } else {
            working_answer(sheet, answer_note(study));
        }
    }
}
