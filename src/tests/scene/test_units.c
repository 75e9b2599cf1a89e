// Problems as textbooks and games pose them, read from what `solve` would print.
#include "scene/document.h"
#include "scene/preset.h"
#include "study/report/report.h"
#include "tests/support/check.h"
#include "tests/support/scenes.h"

#include <string.h>

#define METRES "units.length=m", "units.time=s", "units.axes=maths"
#define RUNNER                                                                                     \
    METRES, "target.x=20", "target.y=0", "target.vx=3.18", "target.vy=0", "bullet.speed=17",       \
        "bullet.gravity=9.81"
#define with(scene, ...) with_all(scene, (const char *const[]){__VA_ARGS__, NULL})
#define posed(...) with(scene_default(), __VA_ARGS__)

static Scene with_all(Scene scene, const char *const *sets) {
    int count = 0;
    while (sets[count])
        count++;
    Error error;
    if (!scene_set_all(&scene, sets, count, &error))
        fail_msg("%s", error.message);
    return scene;
}

static Scene from_text(const char *json) {
    Scene scene;
    Error error;
    if (!scene_read(json, strlen(json), &scene, &error))
        fail_msg("%s in %s", error.message, json);
    return scene;
}

static Scene reopened(const Scene *scene) {
    Text json = {0};
    scene_write(scene, &json);
    const Scene again = from_text(json.bytes);
    text_free(&json);
    return again;
}

static double shown(const Scene *scene, const char *key) {
    return param_shown(&scene->terms, param_find(key), scene_number(scene, key));
}

// A field such as "shot.hit". True is 1, and null is NaN.
static double answer(const Scene *scene, const char *field) {
    Study *study = study_new();
    study_update(study, scene);
    Text out = {0};
    report_study(study, REPORT_JSON, &out);
    cJSON *root = cJSON_Parse(out.bytes);
    assert_non_null(root);
    const char *dot = strchr(field, '.');
    const cJSON *node =
        cJSON_GetObjectItem(root, label("%.*s", (int)strcspn(field, "."), field).text);
    assert_non_null(node);
    if (dot)
        node = cJSON_GetObjectItem(node, dot + 1);
    const double value = cJSON_IsBool(node) ? cJSON_IsTrue(node) : cJSON_GetNumberValue(node);
    cJSON_Delete(root);
    text_free(&out);
    study_free(study);
    return value;
}

TEST(a_vessel_is_assisted) {
    const Scene scene = posed("bullet.speed=9 kn", "target.course=133", "target.speed=6 kn",
                              "target.bearing=343°", "target.range=92", "units.length=nmi",
                              "units.time=h", "units.axes=compass", "solver.name=quadratic");
    const double t = 6.7244414, course = to_radians(2.4712206);
    assert_near(answer(&scene, "time"), t, 1e-7);
    assert_near(answer(&scene, "angle"), 2.4712206, 1e-7);
    assert_near(answer(&scene, "point.x"), 9 * t * sin(course), 1e-5);
    assert_near(answer(&scene, "point.y"), 9 * t * cos(course), 1e-5);
    assert_near(answer(&scene, "velocity.y"), 9 * cos(course), 1e-6);
    assert_true(isnan(answer(&scene, "searched_to")));
}

TEST(a_pass_reaches_its_runner_only_if_it_allows_for_gravity) {
    const Scene right = posed(RUNNER, "solver.name=earliest");
    assert_near(answer(&right, "time"), 1.7325978, 1e-7);
    assert_near(answer(&right, "angle"), 29.9937427, 1e-6);
    const Scene wrong = posed(RUNNER, "solver.name=quadratic");
    assert_near(answer(&wrong, "shot.hit"), 0, 0);
    assert_true(isnan(answer(&wrong, "shot.time")));
}

TEST(games_have_seconds_delays_and_lifetimes) {
    Scene scene =
        posed("units.time=s", "target.vy=180", "bullet.speed=360", "solver.name=quadratic");
    assert_near(answer(&scene, "time"), 0.9622504, 1e-7);
    assert_near(answer(&scene, "angle"), 30, 1e-9);
    // The gap of 300 closes head on, and the first touch is 10 short of the centre.
    assert_near(answer(&scene, "shot.time"), 0.9622504 * 290 / 300, 1e-7);
    scene = posed("shooter.delay=60", "solver.allow_delay=true", "solver.name=earliest");
    assert_near(answer(&scene, "time"), 90.2376917, 1e-6);
    assert_near(answer(&scene, "shot.hit"), 1, 0);
    scene = posed("bullet.lifetime=50", "solver.name=quadratic");
    assert_true(isnan(answer(&scene, "true_time")));
    assert_near(answer(&scene, "shot.hit"), 0, 0);
}

TEST(defaults_keep_their_proportions_and_then_stay_put) {
    const Scene scene = posed(METRES, "target.x=30", "bullet.speed=15");
    assert_near(shown(&scene, "target.sine.amplitude"), 10, 1e-14);
    assert_near(shown(&scene, "solver.horizon"), 40, 1e-12);
    assert_near(shown(&scene, "target.circle.turn"), 25, 1e-12);
    assert_near(shown(&scene, "units.tick"), 1.0 / 60, 1e-17);
    assert_near(shown(&scene, "turret.reload"), 24, 0);
    const Scene moved = with(scene, "target.x=60"), saved = with(reopened(&scene), "target.x=60");
    assert_near(shown(&moved, "target.sine.amplitude"), 20, 1e-14);
    assert_near(shown(&saved, "target.sine.amplitude"), 10, 1e-14);
    const Scene slow = posed(METRES, "target.x=3000", "bullet.speed=1");
    assert_near(shown(&slow, "units.tick"), 60, 1e-12);
}

static Scene preset(const char *name) {
    Scene scene;
    Error error;
    assert_true(preset_load(name, &scene, &error));
    return scene;
}

static Sentence refusal_all(Scene scene, const char *const *sets, int count) {
    const Scene before = scene;
    Error error;
    assert_false(scene_set_all(&scene, sets, count, &error));
    assert_true(scene_same(&scene, &before));
    return sentence("%s", error.message);
}

#define refusal(...)                                                                               \
    refusal_all(scene_default(), (const char *const[]){__VA_ARGS__},                               \
                COUNT(((const char *const[]){__VA_ARGS__})))                                       \
        .text

TEST(a_velocity_that_is_not_given_is_0_outside_pixels_and_frames) {
    const Scene catcher = posed(METRES, "target.x=12", "target.y=5", "bullet.speed=2",
                                "enemies.0.x=4", "solver.name=quadratic");
    assert_near(answer(&catcher, "time"), 6.5, 1e-12);
    assert_near(shown(&catcher, "enemies.0.speed"), 0, 0);
    const Scene game = posed("units.time=s"), plain = posed("units.axes=maths");
    assert_near(shown(&game, "target.speed"), 0, 0);
    assert_near(shown(&plain, "target.vy"), 3, 0);
    // In the window, the numbers on show stay.
    const Scene renamed = scenes_with("units.length=m");
    assert_near(shown(&renamed, "target.vy"), 3, 0);
}

TEST(a_course_in_a_file_waits_for_its_speed) {
    const Scene scene =
        with(with(from_text("{\"units\": {\"length\": \"km\", \"axes\": \"compass\"}, "
                            "\"target\": {\"course\": 120}}"),
                  "target.x=9"),
             "target.speed=10");
    assert_near(shown(&scene, "target.vy"), -5, 1e-12);
}

TEST(a_miss_of_30_metres_at_a_kilometre_is_a_miss) {
    const Scene scene =
        posed(METRES, "target.x=1000", "target.vy=9", "bullet.speed=300", "solver.name=direct");
    assert_near(shown(&scene, "target.radius"), 1, 0);
    assert_near(shown(&scene, "halving.tolerance"), 0.1, 0);
    assert_near(shown(&scene, "scan.tolerance"), 1000.0 / 60, 1e-12);
    assert_near(answer(&scene, "shot.hit"), 0, 0);
    const Scene turret = with(scene, "shooter.mode=turret"), game = with(scene, "units.length=px");
    assert_near(shown(&turret, "target.radius"), 1000.0 / 30, 1e-12);
    assert_near(shown(&game, "target.radius"), 1000.0 / 30, 1e-12);
}

TEST(the_radius_and_the_tolerances_follow_the_range_until_they_are_set) {
    Scene scene = preset("new-boats");
    scenes_edit(&scene, "target.range=1 solver.name=direct");
    assert_near(shown(&scene, "target.radius"), 0.001, 1e-15);
    assert_near(answer(&scene, "shot.hit"), 0, 0);
    scenes_edit(&scene, "solver.name=halving");
    // The sine rule, with the course 70° from the bearing and half the boat's speed.
    assert_near(answer(&scene, "angle"), 30 + to_degrees(asin(sin(to_radians(70)) / 2)), 0.01);
    Scene again = reopened(&scene);
    assert_true(scene_same(&scene, &again));
    scenes_edit(&again, "target.range=4");
    assert_near(shown(&again, "target.radius"), 0.004, 1e-15);
    assert_near(shown(&again, "units.scale"), 20.0 / 300, 1e-15);

    // To set it to the value that it has is still to set it.
    scene = again;
    scenes_edit(&scene, "target.radius=0.004");
    assert_false(scene_same(&scene, &again));
    scene = reopened(&scene);
    scenes_edit(&scene, "target.range=8");
    assert_near(shown(&scene, "target.radius"), 0.004, 0);
    assert_near(shown(&scene, "halving.tolerance"), 0.0008, 1e-15);

    scenes_edit(&again, "target.range=0");
    scene = reopened(&again);
    assert_true(scene_same(&scene, &again));
    assert_near(shown(&scene, "target.radius"), 0.004, 1e-15);
    scene = scenes_with("target.x=30");
    assert_near(shown(&scene, "target.radius"), 10, 0);
}

TEST(a_radius_that_was_set_stays_with_its_ship) {
    Scene scene = posed(METRES, "target.x=1000", "enemies.0.radius=7", "enemies.1.x=2000",
                        "enemies.2.x=3000", "enemies.2.radius=5");
    scene_remove_enemy(&scene, 0);
    scene_swap_target(&scene, 0);
    assert_near(shown(&scene, "target.radius"), 2, 1e-12);
    scene_swap_target(&scene, 1);
    scenes_edit(&scene, "enemies.2.x=1");
    assert_near(shown(&scene, "target.radius"), 5, 0);
    assert_near(shown(&scene, "enemies.2.radius"), 3, 1e-12);
}

TEST(a_value_turns_on_its_switch_unless_that_is_given_too) {
    Scene on = posed("hand.angle=0", "ground.y=50", "enemies.0.points=[[1,2]]", "target.points=[]");
    assert_true(on.rules.by_hand && on.rules.ground.solid);
    assert_true(on.rules.enemies[0].path == PATH_DRAWN && on.rules.target.path == PATH_LINE);
    scene_release(&on);
    const Scene off = posed("hand.aim=false", "hand.angle=5", "ground.y=50", "ground.solid=false");
    const Scene saved = with(reopened(&off), "target.x=1"), set = with(saved, "hand.angle=6");
    assert_false(saved.rules.by_hand || saved.rules.ground.solid);
    assert_true(set.rules.by_hand && !set.rules.ground.solid);
    assert_true(from_text("{\"version\": 2, \"hand\": {\"angle\": 5}}").rules.by_hand);
    assert_false(from_text("{\"hand\": {\"angle\": 5}}").rules.by_hand);
}

TEST(a_force_that_cannot_act_is_refused_by_set_and_opens_in_a_file) {
    assert_contains(refusal("wind.x=4"), "bullet.drag.linear");
    assert_contains(refusal("bullet.gravity=1", "bullet.guidance=pursuit"), "bullet.guidance=none");
    assert_contains(refusal("bullet.guidance=pursuit", "bullet.drag.quadratic=1"),
                    "bullet.drag.quadratic cannot");
    assert_contains(refusal("target.vx=1", "target.course=20"), "two ways");
    const Scene calm = posed("wind.x=0"), blown = posed("wind.x=4", "bullet.drag.linear=0.01");
    assert_true(answer(&calm, "angle") != answer(&blown, "angle"));
    const Scene opened = with(from_text("{\"version\": 2, \"wind\": {\"x\": 4}}"), "target.x=200");
    assert_near(shown(&opened, "wind.x"), 4, 0);
    const Scene straight = posed("target.sine.amplitude=5");
    assert_contains(assignment_warning(&straight, "target.sine.amplitude=5").text,
                    "see target.path");
    assert_string_equal(assignment_warning(&straight, "target.x=5").text, "");
    const Scene formula = posed("solver.name=quadratic", "solver.predict=path", "halving.step=5");
    assert_contains(assignment_warning(&formula, "solver.predict=path").text, "only on a search");
    assert_contains(assignment_warning(&formula, "halving.step=5").text, "another method");
    const Scene still = posed(METRES, "target.course=140");
    assert_contains(assignment_warning(&still, "target.course=140").text,
                    "its speed or range is 0");
}

TEST(a_tiny_speed_is_named_when_it_puts_another_value_past_its_limits) {
    const Scene still = posed(METRES, "bullet.speed=1e-9", "solver.name=quadratic");
    assert_near(answer(&still, "time"), 3e11, 1);
    assert_contains(refusal(METRES, "target.vy=3", "bullet.speed=1e-9"),
                    "bullet.speed, which is 1e-9");
    assert_contains(refusal(METRES, "bullet.speed=1e-300"), "bullet.speed: 1e-300 is too slow");
}

TEST(the_true_time_is_given_even_beyond_the_horizon) {
    const Scene scene = posed("solver.name=earliest", "solver.horizon=30");
    assert_near(answer(&scene, "true_time"), 100 / sqrt(3), 1e-9);
}

TEST(another_method_goes_back_to_its_own_meeting) {
    Scene scene = preset("two-roots");
    scenes_edit(&scene, "solver.intercept=2 solver.name=direct");
    assert_int_equal(scene.rules.intercept, 0);
    assert_near(answer(&scene, "shot.hit"), 0, 0);
    assert_int_equal(posed("solver.intercept=2", "solver.name=newton").rules.intercept, 2);
}

TEST(hours_convert_to_frames_and_back) {
    Scene scene = preset("new-boats");
    const double hours = answer(&scene, "time");
    Error error;
    assert_true(scene_convert(&scene, "units.time", "frame", &error));
    scene = with(reopened(&scene), "solver.name=quadratic");
    assert_near(answer(&scene, "time"), hours * 3600 * 60, 1e-6);
    assert_true(scene_convert(&scene, "units.time", "h", &error));
    assert_near(shown(&scene, "target.speed"), 20, 1e-12);
    assert_near(shown(&scene, "bullet.speed"), 40, 0);
    scene = scenes_with("target.x=600");
    const Scene plain = scene;
    assert_true(scene_convert(&scene, "units.time", "s", &error));
    assert_near(shown(&scene, "target.radius"), 10, 0);
    assert_true(scene_convert(&scene, "units.time", "frame", &error));
    assert_true(scene_same(&scene, &plain));
}

TEST(naming_a_unit_converts_nothing) {
    Scene scene =
        with(from_text("{\"target\": {\"x\": 20, \"vy\": 3, \"radius\": 10}}"), "units.length=m");
    assert_near(shown(&scene, "target.radius"), 10, 0);
    Error error;
    assert_true(scene_set(&scene, "units.length", "km", &error));
    assert_true(scene_set(&scene, "units.axes", "maths", &error));
    assert_near(shown(&scene, "target.x"), 20, 0);
    assert_near(shown(&scene, "target.vy"), 3, 0);
    assert_true(scene_convert(&scene, "units.length", "m", &error));
    assert_near(shown(&scene, "target.x"), 20000, 0);
    assert_false(scene_convert(&scene, "units.length", "px", &error));
    assert_contains(error.message, "no real size");
}

TEST(a_range_is_measured_from_wherever_the_shooter_ends_up) {
    const Scene scene = with(from_text("{\"enemies\": [{\"bearing\": 180, \"range\": \"2*5\"}], "
                                       "\"units\": {\"axes\": \"compass\"}}"),
                             "shooter.x=7");
    assert_near(shown(&scene, "enemies.0.x"), 7, 0);
    assert_near(shown(&scene, "enemies.0.y"), -10, 0);
    const char *both = "{\"target\": {\"vx\": 1, \"course\": 20}}";
    Scene refused;
    Error error;
    assert_false(scene_read(both, strlen(both), &refused, &error));
    assert_contains(error.message, "target.course and target.vx are two ways");
}

TEST(limits_and_warnings_are_in_the_scenes_terms) {
    Scene scene = posed(METRES, "target.x=30", "names.target=runner");
    Error error;
    assert_false(scene_set(&scene, "target.x", "2e6", &error));
    assert_contains(error.message, "2000000 is out of range (-1e6 to 1e6)");
    assert_false(scene_set(&scene, "names.target", " ", &error));
    assert_true(scene_set(&scene, "shooter.reload", "0.5 s", &error));
    assert_int_equal(scene.rules.reload, 30);
    assert_string_equal(scene_warning(&scene).text, "");
    assert_true(scene_set(&scene, "target.radius", "40", &error));
    assert_contains(scene_warning(&scene).text, "inside the runner: they are 30 m apart");
}

// The stepped rules are only as alike as their ticks allow.
TEST(a_paths_own_constants_keep_their_proportions) {
    static const char *const paths[] = {"target.path=arc", "target.path=homing",
                                        "target.path=sine"};
    for (int i = 0; i < COUNT(paths); i++) {
        const Scene game = posed(paths[i], "solver.name=earliest", "solver.predict=path",
                                 "target.vx=-3", "target.vy=2");
        const Scene slow = with(game, "units.length=m", "units.time=s");
        assert_near(answer(&slow, "angle"), answer(&game, "angle"), 1);
    }
}

static void convert(Scene *scene, const char *length, const char *time, const char *axes) {
    Error error;
    assert_true(scene_convert(scene, "units.length", length, &error) &&
                scene_convert(scene, "units.time", time, &error) &&
                scene_convert(scene, "units.axes", axes, &error));
    // Through a file, so that only the converted numbers can carry the answer.
    const Scene again = reopened(scene);
    assert_true(scene_same(scene, &again));
    *scene = again;
}

static void assert_alike(double actual, double expected, double share) {
    if (!isnan(actual) || !isnan(expected))
        assert_near(actual, expected, share * (1e-3 + fabs(expected)));
}

TEST(a_converted_scene_has_the_same_answer_and_converts_back) {
    static const struct {
        const char *length, *time, *axes;
        double metres, seconds, up;
    } others[] = {{"km", "h", "compass", 1000, 3600, 1},
                  {"ft", "min", "screen", 0.3048, 60, -1},
                  {"nmi", "s", "maths", 1852, 1, 1}};
    Random random = random_start(13, 0);
    for (int i = 0; i < 150; i++) {
        const Scene first = with(scenes_random(&random, VARIETY_ANY), METRES, "units.tick=0.5",
                                 "solver.name=earliest", "solver.predict=path");
        const int to = i % COUNT(others);
        Scene scene = first;
        convert(&scene, others[to].length, others[to].time, others[to].axes);
        assert_alike(answer(&scene, "true_time") * others[to].seconds, answer(&first, "true_time"),
                     1e-6);
        assert_alike(answer(&scene, "point.y") * others[to].metres * others[to].up,
                     answer(&first, "point.y"), 1e-6);
        const double angle = answer(&first, "angle");
        const double expected = to == 0 ? 90 - angle : others[to].up * angle;
        if (!isnan(angle))
            assert_near(angle_wrap(answer(&scene, "angle") - expected), 0, 1e-5);
        convert(&scene, "m", "s", "maths");
        for (int row = 0; row < param_count(); row++)
            if (param_at(row)->type == PARAM_REAL)
                assert_alike(shown(&scene, param_at(row)->key), shown(&first, param_at(row)->key),
                             1e-12);
    }
}

TEST(whatever_is_dragged_or_typed_is_saved_exactly) {
    Scene scene =
        posed("units.length=km", "units.time=h", "units.axes=compass", "target.range=17.3");
    Random random = random_start(5, 0);
    Error error;
    for (int i = 0; i < 2000; i++) {
        const Param *param = param_at(i % param_count());
        const Range usual = param_usual(&scene, param);
        const double value = random_between(&random, usual.low, usual.high);
        if (param->type == PARAM_REAL && !param_is_of_units(param))
            assert_true(scene_set_number(&scene, param->key, value, &error));
        if (i % 100 > 0)
            continue;
        assert_true(scene_append_point(&scene, "target.points", vec(value + 0.1, i / 7.0), &error));
        Scene again = reopened(&scene);
        assert_true(scene_same(&scene, &again));
        scene_release(&again);
    }
    assert_true(scene_set(&scene, "hand.angle", "0.1", &error) &&
                scene_set(&scene, "target.x", "7,4", &error));
    assert_near(shown(&scene, "hand.angle"), 0.1, 0);
    assert_near(shown(&scene, "target.x"), 7.4, 0);
    scene_release(&scene);
}
