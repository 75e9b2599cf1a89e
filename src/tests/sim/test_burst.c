#include "aim/solver.h"
#include "tests/support/check.h"
#include "tests/support/world.h"

// Sighted in frames 0 and 1, the target is at (300, 0) for the first shot, in frame 2.
#define BOT "shooter.mode=burst solver.name=quadratic burst.angle=0 target.y=-6 "

TEST(the_states_run_in_order_and_the_sweep_resumes_from_the_last_aim) {
    History *history = world_history(BOT "burst.interval=2", 10);
    const Action actions[] = {ACTION_SIGHT, ACTION_PLAN, ACTION_FIRE,  ACTION_WAIT, ACTION_FIRE,
                              ACTION_WAIT,  ACTION_FIRE, ACTION_SWEEP, ACTION_SWEEP};
    for (int n = 0; n < COUNT(actions); n++) {
        const Frame *frame = history_frame(history, n);
        assert_int_equal(frame->action, actions[n]);
        assert_int_equal(frame->bot.state, n == 1           ? BOT_THINKING
                                           : n > 1 && n < 7 ? BOT_SHOOTING
                                                            : BOT_SEARCHING);
    }
    const BotFrame *plan = &history_frame(history, 1)->bot;
    assert_near(plan->sightings[0].position.y, -6, 0);
    assert_near(plan->sightings[1].position.y, -3, 0);
    assert_near(plan->estimate.y, 3, 0);
    assert_int_equal(plan->planned, 3);
    assert_int_equal(history_frame(history, 8)->bot.blind, 5);
    const double last_aim = history_round(history, 2)->angle;
    assert_near(history_frame(history, 7)->angle, last_aim, 0);
    assert_near(history_frame(history, 8)->angle, last_aim + 6, 1e-12);
    assert_near(history_angle(history, 7.5), last_aim + 3, 1e-12);
    history_free(history);
}

TEST(the_cone_finds_the_target_with_its_edge) {
    // From −90° at 6° a frame, the edge 15° ahead passes 0° after 12.5 frames.
    History *history = world_history("shooter.mode=burst target.vy=0", 20);
    assert_int_equal(history_frame(history, 12)->action, ACTION_SWEEP);
    assert_int_equal(history_frame(history, 13)->action, ACTION_SIGHT);
    history_free(history);
}

TEST(three_shots_a_frame_apart_arrive_as_published) {
    History *history = world_history(BOT, 10);
    const double arrivals[] = {57.7, 59.1, 60.4};
    for (int i = 0; i < 3; i++) {
        const Round *round = history_round(history, i);
        assert_near(round->shot.fired, 2 + i, 0);
        assert_near(round->shot.closest - 2, arrivals[i], 0.05);
        assert_near(round->shot.miss, 0, 1e-9);
        assert_near(round->aim.y, 3 * (round->shot.closest - 2), 1e-9);
    }
    history_free(history);
}

TEST(firing_one_update_late_misses_by_three) {
    History *history = world_history(BOT "shooter.delay=1", 10);
    assert_near(history_round(history, 0)->shot.miss, 3, 1e-9);
    history_free(history);
}

TEST(a_burst_is_no_hedge_against_a_target_that_stops) {
    Scene scene = world_scene(BOT "target.path=drawn");
    const Vec2 stop = {0, 36}; // ten frames after the first shot
    Error error;
    assert_true(scene_set_points(&scene, "target.points", (Points){&stop, 1}, &error));
    History *history = history_new();
    history_update(history, &scene, 10, NULL);
    // From (300, 30) to lines at 30°, 30.57° and 31.15°.
    const double misses[] = {124.0, 126.8, 129.5};
    for (int i = 0; i < 3; i++)
        assert_near(history_round(history, i)->shot.miss, misses[i], 0.05);
    history_free(history);
    scene_release(&scene);
}

TEST(the_plan_moves_the_shooter_on_too) {
    History *history = world_history(
        BOT "shooter.vx=-2 shooter.vy=1 bullet.inherit=true burst.interval=9 burst.shots=5", 50);
    for (int i = 0; i < 5; i++)
        assert_near(history_round(history, i)->shot.miss, 0, 1e-9);
    history_free(history);
}

TEST(the_interval_holds_between_bursts_too) {
    History *history = world_history(BOT "burst.shots=1 burst.interval=9 burst.cone=360", 50);
    assert_int_equal(history_shot_count(history), 6);
    for (int i = 0; i < 6; i++) {
        assert_near(history_round(history, i)->shot.fired, 2 + 9 * i, 0);
        assert_near(history_round(history, i)->shot.miss, 0, 1e-9);
    }
    history_free(history);
}

TEST(any_solver_can_do_the_aiming) {
    for (int row = 0; row < SOLVER_COUNT; row++) {
        History *history =
            world_history(sentence(BOT "solver.name=%s", solver_at(row)->name).text, 4);
        assert_int_equal(history_shot_count(history), 3);
        assert_int_equal(history_round(history, 2)->shot.hit, row != solver_find("direct"));
        history_free(history);
    }
}

TEST(it_searches_again_when_it_loses_the_target_or_has_no_aim) {
    History *lost = world_history(BOT "burst.cone=4 target.vy=30", 3);
    assert_int_equal(history_frame(lost, 1)->action, ACTION_LOSE);
    History *outrun = world_history(BOT "target.vx=9", 3);
    assert_int_equal(history_frame(outrun, 1)->action, ACTION_NO_AIM);
    assert_int_equal(history_frame(lost, 2)->bot.state, BOT_SEARCHING);
    assert_int_equal(history_frame(outrun, 2)->bot.state, BOT_SEARCHING);
    assert_int_equal(history_shot_count(lost) + history_shot_count(outrun), 0);
    history_free(lost);
    history_free(outrun);
}

TEST(a_wrap_between_the_sightings_is_not_taken_for_speed) {
    History *history =
        world_history(BOT "arena.wrap=true burst.cone=360 target.x=399 target.vx=2", 3);
    assert_near(history_frame(history, 1)->target.x, -399, 1e-9);
    assert_near(history_frame(history, 1)->bot.estimate.x, 2, 1e-9);
    history_free(history);
}
