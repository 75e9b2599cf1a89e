#include "study/modes/evolve.h"
#include "study/words/world.h"
#include "tests/support/check.h"
#include "tests/support/scenes.h"
#include "tests/support/world.h"

// Every shot at a still target hits, and the bot finds it again at once. A burst of n therefore
// takes n + 2 frames, n of them blind.
#define SITTING_DUCK "solver.name=quadratic target.vy=0 burst.cone=360 "

static EvolveSettings brief(double blind_cost) {
    EvolveSettings settings = evolve_settings_default();
    settings.generations = 30;
    settings.trials = 2;
    settings.frames = 120;
    settings.blind_cost = blind_cost;
    return settings;
}

static Evolution *finished(const char *scene_settings, EvolveSettings settings) {
    const Scene scene = world_scene(scene_settings);
    Evolution *evolution = evolve_new(&scene.rules, &settings);
    while (evolve_advance(evolution))
        continue;
    return evolution;
}

// One shot count over the first trials, with no breeding.
static Merit measure(Rules rules, EvolveSettings settings, int shots, int trials) {
    rules.burst.shots = shots;
    settings.generations = 1;
    settings.trials = trials;
    Evolution *evolution = evolve_new(&rules, &settings);
    while (evolve_advance(evolution))
        continue;
    const Merit merit = evolve_merit(evolution, shots);
    evolve_free(evolution);
    return merit;
}

TEST(fitness_counts_hits_and_blind_frames) {
    const Scene scene = world_scene(SITTING_DUCK);
    const EvolveSettings settings = brief(0.25);
    const Merit merit = measure(scene.rules, settings, 4, 3);
    assert_near(merit.fired, 80, 0);
    assert_near(merit.hits, 80, 0);
    assert_near(merit.blind, 80, 0);
    assert_near(merit.fitness, 60, 0);
    assert_false(merit.cut_short);
}

TEST(the_generation_that_spends_the_work_is_the_last) {
    EvolveSettings settings = brief(0);
    settings.most_work = 1;
    Evolution *evolution = finished(SITTING_DUCK, settings);
    assert_int_equal(evolve_count(evolution), 1);
    assert_true(evolve_done(evolution) && evolve_stopped_early(evolution));
    evolve_free(evolution);
}

TEST(the_search_climbs_whichever_way_the_fitness_slopes) {
    Evolution *cheap = finished(SITTING_DUCK, brief(0));
    Evolution *dear = finished(SITTING_DUCK "burst.shots=8", brief(2));
    assert_true(evolve_winner(cheap) > 10);
    assert_int_equal(evolve_winner(dear), 1);
    assert_contains(explain_world_evolution(terms_default(), dear).text,
                    "The best bots were copied for 30 generations, and bursts of 1 were the most "
                    "common near the end.");
    assert_contains(explain_world_fitness(terms_default(), evolve_settings(dear)).text,
                    "gains 1 for a hit, and loses 2 for each frame");
    evolve_free(cheap);
    evolve_free(dear);
}

TEST(a_seed_gives_one_run_however_it_is_stepped_and_mutation_is_by_one) {
    const char *duel = "solver.name=quadratic target.x=150 seed=4";
    Evolution *whole = finished(duel, brief(0.1));
    const Scene scene = world_scene(duel);
    const EvolveSettings settings = brief(0.1);
    Evolution *pieced = evolve_new(&scene.rules, &settings);
    assert_int_equal(evolve_winner(pieced), 0);
    while (evolve_advance(pieced))
        continue;
    assert_int_equal(evolve_count(pieced), 30);
    assert_int_equal(evolve_generation(whole, 0)->bots[3], settings.population);
    for (int i = 1; i < 30; i++) {
        const Generation *now = evolve_generation(whole, i), *before = now - 1;
        assert_memory_equal(now->bots, evolve_generation(pieced, i)->bots, sizeof now->bots);
        assert_true(now->fewest >= before->fewest - 1 && now->most <= before->most + 1);
        assert_true(now->best_fitness >= now->mean_fitness - 1e-9);
        int bots = 0;
        for (int shots = 1; shots <= MAX_BURST; shots++)
            bots += now->bots[shots];
        assert_int_equal(bots, settings.population);
    }
    evolve_free(whole);
    evolve_free(pieced);
}

TEST(the_winner_is_near_the_best_of_all_counts_measured_on_other_trials) {
    const char *duel = "solver.name=quadratic";
    EvolveSettings settings = evolve_settings_default();
    settings.generations = 30;
    Evolution *evolution = finished(duel, settings);
    const Scene other = world_scene(label("%s seed=77", duel).text);
    double best = -INFINITY, worst = INFINITY;
    for (int shots = 1; shots <= MAX_BURST; shots += 2) {
        const double fitness = measure(other.rules, settings, shots, 300).fitness;
        best = fmax(best, fitness);
        worst = fmin(worst, fitness);
    }
    const Merit won = measure(other.rules, settings, evolve_winner(evolution), 300);
    assert_near(won.fitness, best, (best - worst) / 10);
    assert_true(evolve_winner(evolution) > 3); // the article guessed 2 or 3
    evolve_free(evolution);
}

// A runaway shooter's bullets take millions of frames to arrive, and each is followed that far.
TEST(a_costly_scene_is_run_in_smaller_pieces) {
    const Scene scene = scenes_with("shooter.vy=-1e6 solver.name=direct burst.cone=360");
    EvolveSettings settings = evolve_settings_default();
    settings.trials = 1;
    settings.generations = 2;
    Evolution *evolution = evolve_new(&scene.rules, &settings);
    while (evolve_count(evolution) == 0)
        assert_true(evolve_advance(evolution));
    int calls = 1;
    while (evolve_advance(evolution))
        calls++;
    const Generation *second = evolve_generation(evolution, 1);
    assert_true(second->most > second->fewest);
    assert_true(calls > 1);
    assert_int_equal(evolve_merit(evolution, second->most).trials, 1);
    evolve_free(evolution);
}
