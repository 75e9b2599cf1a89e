#include "study/shot/study.h"
#include "tests/support/check.h"
#include "tests/support/scenes.h"

static Causes causes_for(const char *edits) {
    Study *study = study_new();
    const Scene scene = scenes_with(edits);
    study_update(study, &scene);
    const Causes causes = study->causes;
    study_free(study);
    return causes;
}

TEST(a_lone_cause_takes_all_the_blame) {
    const Causes polar = causes_for("solver.name=polar");
    assert_near(vec_length(polar.solver), 7.03, 0.005);
    assert_near(vec_length(polar.model) + vec_length(polar.delay), 0, 0);

    const Causes curve = causes_for("solver.name=quadratic target.path=circle");
    assert_true(vec_length(curve.model) > 10);
    assert_near(vec_length(curve.solver) + vec_length(curve.delay), 0, 0);

    // The bullet closes along x, and passes behind a target that has gone 2 × 3 further down.
    const Causes late = causes_for("solver.name=quadratic shooter.delay=2");
    assert_near(late.delay.x, 0, 1e-6);
    assert_near(late.delay.y, -6, 1e-6);
    assert_near(vec_length(late.solver) + vec_length(late.model), 0, 1e-6);
}

// The aim is 2/3 rad. The nearest moments, with and without the acceleration, were found by
// bisecting the rate at which the distance changes.
TEST(the_direction_of_a_miss_on_a_curved_path_is_exact) {
    const Causes causes = causes_for("solver.name=polar target.x=330 target.vy=4 target.ay=0.012");
    assert_near(causes.model.x, -9.754068575978, 1e-9);
    assert_near(causes.model.y, -26.861875741082, 1e-9);
}

TEST(the_solvers_share_does_not_depend_on_the_true_path) {
    const Causes straight = causes_for("solver.name=polar");
    const Causes curved = causes_for("solver.name=polar target.path=circle shooter.delay=3");
    assert_near(vec_distance(straight.solver, curved.solver), 0, 1e-6);
    assert_true(vec_length(curved.model) > 1 && vec_length(curved.delay) > 1);
}

TEST(the_causes_add_up_to_the_miss) {
    Study *study = study_new();
    Random random = random_start(3, 0);
    for (int i = 0; i < 4000; i++) {
        const Scene scene = scenes_random(&random, VARIETY_ANY);
        study_update(study, &scene);
        if (!study->result.solution.fires)
            continue;
        const Shot *shot = &study->result.shot;
        const Causes *causes = &study->causes;
        const Vec2 sum = vec_add(causes->solver, vec_add(causes->model, causes->delay));
        const Vec2 gap = vec_sub(shot_position(shot, shot->closest),
                                 study_ship(study, 0, shot->closest).position);
        assert_near(vec_distance(sum, gap), 0, 1e-9);
        assert_near(vec_length(sum), shot->miss, 1e-6);
        if (scene.rules.delay == 0)
            assert_near(vec_length(causes->delay), 0, 0);
        if (!study_prediction_differs(study))
            assert_near(vec_length(causes->model), 0, 0);
    }
    study_free(study);
}
