#include "scene/keys/field.h"
#include "tests/support/check.h"

#include <string.h>

static int letters(const char *text) {
    int count = 0;
    for (; *text; text++)
        count += (*text & 0xC0) != 0x80;
    return count;
}

TEST(every_row_is_complete_and_its_default_is_allowed) {
    const Scene scene = scene_default();
    for (int row = 0; row < param_count(); row++) {
        const Param *param = param_at(row);
        assert_ptr_equal(param_find(param->key), param);
        assert_in_range(letters(param_label(&scene.terms, param).text), 1, 18);
        const Sentence help = param_help(&scene.terms, param);
        assert_int_equal(help.text[strlen(help.text) - 1], '.');
        if (param->type != PARAM_REAL && param->type != PARAM_WHOLE)
            continue;
        assert_true(param->limits.low <= param->usual.low && param->usual.low < param->usual.high &&
                    param->usual.high <= param->limits.high);
        assert_true(!param->logarithmic || param->usual.low > 0);
        for (Key key = {param, 0}; key.item < field_items(&scene, param); key.item++) {
            const double value = field_number(&scene, key);
            assert_true(value >= param->limits.low && value <= param->limits.high);
        }
    }
}

static void assert_in_own_terms(const char *text) {
    static const char *const words[] = {"px",     "pixel",    "frame",   "clockwise", "shooter",
                                        "target", "bullet",   "Shooter", "Target",    "Bullet",
                                        "solver", "olerance", "probe"};
    for (int i = 0; i < COUNT(words); i++)
        if (strstr(text, words[i]))
            fail_msg("\"%s\" says %s", text, words[i]);
}

TEST(every_key_and_choice_speaks_in_the_scenes_terms) {
    const Terms terms = {{"km", "h", "h", 0.1, 0.01, AXES_COMPASS}, {"cutter", "trawler", "line"}};
    for (int row = 0; row < param_count(); row++) {
        const Param *param = param_at(row);
        assert_in_own_terms(param_label(&terms, param).text);
        assert_in_own_terms(param_help(&terms, param).text);
        assert_in_own_terms(param_unit(&terms, param).text);
        for (int i = 0; !param_is_of_units(param) && param_choice(param, i); i++) {
            assert_in_own_terms(param_choice_title(&terms, param, i).text);
            assert_in_own_terms(param_choice_help(&terms, param, i).text);
        }
    }
    assert_string_equal(param_label(&terms, param_find("bullet.speed")).text, "Line speed");
    assert_string_equal(param_unit(&terms, param_find("target.vy")).text, "km/h");
    assert_string_equal(param_unit(&terms, param_find("shooter.reload")).text, "ticks");
    assert_string_equal(param_unit(terms_default(), param_find("shooter.reload")).text, "frames");
}

// A row whose type is wider than its field, or two rows on one field, would show here.
TEST(a_key_changes_no_other_key) {
    const Scene usual = scene_default();
    for (int row = 0; row < param_count(); row++) {
        const Param *param = param_at(row);
        if (param->type == PARAM_TEXT || param->type == PARAM_POINTS ||
            param->keeping != KEPT_PLAINLY)
            continue;
        Scene scene = usual;
        const double old = scene_number(&scene, param->key);
        const double value = old != 1 ? fmax(1, param->limits.low) : param->limits.low <= 0 ? 0 : 2;
        Error error;
        assert_true(scene_set_number(&scene, param->key, value, &error));
        assert_near(scene_number(&scene, param->key), value, 0);
        for (int other = 0; other < param_count(); other++)
            if (!param_is_polar(param_at(other)))
                assert_int_equal(field_same(&scene, &usual, (Key){param_at(other), 0}),
                                 other != row);
        assert_int_equal(scene_same(&scene, &usual), strncmp(param->key, "view.", 5) == 0);
    }
}

TEST(the_defaults_are_the_documented_ones) {
    // clang-format off
    static const struct { const char *key; double value; } defaults[] = {
        {"shooter.x", 0}, {"shooter.vy", 0}, {"shooter.mode", MODE_SINGLE}, {"bullet.speed", 6},
        {"bullet.inherit", 0}, {"bullet.gravity", 0}, {"target.x", 300}, {"target.y", 0},
        {"target.vx", 0}, {"target.vy", 3}, {"target.ax", 0}, {"target.radius", 10},
        {"target.path", PATH_LINE}, {"target.sine.amplitude", 100}, {"target.sine.scale", 100},
        {"target.sine.offset", 0}, {"target.homing.divisor", 2}, {"target.homing.max_speed", 5},
        {"target.zigzag.amplitude", 50}, {"target.zigzag.period", 60}, {"target.circle.turn", 1},
        {"solver.predict", PREDICT_STRAIGHT}, {"solver.arithmetic", ARITHMETIC_DOUBLE},
        {"solver.tolerance", 1e-6}, {"solver.horizon", 1000}, {"scan.step", 1},
        {"scan.tolerance", 5}, {"halving.step", 20}, {"halving.tolerance", 1}, {"burst.shots", 3},
        {"burst.interval", 1}, {"turret.rule", RULE_REPAIRED}, {"turret.angle", -90},
        {"turret.speed", 1}, {"turret.band", 5}, {"turret.lead", 0}, {"seed", 1},
        {"view.step", -1}, {"view.probe", -1}};
    // clang-format on
    const Scene scene = scene_default();
    for (int i = 0; i < COUNT(defaults); i++)
        assert_near(scene_number(&scene, defaults[i].key), defaults[i].value, 0);
    assert_string_equal(param_choice(param_find("solver.name"), scene.rules.solver.solver),
                        "halving");
}

TEST(enemies_and_rings_share_rows) {
    assert_ptr_equal(param_find("Enemies.12.Sine.Scale"), param_find("target.sine.scale"));
    assert_ptr_equal(param_find("turret.rings.2.gap"), param_find("turret.rings.0.gap"));
    assert_null(param_find("enemies.x"));
    assert_null(param_find("enemies.-1.x"));
    assert_null(param_find("target"));
    Key key;
    Error error;
    assert_true(key_parse("ENEMIES.63.VX", &key, &error));
    assert_string_equal(key_name(key).text, "enemies.63.vx");
    assert_false(key_parse("enemies.64.vx", &key, &error));
    assert_contains(error.message, "64 enemies");
    assert_false(key_parse("turret.rings.3.gap", &key, &error));
    assert_contains(error.message, "3 rings");
}

TEST(an_unknown_key_is_refused_with_the_nearest) {
    static const char *const slips[][2] = {
        {"bullet.sped", "bullet.speed"},       {"tagret.vx", "target.vx"},
        {"gravity", "bullet.gravity"},         {"target.amplitude", "target.sine.amplitude"},
        {"enemies.2.pth", "enemies.2.path"},   {"enemy.0.x", "enemies.0.x"},
        {"solver.tol", "solver.tolerance"},    {"turret.rings.1.gapp", "turret.rings.1.gap"},
        {"view.map.color", "view.map.colour"}, {"bullet_speed", "bullet.speed"}};
    for (int i = 0; i < COUNT(slips); i++) {
        Key key;
        Error error;
        assert_false(key_parse(slips[i][0], &key, &error));
        assert_contains(error.message, slips[i][0]);
        assert_contains(error.message, label("nearest is \"%s\"", slips[i][1]).text);
    }
}

TEST(nothing_is_suggested_when_nothing_is_near) {
    static const char *const strangers[] = {"rain",        "rain.x",     "recoil",
                                            "bullet.mass", "burst.time", "q"};
    for (int i = 0; i < COUNT(strangers); i++) {
        Key key;
        Error error;
        assert_false(key_parse(strangers[i], &key, &error));
        assert_null(strstr(error.message, "nearest"));
        assert_contains(error.message, "list keys");
    }
}
