// A scene's life as a value: making, copying, comparing and releasing. Edits are in edit.c.
#include "scene/scene.h"

#include "scene/follow.h"
#include "scene/keys/field.h"
#include "scene/lesson/placeholder.h"
#include "scene/points.h"

#include <assert.h>
#include <string.h>

Scene scene_default(void) {
    return (Scene){.rules = rules_default(), .terms = *terms_default(), .view = view_default()};
}

static void each_share(const Scene *scene, void (*visit)(Points), void (*visit_script)(Script *)) {
    visit_script(scene->rules.solver.script);
    for (int i = 0; i <= scene->rules.enemy_count; i++) {
        const Ship *ship = rules_ship(&scene->rules, i);
        visit(ship->points);
        visit(ship->input);
        visit_script(ship->script);
    }
}

Scene scene_copy(const Scene *scene) {
    each_share(scene, points_retain, script_retain);
    return *scene;
}

void scene_assign(Scene *scene, const Scene *from) {
    if (scene == from)
        return;
    each_share(from, points_retain, script_retain);
    each_share(scene, points_release, script_release);
    *scene = *from;
}

void scene_release(Scene *scene) {
    each_share(scene, points_release, script_release);
    scene->rules.target.points = scene->rules.target.input = (Points){0};
    scene->rules.target.script = scene->rules.solver.script = NULL;
    scene->rules.enemy_count = 0;
}

// A default that follows the range is not the same as that value once it is set. At a range of 0 it
// is, because it is saved as one.
static bool key_same(const Scene *a, const Scene *b, Key key) {
    return field_same(a, b, key) &&
           (key_follows(a, key) == key_follows(b, key) || scene_range(a) == 0);
}

bool scene_same(const Scene *a, const Scene *b) {
    if (a->rules.enemy_count != b->rules.enemy_count)
        return false;
    for (int row = 0; row < param_count(); row++) {
        const Param *param = param_at(row);
        const bool counts = param->owner != OWNER_VIEW && !param_is_polar(param);
        const int items = max_int(field_items(a, param), field_items(b, param));
        for (int item = 0; counts && item < items; item++)
            if (!key_same(a, b, (Key){param, item}))
                return false;
    }
    return true;
}

bool scene_same_but_input(const Scene *a, const Scene *b) {
    Scene other = *b;
    other.rules.target.input = a->rules.target.input;
    return scene_same(a, &other);
}

static Ship *ship_at(Scene *scene, int item) {
    return item == 0 ? &scene->rules.target : &scene->rules.enemies[item - 1];
}

// Each takes along which of its keys were given.
static void swap_ships(Scene *scene, int first, int second) {
    const Ship ship = *ship_at(scene, first);
    *ship_at(scene, first) = *ship_at(scene, second);
    *ship_at(scene, second) = ship;
    for (int row = 0; row < param_count(); row++) {
        const Key a = {param_at(row), first}, b = {a.param, second};
        if (a.param->owner != OWNER_SHIP)
            continue;
        const bool given = field_is_given(scene, a);
        field_set_given(scene, a, field_is_given(scene, b));
        field_set_given(scene, b, given);
    }
}

void scene_remove_enemy(Scene *scene, int index) {
    Rules *rules = &scene->rules;
    assert(index >= 0 && index < rules->enemy_count);
    points_release(rules->enemies[index].points);
    points_release(rules->enemies[index].input);
    script_release(rules->enemies[index].script);
    for (int row = 0; row < param_count(); row++)
        if (param_at(row)->owner == OWNER_SHIP)
            field_set_given(scene, (Key){param_at(row), index + 1}, false);
    for (int item = index + 1; item < rules->enemy_count; item++)
        swap_ships(scene, item, item + 1);
    rules->enemy_count--;
}

void scene_swap_target(Scene *scene, int index) {
    assert(index >= 0 && index < scene->rules.enemy_count);
    swap_ships(scene, 0, index + 1);
    scene_follow_range(scene);
}

double scene_number(const Scene *scene, const char *key) {
    Key found;
    const bool exists =
        key_parse(key, &found, NULL) && found.item < field_items(scene, found.param);
    assert(exists);
    return exists ? field_number(scene, found) : 0;
}

bool scene_is_journey(const Scene *scene) {
    return scene->terms.units.axes == AXES_COMPASS || air_has_current(&scene->rules.bullet.air) ||
           rules_goal(&scene->rules) != GOAL_MEET;
}

// Both ends stand still, and the current runs between them.
static bool crosses_current(const Rules *rules) {
    const Vec2 line = vec_sub(rules->target.position, rules->shooter.position);
    return ship_is_steady(&rules->target) && vec_length(rules->target.velocity) == 0 &&
           vec_length(rules->shooter.velocity) == 0 &&
           fabs(vec_cross(vec_unit(line), vec_unit(rules->bullet.air.current))) > 0.2;
}

Looks scene_looks(const Scene *scene) {
    const Bullet *bullet = &scene->rules.bullet;
    // To keep away, a boat needs open water on every side.
    const Looks river = rules_goal(&scene->rules) == GOAL_AVOID ? LOOKS_BOAT : LOOKS_RIVER;
    if (scene->view.looks != LOOKS_AUTO)
        return scene->view.looks == LOOKS_RIVER ? river : scene->view.looks;
    // What falls is seen from the side, and is no boat.
    if (air_has_current(&bullet->air) && bullet->gravity == 0)
        return crosses_current(&scene->rules) ? river : LOOKS_BOAT;
    if (scene->terms.units.axes == AXES_COMPASS)
        return LOOKS_BOAT;
    return strcmp(scene->terms.names.target, terms_default()->names.target) == 0 ? LOOKS_SHIP
                                                                                 : LOOKS_DISC;
}

Vec2 scene_downstream(const Scene *scene) {
    const Rules *rules = &scene->rules;
    return vec_unit(air_has_current(&rules->bullet.air)
                        ? rules->bullet.air.current
                        : vec_perp(vec_sub(rules->target.position, rules->shooter.position)));
}

Sentence scene_warning(const Scene *scene) {
    const Ship *target = &scene->rules.target;
    const double range = scene_range(scene);
    return say(&scene->terms,
               range > target->radius
                   ? ""
                   : N_("{The shooter} starts inside {the target}: they are {range} apart, and the "
                        "hit radius is {radius}. Any aim hits at once."),
               AS_LENGTH("range", range, DIGITS(3)),
               AS_LENGTH("radius", target->radius, DIGITS(3)));
}

Sentence scene_words_warning(const Scene *scene) {
    Error error;
    for (Key key = {0}; field_next(scene, &key);)
        if (key.param->filled && !placeholder_proofread(field_text(scene, key), &error))
            return sentence("%s: %s", key_name(key).text, error.message);
    return (Sentence){0};
}
