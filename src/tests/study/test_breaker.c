#include "base/number.h"
#include "scene/preset.h"
#include "study/shot/breaker.h"
#include "study/shot/study.h"
#include "tests/support/check.h"
#include "tests/support/scenes.h"

#include <stdlib.h>
#include <string.h>

static void assert_broken(const Scene *scene) {
    Study *study = study_new();
    study_update(study, scene);
    assert_true(verdict_fails(study->result.verdict));
    assert_false(isnan(study->result.true_time));
    assert_non_null(study->fault.kind);
    study_free(study);
}

TEST(the_flawed_solvers_break_on_round_numbers) {
    const char *const flawed[] = {"direct",
                                  "polar",
                                  "scan",
                                  "halving",
                                  "bisection",
                                  "iterate",
                                  "quadratic-naive",
                                  "quadratic-expanded"};
    for (int i = 0; i < COUNT(flawed); i++) {
        Scene scene = scenes_line(flawed[i], vec(300, 0), vec(0, 0), 6), again = scene;
        const Breakage breakage = breaker_find(&scene);
        if (breakage.outcome != BREAK_FOUND)
            fail_msg("%s", breakage.says.text);
        assert_broken(&scene);
        assert_contains(breakage.says.text, "It fails when the ");
        const Ship *target = &scene.rules.target;
        assert_near(fmod(target->position.x, 1) + fmod(target->velocity.x, 1) +
                        fmod(target->velocity.y, 1) + fmod(scene.rules.bullet.speed, 0.5),
                    0, 0);
        breaker_find(&again);
        assert_true(scene_same(&scene, &again));
        assert_int_equal(breaker_find(&again).outcome, BREAK_ALREADY);
    }
}

TEST(chords_and_tangents_need_a_curved_path) {
    const char *const solvers[] = {"secant", "newton"};
    for (int i = 0; i < COUNT(solvers); i++) {
        Scene scene = scenes_line(solvers[i], vec(440, -380), vec(0.6, 3.2), 6);
        const Breakage breakage = breaker_find(&scene);
        assert_int_equal(breakage.outcome, BREAK_FOUND);
        assert_contains(breakage.says.text, "circles");
        assert_broken(&scene);
        // The fault is the method's: with the same knowledge, safe steps hit.
        scene.rules.solver.solver = solver_find("earliest");
        assert_int_equal(result_of(&scene.rules, NULL).verdict, VERDICT_HIT);
    }
}

// Each of these scenes is followed far past the horizon, so only a part of the list is tried.
TEST(a_costly_scene_ends_the_search_early) {
    Scene scene = scenes_with("solver.name=earliest solver.predict=path target.path=zigzag "
                              "target.zigzag.period=2 solver.horizon=100000");
    const Breakage breakage = breaker_find(&scene);
    assert_int_equal(breakage.outcome, BREAK_NONE);
    assert_in_range(strtol(strstr(breakage.says.text, " in ") + 4, NULL, 10), 1, 2000);
}

TEST(the_sound_ones_do_not) {
    const char *const sound[] = {"quadratic", "triangle", "earliest"};
    for (int i = 0; i < COUNT(sound); i++) {
        const Scene before = scenes_line(sound[i], vec(300, 0), vec(0, 3), 6);
        Scene scene = before;
        const Breakage breakage = breaker_find(&scene);
        assert_int_equal(breakage.outcome, BREAK_NONE);
        assert_contains(breakage.says.text, solver_at(solver_find(sound[i]))->title);
        assert_true(scene_same(&scene, &before));
    }
}

TEST(each_scene_returned_does_fail_and_can_be_saved) {
    Random random = random_start(10, 0);
    int found = 0;
    for (int i = 0; i < 100; i++) {
        Scene scene = scenes_random(&random, i % 5 ? VARIETY_ANY : VARIETY_EXTREME);
        const int solver = scene.rules.solver.solver;
        if (breaker_find(&scene).outcome != BREAK_FOUND)
            continue;
        found++;
        Text json = {0};
        scene_write(&scene, &json);
        Scene reread;
        Error error;
        assert_true(scene_read(json.bytes, (size_t)json.length, &reread, &error));
        assert_int_equal(reread.rules.solver.solver, solver);
        assert_broken(&reread);
        scene_release(&reread);
        text_free(&json);
    }
    assert_true(found > 30);
}

TEST(it_speaks_in_the_scenes_own_units_and_names_with_round_numbers) {
    Scene scene;
    Error error;
    assert_true(preset_load("boat", &scene, &error));
    scenes_edit(&scene, "solver.name=bisection");
    const Breakage breakage = breaker_find(&scene);
    assert_int_equal(breakage.outcome, BREAK_FOUND);
    assert_broken(&scene);
    assert_contains(breakage.says.text, "the trawler");
    const Vec2 v = units_shown_pair(&scene.terms.units, DIM_SPEED, scene.rules.target.velocity);
    assert_near(fabs(remainder(v.x, 5)) + fabs(remainder(v.y, 5)), 0, 1e-9);
    assert_contains(
        breakage.says.text,
        label("(%s, %s) km/h.", number_short(v.x, 4).text, number_short(v.y, 4).text).text);
}
