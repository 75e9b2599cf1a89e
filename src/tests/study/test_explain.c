// The sums are checked as a reader would: from the text alone, with a calculator.
#include "base/utf8.h"
#include "scene/preset.h"
#include "study/words/explain.h"
#include "tests/support/calculator.h"
#include "tests/support/check.h"
#include "tests/support/scenes.h"

#include <string.h>

static int letters(const char *text) {
    int count = 0;
    for (; *text; text += utf8_decode(text).size)
        count++;
    return count;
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
        const double quotient = calculator_sum(&at, 0, 0);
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
    int sums = 0;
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
            }
        }
    }
    assert_true(sums > 10000);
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
    assert_contains(explain_step(study, 5).text, "The negative one is before the start");
    study_free(study);
}

TEST(a_float_shows_its_own_wrong_value) {
    Study *study = study_new();
    Scene scene = scenes_line("quadratic-expanded", vec(100030.3, 100040.7), vec(4, 0), 6);
    scenes_edit(&scene, "shooter.x=100000.3 shooter.y=100000.7 solver.arithmetic=float");
    study_update(study, &scene);
    assert_contains(explain_step(study, 3).text, "C comes out as 0, not 2500");

    scenes_edit(&scene, "solver.name=newton");
    study_update(study, &scene);
    assert_contains(explain_step(study, 0).text, "cannot use floats");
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
