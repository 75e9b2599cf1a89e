// A row's type says how its field is stored. Whole numbers, choices and bits are all 32 bits wide
// and are copied as bytes, whichever of int, uint32_t or an enum the field is declared as.
#include "scene/keys/field.h"

#include "base/utf8.h"
#include "scene/follow.h"

#include <assert.h>
#include <string.h>

static_assert(MAX_NOTES + 0 <= MAX_LABELS && 1 + MAX_ENEMIES <= MAX_LABELS,
              "a scene remembers which keys each item was given");
static_assert(sizeof(PathKind) == sizeof(int32_t) && sizeof(int) == sizeof(int32_t),
              "enums and ints are stored as 32 bits");

int field_items(const Scene *scene, const Param *param) {
    if (param->owner == OWNER_SHIP)
        return 1 + scene->rules.enemy_count;
    if (param->owner == OWNER_NOTE)
        return max_int(scene->note_count, 1);
    if (param->owner == OWNER_LABEL)
        return max_int(scene->label_count, 1);
    return param->owner == OWNER_RING ? RING_COUNT : 1;
}

bool field_next(const Scene *scene, Key *key) {
    if (!key->param || ++key->item == field_items(scene, key->param))
        *key = (Key){key->param ? key->param + 1 : param_at(0), 0};
    return key->param - param_at(0) < param_count();
}

static size_t offset_of(Key key) {
    const size_t item = (size_t)key.item, within = key.param->offset;
    switch (key.param->owner) {
    case OWNER_SCENE:
        break;
    case OWNER_VIEW:
        return offsetof(Scene, view) + within;
    case OWNER_RING:
        return offsetof(Scene, rules.turret.rings) + item * sizeof(Ring) + within;
    case OWNER_NOTE:
        return offsetof(Scene, notes) + item * sizeof(SceneNote) + within;
    case OWNER_LABEL:
        return offsetof(Scene, labels) + item * sizeof(SceneLabel) + within;
    case OWNER_SHIP:
        if (item == 0)
            return offsetof(Scene, rules.target) + within;
        return offsetof(Scene, rules.enemies) + (item - 1) * sizeof(Ship) + within;
    }
    return within;
}

static void load(const Scene *scene, Key key, void *value, size_t size) {
    memcpy(value, (const char *)scene + offset_of(key), size);
}

static void store(Scene *scene, Key key, const void *value, size_t size) {
    memcpy((char *)scene + offset_of(key), value, size);
}

static bool is_from_shooter(const Param *param) {
    return param->keeping == KEPT_AS_RANGE || param->keeping == KEPT_AS_BEARING;
}

static Vec2 polar_vector(const Scene *scene, Key key) {
    Vec2 vector;
    load(scene, key, &vector, sizeof vector);
    return is_from_shooter(key.param) ? vec_sub(vector, scene->rules.shooter.position) : vector;
}

// A vector of no length has the direction that the axes call 0.
static double direction_of(const Scene *scene, Vec2 vector) {
    return vec_length(vector) > 0 ? vec_angle(vector)
                                  : units_unshown(&scene->terms.units, DIM_DIRECTION, 0);
}

// Due east has no northward part, not even from rounding.
static Vec2 way_at(double degrees) {
    const Vec2 way = vec_at_angle(degrees);
    return fmod(degrees, 90) == 0 ? vec(round(way.x), round(way.y)) : way;
}

Vec2 field_polar_vector(const Scene *scene, Key key, double value) {
    const Vec2 old = polar_vector(scene, key);
    const Vec2 vector =
        key.param->dimension == DIM_DIRECTION
            ? vec_scale(way_at(value), vec_length(old))
            : vec_scale(vec_length(old) > 0 ? vec_unit(old) : way_at(direction_of(scene, old)),
                        value);
    return is_from_shooter(key.param) ? vec_add(vector, scene->rules.shooter.position) : vector;
}

static double derived_number(const Scene *scene, Key key) {
    if (key.param->keeping == KEPT_AS_ONE)
        return 1;
    if (param_is_polar(key.param)) {
        const Vec2 vector = polar_vector(scene, key);
        return key.param->dimension == DIM_DIRECTION ? direction_of(scene, vector)
                                                     : vec_length(vector);
    }
    const char *name = NULL;
    load(scene, key, (void *)&name, sizeof name);
    int index = 0;
    while (strcmp(param_choice(key.param, index), name) != 0)
        index++;
    return index;
}

double field_number(const Scene *scene, Key key) {
    assert(key.param->type != PARAM_TEXT);
    if (key.param->keeping > KEPT_WITH_UNITS)
        return derived_number(scene, key);
    if (key.param->type == PARAM_POINTS)
        return field_points(scene, key).count;
    if (key.param->type == PARAM_REAL) {
        double real;
        load(scene, key, &real, sizeof real);
        return real;
    }
    if (key.param->type == PARAM_FLAG) {
        bool flag;
        load(scene, key, &flag, sizeof flag);
        return flag;
    }
    int32_t whole;
    load(scene, key, &whole, sizeof whole);
    return key.param->limits.high > INT32_MAX ? (double)(uint32_t)whole : (double)whole;
}

void field_store_number(Scene *scene, Key key, double value) {
    assert(key.param->type != PARAM_TEXT && key.param->type != PARAM_POINTS);
    assert(key.param->keeping <= KEPT_WITH_UNITS);
    if (key.param->type == PARAM_REAL) {
        store(scene, key, &value, sizeof value);
    } else if (key.param->type == PARAM_FLAG) {
        const bool flag = value != 0;
        store(scene, key, &flag, sizeof flag);
    } else {
        const uint32_t whole = (uint32_t)(int64_t)value;
        store(scene, key, &whole, sizeof whole);
    }
}

static void take_back_polar(Scene *scene, const Scene *from, Key key) {
    const Key x = key_component(key, 0), y = key_component(key, 1);
    const Vec2 was = vec(field_number(from, x), field_number(from, y));
    Vec2 vector = field_polar_vector(scene, key, field_number(from, key));
    if (vec_distance(vector, was) <= 1e-9 * vec_length(was))
        vector = was;
    field_store_number(scene, x, vector.x);
    field_store_number(scene, y, vector.y);
}

void field_take_back(Scene *scene, const Scene *from, Key key) {
    if (key.param->keeping <= KEPT_WITH_UNITS)
        field_store_number(scene, key, field_number(from, key));
    if (param_is_polar(key.param))
        take_back_polar(scene, from, key);
    field_set_given(scene, key, field_is_given(from, key));
    scene_follow_range(scene);
}

bool field_is_given(const Scene *scene, Key key) {
    const ptrdiff_t row = key.param - param_at(0);
    return scene->given[key.item][row / 8] >> row % 8 & 1;
}

void field_set_given(Scene *scene, Key key, bool given) {
    const ptrdiff_t row = key.param - param_at(0);
    uint8_t *byte = &scene->given[key.item][row / 8];
    *byte = (uint8_t)(given ? *byte | 1U << row % 8 : *byte & ~(1U << row % 8));
}

static Script *script_at(const Scene *scene, Key key) {
    Script *script = NULL;
    load(scene, key, (void *)&script, sizeof(Script *));
    return script;
}

static void store_script(Scene *scene, Key key, const char *text) {
    const Units *units = &scene->terms.units;
    const ScriptUnits own = {units_shown_pair(units, DIM_LENGTH, vec(1, 1)), units->frame};
    Script *old = script_at(scene, key), *made = script_new(key.param->script, text, own);
    store(scene, key, (const void *)&made, sizeof(Script *));
    script_release(old);
}

const char *field_text(const Scene *scene, Key key) {
    if (key.param->script != SCRIPT_NONE)
        return script_text(script_at(scene, key), key.param->script);
    return (const char *)scene + offset_of(key);
}

void field_store_text(Scene *scene, Key key, const char *text) {
    if (key.param->script != SCRIPT_NONE)
        store_script(scene, key, text);
    else
        utf8_copy((char *)scene + offset_of(key),
                  (size_t)param_most_bytes(key.param) * (key.param->migrated ? 2 : 1) + 1, text);
}

Points field_points(const Scene *scene, Key key) {
    Points points;
    load(scene, key, &points, sizeof points);
    return points;
}

void field_store_points(Scene *scene, Key key, Points points) {
    store(scene, key, &points, sizeof points);
}

static bool points_same(Points a, Points b) {
    if (a.count != b.count)
        return false;
    for (int i = 0; a.at != b.at && i < a.count; i++)
        if (!vec_equal(a.at[i], b.at[i]))
            return false;
    return true;
}

bool field_same(const Scene *a, const Scene *b, Key key) {
    if (key.param->type == PARAM_TEXT)
        return strcmp(field_text(a, key), field_text(b, key)) == 0;
    if (key.param->type == PARAM_POINTS)
        return points_same(field_points(a, key), field_points(b, key));
    if (key.param->keeping == KEPT_AS_ONE)
        return units_shown(&a->terms.units, key.param->dimension, 1) ==
               units_shown(&b->terms.units, key.param->dimension, 1);
    return field_number(a, key) == field_number(b, key);
}
