// Scripts as methods and paths: the same tries as ours, judged like ours, and bounded in all.
#include "study/code/scripts.h"
#include "study/homework/marks.h"
#include "study/lesson/slide.h"
#include "study/map/image.h"
#include "study/race/race.h"
#include "study/shot/breaker.h"
#include "study/words/explain.h"
#include "tests/support/check.h"
#include "tests/support/scenes.h"

#include <string.h>

static const char endless[] = "function solve()\n  while true do end\nend";
static const MapGrid grid = {MAP_VELOCITY, {-12, -12}, {12, 12}, 24, 24};

static void set(Scene *scene, const char *key, const char *text) {
    Error error;
    if (!scene_set(scene, key, text, &error))
        fail_msg("%s", error.message);
}

// The default scene meets at 100 / √3. To be released.
static Scene with_method(const char *edits, const char *lua) {
    Scene scene = scenes_with(edits);
    set(&scene, "solver.name", "script");
    set(&scene, "solver.script", lua);
    return scene;
}

static Scene with_path(const char *edits, const char *lua) {
    Scene scene = scenes_with(edits);
    set(&scene, "target.path", "script");
    set(&scene, "target.script", lua);
    return scene;
}

// Takes the scene.
static Study *studied(Scene scene) {
    Study *study = study_new();
    study_update(study, &scene);
    scene_release(&scene);
    return study;
}

static Scene in_lua(const Scene *scene) {
    Scene lua = scene_copy(scene);
    Error error;
    assert_true(scene_start_solver_script(&lua, &error));
    return lua;
}

static const char *line_of(const char *text, int line) {
    static Label found;
    while (--line > 0)
        text = strchr(text, '\n') + 1;
    found = label("%.*s", (int)strcspn(text, "\n"), text);
    return found.text;
}

TEST(each_lua_version_makes_the_tries_of_its_original) {
    static const char *const names[] = {"scan",    "halving", "bisection",
                                        "iterate", "secant",  "newton"};
    Random random = random_start(24, 0);
    Study *ours = study_new(), *theirs = study_new();
    for (int i = 0; i < 100 * COUNT(names); i++) {
        Scene scene = scenes_random(&random, i % 5 < 2 ? VARIETY_STRAIGHT : VARIETY_ANY);
        set(&scene, "solver.name", names[i % COUNT(names)]);
        scene.rules.solver.arithmetic = ARITHMETIC_DOUBLE;
        scene.rules.solver.halving.step = random_between(&random, 1, 60);
        scene.rules.solver.scan.step = random_between(&random, 0.2, 3);
        scene.rules.solver.start = i % 7 < 3 ? random_between(&random, 0, 200) : 0;
        scene.rules.solver.horizon =
            i % 11 < 2 ? scene.rules.solver.start + (i % 2) * 0.5 + 1e-9 * (i % 7 >= 3) : 1000;
        Scene lua = in_lua(&scene);
        study_sketch(ours, &scene);
        study_sketch(theirs, &lua);
        const char *text = script_text(lua.rules.solver.script, SCRIPT_SOLVER);
        assert_int_equal(theirs->trace.error.fault, SCRIPT_FINE);
        assert_int_equal(theirs->trace.count, ours->trace.count);
        for (int k = 0; k < ours->trace.count; k++) {
            assert_near(theirs->trace.steps[k].t, ours->trace.steps[k].t, 0);
            assert_near(theirs->trace.steps[k].bdif, ours->trace.steps[k].bdif, 0);
            assert_contains(line_of(text, theirs->trace.steps[k].line), "gap(t)");
        }
        const bool solved = ours->result.answer.outcome == OUTCOME_SOLVED;
        assert_int_equal(theirs->result.answer.outcome, solved ? OUTCOME_SOLVED : OUTCOME_GAVE_UP);
        if (solved) {
            assert_int_equal(theirs->result.verdict, ours->result.verdict);
            assert_contains(line_of(text, theirs->trace.steps[ours->trace.count - 1].move_line),
                            "return t");
        }
        scene_release(&lua);
    }
    study_free(ours);
    study_free(theirs);
}

static const char boats[] = "units.length=km units.time=h units.axes=maths target.x=30 target.y=4 "
                            "target.vx=-3 target.vy=16 bullet.speed=34";

TEST(a_script_sees_the_scenes_own_units_and_axes) {
    // |(30, 0) + (0, 16)·t| = 34·t at t = 1 h.
    Scene scene = scenes_with(boats);
    scenes_edit(&scene, "target.y=0 target.vx=0 solver.name=script");
    set(&scene, "solver.script",
        "function solve() if math.abs(gap(0) - 30) + math.abs(slope(0) + 34) + "
        "math.abs(speed - 34) < 1e-9 then return 1 end end");
    set(&scene, "target.path", "script");
    set(&scene, "target.script", "function position(t) return 30, velocity.y * t end");
    Study *study = studied(scene_copy(&scene));
    assert_int_equal(study->result.verdict, VERDICT_HIT);
    const Vec2 place = study_ship(study, 0, study->result.solution.time).position;
    assert_near(units_shown_pair(&scene.terms.units, DIM_LENGTH, place).y, 16, 1e-9);
    study_free(study);

    Error error;
    set(&scene, "solver.script", "function solve() return gap(0) / speed * 34 / 30 end");
    assert_false(scene_convert(&scene, "units.time", "min", &error));
    set(&scene, "solver.name", "newton");
    assert_false(scene_convert(&scene, "units.axes", "screen", &error));
    assert_contains(error.message, "numbers in your code");
    set(&scene, "target.path", "line");
    assert_true(scene_convert(&scene, "units.time", "min", &error));
    set(&scene, "solver.name", "script");
    study = studied(scene);
    assert_near(units_shown(&study->scene.terms.units, DIM_TIME, study->result.answer.time), 60,
                1e-9);
    study_free(study);
}

TEST(the_starting_paths_fly_as_the_rules_do) {
    static const char *const edits[] = {
        "target.path=sine target.vx=-3 target.vy=1 target.sine.offset=30",
        "target.path=homing target.y=130 target.vx=-3 target.vy=0.4 shooter.vy=0.5",
        "units.length=m units.time=s units.axes=maths target.x=200 target.y=53 target.vx=-20 "
        "target.vy=3 bullet.speed=90 target.path=sine",
        "units.length=m units.time=s units.axes=maths target.x=200 target.y=53 target.vx=-20 "
        "target.vy=3 bullet.speed=90 target.path=homing"};
    for (int i = 0; i < COUNT(edits); i++) {
        const Scene scene = scenes_with(edits[i]);
        Scene lua = scene_copy(&scene);
        Error error;
        assert_true(scene_start_path_script(&lua, 0, script_start_of(&lua, 0), &error));
        Study *ours = studied(scene), *theirs = studied(lua);
        for (int frame = 0; frame < 300; frame++)
            assert_near(vec_distance(study_ship(ours, 0, frame + 0.25).position,
                                     study_ship(theirs, 0, frame + 0.25).position),
                        0, 1e-6);
        study_free(ours);
        study_free(theirs);
    }
}

TEST(every_search_hits_a_scripted_path_that_it_is_told) {
    // At t = 50 it is at (240, 180), which is 300 px away.
    static const char path[] = "function position(t) return 240, 0.072 * t * t end";
    for (int row = 0; row < SOLVER_COUNT; row++) {
        if (solver_at(row)->family != FAMILY_SEARCH)
            continue;
        Scene scene = with_path("solver.predict=path scan.tolerance=1", path);
        scene.rules.solver.solver = row;
        Study *study = studied(scene);
        assert_near(study->result.true_time, 50, 1e-9);
        assert_int_equal(study->result.verdict, VERDICT_HIT);
        study_free(study);
    }
}

TEST(the_judge_says_how_far_it_looked_and_proves_nothing_of_a_script) {
    Study *study = studied(with_path("", "function position(t) return 300 + 9 * t, 0 end"));
    assert_near(study->result.searched_to, 2000, 0);
    study_free(study);
    // The budget ends after 100 ticks. Flying straight on from there, it would be met at 150.
    study = studied(with_path("", "function position(t) for i = 1, 9990 do end return 900, 0 end"));
    assert_true(isnan(result_earliest(&study->result)));
    assert_near(study->result.searched_to, 100, 1);
    assert_int_equal(study_script_error(study).error.fault, SCRIPT_FINE);
    study_free(study);
}

static void assert_explained(const char *edits, const char *lua, const char *words) {
    Study *study = studied(with_method(edits, lua));
    assert_contains(explain_verdict(study).text, words);
    for (int step = 0; step <= study->trace.count; step++)
        assert_true(explain_step(study, step).text[0]);
    study_free(study);
}

TEST(a_script_is_explained_by_what_it_did) {
    assert_explained("", "function solve() return gap(0) / speed end",
                     "answers 50 frames, where the gap is still 35.41 px");
    assert_explained("", "function solve() return 100 / 3^0.5 end", "Hit after 57.74");
    assert_explained("", "function solve() end", "gives up after 0 tries");
    assert_explained("", "function solve() gap(1) end", "gives up after 1 try");
    assert_explained("", "function solve() gap(100 / 3^0.5) end", "1 try, with no answer");
    assert_explained("", "function solve() return -5 end", "in the past");
    assert_explained("target.vx=9", "function solve() return 5 end", "never gets to 0");
    assert_explained("", endless, "Line 2 of your method: It was still running");
}

TEST(a_script_is_not_credited_with_a_rule_for_stopping) {
    Study *study =
        studied(with_method("solver.tolerance=1", "function solve() gap(57.7) return 57.7 end"));
    assert_contains(explain_step(study, 1).text, "Your code returns this time");
    study_free(study);
}

TEST(a_slide_says_whether_the_answer_is_within_the_tolerance) {
    // At 56 the gap is √(300² + 168²) − 336 = 7.837.
    static const char *const cases[][2] = {
        {"56", "is 7.84 px out: too far"}, {"57.735", "is close enough"}, {"nil", "is missing"}};
    for (int i = 0; i < COUNT(cases); i++) {
        Scene scene = with_method("solver.tolerance=0.01",
                                  label("function solve() return %s end", cases[i][0]).text);
        Studies *studies = studies_new();
        studies_follow(studies, &scene, 1);
        Text text = {0};
        slide_fill(&scene, studies, "{accuracy}", &text);
        assert_string_equal(text_string(&text), cases[i][1]);
        text_free(&text);
        studies_free(studies);
        scene_release(&scene);
    }
}

TEST(an_error_names_whose_script_it_is_in_and_offers_no_repair) {
    Scene scene = scenes_with("enemies.0.x=5 enemies.1.path=script");
    set(&scene, "enemies.1.script", "function position(t)\n  return t, t < 9 and t\nend");
    Study *study = studied(scene);
    const KeyedScriptError found = study_script_error(study);
    Error error;
    assert_false(keyed_script_error_check(&found, &error));
    assert_contains(error.message, "enemies.1.script, line 2: position must return two numbers");
    study_free(study);
    study = studied(with_method("", endless));
    assert_null(study->fault.repair_key);
    assert_string_equal(explain_badge(study).outcome.text, "Script error");
    study_free(study);
}

static Map *mapped(const Scene *scene, const MapGrid *over, int threads) {
    Map *map = map_new(threads);
    map_start(map, scene, over);
    map_finish(map);
    return map;
}

TEST(its_map_is_that_of_its_original_with_or_without_threads) {
    Scene scene = scenes_with("solver.name=newton solver.predict=path");
    Error error;
    assert_true(scene_start_path_script(&scene, 0, PATH_START_FORMULA, &error));
    Scene lua = in_lua(&scene);
    Map *ours = mapped(&scene, &grid, 0), *theirs = mapped(&lua, &grid, 2);
    assert_int_equal(map_stride(theirs), 1);
    assert_memory_equal(map_shades(ours), map_shades(theirs), (size_t)(grid.columns * grid.rows));
    map_free(ours);
    map_free(theirs);
    scene_release(&scene);
    scene_release(&lua);
}

TEST(it_is_broken_where_its_original_is) {
    Scene scene = scenes_with("solver.name=iterate"), lua = in_lua(&scene);
    const Breakage ours = breaker_find(&scene), theirs = breaker_find(&lua);
    assert_int_equal(theirs.outcome, BREAK_FOUND);
    assert_string_equal(theirs.says.text, ours.says.text);
    scene_release(&lua);
}

TEST(the_clock_gives_no_verdict_in_a_study_a_race_a_map_or_a_hunt) {
    Scene scene = with_method("", "function solve() return 57.7 end");
    script_add_overtime(scene.rules.solver.script, 1);
    Study *study = studied(scene_copy(&scene));
    assert_string_equal(explain_badge(study).outcome.text, "Not finished");
    study_free(study);

    scene.view.race.solvers = 1U << solver_find("script") | 1U << solver_find("newton");
    Race *race = race_new();
    race_advance(race, &scene, (Deadline){INFINITY});
    const Sentence says = race_sentence(race, race_rounds(race), race->frames);
    assert_contains(says.text, "Hit: “Newton”. Line 1 of your method: Not finished");
    assert_null(strstr(says.text, "Missed"));
    race_free(race);

    Map *map = mapped(&scene, &grid, 1);
    MapImage image = {0};
    map_image_follow(&image, map);
    assert_contains(map_image_sentence(&image, &scene).text, "Not finished");
    map_image_free(&image);
    map_free(map);
    assert_contains(breaker_find(&scene).says.text, "Not finished");
    scene_release(&scene);
}

TEST(a_world_stops_asking_a_method_that_has_failed) {
    Scene scene =
        with_method("shooter.reload=10",
                    "function solve()\n  if gap(0) < 400 then return 60 end\n  return {}\nend");
    History *history = history_new();
    assert_true(history_update(history, &scene, 5000, NULL));
    // It is 400 px away once 3·t = √70000, at frame 88.2.
    assert_int_equal(history_shot_count(history), 9);
    assert_int_equal(history_script_error(history, 89).error.fault, SCRIPT_FINE);
    assert_int_equal(history_script_error(history, 90).error.line, 3);
    history_free(history);
    scene_release(&scene);
}

TEST(scripts_are_saved_and_outlive_the_scene_that_they_came_from) {
    Scene scene = with_method("enemies.0.path=script enemies.1.x=3", "broken \"é\" \\ %s\n");
    set(&scene, "enemies.0.script", "");
    set(&scene, "enemies.1.script", "kept, though its path is a line");
    Error error;
    assert_true(scene_add_enemy(&scene, &scene.rules.enemies[1], &error));
    scene_swap_target(&scene, 0);
    scene_remove_enemy(&scene, 1);
    Text json = {0};
    scene_write(&scene, &json);
    Scene copy = scene_copy(&scene), read;
    scene_release(&scene);
    assert_true(scene_read(json.bytes, (size_t)json.length, &read, &error));
    assert_true(scene_same(&copy, &read));
    assert_string_equal(script_text(read.rules.target.script, SCRIPT_PATH), "");
    assert_contains(script_text(read.rules.enemies[1].script, SCRIPT_PATH), "kept");
    assert_int_equal(read.rules.enemies[1].path, PATH_LINE);
    scene_release(&copy);
    scene_release(&read);
    text_free(&json);
}

static Lesson homework(const char *lua, int slides) {
    Text json = {0};
    text_add(&json, "{\"version\": 2, \"homework\": true, \"slides\": [");
    for (int i = 0; i < slides; i++)
        text_add(&json,
                 "%s{\"question\": {\"kind\": \"number\", \"answer\": \"{time}\"}, \"scene\": "
                 "{\"solver\": {\"script\": \"%s\"}}}",
                 i > 0 ? "," : "", lua);
    text_add(&json, "]}");
    Lesson lesson;
    Error error;
    if (!lesson_read(json.bytes, (size_t)json.length, &lesson, &error))
        fail_msg("%s", error.message);
    text_free(&json);
    return lesson;
}

TEST(a_homeworks_identity_covers_every_letter_of_a_script) {
    Lesson one = homework("t, T = 1, 2 function solve() return t end", 1),
           other = homework("t, T = 1, 2 function solve() return T end", 1);
    assert_string_not_equal(paper_code(&one).text, paper_code(&other).text);
    lesson_release(&one);
    lesson_release(&other);
}

TEST(homework_whose_scripts_fail_or_cost_too_much_is_not_given_out) {
    Lesson broken = homework("function solve() return x + 1 end", 1),
           slow = homework("function solve() for i = 1, 9e5 do end return 57.7 end", 40);
    Error error;
    assert_false(paper_check(&broken, &error));
    assert_contains(error.message, "solver.script, line 1");
    assert_false(paper_check(&slow, &error));
    assert_contains(error.message, "too slow for marking");
    lesson_release(&broken);
    lesson_release(&slow);
}

TEST(a_slide_that_the_clock_stopped_is_not_marked) {
    Lesson lesson = homework("function solve() return 57.7 end", 1);
    Handin handin = paper_start(&lesson, label("Ada"));
    Error error;
    assert_true(
        handin_add(&handin, (Attempt){.move = {.kind = MOVE_NUMBER, .value = 57.7}}, &error));
    Text text = {0};
    handin_write(&handin, &text);
    for (int stopped = 0; stopped < 2; stopped++) {
        script_add_overtime(lesson.slides[0]->scene.rules.solver.script, stopped);
        Marks marks = marks_new(&lesson);
        marks_add(&marks, "ada.txt", text.bytes);
        assert_int_equal(marks.pupils[0].scores[0].attempts, !stopped);
        assert_int_equal(marks.remark_count, stopped);
        if (stopped)
            assert_contains(marks.remarks[0].text, "not finished");
        marks_free(&marks);
    }
    text_free(&text);
    handin_free(&handin);
    lesson_release(&lesson);
}

TEST(a_text_is_known_by_the_function_that_it_defines) {
    assert_true(script_defines("x = 1\nfunction  solve (", SCRIPT_SOLVER));
    assert_true(script_defines("position = function(t)", SCRIPT_PATH));
    assert_false(script_defines("-- function solve()\nfunction solver()", SCRIPT_SOLVER));
    assert_false(script_defines("function solve() position = 3 end", SCRIPT_PATH));
}
