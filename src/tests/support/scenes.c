#include "tests/support/scenes.h"

#include "aim/solver.h"
#include "scene/keys/param.h"
#include "tests/support/check.h"

#include <string.h>

void scenes_edit(Scene *scene, const char *edits) {
    while (*edits) {
        const int length = (int)strcspn(edits, " "), key = (int)strcspn(edits, "=");
        Error error;
        if (!scene_set(scene, label("%.*s", key, edits).text,
                       label("%.*s", length - key - 1, edits + key + 1).text, &error))
            fail_msg("%s", error.message);
        edits += length + (edits[length] == ' ');
    }
}

Scene scenes_with(const char *edits) {
    Scene scene = scene_default();
    scenes_edit(&scene, edits);
    return scene;
}

static void set(Scene *scene, const char *key, double value) {
    const Range limits = param_find(key)->limits;
    Error error;
    if (!scene_set_number(scene, key, clamp(value, limits.low, limits.high), &error))
        fail_msg("%s", error.message);
}

Scene scenes_line(const char *solver, Vec2 position, Vec2 velocity, double speed) {
    Scene scene = scenes_with(label("solver.name=%s", solver).text);
    set(&scene, "target.x", position.x);
    set(&scene, "target.y", position.y);
    set(&scene, "target.vx", velocity.x);
    set(&scene, "target.vy", velocity.y);
    set(&scene, "bullet.speed", speed);
    return scene;
}

static bool one_in(Random *random, int count) {
    return random_below(random, count) == 0;
}

// Whole, typed with two decimals, or as a drag leaves it.
static double amount(Random *random, double size, int style) {
    const double value = random_between(random, -size, size);
    return style == 0 ? round(value) : style == 1 ? round(value * 100) / 100 : value;
}

static void add_complications(Random *random, Scene *scene, int style) {
    if (one_in(random, 2))
        set(scene, "target.path", random_below(random, PATH_DODGE + 1));
    set(scene, "solver.predict", random_below(random, 3));
    if (one_in(random, 3))
        set(scene, "solver.arithmetic", random_below(random, 3));
    if (one_in(random, 3)) {
        set(scene, "shooter.x", amount(random, 300, style));
        set(scene, "shooter.vy", amount(random, 3, style));
        set(scene, "bullet.inherit", random_below(random, 2));
    }
    if (one_in(random, 6))
        set(scene, "bullet.gravity", random_between(random, 0, 0.1));
    if (one_in(random, 8))
        set(scene, "target.ay", random_between(random, -0.05, 0.05));
    if (one_in(random, 8))
        set(scene, "shooter.delay", random_below(random, 10));
    if (one_in(random, 8))
        set(scene, "solver.horizon", 10 + random_below(random, 100));
    if (one_in(random, 20))
        set(scene, "arena.wrap", 1);
}

static void add_extremes(Random *random, Scene *scene) {
    static const char *const keys[] = {
        "target.x",          "target.y",      "target.vx",      "target.vy",
        "target.ax",         "shooter.x",     "shooter.vx",     "bullet.speed",
        "bullet.gravity",    "target.radius", "solver.horizon", "shooter.delay",
        "solver.tolerance",  "scan.step",     "scan.tolerance", "halving.step",
        "halving.tolerance",
    };
    static const double values[] = {0, 1e-300, -1e-300, 1e-30, 1e-6, -1e-6, 1e5, 1e7, -1e7};
    for (int i = random_below(random, 6); i >= 0; i--) {
        const char *key = keys[random_below(random, COUNT(keys))];
        const double value = values[random_below(random, COUNT(values))];
        const Range limits = param_find(key)->limits;
        Error refusal;
        (void)scene_set_number(scene, key, clamp(value, limits.low, limits.high), &refusal);
    }
    if (one_in(random, 8)) {
        scene->rules.target.position = scene->rules.shooter.position;
    } else if (one_in(random, 8)) {
        set(scene, "hand.aim", 1);
    } else if (one_in(random, 8)) {
        set(scene, "solver.intercept", 2);
    }
}

Scene scenes_random(Random *random, Variety variety) {
    const int style = random_below(random, 3);
    const char *solver = solver_at(random_below(random, SOLVER_COUNT))->name;
    double numbers[5];
    for (int i = 0; i < COUNT(numbers); i++)
        numbers[i] = amount(random, i < 2 ? 500 : 7, style);
    Scene scene = scenes_line(solver, vec(numbers[0], numbers[1]), vec(numbers[2], numbers[3]),
                              2 + fabs(numbers[4]));
    if (variety != VARIETY_STRAIGHT)
        add_complications(random, &scene, style);
    if (variety == VARIETY_EXTREME)
        add_extremes(random, &scene);
    return scene;
}
