// Each preset shows what its summary says. The expected figures are worked out in the comments or
// come from the articles.
#include "scene/preset.h"
#include "study/shot/study.h"
#include "tests/support/check.h"

#include <string.h>

static int make_study(void **state) {
    *state = study_new();
    return 0;
}

static int free_study(void **state) {
    study_free(*state);
    return 0;
}

// Also holds that the summary quotes `figure`, so that the two change together.
static const Study *run(void **state, const char *name, const char *figure) {
    Scene scene;
    Error error;
    if (!preset_load(name, &scene, &error))
        fail_msg("%s", error.message);
    for (int i = 0; i < preset_count(); i++)
        if (strcmp(preset_at(i)->name.text, name) == 0)
            assert_contains(preset_at(i)->summary.text, figure);
    study_update(*state, &scene);
    scene_release(&scene);
    return *state;
}

static void assert_hits_at(const Study *study, double time, double within) {
    assert_int_equal(study->result.solution.outcome, OUTCOME_SOLVED);
    assert_near(study->result.solution.time, time, within);
    assert_true(study->result.shot.hit);
}

static void assert_misses(const Study *study) {
    assert_true(study->result.solution.fires);
    assert_false(study->result.shot.hit);
    assert_int_equal(study->result.verdict, VERDICT_MISSED);
}

static double aim_angle(const Study *study) {
    return vec_angle(study->result.solution.velocity);
}

TEST(every_preset_loads_and_is_fit_for_the_gallery) {
    assert_string_equal(preset_at(0)->name.text, PRESET_OPENING);
    for (int i = 0; i < preset_count(); i++) {
        const Preset *preset = preset_at(i);
        const char *name = preset->name.text, *summary = preset->summary.text;
        run(state, name, "");
        assert_int_equal(strspn(name, "abcdefghijklmnopqrstuvwxyz0123456789-"), strlen(name));
        assert_in_range(strlen(preset->title.text), 3, 40);
        assert_in_range(strlen(summary), 20, 110);
        assert_int_equal(summary[strlen(summary) - 1], '.');
        const bool new_group =
            i > 0 && strcmp(preset->group.text, preset_at(i - 1)->group.text) != 0;
        for (int j = 0; j < i; j++) {
            assert_string_not_equal(name, preset_at(j)->name.text);
            if (new_group)
                assert_string_not_equal(preset->group.text, preset_at(j)->group.text);
        }
    }
    Scene scene;
    Error error;
    assert_false(preset_load("openign", &scene, &error));
    assert_contains(error.message, "the nearest is \"opening\"");
}

TEST(the_opening_search) {
    static const double table[][2] = {{20, 431.51}, {40, 288.02},  {60, 151.78},
                                      {80, 23.51},  {100, -96.41}, {90, -37.51}};
    const Study *study = run(state, "OPENING", "");
    for (int i = 0; i < COUNT(table); i++) {
        assert_near(study->trace.steps[i].t, table[i][0], 0);
        assert_near(study->trace.steps[i].bdif, table[i][1], 0.005);
    }
    assert_int_equal(run(state, "opening", "10 tries")->result.solution.evaluations, 10);
    assert_true(study->result.shot.hit);
    assert_int_equal(study->scene.rules.enemies[0].path, PATH_SINE);
    assert_int_equal(study->scene.rules.enemies[1].path, PATH_HOMING);
}

TEST(the_first_ideas) {
    // The relative velocity is (6, −3), so the miss is 300 · 3 / √45.
    assert_near(run(state, "direct-misses", "134 px")->result.shot.miss, 900 / sqrt(45), 1e-6);
    assert_hits_at(run(state, "by-hand", "100 frames"), 100, 1e-12);
    assert_near(aim_angle(run(state, "triangle", "30°")), 30, 1e-9);
    assert_int_equal(run(state, "impossible", "")->result.verdict, VERDICT_IMPOSSIBLE);
}

static void assert_log(const Study *study, int probes, const char *first, const char *last) {
    const TraceStep *steps = study->trace.steps, *end = &steps[probes - 1];
    assert_int_equal(study->trace.count, probes);
    assert_string_equal(label("%f %f", steps->t, steps->bdif).text, first);
    assert_string_equal(label("%f %f", end->t, end->bdif).text, last);
}

TEST(the_articles_logs) {
    assert_log(run(state, "log-scan", "194 tries"), 194, "0.000000 921.972107",
               "193.000000 2.223755");
    assert_log(run(state, "log-halving", "10 tries"), 10, "20.000000 294.182556",
               "78.125000 -0.788208");
    const Study *study = run(state, "log-halving-fine", "33 tries, and 11");
    assert_log(study, 33, "20.000000 182.598206", "60.083542 -0.000092");
    int repeats = 0;
    for (int i = 0; i < 33; i++) {
        int first = 0;
        while (study->trace.steps[first].t != study->trace.steps[i].t)
            first++;
        repeats += first < i;
    }
    assert_int_equal(repeats, 11);
}

static double shown(const Study *study, Dimension dimension, double value) {
    return units_shown(&study->scene.terms.units, dimension, value);
}

static double shown_hit_time(const Study *study) {
    assert_int_equal(study->result.verdict, VERDICT_HIT);
    assert_null(study->fault.kind);
    return shown(study, DIM_TIME, study->result.solution.time);
}

TEST(the_real_world) {
    // The trawler crosses the line of sight squarely: 15, 20 and 25 km/h make a right triangle.
    const Study *study = run(state, "boat", "086.87°, and is there in 36 min");
    assert_near(shown_hit_time(study), 12.0 / 20, 1e-12);
    assert_near(shown(study, DIM_DIRECTION, aim_angle(study)), 50 + to_degrees(asin(0.6)), 1e-9);
    const double t = shown_hit_time(run(state, "pass", ""));
    assert_near(hypot(12 + 4 * t, 9.81 * t * t / 2), 15 * t, 1e-6);
    // 12 across and 9 up is 15 away.
    assert_near(shown_hit_time(run(state, "monkey", "1 s")), 1, 1e-6);
    assert_near(shown(study, DIM_DIRECTION, aim_angle(study)), to_degrees(asin(0.6)), 1e-6);
    assert_near(shown_hit_time(run(state, "robot", "36.9°")), 1, 1e-12);
    // After 130 px of road it is at (120, −90), which is 150 px from the tower.
    assert_near(shown_hit_time(run(state, "tower-bend", "1 s")), 1, 1e-6);
}

TEST(every_template_starts_with_an_answer) {
    assert_int_equal(template_count(), 6);
    for (int i = 0; i < template_count(); i++) {
        const Study *study = run(state, template_at(i)->name.text, "");
        assert_true(study->goal == GOAL_MEET ? shown_hit_time(study) > 0 : study->plan.time > 0);
    }
}

TEST(the_scans_faults) {
    const Study *study = run(state, "scan-steps-over", "+6 to −6");
    assert_false(study->result.solution.fires);
    assert_near(study->result.true_time, 102.0 / 12, 1e-6);
    assert_near(study->trace.steps[8].bdif, 6, 1e-9);
    assert_near(study->trace.steps[9].bdif, -6, 1e-9);
    study = run(state, "scan-stops-early", "191");
    assert_near(study->result.solution.time, 191, 0);
    assert_near(study->result.true_time, 100 / 0.5, 1e-6);
    study = run(state, "scan-false-hit", "12 frames");
    assert_near(study->result.solution.time, 12, 0);
    assert_int_equal(study->result.verdict, VERDICT_FALSE_HIT);
    assert_false(study->result.shot.hit);
}

TEST(the_other_searches_faults) {
    const Study *study = run(state, "halving-skips", "1040");
    assert_int_equal(study->result.solution.outcome, OUTCOME_GAVE_UP);
    assert_near(study->result.solution.time, 52 * 20, 0);
    assert_int_equal(study->roots.count, 2);
    assert_near(study->roots.at[1], 100.0 / 6, 1e-6);
    study = run(state, "halving-later-root", "6.67");
    assert_hits_at(study, 20, 0);
    assert_near(study->result.true_time, 100.0 / 15, 1e-6);
    study = run(state, "halving-overflow", "726");
    assert_near(study->result.solution.time, 726, 1);
    assert_true(isnan(study->result.true_time));
    study = run(state, "iterate-swings", "");
    assert_int_equal(study->result.solution.outcome, OUTCOME_GAVE_UP);
    assert_near(study->result.true_time, 100.0 / 22, 1e-6);
    assert_hits_at(run(state, "grazing", "62.5"), 62.5, 0.01);
}

TEST(the_discriminant_passes_zero) {
    // A = 100 − s², B = −8000 and C = 250000.
    const Study *study = run(state, "two-roots", "47.6, or later at 90.9");
    assert_hits_at(study, 5500 / 115.5, 1e-9);
    assert_near(study->trace.quadratic.roots[1], 10500 / 115.5, 1e-9);
    study = run(state, "roots-meet", "exactly 0");
    assert_near(study->trace.quadratic.d, 0, 0);
    assert_hits_at(study, 62.5, 1e-9);
    study = run(state, "no-roots", "negative");
    assert_near(study->trace.quadratic.d, -5.75e6, 0);
    assert_int_equal(study->result.verdict, VERDICT_IMPOSSIBLE);
}

TEST(the_formulas_faults) {
    const Study *study = run(state, "naive-backwards", "−50");
    assert_near(study->result.solution.time, -50, 1e-9);
    assert_true(study->result.solution.velocity.x < 0);
    study = run(state, "naive-equal-speeds", "16.67");
    assert_int_equal(study->result.solution.outcome, OUTCOME_GAVE_UP);
    assert_near(study->result.true_time, 100.0 / 6, 1e-6);
    study = run(state, "expanded-cancels", "12 instead of 18.69");
    assert_near(study->trace.quadratic.c, 0, 0);
    assert_near(study->result.solution.time, 12, 0.005);
    assert_near(study->result.true_time, 6 + sqrt(161), 1e-6);
    assert_misses(study);
    study = run(state, "polar-short", "28.65°");
    assert_near(aim_angle(study), to_degrees(0.5), 1e-9);
    assert_near(study->result.shot.miss, 7.03, 0.005);
    assert_misses(study);
    study = run(state, "polar-time", "50 frames for a hit at 33.6");
    assert_near(study->result.solution.time, 50, 1e-9);
    assert_near(study->result.true_time, 300 / (3 + sqrt(35)), 1e-6);
    assert_misses(run(state, "polar-inherits", ""));
}

TEST(curved_paths_are_missed_unless_they_are_foreseen) {
    static const char *const missed[] = {"accelerating", "sine", "homing-beats-lead", "zigzag",
                                         "circle"};
    static const char *const hit[] = {"arc", "sine-known", "homing", "wave-homing", "circle-turn"};
    for (int i = 0; i < COUNT(missed); i++) {
        assert_misses(run(state, missed[i], ""));
        assert_true(run(state, hit[i], "")->result.shot.hit);
    }
    const Study *study = run(state, "homing", "15 px");
    double lowest = 0;
    for (int frame = 0; frame < 120; frame++)
        lowest = fmax(lowest, study_ship(study, 0, frame).position.y);
    assert_near(lowest, 15, 0.5);
    study = run(state, "zigzag", "30 frames");
    assert_near(study_ship(study, 0, 35).drift, -study_ship(study, 0, 5).drift, 0);
}

TEST(moving_guns_and_falling_shots) {
    const double time = 300 / sqrt(27);
    const Study *study = run(state, "moving-shooter", "30°");
    assert_hits_at(study, time, 1e-9);
    assert_near(aim_angle(study), 30, 1e-9);
    study = run(state, "inherit", "no lead");
    assert_hits_at(study, 50, 1e-9);
    assert_near(study->result.solution.velocity.y, 3, 1e-12);
    // The target is 24 px further on, across a relative velocity that lies along x.
    study = run(state, "delay", "8 frames");
    assert_misses(study);
    assert_near(study->result.shot.miss, 24, 1e-6);

    // Both lobs solve (400 + t)² + (0.075 t²)² = (10 t)².
    static const char *const lobs[] = {"lob-low", "lob-high"};
    double times[2];
    for (int i = 0; i < 2; i++) {
        const double t = times[i] = run(state, lobs[i], "")->result.solution.time;
        assert_near(hypot(400 + t, 0.075 * t * t), 10 * t, 1e-5);
        assert_true(study->result.shot.hit);
    }
    assert_true(times[1] > 2 * times[0]);
    study = run(state, "gravity-ignored", "below");
    assert_misses(study);
    assert_true(shot_position(&study->result.shot, study->result.shot.closest).y > 10);
}

TEST_GROUP(make_study, free_study)
