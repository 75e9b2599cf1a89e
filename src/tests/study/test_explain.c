// The sums are checked as a reader would: from the text alone, with a calculator.
#include "base/utf8.h"
#include "scene/preset.h"
#include "study/words/explain.h"
#include "tests/support/check.h"
#include "tests/support/scenes.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

static bool take(const char **at, const char *token) {
    *at += strspn(*at, " ");
    const bool found = strncmp(*at, token, strlen(token)) == 0;
    *at += found ? strlen(token) : 0;
    return found;
}

typedef struct Figure {
    double value, unit; // the unit of its last digit
} Figure;

static Figure read_figure(const char **at) {
    const double sign = take(at, "−") ? -1 : 1;
    take(at, "+");
    if (!isdigit((unsigned char)**at))
        fail_msg("no number at \"%s\"", *at);
    size_t length = strspn(*at, "0123456789");
    Figure figure = {0, 1};
    if ((*at)[length] == '.' && isdigit((unsigned char)(*at)[length + 1])) {
        const size_t decimals = strspn(*at + length + 1, "0123456789");
        figure.unit = pow(10, -(double)decimals);
        length += 1 + decimals;
    }
    figure.value = sign * strtod(label("%.*s", (int)length, *at).text, NULL);
    *at += length;
    if (**at == 'e') {
        ++*at;
        const double scale = pow(10, read_figure(at).value);
        figure = (Figure){figure.value * scale, figure.unit * scale};
    }
    return figure;
}

static double sum(const char **at, double plus_or_minus);

static double factor(const char **at, double plus_or_minus) {
    if (take(at, "√"))
        return sqrt(factor(at, plus_or_minus));
    if (take(at, "asin"))
        return to_degrees(asin(factor(at, plus_or_minus)));
    double value;
    if (take(at, "(")) {
        value = sum(at, plus_or_minus);
        assert_true(take(at, ")"));
    } else {
        value = read_figure(at).value;
    }
    return take(at, "²") ? value * value : value;
}

static double product(const char **at, double plus_or_minus) {
    double value = factor(at, plus_or_minus);
    for (;;) {
        if (take(at, "×"))
            value *= factor(at, plus_or_minus);
        else if (take(at, "/") || take(at, "÷"))
            value /= factor(at, plus_or_minus);
        else
            return take(at, "rad") ? to_degrees(value) : value;
    }
}

static double sum(const char **at, double plus_or_minus) {
    double value = product(at, plus_or_minus);
    for (;;) {
        const double sign = take(at, "+")   ? 1
                            : take(at, "−") ? -1
                            : take(at, "±") ? plus_or_minus
                                            : 0;
        if (sign == 0)
            return value;
        value += sign * product(at, plus_or_minus);
    }
}

static Figure figure_after(const char *text, const char *words) {
    const char *at = strstr(text, words);
    assert_non_null(at);
    at += strlen(words);
    return read_figure(&at);
}

static int letters(const char *text) {
    int count = 0;
    for (; *text; text += utf8_decode(text).size)
        count++;
    return count;
}

static void assert_rounds_to(double computed, Figure shown, const char *text) {
    if (!(fabs(computed - shown.value) <= shown.unit / 2))
        fail_msg("%s gives %.17g, but %.17g is shown", text, computed, shown.value);
}

static void check_working(const Working *working) {
    const char *text = working->numbers.text, *at = text, *value = working->value.text;
    const double minus = sum(&at, -1);
    assert_string_equal(at, "");
    at = text;
    const double plus = sum(&at, 1);
    if (strstr(value, " or ")) {
        assert_rounds_to(fmin(minus, plus), figure_after(value, ""), text);
        assert_rounds_to(fmax(minus, plus), figure_after(value, " or "), text);
    } else {
        assert_rounds_to(plus, figure_after(value, strstr(value, "not ") ? "not " : ""), text);
    }
}

// Returns whether the sentence had a sum in it, or named the next try.
static bool check_sentence(const char *text, double next) {
    if (strstr(text, "≈") || strstr(text, "about") || isnan(next))
        return false;
    if (strstr(text, "the middle")) {
        const double middle =
            (figure_after(text, "between ").value + figure_after(text, " and ").value) / 2;
        assert_rounds_to(middle, figure_after(text, "middle, "), text);
    } else if (strstr(text, "÷")) {
        const char *at = strstr(text, "needs ") + strlen("needs ");
        const double quotient = sum(&at, 0);
        assert_rounds_to(quotient, figure_after(at, "= "), text);
    } else if (!strstr(text, "Try that.") && fabs(next) < 1e9) {
        const Figure shown = figure_after(text, strstr(text, "Try ") ? "Try " : ": try ");
        assert_near(shown.value, next, shown.unit * 0.501);
    } else {
        return false;
    }
    return true;
}

static void check_row(const Study *study, int step) {
    const ProbeRow row = explain_probe(study, step);
    assert_true(letters(row.then.text) <= 22);
    if (step == study->trace.count || strstr(row.then.text, "≈"))
        return;
    const double next = figure_after(explain_probe(study, step + 1).t.text, "").value;
    const double stride =
        (strstr(row.then.text, "back") ? -1 : 1) * figure_after(row.then.text, "by ").value;
    assert_near(figure_after(row.t.text, "").value + stride, next,
                1e-14 * (fabs(next) + fabs(stride)));
}

TEST(the_numbers_shown_add_up) {
    Study *study = study_new();
    Random random = random_start(5, 0);
    int sums = 0, workings = 0, rounded = 0;
    for (int i = 0; i < 2500; i++) {
        const Scene scene = scenes_random(&random, VARIETY_ANY);
        study_update(study, &scene);
        for (int step = 1; step <= min_int(study->trace.count, 60); step++) {
            if (study->trace.construction == CONSTRUCTION_SEARCH) {
                const Sentence words = explain_step(study, step);
                if (letters(words.text) > 180)
                    fail_msg("too long: %s", words.text);
                sums += check_sentence(words.text, study->trace.steps[step - 1].next);
                check_row(study, step);
                continue;
            }
            const Working working = explain_working(study, step);
            if (letters(working.numbers.text) > 50)
                fail_msg("%s is too long", working.numbers.text);
            rounded += working.rounded;
            if (working.numbers.text[0] && !working.rounded) {
                check_working(&working);
                workings++;
            }
        }
    }
    assert_true(sums > 10000 && workings > 3000);
    assert_true(rounded < workings / 10);
    study_free(study);
}

TEST(the_opening_scene_is_told_step_by_step) {
    Study *study = study_new();
    Scene scene;
    Error error;
    assert_true(preset_load(PRESET_OPENING, &scene, &error));
    study_update(study, &scene);
    scene_release(&scene);
    assert_string_equal(
        explain_step(study, 6).text,
        "After 90 frames the bullet is already 37.5 px past the target: too late. Try 80.");
    assert_string_equal(explain_probe(study, 5).then.text, "back by 10");
    assert_string_equal(explain_probe(study, 5).t.text, "100.00");
    assert_contains(explain_flight(study, 10).text, "After 10.0 frames");
    assert_string_equal(explain_flight(study, study->frames).text, explain_verdict(study).text);
    study_free(study);
}

TEST(a_quadratic_can_be_followed_by_hand) {
    Study *study = study_new();
    const Scene scene = scenes_line("quadratic", vec(400, 0), vec(0, 3), 5);
    study_update(study, &scene);
    assert_string_equal(explain_working(study, 1).numbers.text, "0² + 3² − 5²");
    assert_string_equal(explain_working(study, 4).numbers.text, "0² − 4 × (−16) × 160000");
    assert_string_equal(explain_working(study, 4).value.text, "10240000");
    assert_string_equal(explain_working(study, 5).value.text, "−100 or 100");
    assert_contains(explain_step(study, 5).text, "The negative one is before the shot");
    study_free(study);
}

TEST(a_float_shows_its_own_wrong_value) {
    Study *study = study_new();
    Scene scene = scenes_line("quadratic-expanded", vec(100030.3, 100040.7), vec(4, 0), 6);
    scenes_edit(&scene, "shooter.x=100000.3 shooter.y=100000.7 solver.arithmetic=float");
    study_update(study, &scene);
    const Working c = explain_working(study, 3);
    assert_string_equal(c.value.text, "0 in float, not 2500");
    check_working(&c);
    assert_contains(explain_step(study, 3).text, "C comes out as 0, not 2500");

    scenes_edit(&scene, "solver.name=newton");
    study_update(study, &scene);
    assert_contains(explain_step(study, 0).text, "no float form");
    study_free(study);
}

TEST(a_gap_just_inside_the_tolerance_does_not_look_equal_to_it) {
    Study *study = study_new();
    const Scene scene = scenes_line("halving", vec(120.9996, 0), vec(0, 0), 6);
    study_update(study, &scene);
    assert_contains(explain_step(study, 1).text, "0.9996 px short");
    study_free(study);
}

static void assert_readable(const char *text) {
    // Inter and DejaVu Sans Mono have all of these.
    static const char glyphs[] = "−×÷±√²·°≈≥’∞";
    if (!*text || strstr(text, "nan") || strstr(text, "= none") || strstr(text, "none px") ||
        strstr(text, "none°") || strstr(text, "none frames") || strstr(text, "none."))
        fail_msg("\"%s\" lacks a number", text);
    for (const char *at = text; *at; at += utf8_decode(at).size) {
        const Utf8 letter = utf8_decode(at);
        assert_true(letter.valid);
        if (letter.size > 1)
            assert_contains(glyphs, label("%.*s", letter.size, at).text);
    }
}

TEST(no_scene_leaves_a_hole_in_a_sentence) {
    Study *study = study_new();
    Random random = random_start(6, 0);
    for (int i = 0; i < 1500; i++) {
        const Scene scene = scenes_random(&random, i % 2 ? VARIETY_EXTREME : VARIETY_ANY);
        study_update(study, &scene);
        assert_true(study->frames > 0 && isfinite(study->frames));
        assert_true(vec_finite(study->causes.solver) && vec_finite(study->causes.model) &&
                    vec_finite(study->causes.delay));
        for (int step = 0; step <= study->trace.count; step += 1 + step / 8)
            assert_readable(explain_step(study, step).text);
        assert_readable(explain_step(study, study->trace.count).text);
        assert_readable(explain_flight(study, study->frames / 2).text);
        assert_readable(explain_verdict(study).text);
    }
    study_free(study);
}
