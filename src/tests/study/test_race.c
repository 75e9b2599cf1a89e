#include "study/race/race.h"
#include "tests/support/check.h"
#include "tests/support/scenes.h"

static void enter(Scene *scene, const char *name) {
    scene->view.race.solvers |= 1U << solver_find(name);
}

static void run_whole(Race *race, const Scene *scene) {
    race_begin(race);
    race_advance(race, scene, (Deadline){INFINITY});
}

TEST(with_no_time_to_spare_one_racer_joins_at_a_time) {
    Scene scene = scene_default();
    scene.view.race.solvers = 1U << solver_find("scan") | 1U << solver_find("quadratic");
    Race *race = race_new();
    race_begin(race);
    for (int count = 1; count <= 2; count++) {
        assert_true(race_progress(race) < 1);
        race_advance(race, &scene, (Deadline){-INFINITY});
        assert_int_equal(race->count, count);
    }
    assert_near(race_progress(race), 1, 0);
    race_free(race);
}

TEST(each_racer_does_what_it_would_alone) {
    Race *race = race_new();
    Scene scene = scenes_with("hand.aim=true");
    scene.view.race.solvers = (1U << SOLVER_COUNT) - 1;
    run_whole(race, &scene);
    assert_int_equal(race->count, SOLVER_COUNT);
    for (int row = 0; row < SOLVER_COUNT; row++) {
        const Scene alone = scenes_with(label("solver.name=%s", solver_at(row)->name).text);
        const Result result = result_of(&alone.rules, NULL);
        assert_ptr_equal(race->racers[row]->solver, solver_at(row));
        assert_near(race->racers[row]->result.solution.time, result.solution.time, 0);
        assert_int_equal(race->racers[row]->result.verdict, result.verdict);
        assert_true(race->frames >= result.shot.closest);
    }
    assert_near(race->most_gap, 300, 0);
    race_free(race);
}

TEST(a_common_tolerance_binds_every_search) {
    Race *race = race_new();
    Scene scene = scenes_with("view.race.common=true view.race.tolerance=0.01");
    scene.view.race.solvers = 0;
    run_whole(race, &scene);
    assert_int_equal(race->count, 0);
    assert_true(race->frames > 0 && race->least_gap == 1);

    enter(&scene, "scan");
    enter(&scene, "halving");
    enter(&scene, "newton");
    run_whole(race, &scene);
    assert_int_equal(race->count, 3);
    for (int i = 0; i < race->count; i++)
        assert_near(race->racers[i]->trace.tolerance, 0.01, 0);
    // No whole frame is that near the root at 57.735.
    assert_int_equal(race->most_steps, 1000);
    assert_true(race->least_gap > 0 && race->least_gap <= 0.01);
    race_free(race);
}

TEST(the_rounds_reach_the_longest_search_without_hurrying_the_shortest) {
    Race *race = race_new();
    // The gap is 100 − t/2, and first falls below 5 at the 192nd try, t = 191.
    Scene scene = scenes_line("scan", vec(100, 0), vec(5.5, 0), 6);
    scene.view.race.solvers = 0;
    enter(&scene, "scan");
    enter(&scene, "newton");
    enter(&scene, "quadratic");
    run_whole(race, &scene);
    const int rounds = race_rounds(race);
    assert_in_range(rounds, 13, 30);
    for (int round = 0; round <= 12; round++)
        assert_near(race_evaluations(race, round), round, 0);
    assert_near(race_evaluations(race, rounds), 192, 0);
    assert_false(race_finished(race, race->racers[0], rounds - 1));
    assert_true(race_finished(race, race->racers[2], 1));
    assert_string_equal(race_sentence(race, 5, 0).text,
                        "After 5 tries, only “Scanning” is still searching. Its gap is 98 px.");
    assert_contains(race_sentence(race, rounds, race->frames).text, "after 200 frames. All 3 hit.");
    race_free(race);
}

TEST(searches_that_stop_at_different_gaps_are_compared_at_the_same_one) {
    Race *race = race_new();
    // The gap is 100 − t/2. Halving steps by 20 to its root at 200; bisection doubles up to 256 in
    // ten tries from 0, and then tries 192, 224, 208 and 200.
    Scene scene = scenes_line("halving", vec(100, 0), vec(5.5, 0), 6);
    scene.view.race.solvers = 0;
    enter(&scene, "halving");
    enter(&scene, "bisection");
    run_whole(race, &scene);
    const Sentence says = race_sentence(race, race_rounds(race), race->frames);
    assert_contains(says.text,
                    "The searches stop at different gaps. To get within the same 1 px, ");
    assert_contains(says.text, "took 10 tries, and ");
    assert_contains(says.text, "took 14.");
    race_free(race);
}
