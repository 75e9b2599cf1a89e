#include "sim/gun.h"
#include "study/shot/study.h"
#include "tests/support/check.h"
#include "tests/support/scenes.h"

static Result result_for(const char *solver, Vec2 position, Vec2 velocity, double speed,
                         const char *edits) {
    Scene scene = scenes_line(solver, position, velocity, speed);
    scenes_edit(&scene, edits);
    return result_of(&scene.rules, NULL);
}

TEST(each_verdict_has_its_scene) {
    assert_int_equal(result_for("quadratic", vec(400, 0), vec(0, 3), 5, "").verdict, VERDICT_HIT);
    assert_int_equal(result_for("halving", vec(100, 0), vec(-10, 0), 5, "").verdict,
                     VERDICT_LATER_ROOT);
    assert_int_equal(result_for("scan", vec(102, 0), vec(-4, 0), 8, "").verdict, VERDICT_MISSED);
    assert_int_equal(result_for("earliest", vec(100, 0), vec(8, 0), 6, "").verdict,
                     VERDICT_IMPOSSIBLE);
    assert_int_equal(result_for("quadratic-naive", vec(100, 0), vec(8, 0), 6, "").verdict,
                     VERDICT_FALSE_HIT);
}

TEST(a_claim_with_no_root_is_false_even_when_the_shot_grazes) {
    const Result result = result_for("scan", vec(100, 60), vec(-10, 0), 5, "");
    assert_true(result.shot.hit);
    assert_true(isnan(result.true_time));
    assert_int_equal(result.verdict, VERDICT_FALSE_HIT);
}

TEST(guesses_claim_no_intercept) {
    assert_int_equal(result_for("direct", vec(100, 0), vec(8, 0), 6, "").verdict,
                     VERDICT_IMPOSSIBLE);
    assert_int_equal(result_for("polar", vec(100, 0), vec(8, 0), 6, "").verdict,
                     VERDICT_IMPOSSIBLE);
    assert_int_equal(result_for("direct", vec(100, 0), vec(3, 0), 6, "").verdict, VERDICT_HIT);
}

TEST(a_formula_misses_a_possible_shot_at_a_curving_target) {
    assert_int_equal(
        result_for("quadratic", vec(300, 0), vec(0, 3), 6, "target.path=circle").verdict,
        VERDICT_MISSED);
}

TEST(the_horizon_makes_nothing_false_or_impossible) {
    // The gap of 1500 closes at 1 px a frame.
    const Result formula = result_for("quadratic", vec(1500, 0), vec(5, 0), 6, "");
    assert_int_equal(formula.verdict, VERDICT_HIT);
    assert_near(formula.true_time, 1500, 1e-9);

    const Result search = result_for("earliest", vec(1500, 0), vec(5, 0), 6, "");
    assert_int_equal(search.verdict, VERDICT_MISSED);
    assert_true(isnan(search.true_time));
    assert_near(search.late_time, 1500, 1e-9);

    // Scan stops at 998, and the root is at 1002.
    const Result early = result_for("scan", vec(1002, 0), vec(5, 0), 6, "");
    assert_int_equal(early.verdict, VERDICT_HIT);
    assert_near(early.true_time, 1002, 1e-9);

    assert_int_equal(result_for("direct", vec(1500, 0), vec(5, 0), 6, "").verdict, VERDICT_HIT);
    assert_int_equal(
        result_for("earliest", vec(3000, 0), vec(4, 0), 6, "target.path=zigzag solver.predict=path")
            .verdict,
        VERDICT_MISSED);
    assert_int_equal(result_for("bisection", vec(217, -160), vec(3, 4), 5, "").verdict,
                     VERDICT_IMPOSSIBLE);
    // At equal speeds bdif tends to 0 and never gets there.
    assert_int_equal(result_for("quadratic", vec(10, 0), vec(0, 5), 5, "").verdict,
                     VERDICT_IMPOSSIBLE);
}

TEST(straight_scenes_agree_with_the_school_formula) {
    Random random = random_start(1, 0);
    int seen[VERDICT_COUNT] = {0};
    for (int i = 0; i < 20000; i++) {
        const Scene scene = scenes_random(&random, VARIETY_STRAIGHT);
        const Vec2 r = scene.rules.target.position, v = scene.rules.target.velocity;
        const double a = vec_dot(v, v) - pow(scene.rules.bullet.speed, 2), b = 2 * vec_dot(r, v);
        const double d = b * b - 4 * a * vec_dot(r, r);
        if (fabs(a) < 1e-6 || fabs(d) < 1e-3)
            continue;
        const double first = (-b - sqrt(d)) / (2 * a), second = (-b + sqrt(d)) / (2 * a);
        const Result result = result_of(&scene.rules, NULL);
        seen[result.verdict]++;
        if (!(first >= 0)) {
            assert_true(result.verdict == VERDICT_IMPOSSIBLE ||
                        result.verdict == VERDICT_FALSE_HIT);
            continue;
        }
        assert_near(result_earliest(&result), first, 1e-6 * first);
        const double met = result.shot.closest;
        const bool later = a > 0 && fabs(met - second) < fabs(met - first);
        if (!result_hit(&result))
            assert_int_equal(result.verdict, VERDICT_MISSED);
        else if (!later)
            assert_int_equal(result.verdict, VERDICT_HIT);
        else if (fabs(met - second) < (second - first) / 4 && result.claimed)
            assert_int_equal(result.verdict, VERDICT_LATER_ROOT);
    }
    for (int i = 0; i < VERDICT_COUNT; i++)
        assert_true(seen[i] > 0);
}

TEST(the_flight_ends_at_the_closest_approach) {
    Study *study = study_new();
    const Scene scene = scenes_line("quadratic", vec(400, 0), vec(0, 3), 5);
    study_update(study, &scene);
    assert_near(study->frames, 100, 1e-6);
    assert_int_equal(study->true_roots.count, 1);
    assert_near(study->true_roots.at[0], 100, 1e-9);
    assert_near(study_bdif(study, 0), 400, 0);
    assert_false(study_prediction_differs(study));
    study_free(study);
}

TEST(a_late_meeting_with_a_dodger_is_found) {
    const char *dodger = "target.path=dodge solver.predict=path seed=56";
    assert_near(result_for("earliest", vec(300, 0), vec(0, 3), 1, dodger).late_time, 1423.51, 0.01);
    // A random walk strays as the root of the time, so any bullet catches it in the end.
    for (int seed = 1; seed <= 100; seed++) {
        const Label edits = label("%s seed=%d", dodger, seed);
        const Result result = result_for("earliest", vec(300, 0), vec(0, 3), 0.5, edits.text);
        assert_true(result_earliest(&result) > 0);
    }
}

TEST(a_target_that_flees_and_comes_back_is_met) {
    Scene scene = scenes_line("earliest", vec(300, 0), vec(0, 2), 1.5);
    scenes_edit(&scene, "solver.predict=path target.path=drawn target.points=[[2100,0],[0,0]]");
    // On the way back it is at 2400 − 2(t − 1050), and the bullet at 1.5t.
    assert_near(result_of(&scene.rules, NULL).late_time, 4500 / 3.5, 1e-8);
    scene_release(&scene);
}

TEST(a_fast_wrapping_target_is_met_or_the_look_is_stated) {
    // It crosses the arena 200 px from the shooter every 16 frames; the bullet needs 5000 to get
    // there.
    const Result met = result_for("earliest", vec(0, 200), vec(50, 0), 0.04, "arena.wrap=true");
    assert_near(met.late_time, 5008, 8);
    const Result lost = result_for("earliest", vec(0, 200), vec(5000, 0), 0.04, "arena.wrap=true");
    assert_true(isnan(result_earliest(&lost)));
    assert_true(lost.searched_to > 0 && lost.searched_to < 5000);
}

TEST(impossible_is_proved_for_a_ship_that_gets_away) {
    static const char *const escapes[] = {
        "target.path=line",
        "target.path=sine",
        "target.path=homing",
        "target.path=zigzag",
        "target.path=arc",
        "target.path=line target.ay=0.01",
        "target.path=circle bullet.gravity=0.1",
        "target.path=dodge bullet.gravity=-0.1",
        "target.path=circle bullet.inherit=true shooter.vx=-5",
        "arena.wrap=true shooter.x=-2000 bullet.inherit=true shooter.vx=-5"};
    for (int i = 0; i < COUNT(escapes); i++) {
        const Result result = result_for("earliest", vec(300, 0), vec(3, 0), 1, escapes[i]);
        assert_int_equal(result.verdict, VERDICT_IMPOSSIBLE);
        assert_true(isnan(result.searched_to));
    }
}

TEST(a_dodger_that_could_yet_come_back_is_not_called_impossible) {
    const Result result = result_for("earliest", vec(300, 0), vec(3, 0), 1,
                                     "target.path=dodge target.dodge.turn=0.001");
    assert_true(isnan(result_earliest(&result)));
    assert_near(result.searched_to, 100000, 0);
}

TEST(no_root_lies_past_a_proof) {
    Random random = random_start(7, 0);
    int proofs = 0;
    for (int i = 0; i < 600; i++) {
        Scene scene = scenes_random(&random, VARIETY_ANY);
        scene.rules.arena.wrap = false;
        scene.rules.solver.horizon = 5;
        const Result result = result_of(&scene.rules, NULL);
        if (!isnan(result_earliest(&result)) || !isnan(result.searched_to))
            continue;
        proofs++;
        Path path;
        fleet_target_path(&scene.rules, &path);
        const Problem truth = gun_truth(&scene.rules, &path, 0);
        for (int t = 0; t < 20000; t += 1 + t / 50)
            assert_true(problem_bdif(&truth, t) > 0);
    }
    assert_true(proofs > 30);
}

TEST(a_meeting_after_the_bullet_has_gone_is_none) {
    // The meeting is at t = 100.
    const Result gone = result_for("quadratic", vec(400, 0), vec(0, 3), 5, "bullet.lifetime=90");
    assert_int_equal(gone.verdict, VERDICT_FALSE_HIT);
    assert_true(isnan(gone.searched_to) && !gone.shot.hit);
    assert_near(gone.shot.miss, 40, 1e-9);
    assert_near(gone.shot.ends, 90, 0);
    const Result just = result_for("quadratic", vec(400, 0), vec(0, 3), 5, "bullet.lifetime=100");
    assert_int_equal(just.verdict, VERDICT_HIT);
}

TEST(the_ground_stops_bullets_but_not_a_meeting_on_it) {
    // The shot sinks 3 px a frame, and would meet the target 300 px down.
    const Result buried =
        result_for("quadratic", vec(400, 0), vec(0, 3), 5, "ground.solid=true ground.y=150");
    assert_int_equal(buried.verdict, VERDICT_FALSE_HIT);
    assert_true(isnan(buried.searched_to));
    assert_near(buried.shot.ends, 50, 1e-9);
    // A throw at 30° comes down at v²·sin 60° / g, after v / g.
    const Result level = result_for("earliest", vec(1000 * sqrt(0.75), 0), vec(0, 0), 10,
                                    "ground.solid=true bullet.gravity=0.1");
    assert_int_equal(level.verdict, VERDICT_HIT);
    assert_near(level.true_time, 100, 1e-8);
}

TEST(a_delay_that_is_allowed_for_costs_no_accuracy) {
    static const char *const worlds[] = {"shooter.vx=1", "target.path=circle solver.predict=turn",
                                         "target.path=sine solver.predict=path",
                                         "target.ax=0.01 solver.predict=path"};
    for (int i = 0; i < COUNT(worlds); i++) {
        const Label edits = label("%s shooter.delay=60 solver.allow_delay=true", worlds[i]);
        const Result result = result_for("earliest", vec(300, 0), vec(0, 3), 6, edits.text);
        assert_int_equal(result.verdict, VERDICT_HIT);
        assert_true(result.shot.miss < 1e-4);
        assert_near(result.shot.closest, 60 + result.true_time, 1e-4);
    }
    // A formula may not peep at the true path while it waits.
    const char *wait = "shooter.delay=60 solver.allow_delay=true target.path=circle";
    assert_near(result_for("quadratic", vec(300, 0), vec(0, 3), 6, wait).solution.time,
                (1080 + sqrt(1080 * 1080 + 4 * 27 * 122400)) / 54, 1e-9);
}
