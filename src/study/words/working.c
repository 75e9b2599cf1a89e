// A formula's steps with the numbers put in. The operands get as many digits as it takes for a
// reader with a calculator to arrive at the value shown; when that many do not fit, the line is
// marked as rounded.
#include "study/words/parts.h"

#include "base/words/notation.h"
#include "study/shot/parabola.h"

#include <string.h>

enum { MAX_OPERANDS = 4, NUMBERS_LETTERS = 44 };
enum { FEWEST_DIGITS = 3, VALUE_DIGITS = 5, MOST_DIGITS = 13 };

typedef double (*Rule)(const double *x);

typedef struct Line {
    const char *name, *formula;
    const char
        *pattern; // notation; "#" is the next operand, in brackets if negative; "@" is one without
    double operands[MAX_OPERANDS];
    Rule rule;
    double value;
    UnitName unit;
    bool lettered;   // the formula needs no vectors, and is typeset too
    Rule other_rule; // for the second of two roots
    double other_value;
} Line;

static Number with_digits(double value, int digits) {
    const double size = fabs(value);
    if (!(size >= 1e-4 && size < 1e13))
        return number_digits(value, digits);
    return number_short(value, max_int(0, digits - 1 - (int)floor(log10(size))));
}

Number explain_value(double value) {
    return with_digits(value, VALUE_DIGITS);
}

static double read_back(Number number) {
    double value = NAN;
    Error error;
    return number_parse(number.text, &value, &error) ? value : NAN;
}

bool explain_exact(double value) {
    return fabs(read_back(explain_value(value)) - value) <= 1e-12 * fabs(value);
}

static bool looks_the_same(double a, double b) {
    return strcmp(explain_value(a).text, explain_value(b).text) == 0;
}

// On a tie, or next to one, the reader could round the other way.
static bool surely_gives(double computed, double value) {
    return looks_the_same(computed * (1 + 1e-14), value) &&
           looks_the_same(computed * (1 - 1e-14), value);
}

static int letters(Sentence notation) {
    const Label plain = notation_plain(notation.text);
    int count = 0;
    for (const char *at = plain.text; *at; at++)
        count += (*at & 0xC0) != 0x80;
    return count;
}

static Sentence substitute(const Line *line, int digits, double *shown) {
    Sentence text = {{0}};
    int next = 0;
    for (const char *at = line->pattern; *at;) {
        const int plain = (int)strcspn(at, "#@");
        text = sentence("%s%.*s", text.text, plain, at);
        at += plain;
        if (!*at)
            break;
        const Number number = with_digits(line->operands[next], digits);
        shown[next] = read_back(number);
        const bool bracket = *at == '#' && (shown[next] < 0 || strchr(number.text, 'e'));
        text = sentence("%s%s%s%s", text.text, bracket ? "(" : "", notation_number(number).text,
                        bracket ? ")" : "");
        at++;
        next++;
    }
    return text;
}

static Label value_of(double value, UnitName unit) {
    const bool attached = !unit.text[0] || strcmp(unit.text, "°") == 0;
    return label("%s%s%s", notation_number(explain_value(value)).text, attached ? "" : " ",
                 unit.text);
}

// `right` is what the value would be without the solver's rounding.
static Working work_out(const Line *line, double right, const char *arithmetic) {
    Working working = {label("%s", line->name), notation_plain(line->formula), .rounded = true,
                       .misrounded = !looks_the_same(line->value, right)};
    double shown[MAX_OPERANDS] = {0};
    // Where rounding is the lesson, the digits matter more than the width.
    const int room = NUMBERS_LETTERS + (working.misrounded ? 6 : 0);
    int fewest = VALUE_DIGITS;
    while (fewest > FEWEST_DIGITS && letters(substitute(line, fewest, shown)) > room)
        fewest--;
    Sentence kept = {{0}};
    for (int digits = fewest; digits <= MOST_DIGITS && working.rounded; digits++) {
        const Sentence numbers = substitute(line, digits, shown);
        if (digits > fewest && letters(numbers) > room)
            break;
        working.rounded =
            !surely_gives(line->rule(shown), right) ||
            (line->other_rule && !surely_gives(line->other_rule(shown), line->other_value));
        if (digits == fewest || !working.rounded)
            kept = numbers;
    }
    Label value = value_of(line->value, line->unit);
    if (line->other_rule)
        value = label("%s or %s", value.text, value_of(line->other_value, line->unit).text);
    else if (working.misrounded)
        value = label("%s in %s, not %s", value.text, arithmetic, value_of(right, line->unit).text);
    working.numbers = notation_plain(kept.text);
    working.value = notation_plain(value.text);
    working.typeset = sentence("%s%s%s = %s %s %s", line->name, line->lettered ? " = " : "",
                               line->lettered ? line->formula : "", kept.text,
                               working.rounded ? "≈" : "=", value.text);
    return working;
}

static Working exactly(Line line) {
    return work_out(&line, line.value, "");
}

static Working in_words(const char *name, const char *value) {
    return (Working){.name = label("%s", name),
                     .value = notation_plain(value),
                     .typeset = sentence("%s = %s", name, value)};
}

static double rule_a(const double *x) {
    return x[0] * x[0] + x[1] * x[1] - x[2] * x[2];
}
static double rule_b(const double *x) {
    return 2 * (x[0] * x[1] + x[2] * x[3]);
}
static double rule_b_expanded(const double *x) {
    return 2 * x[0] - 2 * x[1];
}
static double rule_c(const double *x) {
    return x[0] * x[0] + x[1] * x[1];
}
static double rule_c_expanded(const double *x) {
    return x[0] + x[1] - x[2];
}
static double rule_d(const double *x) {
    return x[0] * x[0] - 4 * x[1] * x[2];
}
static double rule_minus_root(const double *x) {
    return (x[0] - sqrt(x[1])) / x[2];
}
static double rule_plus_root(const double *x) {
    return (x[0] + sqrt(x[1])) / x[2];
}
static double rule_quotient(const double *x) {
    return x[0] / x[1];
}
static double rule_sum(const double *x) {
    return x[0] + x[1];
}
static double rule_length(const double *x) {
    return hypot(x[0], x[1]);
}
static double rule_sideways(const double *x) {
    return x[0] * x[1] - x[2] * x[3];
}
static double rule_arc(const double *x) {
    return to_degrees(x[0] * x[1] / x[2]);
}
static double rule_arcsine(const double *x) {
    return to_degrees(asin(x[0] / x[1]));
}
static double rule_closing(const double *x) {
    return sqrt(x[0] * x[0] - x[1] * x[1]) - x[2];
}

static Working roots_working(const QuadraticWork *q) {
    if (q->root_count == 0)
        return in_words("roots", q->a == 0 ? "none, as A is 0" : "none, as D < 0");
    if (q->root_count == 1)
        return exactly((Line){"root",
                              "\\over{−C}{B}",
                              "\\over{@}{@}",
                              {-q->c, q->b},
                              rule_quotient,
                              .value = q->roots[0],
                              .lettered = true});
    return exactly((Line){"roots",
                          "\\over{−B ± \\root{D}}{2A}",
                          "\\over{@ ± \\root{@}}{@}",
                          {-q->b, q->d, 2 * q->a},
                          q->a > 0 ? rule_minus_root : rule_plus_root,
                          q->roots[0],
                          .lettered = true,
                          .other_rule = q->a > 0 ? rule_plus_root : rule_minus_root,
                          .other_value = q->roots[1]});
}

static Line coefficient(const QuadraticWork *q, StepKind kind) {
    const Vec2 r = q->r, v = q->v, p = q->target, b = q->shooter;
    if (kind == STEP_A)
        return (Line){"A",
                      "v·v − s²",
                      "\\target{#²} + \\target{#²} − \\bullet{#²}",
                      {v.x, v.y, q->speed},
                      rule_a,
                      .value = q->a};
    if (kind == STEP_B && q->expanded)
        return (Line){"B",
                      "2 p·v − 2 b·v",
                      "2 × # − 2 × #",
                      {vec_dot(p, v), vec_dot(b, v)},
                      rule_b_expanded,
                      .value = q->b};
    if (kind == STEP_B)
        return (Line){
            "B",    "2 r·v",      "2 × (@ × \\target{#} + # × \\target{#})", {r.x, v.x, r.y, v.y},
            rule_b, .value = q->b};
    if (kind == STEP_C && q->expanded)
        return (Line){"C",
                      "p·p + b·b − 2 b·p",
                      "@ + # − #",
                      {vec_dot(p, p), vec_dot(b, b), 2 * vec_dot(b, p)},
                      rule_c_expanded,
                      .value = q->c};
    if (kind == STEP_C)
        return (Line){"C", "r·r", "#² + #²", {r.x, r.y}, rule_c, .value = q->c};
    return (Line){"D",    "B² − 4AC",    "#² − 4 × # × #", {q->b, q->a, q->c},
                  rule_d, .value = q->d, .lettered = true};
}

static Working coefficient_working(const Study *study, const QuadraticWork *q, StepKind kind) {
    const Line line = coefficient(q, kind);
    const bool in_float = solver_arithmetic(&study->problem.settings) == ARITHMETIC_FLOAT;
    double right = in_float ? line.rule(line.operands) : line.value;
    if (q->expanded && kind == STEP_C)
        right = vec_dot(q->r, q->r);
    // A float's last digit may differ without anything being amiss.
    const bool close = fabs(line.value - right) <= 1e-5 * fabs(right);
    return work_out(&line, close ? line.value : right, in_float ? "float" : "double");
}

static UnitName unit_of(const Study *study, Dimension dimension) {
    return units_name(&study->scene.terms.units, dimension);
}

// In the scene's units. What is sideways has the sign of a turn.
static SightWork sight_shown(const Study *study) {
    const Units *units = &study->scene.terms.units;
    const double pace = units_shown(units, DIM_SPEED, 1);
    SightWork w = study->trace.sight;
    w.r = vec(units_shown(units, DIM_LENGTH, w.r.x), units_shown(units, DIM_Y, w.r.y));
    w.v = vec(w.v.x * pace, units_shown(units, DIM_VY, w.v.y));
    w.speed *= pace;
    w.radial *= pace;
    w.forward *= pace;
    w.sideways = units_shown(units, DIM_TURN, w.sideways) * pace;
    w.range = units_shown(units, DIM_LENGTH, w.range);
    w.bearing = units_shown(units, DIM_DIRECTION, w.bearing);
    w.lead = units_shown(units, DIM_TURN, w.lead);
    w.time = units_shown(units, DIM_TIME, w.time);
    return w;
}

static Working answer_working(const Study *study, const SightWork *w) {
    const double time = units_shown(&study->scene.terms.units, DIM_TIME, study->result.answer.time);
    const Solution *answer = &study->result.answer;
    if (answer->outcome != OUTCOME_SOLVED)
        return in_words("t", answer->fires ? "none: aim directly" : "none: unreachable");
    if (study->trace.construction == CONSTRUCTION_DIRECT) {
        Working aim = in_words("aim", value_of(w->bearing, unit_of(study, DIM_ANGLE)).text);
        aim.formula = label("bearing");
        return aim;
    }
    if (study->trace.construction == CONSTRUCTION_POLAR)
        return exactly((Line){"aim",
                              "bearing + lead",
                              "@ + #",
                              {w->bearing, w->lead},
                              rule_sum,
                              w->bearing + w->lead,
                              .unit = unit_of(study, DIM_ANGLE)});
    if (study->trace.construction == CONSTRUCTION_TRIANGLE && w->range > 0)
        return exactly((Line){"t",
                              "range / closing",
                              "\\over{@}{@}",
                              {w->range, w->forward - w->radial},
                              rule_quotient,
                              time,
                              .unit = unit_of(study, DIM_TIME)});
    return in_words("t", value_of(time, unit_of(study, DIM_TIME)).text);
}

static Working sight_working(const Study *study, const SightWork *w, StepKind kind) {
    if (kind == STEP_RANGE)
        return exactly((Line){"range",
                              "|r|",
                              "\\root{#² + #²}",
                              {w->r.x, w->r.y},
                              rule_length,
                              w->range,
                              .unit = unit_of(study, DIM_LENGTH)});
    if (kind == STEP_TIME && !isfinite(w->time))
        return in_words("time", "too long to work with");
    if (kind == STEP_TIME)
        return exactly((Line){"time",
                              "range / s",
                              "\\over{@}{@}",
                              {w->range, w->speed},
                              rule_quotient,
                              w->time,
                              .unit = unit_of(study, DIM_TIME)});
    // Bearings turn from y towards x, and other angles from x towards y.
    const bool bearings = study->scene.terms.units.axes == AXES_COMPASS;
    const Vec2 sight = vec_unit(bearings ? vec(w->r.y, w->r.x) : w->r);
    const Vec2 v = bearings ? vec(w->v.y, w->v.x) : w->v;
    if (kind == STEP_SIDEWAYS)
        return exactly((Line){"sideways",
                              "(r / range) × v",
                              "@ × \\target{#} − # × \\target{#}",
                              {sight.x, v.y, sight.y, v.x},
                              rule_sideways,
                              w->sideways,
                              .unit = unit_of(study, DIM_SPEED)});
    if (kind == STEP_CLOSING && isnan(w->forward))
        return in_words("closing", "none: too fast sideways");
    if (kind == STEP_CLOSING)
        return exactly((Line){"closing",
                              "√(s² − sideways²) − radial",
                              "\\root{\\bullet{#²} − \\target{#²}} − \\target{#}",
                              {w->speed, w->sideways, w->radial},
                              rule_closing,
                              w->forward - w->radial,
                              .unit = unit_of(study, DIM_SPEED)});
    if (isnan(w->lead))
        return in_words("lead", study->trace.construction == CONSTRUCTION_POLAR
                                    ? "too large for a double"
                                    : "none: too fast sideways");
    if (w->range == 0)
        return in_words("lead", value_of(w->lead, unit_of(study, DIM_ANGLE)).text);
    if (study->trace.construction == CONSTRUCTION_POLAR)
        return exactly((Line){"lead",
                              "sideways × time / range",
                              "\\over{\\target{@} × #}{@} rad",
                              {w->sideways, w->time, w->range},
                              rule_arc,
                              w->lead,
                              .unit = unit_of(study, DIM_ANGLE)});
    return exactly((Line){"lead",
                          "asin(sideways / s)",
                          "asin(\\over{\\target{@}}{\\bullet{@}})",
                          {w->sideways, w->speed},
                          rule_arcsine,
                          w->lead,
                          .unit = unit_of(study, DIM_ANGLE)});
}

Working explain_working(const Study *study, int step) {
    if (step < 1 || step > study->trace.count)
        return (Working){0};
    const StepKind kind = study->trace.steps[step - 1].kind;
    const QuadraticWork q = parabola_shown(&study->trace.quadratic, &study->scene.terms.units);
    const SightWork w = sight_shown(study);
    switch (kind) {
    case STEP_A:
    case STEP_B:
    case STEP_C:
    case STEP_D:
        return coefficient_working(study, &q, kind);
    case STEP_ROOTS:
        return roots_working(&q);
    case STEP_RANGE:
    case STEP_TIME:
    case STEP_SIDEWAYS:
    case STEP_TURN:
    case STEP_CLOSING:
        return sight_working(study, &w, kind);
    case STEP_ANSWER:
        return answer_working(study, &w);
    case STEP_PROBE:
    case STEP_TRIAL:
        break;
    }
    return (Working){0};
}
