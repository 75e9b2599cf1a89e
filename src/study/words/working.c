// A formula's steps with the numbers put in. The operands get as many digits as it takes for a
// reader with a calculator to arrive at the value shown; when that many do not fit, the line is
// marked as rounded.
#include "study/words/parts.h"

#include <string.h>

enum { MAX_OPERANDS = 4, NUMBERS_LETTERS = 44 };
enum { FEWEST_DIGITS = 3, VALUE_DIGITS = 5, MOST_DIGITS = 13 };

typedef double (*Rule)(const double *x);

typedef struct Line {
    const char *name, *formula;
    const char *pattern; // "#" is the next operand, in brackets if negative; "@" is one without
    double operands[MAX_OPERANDS];
    Rule rule;
    double value;
    const char *unit;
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

static bool looks_the_same(double a, double b) {
    return strcmp(explain_value(a).text, explain_value(b).text) == 0;
}

// On a tie, or next to one, the reader could round the other way.
static bool surely_gives(double computed, double value) {
    return looks_the_same(computed * (1 + 1e-14), value) &&
           looks_the_same(computed * (1 - 1e-14), value);
}

static int letters(const char *text) {
    int count = 0;
    for (; *text; text++)
        count += (*text & 0xC0) != 0x80;
    return count;
}

static Label substitute(const Line *line, int digits, double *shown) {
    Label text = {{0}};
    int next = 0;
    for (const char *at = line->pattern; *at;) {
        const int plain = (int)strcspn(at, "#@");
        text = label("%s%.*s", text.text, plain, at);
        at += plain;
        if (!*at)
            break;
        const Number number = with_digits(line->operands[next], digits);
        shown[next] = read_back(number);
        const bool bracket = *at == '#' && (shown[next] < 0 || strchr(number.text, 'e'));
        text = label("%s%s%s%s", text.text, bracket ? "(" : "", number.text, bracket ? ")" : "");
        at++;
        next++;
    }
    return text;
}

// `right` is what the value would be without the solver's rounding.
static Working work_out(const Line *line, double right, const char *arithmetic) {
    Working working = {label("%s", line->name), label("%s", line->formula), .rounded = true};
    double shown[MAX_OPERANDS] = {0};
    // Where rounding is the lesson, the digits matter more than the width.
    const int room = NUMBERS_LETTERS + (looks_the_same(line->value, right) ? 0 : 6);
    int fewest = VALUE_DIGITS;
    while (fewest > FEWEST_DIGITS && letters(substitute(line, fewest, shown).text) > room)
        fewest--;
    for (int digits = fewest; digits <= MOST_DIGITS && working.rounded; digits++) {
        const Label numbers = substitute(line, digits, shown);
        if (digits > fewest && letters(numbers.text) > room)
            break;
        working.rounded =
            !surely_gives(line->rule(shown), right) ||
            (line->other_rule && !surely_gives(line->other_rule(shown), line->other_value));
        if (digits == fewest || !working.rounded)
            working.numbers = numbers;
    }
    if (line->other_rule)
        working.value = label("%s or %s", explain_value(line->value).text,
                              explain_value(line->other_value).text);
    else if (looks_the_same(line->value, right))
        working.value =
            label("%s%s", explain_value(line->value).text, line->unit ? line->unit : "");
    else
        working.value = label("%s in %s, not %s", explain_value(line->value).text, arithmetic,
                              explain_value(right).text);
    return working;
}

static Working exactly(Line line) {
    return work_out(&line, line.value, "");
}

static Working in_words(const char *name, const char *value) {
    return (Working){.name = label("%s", name), .value = label("%s", value)};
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
        return exactly(
            (Line){"root", "−C / B", "@ / #", {-q->c, q->b}, rule_quotient, .value = q->roots[0]});
    return exactly((Line){"roots",
                          "(−B ± √D) / 2A",
                          "(@ ± √#) / #",
                          {-q->b, q->d, 2 * q->a},
                          q->a > 0 ? rule_minus_root : rule_plus_root,
                          q->roots[0],
                          .other_rule = q->a > 0 ? rule_plus_root : rule_minus_root,
                          .other_value = q->roots[1]});
}

static Line coefficient(const QuadraticWork *q, StepKind kind) {
    const Vec2 r = q->r, v = q->v, p = q->target, b = q->shooter;
    if (kind == STEP_A)
        return (Line){"A", "v·v − s²", "#² + #² − #²", {v.x, v.y, q->speed}, rule_a, .value = q->a};
    if (kind == STEP_B && q->expanded)
        return (Line){"B",
                      "2 p·v − 2 b·v",
                      "2 × # − 2 × #",
                      {vec_dot(p, v), vec_dot(b, v)},
                      rule_b_expanded,
                      .value = q->b};
    if (kind == STEP_B)
        return (Line){"B",    "2 r·v",      "2 × (@ × # + # × #)", {r.x, v.x, r.y, v.y},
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
    return (Line){"D", "B² − 4AC", "#² − 4 × # × #", {q->b, q->a, q->c}, rule_d, .value = q->d};
}

static Working coefficient_working(const Study *study, StepKind kind) {
    const QuadraticWork *q = &study->trace.quadratic;
    const Line line = coefficient(q, kind);
    const bool in_float = solver_arithmetic(&study->problem.settings) == ARITHMETIC_FLOAT;
    double right = in_float ? line.rule(line.operands) : line.value;
    if (q->expanded && kind == STEP_C)
        right = vec_dot(q->r, q->r);
    // A float's last digit may differ without anything being amiss.
    const bool close = fabs(line.value - right) <= 1e-5 * fabs(right);
    return work_out(&line, close ? line.value : right, in_float ? "float" : "double");
}

static Working answer_working(const Study *study) {
    const SightWork *w = &study->trace.sight;
    const Solution *answer = &study->result.answer;
    if (answer->outcome != OUTCOME_SOLVED)
        return in_words("t", answer->fires ? "none: aim directly" : "none: unreachable");
    if (study->trace.construction == CONSTRUCTION_DIRECT)
        return (Working){label("aim"), label("bearing"),
                         .value = label("%s°", explain_value(w->bearing).text)};
    if (study->trace.construction == CONSTRUCTION_POLAR)
        return exactly((Line){"aim",
                              "bearing + lead",
                              "@ + #",
                              {w->bearing, w->lead},
                              rule_sum,
                              w->bearing + w->lead,
                              .unit = "°"});
    if (study->trace.construction == CONSTRUCTION_TRIANGLE && w->range > 0)
        return exactly((Line){"t",
                              "range / closing",
                              "@ / #",
                              {w->range, w->forward - w->radial},
                              rule_quotient,
                              answer->time,
                              .unit = " frames"});
    return in_words("t", label("%s frames", explain_value(answer->time).text).text);
}

static Working sight_working(const Study *study, StepKind kind) {
    const SightWork *w = &study->trace.sight;
    if (kind == STEP_RANGE)
        return exactly((Line){
            "range", "|r|", "√(#² + #²)", {w->r.x, w->r.y}, rule_length, w->range, .unit = " px"});
    if (kind == STEP_TIME && !isfinite(w->time))
        return in_words("time", "too long to work with");
    if (kind == STEP_TIME)
        return exactly((Line){"time",
                              "range / s",
                              "@ / #",
                              {w->range, w->speed},
                              rule_quotient,
                              w->time,
                              .unit = " frames"});
    const Vec2 sight = vec_unit(w->r);
    if (kind == STEP_SIDEWAYS)
        return exactly((Line){"sideways",
                              "(r / range) × v",
                              "@ × # − # × #",
                              {sight.x, w->v.y, sight.y, w->v.x},
                              rule_sideways,
                              w->sideways,
                              .unit = " px/frame"});
    if (kind == STEP_CLOSING && isnan(w->forward))
        return in_words("closing", "none, as |sideways| > s");
    if (kind == STEP_CLOSING)
        return exactly((Line){"closing",
                              "√(s² − sideways²) − radial",
                              "√(#² − #²) − #",
                              {w->speed, w->sideways, w->radial},
                              rule_closing,
                              w->forward - w->radial,
                              .unit = " px/frame"});
    if (isnan(w->lead))
        return in_words("lead", study->trace.construction == CONSTRUCTION_POLAR
                                    ? "too large for a double"
                                    : "none, as |sideways| > s");
    if (w->range == 0)
        return in_words("lead", label("%s°", explain_value(w->lead).text).text);
    if (study->trace.construction == CONSTRUCTION_POLAR)
        return exactly((Line){"lead",
                              "sideways × time / range",
                              "@ × # / # rad",
                              {w->sideways, w->time, w->range},
                              rule_arc,
                              w->lead,
                              .unit = "°"});
    return exactly((Line){"lead",
                          "asin(sideways / s)",
                          "asin(@ / #)",
                          {w->sideways, w->speed},
                          rule_arcsine,
                          w->lead,
                          .unit = "°"});
}

Working explain_working(const Study *study, int step) {
    if (step < 1 || step > study->trace.count)
        return (Working){0};
    const StepKind kind = study->trace.steps[step - 1].kind;
    switch (kind) {
    case STEP_A:
    case STEP_B:
    case STEP_C:
    case STEP_D:
        return coefficient_working(study, kind);
    case STEP_ROOTS:
        return roots_working(&study->trace.quadratic);
    case STEP_RANGE:
    case STEP_TIME:
    case STEP_SIDEWAYS:
    case STEP_TURN:
    case STEP_CLOSING:
        return sight_working(study, kind);
    case STEP_ANSWER:
        return answer_working(study);
    case STEP_PROBE:
        break;
    }
    return (Working){0};
}
