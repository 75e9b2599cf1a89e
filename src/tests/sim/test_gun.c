#include "base/random.h"
#include "sim/bounds.h"
#include "sim/fleet.h"
#include "sim/gun.h"
#include "sim/meeting.h"
#include "tests/support/check.h"
#include "tests/support/world.h"

static Firing fired(const char *settings, double now) {
    const Scene scene = world_scene(settings);
    Path path;
    fleet_target_path(&scene.rules, &path);
    return gun_fire(&scene.rules, &path, now, NULL);
}

TEST(a_late_shot_keeps_its_aim_and_leaves_from_where_the_shooter_is) {
    const Firing firing = fired("solver.name=quadratic shooter.delay=4 shooter.vy=1", 0);
    assert_near(firing.shot.fired, 4, 0);
    assert_near(firing.shot.muzzle.position.y, 4, 0);
    assert_near(firing.shot.muzzle.velocity.y, 3, 1e-12);
    assert_near(firing.shot.miss, 8, 1e-9); // the target gained 2 px a frame on the shooter
}

TEST(a_hand_aim_overrules_the_solver_and_inherits) {
    const Firing firing = fired("hand.aim=true hand.angle=90 bullet.inherit=true shooter.vx=2", 0);
    assert_near(firing.shot.muzzle.velocity.x, 2, 1e-12);
    assert_near(firing.shot.muzzle.velocity.y, 6, 1e-12);
    assert_true(isnan(firing.solution.time));
    assert_true(firing.answer.time > 0);
}

TEST(the_nth_intercept_is_taken_where_there_is_one) {
#define ONCOMING "solver.name=quadratic target.x=100 target.vx=-10 target.vy=0 bullet.speed=4 "
    const Firing second = fired(ONCOMING "solver.intercept=2", 0);
    assert_near(second.solution.time, 100.0 / 6, 1e-6);
    assert_near(second.solution.velocity.x, -4, 1e-9);
    assert_near(fired(ONCOMING "solver.intercept=2 solver.horizon=5", 0).solution.time, 100.0 / 6,
                1e-6);
    assert_false(fired(ONCOMING "solver.intercept=3", 0).solution.fires);
}

TEST(a_shot_is_followed_past_the_horizon_to_its_claimed_time) {
    const Firing firing = fired("solver.name=quadratic solver.horizon=10", 0);
    assert_near(firing.duration, 300 / sqrt(27), 1e-9);
    assert_true(firing.shot.hit);
}

TEST(a_wrapped_target_is_shot_where_it_is_seen) {
    // At frame 30 it has come in at the left, at (−380, 0), and closes at 4 + 6.
    const char *settings = "solver.name=quadratic arena.wrap=true target.vx=4 target.vy=0";
    const Firing firing = fired(settings, 30);
    assert_near(firing.solution.velocity.x, -6, 1e-9);
    assert_near(firing.shot.contact, 30 + 37, 1e-9);
    // From frame 0 it gets away over the edge at frame 25, when the bullet is at 150.
    assert_near(fired(settings, 0).shot.miss, 250, 1e-6);

    // Had the bullet gone left, they would have met when −500 + 4t = −6t.
    const Scene scene = world_scene(settings);
    Path path;
    fleet_target_path(&scene.rules, &path);
    const Problem truth = gun_truth(&scene.rules, &path, 0);
    assert_near(meeting_within(&scene.rules, &truth, 1000).time, 50, 1e-6);
}

TEST(flights_agree_with_dense_sampling_across_edges_and_recordings) {
    Random random = random_start(3, 0);
    Vec2 input[150];
    for (int n = 0; n < 120; n++) {
        Rules rules = rules_default();
        rules.arena.wrap = n % 3 != 0;
        rules.target.path = n % 3 == 2 ? (PathKind)random_below(&random, PATH_DRAWN) : PATH_PLAYED;
        for (int i = 0; i < COUNT(input); i++)
            input[i] = i % 10 ? input[i - 1]
                              : vec(random_between(&random, -9, 9), random_between(&random, -9, 9));
        rules.target.input = (Points){input, COUNT(input)};
        rules.target.velocity = input[0];
        rules.bullet.gravity = n % 2 ? 0.02 : 0;
        Path path;
        fleet_target_path(&rules, &path);
        const Vec2 velocity = gun_velocity(&rules, random_between(&random, -180, 180));
        const Shot shot = gun_fly(&rules, &path, velocity, 2.5, 200);
        double nearest = INFINITY;
        for (int i = 0; i <= 20000; i++) {
            const double t = 2.5 + i / 100.0;
            const Vec2 target = bounds_wrap(&rules.arena, path_at(&path, t).position);
            nearest = fmin(nearest, vec_distance(target, shot_position(&shot, t)));
        }
        assert_near(shot.miss, nearest - 0.2, 0.2 + 1e-6);
    }
}
