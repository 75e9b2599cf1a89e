#include "scene/preset.h"
#include "study/shot/study.h"
#include "study/words/explain.h"
#include "tests/support/check.h"
#include "tests/support/faults.h"
#include "tests/support/scenes.h"

#include <string.h>

typedef struct Case {
    const char *solver;
    Vec2 position, velocity;
    double speed;
    const char *edits, *fault, *figure;
    const char *repair; // NULL where there is no meeting, so that nothing can mend it
} Case;

static const Case cases[] = {
    {"direct", {300, 0}, {0, 3}, 6, "", "did not lead", "where the target started", "quadratic"},
    {"scan",
     {102, 0},
     {-4, 0},
     8,
     "",
     "stepped over its window",
     "From 8 to 9 frames the gap jumps from 6 to −6 px",
     "earliest"},
    {"scan", {100, 0}, {5.5, 0}, 6, "", "stopped early", "191", "earliest"},
    {"scan", {100, 60}, {-10, 0}, 5, "", "false hit", "gap of 3.25 px", NULL},
    {"scan", {1500, 0}, {5, 0}, 6, "", "ran out of tries", "1500", "quadratic"},
    {"halving", {100, 0}, {-10, 0}, 4, "", "skipped both roots", "at 7.14 and 16.67", "earliest"},
    {"halving", {100, 0}, {-10, 0}, 5, "", "took a later root", "6.67", "earliest"},
    {"halving",
     {-40.431488037109375, 300},
     {4, 0},
     6,
     "solver.arithmetic=fixed halving.tolerance=0.0001",
     "repeated itself",
     "33 tries visit only 22",
     "earliest"},
    {"halving", {100, 0}, {50, 0}, 45, "solver.arithmetic=fixed", "16.16 overflow", "725.9", NULL},
    {"quadratic-naive", {100, 0}, {8, 0}, 6, "", "negative time", "−50", NULL},
    {"quadratic-naive", {100, 100}, {-6, 0}, 6, "", "gave up at A = 0", "divide by 0", "quadratic"},
    {"quadratic-expanded",
     {100030.3, 100040.7},
     {4, 0},
     6,
     "shooter.x=100000.3 shooter.y=100000.7 solver.arithmetic=float",
     "cancellation",
     "as 0, not 2500",
     "quadratic"},
    {"polar",
     {300, 0},
     {0, 3},
     6,
     "",
     "led too little",
     "28.65° ahead of the target, where 30°",
     "triangle"},
    {"polar", {300, 0}, {3, 0}, 6, "", "ignored radial speed", "expects 50 frames", "triangle"},
    {"polar",
     {300, 0},
     {0, 0},
     6,
     "shooter.vy=2",
     "assumed inherited velocity",
     "2 px/frame",
     "triangle"},
    {"direct",
     {300, 0},
     {0, 0},
     6,
     "shooter.vy=2 bullet.inherit=true",
     "ignored inherited velocity",
     "2 px/frame",
     "quadratic"},
    {"iterate", {100, 0}, {-12, 0}, 10, "", "did not converge", "at 1.2 times", "earliest"},
    {"iterate",
     {100, 0},
     {5.9, 0},
     6,
     "solver.horizon=2000",
     "converged too slowly",
     "98.33%",
     "earliest"},
    // The roots are 10 and 15, between the probes at 8 and 16.
    {"bisection", {120, 0}, {-10, 0}, 2, "", "skipped both roots", "8 to 16", "earliest"},
    // At first the target outruns the bullet; then it brakes.
    {"newton",
     {100, 0},
     {8, 0},
     6,
     "target.ax=-0.1 solver.predict=path",
     "stepped into the past",
     "−50",
     "earliest"},
    {"secant",
     {100, 0},
     {8, 0},
     6,
     "target.ax=-0.1 solver.predict=path",
     "stepped into the past",
     "At 1 frame ",
     "earliest"},
    {"newton",
     {100, 0},
     {6, 0},
     6,
     "target.ax=-0.1 solver.predict=path",
     "met a flat slope",
     "At 0 frames ",
     "earliest"},
    {"earliest", {1500, 0}, {5, 0}, 6, "", "beyond the horizon", "1500", "10000"},
    {"earliest",
     {300, 0},
     {0, 3},
     6,
     "target.path=circle",
     "wrong motion model",
     "straight on",
     "turn"},
    {"earliest",
     {300, 0},
     {-3, 0},
     6,
     "target.path=sine",
     "wrong motion model",
     "straight on",
     "path"},
    {"quadratic",
     {300, 0},
     {0, 0},
     6,
     "bullet.gravity=0.04",
     "ignored gravity",
     "gravity",
     "earliest"},
    {"quadratic", {300, 0}, {0, 3}, 6, "shooter.delay=1", "fired late", "1 frame after", "true"},
};

static void repair(Study *study) {
    Scene scene = study->scene;
    Error error;
    assert_true(fault_repair(&study->fault, &scene, &error));
    study_update(study, &scene);
}

TEST(each_known_fault_is_named_and_mended) {
    Study *study = study_new();
    for (int i = 0; i < COUNT(cases); i++) {
        const Case *c = &cases[i];
        Scene scene = scenes_line(c->solver, c->position, c->velocity, c->speed);
        scenes_edit(&scene, c->edits);
        study_update(study, &scene);
        if (!study->fault.kind || !study->fault.repair_key != !c->repair)
            fail_msg("\"%s\" is not found, or its repair is not as expected", c->fault);
        assert_string_equal(fault_name(&study->fault), c->fault);
        assert_contains(study->fault.why.text, c->figure);
        if (!c->repair)
            continue;
        assert_string_equal(study->fault.repair_value, c->repair);
        repair(study);
        assert_null(study->fault.kind);
        assert_false(verdict_fails(study->result.verdict));
    }
    study_free(study);
}

TEST(a_formula_on_a_curve_needs_two_edits) {
    Study *study = study_new();
    const Scene scene =
        scenes_with("solver.name=quadratic target.path=sine target.vx=-3 target.vy=0");
    study_update(study, &scene);
    assert_string_equal(study->fault.repair_value, "earliest");
    assert_string_equal(study->fault.also[0].value, "path");
    repair(study);
    assert_int_equal(study->result.verdict, VERDICT_HIT);
    study_free(study);
}

TEST(a_miss_with_three_causes_needs_three_edits) {
    Study *study = study_new();
    Scene scene;
    Error error;
    assert_true(preset_load("three-causes", &scene, &error));
    study_update(study, &scene);
    assert_int_equal(study->explanation.causes,
                     cause_set(CAUSE_METHOD) | cause_set(CAUSE_MOTION) | cause_set(CAUSE_DELAY));
    repair(study);
    assert_int_equal(study->result.verdict, VERDICT_HIT);
    assert_near(study->result.shot.miss, 0, 0.01);
    scene_release(&scene);
    study_free(study);
}

TEST(a_shot_that_is_still_closing_is_not_said_to_have_passed) {
    Study *study = study_new();
    const Scene scene = scenes_line("halving", vec(300, 0), vec(5.9, 0), 6);
    study_update(study, &scene);
    // 52 strides of 20 frames, in each of which the gap closes by 0.1 px.
    assert_contains(
        explain_verdict(study).text,
        "after 1040 frames, when the simulation ends, the bullet is still 196 px away.");
    study_free(study);
}

TEST(sound_scenes_have_no_fault) {
    Study *study = study_new();
    Scene scene;
    Error error;
    assert_true(preset_load(PRESET_OPENING, &scene, &error));
    study_update(study, &scene);
    scene_release(&scene);
    assert_null(study->fault.kind);

    // A later intercept, or a miss, that the user asked for is not the solver's fault.
    const char *const edits[] = {
        "solver.name=quadratic target.vx=-10 target.vy=0 solver.intercept=2",
        "hand.aim=true hand.angle=90"};
    for (int i = 0; i < COUNT(edits); i++) {
        scene = scenes_with(edits[i]);
        study_update(study, &scene);
        assert_true(verdict_fails(study->result.verdict));
        assert_null(study->fault.kind);
    }
    study_free(study);
}

TEST(every_failure_is_named_and_every_repair_mends) {
    Study *study = study_new();
    Random random = random_start(2, 0);
    int repairs = 0;
    for (int i = 0; i < 6000; i++) {
        const bool straight = i % 2;
        const Scene scene = scenes_random(&random, straight ? VARIETY_STRAIGHT : VARIETY_ANY);
        study_update(study, &scene);
        const char *name = fault_name(&study->fault);
        assert_true(name || !verdict_fails(study->result.verdict));
        if (straight && strcmp(study->solver->name, "quadratic") == 0)
            assert_null(name);
        if (straight && name && !isnan(result_earliest(&study->result)))
            assert_non_null(study->fault.repair_key);
        if (!study->fault.repair_key)
            continue;
        repair(study);
        repairs++;
        assert_true(result_hit(&study->result));
        assert_false(verdict_fails(study->result.verdict));
    }
    assert_true(repairs > 1000);
    study_free(study);
}

TEST(every_kind_has_its_words) {
#define ADDRESS(descriptor) &(descriptor),
    static const FaultKind *const kinds[] = {FAULT_LIST(ADDRESS)};
    for (int i = 0; i < COUNT(kinds); i++) {
        const FaultKind *kind = kinds[i];
        assert_true(*kind->name && *kind->title && *kind->why);
        assert_null(strstr(kind->why, "px"));
        assert_null(strstr(kind->why, "frame"));
    }
}
