#include "aim/solver.h"
#include "base/file.h"
#include "base/random.h"
#include "scene/document.h"
#include "scene/keys/field.h"
#include "tests/support/check.h"

#include <string.h>

#define SAMPLE SOURCE_DIR "/src/tests/samples/scene.json"

static Scene read_scene(const char *json) {
    Scene scene;
    Error error;
    if (!scene_read(json, strlen(json), &scene, &error))
        fail_msg("%s", error.message);
    return scene;
}

static void assert_bytes_refused(const char *bytes, size_t size, const char *cause) {
    Scene scene = scene_default();
    scene.rules.bullet.speed = 17;
    const Scene before = scene;
    Error error;
    if (scene_read(bytes, size, &scene, &error))
        fail_msg("accepted: %.200s", bytes);
    assert_int_equal(error.kind, ERROR_INPUT);
    assert_contains(error.message, cause);
    assert_true(scene_same(&scene, &before));
}

static void assert_refused(const char *json, const char *cause) {
    assert_bytes_refused(json, strlen(json), cause);
}

static void randomise(Scene *scene, Key key, Random *random) {
    const Param *param = key.param;
    const Label name = key_name(key);
    Error error;
    double value = ldexp(random_between(random, -1, 1), random_below(random, 60) - 40);
    // test_units.c saves scenes in other units.
    if (param->keeping != KEPT_PLAINLY)
        return;
    if (param->is_name) {
        assert_true(scene_set(scene, name.text, "\"é\" {t} %s 🚀", &error));
        return;
    }
    // This text must name a key.
    if (strcmp(name.text, "view.beside.key") == 0) {
        assert_true(scene_set(scene, name.text, "bullet.speed", &error));
        return;
    }
    if (param->type == PARAM_TEXT) {
        assert_true(scene_set(scene, name.text, "\"é\"\t\\u0000 %s\r\n\x01🚀", &error));
        return;
    }
    if (param->type == PARAM_POINTS) {
        const Vec2 at[] = {{value / 3, 0.1}, {1e-300, value / 7}};
        assert_true(scene_set_points(scene, name.text, (Points){at, COUNT(at)}, &error));
        return;
    }
    if (param->type == PARAM_REAL || param->type == PARAM_WHOLE)
        value = clamp(param->type == PARAM_REAL ? value : floor(value), param->limits.low,
                      param->limits.high);
    else
        value = random_below(random, 2);
    assert_true(scene_set_number(scene, name.text, value, &error));
}

TEST(random_scenes_read_back_as_the_same_doubles) {
    Random random = random_start(7, 0);
    const Ship ship = ship_default();
    for (int round = 0; round < 200; round++) {
        Scene scene = scene_default();
        Error error;
        for (int i = round % 4; i > 0; i--)
            assert_true(scene_add_enemy(&scene, &ship, &error));
        for (int row = 0; row < param_count(); row++)
            for (Key key = {param_at(row), 0}; key.item < field_items(&scene, key.param);
                 key.item++)
                if (random_below(&random, 3) > 0)
                    randomise(&scene, key, &random);
        Text json = {0};
        scene_write(&scene, &json);
        Scene back = read_scene(json.bytes);
        assert_true(scene_same(&scene, &back));
        for (int row = 0; row < param_count(); row++)
            assert_true(field_same(&scene, &back, (Key){param_at(row), 0}));
        text_free(&json);
        scene_release(&scene);
        scene_release(&back);
    }
}

TEST(a_saved_file_has_the_main_keys_and_what_differs) {
    Scene scene = read_scene("{\"bullet\": {\"gravity\": 0.1}, \"scan\": {\"step\": 1}}");
    Text json = {0};
    scene_write(&scene, &json);
    assert_string_equal(
        json.bytes,
        "{\n"
        "  \"version\": 2,\n"
        "  \"shooter\": {\"x\": 0, \"y\": 0, \"vx\": 0, \"vy\": 0, \"mode\": \"single\"},\n"
        "  \"bullet\": {\"speed\": 6, \"gravity\": 0.1},\n"
        "  \"target\": {\"x\": 300, \"y\": 0, \"vx\": 0, \"vy\": 3, \"path\": \"line\"},\n"
        "  \"solver\": {\"name\": \"halving\"}\n"
        "}\n");
    text_free(&json);
}

TEST(the_version_1_sample_still_opens) {
    Text file = {0};
    Error error;
    assert_true(file_read(SAMPLE, &file, &error));
    Scene scene = read_scene(file.bytes);
    const Rules *rules = &scene.rules;
    assert_string_equal(scene.caption, "A “saved” scene:\n100% <kept> \\ \"as it was\"");
    assert_near(rules->shooter.position.y, 0.1, 0);
    assert_true(rules->mode == MODE_TURRET && rules->by_hand && rules->bullet.inherit);
    assert_near(rules->target.velocity.y, 0x1p-15, 0);
    assert_true(rules->target.path == PATH_PLAYED && rules->target.input.count == 3);
    assert_int_equal(rules->enemy_count, 2);
    assert_near(rules->enemies[0].sine.amplitude, 42, 0);
    assert_near(rules->enemies[1].points.at[1].y, 40, 0);
    assert_int_equal(rules->solver.solver, solver_find("newton"));
    assert_true(rules->turret.rule == RULE_PUBLISHED && rules->turret.ray == RAY_INTEGER);
    assert_near(rules->turret.rings[1].gap, 45, 0);
    assert_int_equal(rules->seed, 4000000000U);
    assert_true(scene.view.page == PAGE_RACE && scene.view.map.colour == MAP_MISS);
    assert_near(scene.view.camera.width, 900, 0);
    scene_release(&scene);
    text_free(&file);
}

TEST(ordinary_spellings_read_as_the_clean_file_does) {
#define REST "\"enemies\": [{}, {\"path\": \"sine\"}]"
    static const char *const spellings[] = {
        "\xEF\xBB\xBF{\"bullet\": {\"speed\": 7.5}, " REST "}",
        "\r\n\r\n{\r\n\t\"bullet\" :\r\n{\"speed\": 75E-1},\r\n\r\n" REST "\r\n}\r\n\r\n",
        "{" REST ", \"bullet\": {\"speed\": 7.50}, \"version\": 1}",
        "{\"VERSION\": \"1\", \"Bullet\": {\"SPEED\": \" 7.5\"}, " REST "}",
        "{\"bullet.speed\": 7.5, \"Enemies.1.Path\": \"SINE\", \"enemies.0.x\": 300}",
        "{\"bullet\": {\"speed\": 7.5, \"inherit\": \"False\"}, \"target\": {}, " REST "}",
    };
    const Scene clean = read_scene("{\"bullet\": {\"speed\": 7.5}, " REST "}");
    assert_int_equal(clean.rules.enemy_count, 2);
    for (int i = 0; i < COUNT(spellings); i++) {
        const Scene scene = read_scene(spellings[i]);
        assert_true(scene_same(&scene, &clean));
    }
    assert_int_equal(read_scene("{\"enemies\": []}").rules.enemy_count, 0);
}

TEST(a_wrong_key_or_value_is_refused_by_name) {
    static const char *const bad[][2] = {
        {"{\"bullet\": {\"sped\": 6}}", "\"bullet.sped\"; the nearest is \"bullet.speed\""},
        {"{\"targt\": {\"vx\": 6}}", "the nearest is \"target.vx\""},
        {"{\"extra\": {}}", "unknown key \"extra\""},
        {"{\"seed\": 1, \"Seed\": 1}", "Seed: duplicate"},
        {"{\"target\": {\"x\": 1}, \"TARGET\": {\"y\": 1}}", "TARGET: duplicate"},
        {"{\"target\": {\"x\": 1}, \"target.x\": 1}", "target.x: duplicate"},
        {"{\"version\": 1, \"version\": 1}", "version: duplicate"},
        {"{\"enemies\": [{\"x\": 1, \"X\": 2}]}", "enemies.0.X: duplicate"},
        {"{\"bullet\": {\"speed\": \"6,500\"}}", "bullet.speed: \"6,500\" is ambiguous"},
        {"{\"enemies\": [{}, {\"x\": 6,5}]}", "column 25: enemies.1.x: a decimal comma"},
        {"{\"bullet\": {\"speed\": -1}}", "bullet.speed: -1 is out of range"},
        {"{\"bullet\": {\"speed\": 1e999}}", "bullet.speed: so large"},
        {"{\"bullet\": {\"speed\": null}}", "bullet.speed: null"},
        {"{\"bullet\": {\"speed\": true}}", "bullet.speed: true"},
        {"{\"bullet\": {\"speed\": [6]}}", "bullet.speed: a list"},
        {"{\"solver\": {\"name\": 2}}", "solver.name: a number"},
        {"{\"solver\": \"scan\"}", "such as solver.name"},
        {"{\"target\": [300, 0]}", "such as target.x"},
        {"{\"target\": [{\"x\": 1}]}", "target"},
        {"{\"enemies\": [{}, 5]}", "enemies.1"},
        {"{\"enemies.1.x\": 5}", "enemies.0 is missing"},
        {"{\"turret\": {\"rings\": [{}, {}, {}, {}]}}", "3 rings"},
        {"{\"\": {\"seed\": 2}}", "no name"},
        {"{\"warp\": true, \"version\": 3}", "version 3 is newer"},
        {"{\"version\": 0}", "version: 0"},
        {"{\"version\": \"one\"}", "version: \"one\""},
        {"{\"caption\": \"a\\u0000b\"}", "caption: a text cannot hold \\u0000"},
        {"[]", "not a list"},
    };
    for (int i = 0; i < COUNT(bad); i++)
        assert_refused(bad[i][0], bad[i][1]);
}

TEST(bad_syntax_is_refused_with_its_place) {
    static const char *const bad[][2] = {
        {"", "empty"},
        {"\xEF\xBB\xBF \n", "empty"},
        {"frame:20.0 bdif:3.5", "line 1, column 1: this is not JSON"},
        {"{\n  \"seed\": 1,\n  \"wave\": ?\n}", "line 3, column 11"},
        {"{\r\n  \"seed\": 1,\r\n}", "line 2, column 12: JSON allows no comma"},
        {"{\"enemies\": [{}, ]}", "column 16: JSON allows no comma"},
        {"{\"seed\": 1\n \"caption\": \"\"}", "line 2, column 2: a comma"},
        {"{\"caption\": \"é\" x}", "line 1, column 17"},
        {"{\n// mine\n}", "line 2, column 1: JSON allows no comments"},
        {"{seed: 1}", "column 2: JSON needs quotes"},
        {"{\"seed\": NaN}", "column 10: seed: a number must be finite"},
        {"{'seed': 1}", "column 2: JSON needs straight double quotes"},
        {"{“seed”: 1}", "column 2: JSON needs straight double quotes"},
        {"{\"seed\": .5}", "column 10: a JSON number"},
        {"{\"caption\": \"open,\n\"seed\": 1}", "line 1, column 13: this text has no closing"},
        {"{\"caption\": \"C:\\users\"}", "column 16: caption: a backslash"},
        {"{\"target\": {\"x\": 1}", "column 1: this { is never closed"},
        {"{\"target\": {\"x\": 1,", "column 12: this { is never closed"},
        {"{} {}", "column 4: there is more text"},
        {"{\"caption\": \"caf\xE9\"}", "column 17: this is not UTF-8"},
    };
    for (int i = 0; i < COUNT(bad); i++)
        assert_refused(bad[i][0], bad[i][1]);
    assert_bytes_refused("{\0}\0", 4, "UTF-16");
    assert_bytes_refused("\0{\0}", 4, "UTF-16");
    assert_bytes_refused("{}\0{", 4, "NUL");
}

static Text repeated(const char *head, const char *item, int count, const char *tail) {
    Text text = {0};
    text_add(&text, "%s", head);
    for (int i = 0; i < count; i++)
        text_add_bytes(&text, item, strlen(item));
    text_add(&text, "%s", tail);
    return text;
}

TEST(lists_are_read_up_to_their_limits_and_no_further) {
    static const struct {
        const char *head, *item, *tail, *limit;
        int most;
    } lists[] = {
        {"{\"enemies\": [{}", ",{}", "]}", "64 enemies", 64},
        {"{\"target\": {\"points\": [[0,0]", ",[1,2]", "]}}", "10000", 10000},
        {"{\"target\": {\"input\": [[0,0]", ",[1,2]", "]}}", "100000", 100000},
        {"{\"caption\": \"a", "a", "\"}", "4000", 4000},
    };
    for (int i = 0; i < COUNT(lists); i++) {
        Text full = repeated(lists[i].head, lists[i].item, lists[i].most - 1, lists[i].tail);
        Text over = repeated(lists[i].head, lists[i].item, lists[i].most, lists[i].tail);
        Scene scene = read_scene(full.bytes);
        assert_refused(over.bytes, lists[i].limit);
        scene_release(&scene);
        text_free(&full);
        text_free(&over);
    }
    Text deep = repeated("{\"target\": ", "[", 100000, "");
    Text wide = repeated("{\"target\": [", "0,", 2000000, "0]}");
    assert_refused(deep.bytes, "nest past the limit of 32");
    assert_refused(wide.bytes, "too many values");
    text_free(&deep);
    text_free(&wide);
}

TEST(a_damaged_file_is_refused_or_saves_and_opens_again) {
    Text file = {0};
    Error error;
    assert_true(file_read(SAMPLE, &file, &error));
    Random random = random_start(11, 0);
    static const char marks[] = "{}[]\",:\\.-0e \n\xC3";
    for (int round = 0; round < 4000; round++) {
        Text damaged = {0};
        const int size = round % 4 ? file.length : 1 + random_below(&random, file.length);
        text_add_bytes(&damaged, file.bytes, (size_t)size);
        damaged.bytes[random_below(&random, size)] = marks[random_below(&random, COUNT(marks))];
        Scene scene;
        if (scene_read(damaged.bytes, (size_t)size, &scene, &error)) {
            damaged.length = 0;
            scene_write(&scene, &damaged);
            Scene back = read_scene(damaged.bytes);
            assert_true(scene_same(&scene, &back));
            scene_release(&scene);
            scene_release(&back);
        } else {
            assert_true(error.kind == ERROR_INPUT && error.message[0]);
        }
        text_free(&damaged);
    }
    text_free(&file);
}

TEST(a_view_that_has_strayed_still_saves_as_a_file_that_opens) {
    Scene scene = scene_default();
    scene.view.camera = (Camera){{1e300, NAN}, INFINITY, -1};
    Text json = {0};
    scene_write(&scene, &json);
    assert_near(read_scene(json.bytes).view.camera.centre.x, 1e15, 0);
    text_free(&json);
}

TEST(a_scene_nests_in_another_document) {
    const Scene scene = read_scene("{\"seed\": 9}");
    cJSON *node = scene_to_json(&scene);
    Text json = {0};
    text_add(&json, "{\n    \"scene\": ");
    json_print(node, 4, &json);
    text_add(&json, "\n}");
    assert_contains(json.bytes, "\n      \"seed\": 9\n    }\n}");
    Error error;
    cJSON *outer = json_parse(json.bytes, (size_t)json.length, SCENE_JSON_LIMIT, &error);
    Scene back;
    assert_true(scene_from_json(cJSON_GetObjectItem(outer, "scene"), 1, &back, &error));
    assert_true(scene_same(&scene, &back));
    cJSON_Delete(node);
    cJSON_Delete(outer);
    text_free(&json);
}
