// Drag and guidance, against worked answers, closed forms and a plain integration.
#include "sim/fleet.h"
#include "sim/ground.h"
#include "sim/gun.h"
#include "study/words/explain.h"
#include "study/world/history.h"
#include "tests/support/check.h"
#include "tests/support/scenes.h"

#include <string.h>

#define METRES "units.length=m units.time=s units.axes=maths "
#define PURSUIT "solver.name=direct bullet.guidance=pursuit "
#define NAVIGATION "solver.name=direct bullet.guidance=proportional "

static Result result_with(const char *edits) {
    const Scene scene = scenes_with(edits);
    return result_of(&scene.rules, NULL);
}

TEST(guidance_gives_the_worked_answers) {
    assert_near(result_with(PURSUIT "target.radius=1").shot.contact, 66.3333432, 1e-6);
    assert_near(result_with(NAVIGATION "target.radius=1").shot.contact, 59.4840275, 1e-6);
    const Shot trailing = result_with(PURSUIT "bullet.speed=3").shot;
    assert_false(trailing.hit);
    assert_near(trailing.miss, 150, 1e-5);
    const Shot circling = result_with(PURSUIT "target.x=0 target.y=200 target.vy=0 target.radius=1 "
                                              "hand.aim=true hand.angle=0 bullet.turn=3")
                              .shot;
    assert_false(circling.hit);
    assert_near(circling.miss, 29.1831181, 1e-5);
}

TEST(drag_gives_the_worked_answers) {
    const struct {
        const char *edits;
        double time, angle;
    } cases[] = {{METRES "target.x=150 target.y=0 target.vx=0 target.vy=0 bullet.speed=50 "
                         "bullet.gravity=9.81 bullet.drag.linear=0.1 solver.name=earliest",
                  4.0131661, 24.8316631},
                 {METRES "target.x=80 target.y=0 target.vx=0 target.vy=0 bullet.speed=40 "
                         "bullet.gravity=9.81 bullet.drag.quadratic=9.81/1600 solver.name=shooting",
                  2.8212066, 22.5949867}};
    for (int i = 0; i < COUNT(cases); i++) {
        const Scene scene = scenes_with(cases[i].edits);
        const Units *units = &scene.terms.units;
        const Result result = result_of(&scene.rules, NULL);
        assert_int_equal(result.verdict, VERDICT_HIT);
        assert_near(units_shown(units, DIM_TIME, result.solution.time), cases[i].time, 1e-6);
        assert_near(units_shown(units, DIM_TIME, result.true_time), cases[i].time, 1e-5);
        assert_near(
            units_shown(units, DIM_DIRECTION, gun_angle(&scene.rules, result.solution.velocity)),
            cases[i].angle, 1e-5);
    }
}

static Vec2 place_at(Bullet bullet, Vec2 launch, double t) {
    return shot_position(
        &(Shot){.muzzle.velocity = launch, .gravity = bullet.gravity, .air = bullet.air}, t);
}

// Across the current it goes ln(1 + k·s·t) / k, as it would in still water.
TEST(drag_is_followed_in_a_current_that_is_far_faster_than_the_bullet) {
    const Bullet bullet = {.air = {.quadratic = 0.01, .current = {1e6, 0}}};
    assert_near(place_at(bullet, vec(1e6, 6), 1e6).y / (100 * log1p(0.06 * 1e6)), 1, 1e-3);
}

TEST(drag_agrees_with_its_closed_forms) {
    const Bullet linear = {.gravity = 9.81, .air.linear = 0.1};
    const Vec2 lob = vec_scale(vec_at_angle(-45), 50);
    assert_near(ground_landing(&linear, lob, 0, INFINITY), 6.507219, 1e-6);
    assert_near(place_at(linear, lob, 6.507219).x, 169.11554, 1e-4);
    const Bullet square = {.gravity = 9.81, .air.quadratic = 9.81 / 1600};
    const Vec2 throw = vec_scale(vec_at_angle(-45), 40);
    assert_near(place_at(square, throw, ground_landing(&square, throw, 0, INFINITY)).x, 96.067,
                1e-3);
    for (int power = -1; power < 7; power++) {
        const double t = pow(10, power), x = 9.81 * t / 40;
        // Dropped, it falls (V²/g)·ln cosh(g·t/V); with no gravity it goes ln(1 + k·s·t) / k.
        assert_near(place_at(square, vec(0, 0), t).y /
                        (1600 / 9.81 * (x + log((1 + exp(-2 * x)) / 2))),
                    1, 1e-7);
        assert_near(place_at((Bullet){.air.quadratic = 0.01}, vec(6, 0), t).x /
                        (100 * log1p(0.06 * t)),
                    1, 1e-7);
    }
    // Slight drag takes k·(s·t²/2, g·t³/6) off the parabola, with no digits lost.
    const Vec2 slight = place_at((Bullet){.gravity = 0.1, .air.linear = 1e-12}, vec(6, 0), 100);
    assert_near(slight.x, 600 - 3e-8, 1e-12);
    assert_near(slight.y, 500 - 1e-7 / 6, 1e-12);
    // The integrator, on the equation that has a formula.
    Bullet windy = {.gravity = 0.1, .air = {0.02, 0, {-2, 1}}};
    const Vec2 exact = place_at(windy, vec(5, -4), 300);
    windy.air.quadratic = 1e-300;
    assert_near(vec_distance(place_at(windy, vec(5, -4), 300), exact), 0, 1e-5);
}

TEST(pursuit_agrees_with_its_closed_form) {
    Random random = random_start(1, 0);
    for (int i = 0; i < 100; i++) {
        Scene scene = scenes_with(PURSUIT "target.radius=1e-7");
        const Vec2 r = vec_scale(vec_at_angle(random_between(&random, 0, 360)), 300);
        const Vec2 v =
            vec_scale(vec_at_angle(random_between(&random, 0, 360)), random_between(&random, 0, 5));
        scene.rules.target.position = r;
        scene.rules.target.velocity = v;
        const double time = (6 * 300 + vec_dot(r, v)) / (36 - vec_dot(v, v));
        assert_near(result_of(&scene.rules, NULL).shot.contact / time, 1, 1e-6);
        // With N = 1 from a direct start, navigation is pursuit.
        scene.rules.target.radius = 1;
        const double chased = result_of(&scene.rules, NULL).shot.contact;
        scenes_edit(&scene, "bullet.guidance=proportional bullet.navigation=1");
        assert_near(result_of(&scene.rules, NULL).shot.contact / chased, 1, 1e-6);
    }
}

// Many small steps of the rule as the manual states it.
static double stepped_contact(const Rules *rules, double heading) {
    const double h = 0.002, limit = rules->bullet.turn * h;
    Path path;
    fleet_target_path(rules, &path);
    Vec2 at = rules->shooter.position;
    double bearing = vec_angle(vec_sub(rules->target.position, at));
    for (int i = 0; i < 150000; i++) {
        const Vec2 sight = vec_sub(path_at(&path, i * h).position, at);
        if (vec_length(sight) <= rules->target.radius)
            return i * h;
        const double turn = flight_type(&rules->bullet)->holds_bearing
                                ? 3 * angle_wrap(vec_angle(sight) - bearing)
                                : angle_wrap(vec_angle(sight) - heading);
        bearing = vec_angle(sight);
        heading += clamp(turn, -limit, limit);
        at = vec_along(at, vec_at_angle(heading), rules->bullet.speed * h);
    }
    return NAN;
}

TEST(limited_steering_agrees_with_small_steps_on_every_path) {
    for (int i = 0; i < 2 * PATH_COUNT; i++) {
        Scene scene = scenes_with(i % 2 ? PURSUIT : NAVIGATION);
        scenes_edit(&scene, "bullet.turn=4 hand.aim=true hand.angle=-60 target.vx=-1");
        scene.rules.target.path = (PathKind)(i / 2);
        assert_near(result_of(&scene.rules, NULL).shot.contact, stepped_contact(&scene.rules, -60),
                    0.02);
    }
}

TEST(no_answer_depends_on_the_length_of_a_frame) {
    const char *const flights[] = {
        PURSUIT "bullet.turn=2 hand.aim=true hand.angle=-40", NAVIGATION "bullet.turn=1",
        "solver.name=shooting bullet.drag.quadratic=0.001 bullet.gravity=0.02 wind.x=-1",
        "solver.name=earliest bullet.drag.linear=0.005 wind.y=2"};
    for (int i = 0; i < COUNT(flights); i++) {
        const Scene scene = scenes_with(flights[i]);
        const double contact = result_of(&scene.rules, NULL).shot.contact;
        for (int power = -2; power <= 2; power++) {
            const double k = pow(7, power);
            Rules rules = scene.rules;
            Bullet *bullet = &rules.bullet;
            rules.target.velocity = vec_scale(rules.target.velocity, k);
            bullet->air.wind = vec_scale(bullet->air.wind, k);
            bullet->speed *= k;
            bullet->turn *= k;
            bullet->air.linear *= k;
            bullet->gravity *= k * k;
            rules.solver.horizon /= k;
            assert_near(result_of(&rules, NULL).shot.contact * k / contact, 1, 1e-6);
        }
    }
}

static Scene breezy(Random *random, int i) {
    Scene scene = scenes_with("solver.predict=path solver.horizon=300");
    Rules *rules = &scene.rules;
    rules->target.path = (PathKind)(i % PATH_COUNT);
    rules->target.position =
        vec_scale(vec_at_angle(random_between(random, 0, 360)), random_between(random, 50, 500));
    rules->target.velocity =
        vec_scale(vec_at_angle(random_between(random, 0, 360)), random_between(random, 0, 5));
    rules->shooter.velocity = vec(random_between(random, -2, 2), 0);
    rules->bullet.inherit = i % 2;
    rules->bullet.gravity = i % 4 < 2 ? 0 : random_between(random, 0, 0.08);
    rules->bullet.air = (Air){random_between(random, 0.001, 0.02),
                              0,
                              {random_between(random, -3, 3), random_between(random, -1, 1)}};
    return scene;
}

TEST(under_linear_drag_the_judge_agrees_with_a_dense_search) {
    Random random = random_start(2, 0);
    int met = 0;
    for (int i = 0; i < 180; i++) {
        Scene scene = breezy(&random, i);
        scenes_edit(&scene, "solver.name=earliest");
        Path path;
        fleet_target_path(&scene.rules, &path);
        const Problem truth = gun_truth(&scene.rules, &path, 0);
        int first = 0;
        while (first < 12000 && problem_bdif(&truth, first / 4.0) > 0)
            first++;
        const Result result = result_of(&scene.rules, NULL);
        if (first == 12000) {
            assert_false(result_earliest(&result) < 2999);
            continue;
        }
        assert_near(result_earliest(&result), first / 4.0 - 0.125, 0.126);
        if (first < 1200 && !path.type->recorded) {
            assert_near(result.shot.miss, 0, 1e-5);
            met++;
        }
    }
    assert_true(met > 60);
}

// With next to no quadratic drag, the fan must find what the circle proves.
TEST(the_fan_agrees_with_the_circle) {
    Random random = random_start(3, 0);
    for (int i = 0; i < 180; i++) {
        Scene scene = breezy(&random, i);
        scenes_edit(&scene, "solver.name=direct");
        const Result exact = result_of(&scene.rules, NULL);
        scene.rules.bullet.air.quadratic = 1e-14;
        const Result swept = result_of(&scene.rules, NULL);
        if (isnan(exact.true_time))
            assert_true(isnan(swept.true_time) && swept.searched_to >= 300);
        else
            assert_near(swept.true_time, exact.true_time, 1e-3);
    }
}

TEST(a_miss_is_explained_and_its_repair_hits) {
    const char *const cases[][3] = {
        {"solver.name=quadratic bullet.drag.linear=0.005", "ignored drag", "earliest"},
        {"solver.name=earliest bullet.drag.quadratic=0.001", "wrong motion model", "shooting"},
        {PURSUIT "target.x=0 target.y=200 target.vy=0 hand.aim=true hand.angle=0 bullet.turn=3",
         "turning circle", "0"},
        {PURSUIT "bullet.speed=3 target.vx=-2 target.vy=2.5", "tail chase", "earliest"},
        {PURSUIT "bullet.lifetime=40", "expired", "0"},
        {NAVIGATION "target.vy=0 hand.aim=true hand.angle=180", "steered wide", "pursuit"}};
    Study *study = study_new();
    for (int i = 0; i < COUNT(cases); i++) {
        Scene scene = scenes_with(cases[i][0]);
        study_update(study, &scene);
        assert_false(result_hit(&study->result));
        assert_non_null(study->fault.repair_key);
        assert_string_equal(fault_name(&study->fault), cases[i][1]);
        assert_string_equal(study->fault.repair_value, cases[i][2]);
        assert_contains(explain_verdict(study).text, study->fault.why.text);
        Error error;
        assert_true(fault_repair(&study->fault, &scene, &error));
        assert_int_equal(result_of(&scene.rules, NULL).verdict, VERDICT_HIT);
    }
    study_free(study);
}

// With 1e-14 for its drag this is the parabola, whose lob has sin 2θ = g·x / s².
TEST(trial_shots_can_start_from_the_lob) {
    const char *const throw =
        METRES "target.x=80 target.y=0 target.vx=0 target.vy=0 bullet.speed=40 bullet.gravity=9.81 "
               "solver.name=shooting solver.intercept=2 bullet.drag.quadratic=1e-14";
    Scene scene = scenes_with(throw);
    assert_near(vec_angle(result_of(&scene.rules, NULL).solution.velocity),
                to_degrees(asin(9.81 * 80 / 1600)) / 2 - 90, 1e-5);
    scenes_edit(&scene, "bullet.drag.quadratic=9.81/1600");
    const Result lob = result_of(&scene.rules, NULL);
    assert_near(lob.shot.miss, 0, 1e-4);
    assert_true(vec_angle(lob.solution.velocity) < -45);
}

TEST(the_real_shot_does_what_the_last_trial_did) {
    Random random = random_start(5, 0);
    int solved = 0;
    for (int i = 0; i < 300; i++) {
        Scene scene = breezy(&random, i);
        scenes_edit(&scene, "solver.name=shooting bullet.drag.linear=0");
        scene.rules.bullet.air.quadratic = random_between(&random, 1e-4, 3e-3);
        Path path;
        fleet_target_path(&scene.rules, &path);
        const Firing firing = gun_fire(&scene.rules, &path, 0, NULL);
        if (firing.answer.outcome != OUTCOME_SOLVED || path.type->recorded)
            continue;
        assert_near(firing.shot.miss, 0, 5 * scene.rules.solver.tolerance);
        solved++;
    }
    assert_true(solved > 100);
}

TEST(a_chase_that_nothing_can_mend_is_offered_no_repair) {
    const Scene scene = scenes_with(PURSUIT "bullet.speed=3");
    Study *study = study_new();
    study_update(study, &scene);
    assert_string_equal(fault_name(&study->fault), "tail chase");
    assert_null(study->fault.repair_key);
    study_free(study);
}

TEST(a_flight_that_is_given_up_says_how_far_it_was_followed) {
    const Scene scene =
        scenes_with(PURSUIT "bullet.speed=2 target.path=sine solver.horizon=100000");
    Study *study = study_new();
    study_update(study, &scene);
    assert_true(study->result.shot.lost > 5000 && study->result.shot.lost < 100000);
    assert_contains(explain_verdict(study).text, "frames that are simulated");
    study_free(study);
}

// A chord of a circle of radius R strays from it by its length² / 8R.
TEST(an_outline_keeps_close_to_the_flight) {
    const Scene scene = scenes_with(
        PURSUIT "target.x=0 target.y=200 target.vy=0 hand.aim=true hand.angle=0 bullet.turn=3");
    Study *study = study_new();
    study_update(study, &scene);
    Vec2 places[600];
    const double radius = 360 / PI;
    const int count = shot_outline(&study->result.shot, 0, 360, 0.1, places, COUNT(places));
    for (int i = 1; i < count; i++)
        assert_near(vec_distance(vec_mix(places[i - 1], places[i], 0.5), vec(0, radius)), radius,
                    0.101);
    assert_near(vec_length(places[count - 1]), 0, 1e-4);
    study_free(study);
}

TEST(a_guided_bullet_feels_nothing_but_the_ground) {
    const double plain = result_with(PURSUIT).shot.contact;
    assert_near(
        result_with(
            PURSUIT
            "bullet.gravity=1 bullet.drag.quadratic=1 wind.x=5 shooter.vy=4 bullet.inherit=true")
            .shot.contact,
        plain, 0);
    // A quarter of a circle of radius 360 / π, at 3° a frame.
    const Shot shot =
        result_with(PURSUIT "target.x=-500 target.y=400 target.vy=0 hand.aim=true hand.angle=0 "
                            "bullet.turn=3 ground.solid=true ground.y=360/pi")
            .shot;
    assert_false(shot.hit);
    assert_near(shot.ends, 30, 1e-5);
    assert_int_equal(shot.stop, STOP_GROUND);
}

TEST(a_shot_records_what_stopped_it) {
    const struct {
        const char *edits;
        Stop stop;
        double ends;
    } cases[] = {
        // Dropped from a height of 20, it falls 0.1·t²/2.
        {"bullet.gravity=0.1 ground.solid=true ground.y=20", STOP_GROUND, 20},
        {"bullet.gravity=0.1 ground.solid=true ground.y=20 bullet.lifetime=19", STOP_LIFETIME, 19},
        {"bullet.gravity=0.1 bullet.drag.quadratic=1e-12 ground.solid=true ground.y=20",
         STOP_GROUND, 20},
        {"bullet.lifetime=19 shooter.delay=5", STOP_LIFETIME, 24},
        {PURSUIT "target.vy=0", STOP_TARGET, 290.0 / 6}};
    for (int i = 0; i < COUNT(cases); i++) {
        const Shot shot =
            result_with(label("hand.aim=true hand.angle=0 %s", cases[i].edits).text).shot;
        assert_int_equal(shot.stop, cases[i].stop);
        assert_near(shot.ends, cases[i].ends, 1e-6);
    }
    assert_int_equal(result_with("solver.name=quadratic").shot.stop, STOP_NONE);
}

// The straight meeting is at y = 173.
TEST(a_meeting_under_the_ground_is_none_for_a_guided_bullet_either) {
    const Result buried = result_with(PURSUIT "ground.solid=true ground.y=100");
    assert_true(isnan(result_earliest(&buried)));
    assert_int_equal(buried.verdict, VERDICT_IMPOSSIBLE);
    assert_near(result_with(PURSUIT "ground.solid=true ground.y=180").true_time, 100 / sqrt(3),
                1e-9);
}

TEST(a_volley_keeps_each_guided_track) {
    History *history = history_new();
    const Scene scene = scenes_with(PURSUIT "shooter.reload=20 arena.wrap=true");
    assert_true(history_update(history, &scene, 400, NULL));
    for (int i = 0; i < history_shot_count(history); i++) {
        const Shot *shot = &history_round(history, i)->shot;
        assert_true(shot->hit);
        assert_near(vec_length(shot_body(shot, mix(shot->fired, shot->contact, 0.5)).velocity), 6,
                    1e-5);
    }
    assert_near(history_round(history, 0)->shot.contact, result_with(PURSUIT).shot.contact, 1e-5);
    history_free(history);
}

static double extreme(Random *random, double most) {
    const double values[] = {0, 1e-300, 1e-9, 1e-3, 0.05, 3, most};
    return values[random_below(random, COUNT(values))];
}

TEST(no_value_hangs_or_gives_a_nan) {
    Random random = random_start(4, 0);
    Study *study = study_new();
    for (int i = 0; i < 240; i++) {
        Scene scene = scenes_random(&random, i % 2 ? VARIETY_EXTREME : VARIETY_ANY);
        Bullet *bullet = &scene.rules.bullet;
        bullet->air = (Air){extreme(&random, 1e6),
                            extreme(&random, 1e6),
                            {extreme(&random, 1e6), -extreme(&random, 1e6)}};
        bullet->guidance = (Guidance)(i % GUIDANCE_COUNT);
        bullet->turn = extreme(&random, 1e6);
        bullet->navigation = extreme(&random, 100);
        study_update(study, &scene);
        const Shot *shot = &study->result.shot;
        assert_true(study->result.work < 2000000);
        assert_true(isfinite(study->frames) && vec_finite(study->result.solution.velocity));
        if (study->result.solution.fires)
            assert_true(isfinite(shot->miss) && isfinite(shot->closest) &&
                        vec_finite(shot_position(shot, shot->closest)));
        assert_null(strstr(explain_verdict(study).text, " none frames"));
        assert_null(strstr(explain_flight(study, study->frames / 2).text, "nan"));
    }
    study_free(study);
}
