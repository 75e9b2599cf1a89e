// A current, and the goals other than meeting. Worked problems come first. Then each goal is held
// against a sweep of all headings, and a current against the same scene as the water sees it.
#include "aim/flight.h"
#include "scene/preset.h"
#include "sim/gun.h"
#include "study/report/report.h"
#include "study/studies.h"
#include "study/words/explain.h"
#include "tests/support/check.h"
#include "tests/support/scenes.h"

#include <cJSON.h>
#include <string.h>

#define POSED(...) posed(NULL, (const char *const[]){__VA_ARGS__, NULL})
#define KM "units.length=km", "units.time=h", "units.axes=compass"
#define METRES "units.length=m", "units.time=s", "units.axes=compass"

// The JSON of `solve`, for a preset or the defaults with these settings.
static cJSON *posed(const char *preset, const char *const *settings) {
    Scene scene = scene_default();
    Error error;
    int count = 0;
    while (settings[count])
        count++;
    if ((preset && !preset_load(preset, &scene, &error)) ||
        !scene_set_all(&scene, settings, count, &error))
        fail_msg("%s", error.message);
    Study *study = study_new();
    study_update(study, &scene);
    Text text = {0};
    report_study(study, REPORT_JSON, &text);
    cJSON *json = cJSON_Parse(text.bytes);
    assert_non_null(json);
    text_free(&text);
    study_free(study);
    scene_release(&scene);
    return json;
}

static const cJSON *item(const cJSON *json, const char *key) {
    const char *dot = strchr(key, '.');
    return dot ? item(item(json, label("%.*s", (int)(dot - key), key).text), dot + 1)
               : cJSON_GetObjectItemCaseSensitive(json, key);
}

#define assert_field(json, key, value)                                                             \
    assert_near(cJSON_GetNumberValue(item(json, key)), value, 1e-4 * (value) + 1e-9)
#define assert_verdict(json, verdict)                                                              \
    assert_string_equal(cJSON_GetStringValue(item(json, "verdict")), verdict)

TEST(a_boat_crosses_a_river_square) {
    cJSON *json =
        POSED(KM, "target.range=0.5", "target.bearing=0", "target.speed=0", "bullet.speed=12",
              "solver.name=triangle", "current.speed=4", "current.course=90");
    assert_field(json, "time", 0.04419417);
    assert_field(json, "angle", 340.5288);
    assert_field(json, "velocity.x", 0);
    assert_field(json, "velocity.y", sqrt(12 * 12 - 4 * 4));
    assert_true(cJSON_IsTrue(item(json, "shot.hit")));
    cJSON_Delete(json);
}

TEST(two_ships_pass) {
    cJSON *json =
        POSED(KM, "target.range=70", "target.bearing=0", "target.speed=20", "target.course=140",
              "bullet.speed=15", "solver.name=triangle", "goal=pass", "hand.angle=25");
    assert_field(json, "shot.miss", 15.38943);
    assert_field(json, "shot.closest", 2.303838);
    assert_verdict(json, "passes");
    assert_true(cJSON_IsNull(item(json, "fault")));
    cJSON_Delete(json);
}

TEST(a_slower_ship_gets_as_near_as_it_can) {
    cJSON *json =
        POSED(KM, "target.range=15", "target.bearing=0", "target.speed=20", "target.course=300",
              "bullet.speed=16", "solver.name=triangle", "goal=nearest");
    assert_field(json, "angle", 336.8699);
    assert_field(json, "shot.miss", 13.79423);
    assert_field(json, "shot.closest", 0.4910254);
    cJSON_Delete(json);
}

TEST(a_slower_ship_keeps_away) {
    cJSON *json = POSED("units.length=nmi", "units.time=h", "units.axes=compass", "target.range=40",
                        "target.bearing=20", "target.speed=18", "target.course=215",
                        "bullet.speed=10", "solver.name=triangle", "goal=avoid");
    assert_field(json, "angle", 158.749);
    assert_field(json, "shot.miss", 30.07313);
    assert_field(json, "shot.closest", 1.762211);
    cJSON_Delete(json);
}

TEST(the_least_speed_is_square_to_the_line_of_sight) {
    cJSON *json =
        POSED(METRES, "target.range=1000", "target.bearing=0", "target.speed=15",
              "target.course=120", "bullet.speed=20", "solver.name=triangle", "goal=slowest");
    assert_field(json, "least_speed", 12.99038);
    assert_field(json, "velocity.x", 12.99038);
    assert_field(json, "time", 133.3333);
    assert_field(json, "true_time", 133.3333);
    assert_field(json, "angle", 90);
    assert_verdict(json, "hit");
    cJSON_Delete(json);
}

// d·s / (s² − c²), less the last millimetre.
TEST(a_swimmer_keeps_facing_the_jetty) {
    cJSON *json = POSED(METRES, "target.range=100", "target.bearing=0", "target.speed=0",
                        "bullet.speed=2", "solver.name=direct", "current.speed=1",
                        "current.course=90", "bullet.guidance=pursuit", "target.radius=0.001");
    assert_field(json, "shot.time", 66.66567);
    cJSON_Delete(json);
}

// 120 / √(5² − 3²); 120 × 3 / √(5² + 3²); 120 × 5 / (5² − 3²), less 0.12 m at 2 m/s; 90° − asin(70
// / 250); and the rest from triangles of 3, 4, 5 and of 30°, 60°, 90°.
TEST(each_preset_shows_what_its_summary_says) {
    static const struct {
        const char *preset, *figure, *field;
        double value;
    } claims[] = {{"river", "30 s", "time", 30},
                  {"river", "36.9°", "angle", 360 - 36.8699},
                  {"river-drift", "61.7 m", "shot.miss", 61.7395},
                  {"river-chase", "37.5 s", "shot.time", 37.4},
                  {"crosswind", "073.7°", "angle", 73.7398},
                  {"ships-pass", "6 nautical", "shot.miss", 6},
                  {"ships-pass", "24 min", "shot.closest", 0.4},
                  {"nearest", "030°", "angle", 30},
                  {"nearest", "6 nautical", "shot.miss", 6},
                  {"keep-away", "120°", "angle", 120},
                  {"keep-away", "5 nautical", "shot.miss", 5},
                  {"least-speed", "7 knots", "least_speed", 7}};
    for (int i = 0; i < COUNT(claims); i++) {
        cJSON *json = posed(claims[i].preset, (const char *const[]){NULL});
        assert_near(cJSON_GetNumberValue(item(json, claims[i].field)), claims[i].value,
                    2e-3 * claims[i].value);
        cJSON_Delete(json);
        for (int row = 0; row < preset_count(); row++)
            if (strcmp(preset_at(row)->name.text, claims[i].preset) == 0)
                assert_contains(preset_at(row)->summary.text, claims[i].figure);
    }
}

static Sentence verdict_for(const char *edits) {
    const Scene scene = scenes_with(edits);
    Study *study = study_new();
    study_update(study, &scene);
    const Sentence says = explain_verdict(study);
    study_free(study);
    return says;
}

TEST(the_cases_with_no_single_answer_say_so) {
    cJSON *json = POSED("goal=slowest", "target.vx=3", "target.vy=4");
    assert_true(cJSON_IsNull(item(json, "least_speed")) && cJSON_IsNull(item(json, "shot")));
    cJSON_Delete(json);
    assert_contains(verdict_for("goal=slowest target.vx=3 target.vy=4").text,
                    "any speed above 5 px/frame");
    json = POSED(KM, "goal=slowest", "target.range=12", "target.bearing=35", "target.speed=8",
                 "target.course=215");
    assert_field(json, "least_speed", 0);
    assert_field(json, "time", 1.5);
    assert_verdict(json, "hit");
    cJSON_Delete(json);
    // The target is 300 × 3/5 ahead along its own course, and stays so.
    assert_contains(verdict_for("goal=nearest target.vx=3 target.vy=4 bullet.speed=5").text,
                    "180 px from the target, but never quite");
    assert_contains(verdict_for("goal=nearest target.vx=8 target.vy=1").text,
                    "no nearer than it is at the start, 300 px");
}

TEST(a_goal_is_refused_unless_both_move_steadily) {
    static const char *const unsteady[] = {"target.path=sine",        "target.ax=0.1",
                                           "bullet.gravity=0.1",      "bullet.drag.linear=0.01",
                                           "bullet.guidance=pursuit", "shooter.mode=turret",
                                           "shooter.reload=5",        "arena.wrap=true"};
    for (int i = 0; i < COUNT(unsteady); i++) {
        Scene scene = scene_default();
        Error error;
        assert_false(
            scene_set_all(&scene, (const char *const[]){"goal=avoid", unsteady[i]}, 2, &error));
        assert_contains(error.message, "goal cannot act");
    }
}

TEST(a_heading_that_only_the_goal_uses_is_saved_without_turning_the_hand_on) {
    const Scene scene = scenes_with("goal=pass current.x=1.5 names.current=tide");
    Scene again;
    Text json = {0};
    Error error;
    scene_write(&scene, &json);
    assert_true(scene_read(json.bytes, (size_t)json.length, &again, &error));
    assert_true(scene_same(&scene, &again) && !again.rules.by_hand);
    scene_release(&again);
    text_free(&json);
}

TEST(a_forgotten_current_is_named_and_mended) {
    Scene scene = scenes_with("solver.name=direct target.vy=0 current.y=2");
    Study *study = study_new();
    study_update(study, &scene);
    assert_string_equal(fault_name(&study->fault), "ignored the current");
    Error error;
    assert_true(fault_repair(&study->fault, &scene, &error));
    study_update(study, &scene);
    assert_near(study->result.solution.time, 300 / sqrt(6 * 6 - 2 * 2), 1e-9);
    study_free(study);
    assert_contains(verdict_for("solver.name=triangle target.vy=0 current.y=7").text,
                    "needs more than 7");
}

static Vec2 some_vector(Random *random, double least, double most) {
    const double angle = random_between(random, 0, 360);
    return vec_scale(vec_at_angle(angle), random_between(random, least, most));
}

static Rules steady_rules(Random *random) {
    Rules rules = rules_default();
    rules.target.position = some_vector(random, 40, 400);
    rules.target.velocity = some_vector(random, 0, 9);
    rules.target.radius = 1e-6;
    rules.bullet.speed = random_between(random, 1, 7);
    rules.bullet.air.current = some_vector(random, 0, 3 * random_below(random, 2));
    rules.shooter.velocity = some_vector(random, 0, 3 * random_below(random, 2));
    rules.bullet.inherit = random_below(random, 4) == 0;
    rules.delay = random_below(random, 4) == 0 ? 12 : 0;
    rules.hand_angle = random_between(random, -180, 180);
    return rules;
}

// By a search of the times, with no formula for the nearest.
static double nearest_on(const Rules *rules, double heading, double speed) {
    const Vec2 carried =
        rules->bullet.inherit ? rules->shooter.velocity : rules->bullet.air.current;
    const Vec2 w =
        vec_sub(rules->target.velocity, vec_along(carried, vec_at_angle(heading), speed));
    const Vec2 r =
        vec_along(rules->target.position, vec_sub(rules->target.velocity, rules->shooter.velocity),
                  rules->delay);
    double early = 0, late = 1e7;
    for (int i = 0; i < 60; i++) {
        const double middle = (early + late) / 2;
        *(vec_dot(vec_along(r, w, middle), w) < 0 ? &early : &late) = middle;
    }
    return vec_length(vec_along(r, w, early));
}

// The least over all headings, or with a sign of −1 the greatest: all round, and then closely
// about the best.
static double swept(const Rules *rules, double speed, double sign) {
    double best = 0, least = INFINITY, step = 0.5;
    for (int pass = 0; pass < 9; pass++) {
        const int side = pass == 0 ? 360 : 5;
        const double middle = best;
        for (int i = -side; i <= side; i++) {
            const double value = sign * nearest_on(rules, middle + i * step, speed);
            best = value < least ? middle + i * step : best;
            least = fmin(value, least);
        }
        step /= 5;
    }
    return sign * least;
}

static void check_slowest(const Rules *rules, const Result *result) {
    const double least = gun_least_speed(rules);
    if (isnan(least)) {
        const double pace = vec_distance(rules->target.velocity, gun_carry(rules));
        assert_false(result->solution.fires);
        assert_true(swept(rules, 0.98 * pace, 1) > 0.01 && swept(rules, 1.02 * pace, 1) < 0.01);
        return;
    }
    assert_int_equal(result->verdict, VERDICT_HIT);
    assert_near(nearest_on(rules, gun_angle(rules, result->solution.velocity), least), 0, 1e-6);
    assert_true(swept(rules, 0.98 * least, 1) > 1e-4);
}

TEST(each_goal_agrees_with_a_sweep_of_all_headings) {
    Random random = random_start(23, 0);
    int kinds[PLAN_COUNT] = {0};
    for (int i = 0; i < 600; i++) {
        Rules rules = steady_rules(&random);
        rules.goal = (Goal)(GOAL_PASS + i % 4);
        rules.solver.solver = i % SOLVER_COUNT;
        const Result result = result_of(&rules, NULL);
        kinds[gun_plan(&rules).kind]++;
        if (rules.goal == GOAL_SLOWEST) {
            check_slowest(&rules, &result);
            continue;
        }
        const double speed = rules.bullet.speed;
        const double expected = rules.goal == GOAL_PASS
                                    ? nearest_on(&rules, rules.hand_angle, speed)
                                    : swept(&rules, speed, rules.goal == GOAL_AVOID ? -1 : 1);
        assert_near(result.shot.miss, expected, 1e-3);
        assert_near(gun_plan(&rules).distance, expected, 1e-3);
        assert_near(nearest_on(&rules, gun_angle(&rules, result.solution.velocity), speed),
                    expected, 1e-3);
        assert_int_equal(result.verdict, expected < 1e-3 ? VERDICT_HIT : VERDICT_PASSES);
    }
    for (GoalPlanKind kind = 0; kind < PLAN_COUNT; kind++)
        assert_true(kinds[kind] > 5 || kind == PLAN_NEVER_QUITE || kind == PLAN_WAITS);
}

static Rules adrift(Random *random, int solver, FlightKind flight) {
    Rules rules = steady_rules(random);
    Bullet *bullet = &rules.bullet;
    rules.solver.solver = solver;
    rules.solver.horizon = 150;
    rules.target.position = some_vector(random, 60, 250);
    rules.target.velocity = some_vector(random, 0.5, 3);
    rules.target.radius = 5;
    rules.allow_delay = random_below(random, 2);
    bullet->speed = random_between(random, 5, 9);
    bullet->air.current = some_vector(random, 0.5, 3);
    bullet->guidance = flight == FLIGHT_PURSUIT        ? GUIDANCE_PURSUIT
                       : flight == FLIGHT_PROPORTIONAL ? GUIDANCE_PROPORTIONAL
                                                       : GUIDANCE_NONE;
    bullet->turn = 4 * random_below(random, 2);
    bullet->gravity = 0.03 * random_below(random, 2);
    bullet->air.linear = flight == FLIGHT_LINEAR ? 0.005 : 0;
    bullet->air.quadratic = flight == FLIGHT_QUADRATIC ? 0.001 : 0;
    bullet->air.wind = some_vector(random, 0, 2);
    return rules;
}

static Rules from_the_water(const Rules *rules) {
    Rules seen = *rules;
    seen.shooter.velocity = vec_sub(rules->shooter.velocity, rules->bullet.air.current);
    seen.target.velocity = vec_sub(rules->target.velocity, rules->bullet.air.current);
    seen.bullet.air.current = vec(0, 0);
    return seen;
}

static void assert_same(double actual, double expected, double tolerance) {
    if (!isnan(actual) || !isnan(expected))
        assert_near(actual, expected, tolerance);
}

TEST(every_method_answers_in_a_current_as_it_does_from_the_water) {
    Random random = random_start(23, 1);
    int hits = 0;
    for (int i = 0; i < 6 * SOLVER_COUNT * FLIGHT_COUNT; i++) {
        Rules rules =
            adrift(&random, i % SOLVER_COUNT, (FlightKind)(i / SOLVER_COUNT % FLIGHT_COUNT));
        rules.target.acceleration = some_vector(&random, 0, 0.02 * random_below(&random, 2));
        rules.solver.predict = random_below(&random, 2) ? PREDICT_PATH : PREDICT_STRAIGHT;
        const Rules seen = from_the_water(&rules);
        const Result ground = result_of(&rules, NULL), water = result_of(&seen, NULL);
        assert_int_equal(ground.solution.fires, water.solution.fires);
        assert_int_equal(ground.verdict, water.verdict);
        assert_same(ground.solution.time, water.solution.time, 1e-3);
        assert_same(ground.true_time, water.true_time, 1e-3);
        if (!ground.solution.fires)
            continue;
        assert_near(vec_distance(ground.solution.velocity,
                                 vec_add(water.solution.velocity, rules.bullet.air.current)),
                    0, 1e-4);
        assert_near(ground.shot.miss, water.shot.miss, 1e-3);
        assert_same(ground.shot.contact, water.shot.contact, 1e-3);
        hits += ground.shot.hit;
    }
    assert_true(hits > 2 * SOLVER_COUNT * FLIGHT_COUNT);
}

// A curved path keeps its shape over the ground, so the water sees it only as a recording.
TEST(every_path_is_met_in_a_current_as_it_is_from_the_water) {
    Random random = random_start(23, 2);
    int hits = 0;
    for (int i = 0; i < SOLVER_COUNT * FLIGHT_COUNT * PATH_COUNT; i++) {
        Rules rules =
            adrift(&random, i % SOLVER_COUNT, (FlightKind)(i / SOLVER_COUNT % FLIGHT_COUNT));
        const Vec2 corners[] = {some_vector(&random, 50, 200), some_vector(&random, 50, 200)};
        Vec2 input[400];
        rules.target.path = (PathKind)(i / SOLVER_COUNT / FLIGHT_COUNT);
        rules.target.points = (Points){corners, COUNT(corners)};
        rules.solver.predict = PREDICT_PATH;
        Path path;
        fleet_target_path(&rules, &path);
        Firing firing = gun_aim(&rules, &path, 0, NULL);
        if (!firing.solution.fires)
            continue;
        for (int t = 0; t < COUNT(input); t++) {
            const Vec2 from = path_at(&path, t).position;
            input[t] =
                vec_sub(vec_sub(path_at(&path, t + 1).position, from), rules.bullet.air.current);
        }
        const Shot ground = gun_fly(&rules, &path, firing.solution.velocity, rules.delay, 100);
        Rules seen = from_the_water(&rules);
        seen.target.path = PATH_PLAYED;
        seen.target.input = (Points){input, COUNT(input)};
        fleet_target_path(&seen, &path);
        const Shot water =
            gun_fly(&seen, &path, gun_velocity(&seen, gun_angle(&rules, firing.solution.velocity)),
                    rules.delay, 100);
        // The recording cuts the corners that lie between two frames.
        assert_near(ground.miss, water.miss, 1);
        if (ground.hit && water.hit && bullet_is_guided(&rules.bullet))
            assert_near(ground.contact, water.contact, 0.5);
        hits += ground.hit;
    }
    assert_true(hits > SOLVER_COUNT * FLIGHT_COUNT * PATH_COUNT / 3);
}

TEST(the_bots_and_the_map_allow_for_a_current) {
    static const char *const shooters[] = {
        "shooter.reload=20", "shooter.mode=burst burst.shots=1 burst.angle=0",
        "shooter.mode=turret turret.lead=true turret.ringed=false turret.band=0.01"};
    for (int i = 0; i < COUNT(shooters); i++) {
        Scene scene = scenes_with("solver.name=quadratic target.vy=0 current.y=3");
        scenes_edit(&scene, shooters[i]);
        Studies *studies = studies_new();
        scene.view.frame = 400;
        studies_follow(studies, &scene, 1);
        while (studies_progress(studies) < 1)
            studies_advance(studies, deadline_in(1));
        const Tally tally = history_tally(studies_history(studies), 400);
        assert_true(tally.decided > 0);
        assert_int_equal(tally.hits, tally.decided);
        studies_free(studies);
    }
    Random random = random_start(23, 3);
    for (int i = 0; i < 300; i++) {
        Rules rules = steady_rules(&random);
        rules.solver.solver = i % SOLVER_COUNT;
        rules.target.radius = 5;
        const Rules seen = from_the_water(&rules);
        int64_t work;
        assert_int_equal(verdict_alone(&rules, &work), result_of(&seen, NULL).verdict);
    }
}
