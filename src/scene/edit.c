// The validating setters. Each checks everything first and stores last, so that a refusal leaves
// the scene as it was. The checks say what is wrong; the setters put the key in front.
#include "base/memory.h"
#include "base/utf8.h"
#include "base/words/typed.h"
#include "scene/follow.h"
#include "scene/keys/field.h"
#include "scene/lesson/placeholder.h"
#include "scene/points.h"
#include "scene/settings.h"

#include <string.h>
#include <strings.h>

static int choice_count(const Param *param) {
    int count = 0;
    while (param_choice(param, count))
        count++;
    return count;
}

// `found` is a value, or its kind as json_kind says it.
static bool refuse_kind(const Terms *terms, const Param *param, const char *found, Error *error) {
    // Translators: what was found is a quoted value, or a kind of value such as "a list".
    return error_input(
        error,
        param->type == PARAM_REAL ? N_("{found} is not allowed here (allowed: a number, {values})")
                                  : N_("{found} is not allowed here (allowed: {values})"),
        AS_TEXT("found", found), AS_TEXT("values", param_accepts(terms, param).text));
}

static bool name_point(int index, Error *error) {
    return error_prefix(error, "%s", say_plain_label("point {n}", AS_COUNT("n", index)).text);
}

static bool check_number(const Terms *terms, const Param *param, double value, Error *error) {
    Range limits = param->limits;
    if (param->type == PARAM_CHOICE)
        limits.high = choice_count(param) - 1;
    if (param->type == PARAM_CHOICES)
        limits.high = ldexp(1, choice_count(param)) - 1;
    if (!isfinite(value))
        return refuse_kind(terms, param, isnan(value) ? VERBATIM("NaN") : tr("so large a number"),
                           error);
    if (value < limits.low || value > limits.high)
        return error_input(
            error, "{value} is out of range ({values})",
            AS_TEXT("value", language_number(number_exact(clamp(param_shown(terms, param, value),
                                                                -DBL_MAX, DBL_MAX)))
                                 .text),
            AS_TEXT("values", param_accepts(terms, param).text));
    if (param->type != PARAM_REAL && param->type != PARAM_POINTS && value != floor(value))
        return refuse_kind(terms, param, language_number(number_exact(value)).text, error);
    return true;
}

// `added` is what the edit puts in, and `dropped` how many it takes out.
static bool check_points(const Scene *scene, const Param *param, Points added, int dropped,
                         Error *error) {
    double total = (double)added.count - dropped;
    for (int item = 0; item < field_items(scene, param); item++)
        total += field_number(scene, (Key){param, item});
    if (total > param->most_points)
        return error_input(error, "{n} is too many; the limit is {most} in a scene",
                           AS_COUNT("n", total), AS_COUNT("most", param->most_points));
    for (int i = 0; i < added.count; i++)
        if (!check_number(&scene->terms, param, added.at[i].x, error) ||
            !check_number(&scene->terms, param, added.at[i].y, error))
            return name_point(i, error);
    return true;
}

static bool check_item(const Scene *scene, Key key, Error *error) {
    if (key.param->owner == OWNER_SHIP && key.item > field_items(scene, key.param))
        return error_input(error, "{key}: enemies are numbered from 0, and the next is enemies.{n}",
                           AS_TEXT("key", key_name(key).text),
                           AS_COUNT("n", scene->rules.enemy_count));
    return true;
}

static bool find_key(const Scene *scene, const char *text, Key *key, Error *error) {
    return key_parse(text, key, error) && check_item(scene, *key, error);
}

static bool name_key(Key key, Error *error) {
    return error_prefix(error, "%s", key_name(key).text);
}

static bool is_new_enemy(const Scene *scene, Key key) {
    return key.param->owner == OWNER_SHIP && key.item == field_items(scene, key.param);
}

static void make_room(Scene *scene, Key key) {
    if (key.param->owner == OWNER_NOTE)
        scene->note_count = max_int(scene->note_count, key.item + 1);
    if (key.param->owner == OWNER_LABEL)
        scene->label_count = max_int(scene->label_count, key.item + 1);
    if (is_new_enemy(scene, key)) {
        const Ship ship = scene_defaults_of(scene).rules.target;
        scene->rules.enemies[scene->rules.enemy_count++] = ship;
    }
}

static void store_number(Scene *scene, Key key, double value) {
    // A negative zero would turn a bearing of 180° into −180°.
    field_store_number(scene, key, value_settled(&scene->terms, key.param, value) + 0.0);
}

static bool put_polar(Scene *scene, Key key, double value, Error *error) {
    const int enemies = scene->rules.enemy_count;
    make_room(scene, key);
    const Vec2 vector = field_polar_vector(scene, key, value);
    const Key x = key_component(key, 0), y = key_component(key, 1);
    if (!setting_check(&scene->terms, x, vector.x, error) ||
        !setting_check(&scene->terms, y, vector.y, error)) {
        scene->rules.enemy_count = enemies;
        return false;
    }
    store_number(scene, x, vector.x);
    store_number(scene, y, vector.y);
    if (key.param == param_find("target.course") && key.item == 0)
        scene->given_course = value;
    return true;
}

// The nearest point that can be saved exactly.
static Vec2 point_settled(const Scene *scene, const Param *param, Vec2 point) {
    const Units *units = &scene->terms.units;
    return units_unshown_pair(units, param->dimension,
                              units_shown_pair(units, param->dimension, point));
}

static Points points_settled(const Scene *scene, const Param *param, Points points) {
    Vec2 *at = NEW(Vec2, points.count);
    for (int i = 0; i < points.count; i++)
        at[i] = point_settled(scene, param, points.at[i]);
    const Points settled = points_new((Points){at, points.count});
    free(at);
    return settled;
}

static bool put_number(Scene *scene, Key key, double value, Error *error) {
    if (key.param->type == PARAM_TEXT || key.param->type == PARAM_POINTS)
        return refuse_kind(&scene->terms, key.param, tr("a number"), error);
    if (!check_number(&scene->terms, key.param, value, error))
        return false;
    if (param_is_polar(key.param))
        return put_polar(scene, key, value, error);
    make_room(scene, key);
    store_number(scene, key, value);
    if (key.param->follows != FOLLOWS_NOTHING)
        field_set_given(scene, key, true);
    return true;
}

static bool put_points(Scene *scene, Key key, Points points, Error *error) {
    if (key.param->type != PARAM_POINTS)
        return refuse_kind(&scene->terms, key.param, tr("a list"), error);
    const Points old = is_new_enemy(scene, key) ? (Points){0} : field_points(scene, key);
    if (!check_points(scene, key.param, points, old.count, error))
        return false;
    make_room(scene, key);
    field_store_points(scene, key, points_settled(scene, key.param, points));
    points_release(old);
    return true;
}

static bool is_name(const char *text) {
    for (const char *at = text; *at; at += utf8_decode(at).size) {
        const uint32_t code = utf8_decode(at).code;
        if (code < ' ' || (code >= 0x7F && code < 0xA0))
            return false;
    }
    return text[strspn(text, " ")] != '\0';
}

static bool check_beside_key(const char *text, Error *error) {
    Key key;
    if (!key_parse(text, &key, error))
        return false;
    const ParamType type = key.param->type;
    if (key.param->owner == OWNER_VIEW || param_is_of_units(key.param) || type == PARAM_TEXT ||
        type == PARAM_POINTS)
        return error_input(
            error,
            "{key} cannot differ; name a number or a choice of the scene, such as solver.name",
            AS_TEXT("key", text));
    return true;
}

static bool put_text(Scene *scene, Key key, const char *text, Error *error) {
    const int most = param_most_bytes(key.param);
    if (strlen(text) > 2 * (size_t)most ||
        (int)strlen(text) - (key.param->migrated ? placeholder_escapes(text) : 0) > most)
        return error_input(error, "the text has {size} bytes; the limit is {most}",
                           AS_COUNT("size", strlen(text)), AS_COUNT("most", most));
    if (key.param->is_name && !is_name(text))
        return error_input(error, "a name is one or more words, on one line");
    if (!utf8_valid(text))
        return error_input(error, "the text is not UTF-8");
    if (*text && key.param == param_find("view.beside.key") && !check_beside_key(text, error))
        return false;
    make_room(scene, key);
    field_store_text(scene, key, text);
    return true;
}

static bool parse_flag(const Param *param, const char *text, double *value, Error *error) {
    static const char *const words[] = {"false", "true", "no", "yes", "off", "on", "0", "1"};
    const Label word = text_trimmed(text, strlen(text));
    for (int i = 0; i < COUNT(words); i++)
        if (strcasecmp(word.text, words[i]) == 0) {
            *value = i % 2;
            return true;
        }
    return refuse_kind(terms_default(), param, label("\"%.60s\"", word.text).text, error);
}

// The index, or −1.
static int parse_choice(const Param *param, const char *text, size_t length, Error *error) {
    const Label word = text_trimmed(text, length);
    for (int i = 0; param_choice(param, i); i++)
        if (strcasecmp(word.text, param_choice(param, i)) == 0)
            return i;
    refuse_kind(terms_default(), param, label("\"%.60s\"", word.text).text, error);
    return -1;
}

// Names with commas or spaces between them.
static bool parse_choices(const Param *param, const char *text, uint32_t *bits, Error *error) {
    while (*(text += strspn(text, "," BLANK))) {
        const size_t length = strcspn(text, "," BLANK);
        const int index = parse_choice(param, text, length, error);
        if (index < 0)
            return false;
        *bits |= 1U << index;
        text += length;
    }
    return true;
}

// A key that counts ticks takes a bare number as ticks, and a time as the nearest whole number.
static bool parse_shown(const Terms *terms, const Param *param, const char *text, double *shown,
                        Error *error) {
    Typed typed;
    if (!typed_read(&terms->units, param->dimension, text, &typed, error))
        return false;
    const bool to_ticks = typed.has_unit && param_counts_ticks(param);
    *shown = to_ticks ? round(typed.shown / terms->units.frame) : typed.shown;
    return true;
}

static bool put_shown(Scene *scene, Key key, double shown, Error *error) {
    return put_number(scene, key, param_unshown(&scene->terms, key.param, shown), error);
}

static bool put_typed(Scene *scene, Key key, const char *text, Error *error) {
    double value = 0;
    uint32_t bits = 0;
    switch (key.param->type) {
    case PARAM_REAL:
    case PARAM_WHOLE:
        return parse_shown(&scene->terms, key.param, text, &value, error) &&
               put_shown(scene, key, value, error);
    case PARAM_FLAG:
        return parse_flag(key.param, text, &value, error) && put_number(scene, key, value, error);
    case PARAM_CHOICE:
        value = parse_choice(key.param, text, strlen(text), error);
        return value >= 0 && put_number(scene, key, value, error);
    case PARAM_CHOICES:
        return parse_choices(key.param, text, &bits, error) && put_number(scene, key, bits, error);
    case PARAM_TEXT:
        return put_text(scene, key, text, error);
    case PARAM_POINTS:
        break;
    }
    return refuse_kind(&scene->terms, key.param, tr("text"), error);
}

static bool read_coordinate(const Terms *terms, const Param *param, const cJSON *node,
                            double *shown, Error *error) {
    return cJSON_IsString(node) ? parse_shown(terms, param, node->valuestring, shown, error)
                                : json_number(node, shown, error);
}

static bool read_pair(const Terms *terms, const Param *param, const cJSON *pair, Vec2 *point,
                      Error *error) {
    const int size = cJSON_GetArraySize(pair);
    if (cJSON_IsArray(pair) && size == 2) {
        Vec2 shown = {0, 0};
        const bool ok = read_coordinate(terms, param, pair->child, &shown.x, error) &&
                        read_coordinate(terms, param, pair->child->next, &shown.y, error);
        *point = units_unshown_pair(&terms->units, param->dimension, shown);
        return ok;
    }
    return error_input(error, size > 2
                                  ? N_("a point is two numbers, [x, y]; is there a decimal comma?")
                                  : N_("a point is two numbers, [x, y]"));
}

static bool put_pairs(Scene *scene, Key key, const cJSON *list, Error *error) {
    Vec2 *at = NEW(Vec2, cJSON_GetArraySize(list));
    int count = 0;
    bool ok = true;
    for (const cJSON *pair = list->child; ok && pair; pair = pair->next, count++)
        ok = read_pair(&scene->terms, key.param, pair, &at[count], error) ||
             name_point(count, error);
    ok = ok && put_points(scene, key, (Points){at, count}, error);
    free(at);
    return ok;
}

static bool put_names(Scene *scene, Key key, const cJSON *list, Error *error) {
    uint32_t bits = 0;
    for (const cJSON *name = list->child; name; name = name->next) {
        if (!cJSON_IsString(name))
            return refuse_kind(&scene->terms, key.param, json_kind(name), error);
        if (!parse_choices(key.param, name->valuestring, &bits, error))
            return false;
    }
    return put_number(scene, key, bits, error);
}

static bool put_node(Scene *scene, Key key, const cJSON *node, Error *error) {
    const ParamType type = key.param->type;
    if (cJSON_IsString(node))
        return put_typed(scene, key, node->valuestring, error);
    if (cJSON_IsNumber(node) && (type == PARAM_REAL || type == PARAM_WHOLE || type == PARAM_FLAG))
        return put_shown(scene, key, node->valuedouble, error);
    if (cJSON_IsBool(node) && type == PARAM_FLAG)
        return put_number(scene, key, cJSON_IsTrue(node), error);
    if (cJSON_IsArray(node) && type == PARAM_POINTS)
        return put_pairs(scene, key, node, error);
    if (cJSON_IsArray(node) && type == PARAM_CHOICES)
        return put_names(scene, key, node, error);
    return refuse_kind(&scene->terms, key.param, json_kind(node), error);
}

static bool put_written(Scene *scene, Key key, const char *text, Error *error) {
    const bool listed = key.param->type == PARAM_POINTS || key.param->type == PARAM_CHOICES;
    if (!listed || text[strspn(text, BLANK)] != '[')
        return put_typed(scene, key, text, error);
    cJSON *list = json_parse(text, strlen(text), SCENE_JSON_LIMIT, error);
    const bool ok = list && put_node(scene, key, list, error);
    cJSON_Delete(list);
    return ok;
}

static bool read_number(const Terms *terms, Setting setting, double *shown, Error *error) {
    const Param *param = setting.key.param;
    const char *text = setting.node ? cJSON_GetStringValue(setting.node) : setting.text;
    if (param->type == PARAM_CHOICE && text) {
        const int index = parse_choice(param, text, strlen(text), error);
        *shown = max_int(index, 0);
        return index >= 0;
    }
    if (param->type == PARAM_CHOICE || !(text || cJSON_IsNumber(setting.node)))
        return refuse_kind(terms, param, json_kind(setting.node), error);
    return text ? parse_shown(terms, param, text, shown, error)
                : json_number(setting.node, shown, error);
}

bool setting_number(const Terms *terms, Setting setting, double *shown, Error *error) {
    return read_number(terms, setting, shown, error) || name_key(setting.key, error);
}

bool setting_check(const Terms *terms, Key key, double value, Error *error) {
    return check_number(terms, key.param, value, error) || name_key(key, error);
}

bool setting_make_room(Scene *scene, Key key, Error *error) {
    if (!check_item(scene, key, error))
        return false;
    make_room(scene, key);
    return true;
}

bool setting_apply(Scene *scene, Setting setting, Error *error) {
    if (!check_item(scene, setting.key, error))
        return false;
    return (setting.node ? put_node(scene, setting.key, setting.node, error)
                         : put_written(scene, setting.key, setting.text, error)) ||
           name_key(setting.key, error);
}

// What follows from a single edit. `method` is the one that the scene had before it.
static void finish_edit(Scene *scene, int method) {
    if (scene->rules.solver.solver != method)
        scene->rules.intercept = 0;
    scene_follow_range(scene);
}

static bool set_one(Scene *scene, const char *key, Setting setting, Error *error) {
    if (!key_parse(key, &setting.key, error))
        return false;
    if (param_is_of_units(setting.key.param))
        return settings_change_units(scene, setting, error);
    const int method = scene->rules.solver.solver;
    if (!setting_apply(scene, setting, error))
        return false;
    finish_edit(scene, method);
    return true;
}

bool scene_set_json(Scene *scene, const char *key, const cJSON *value, Error *error) {
    return set_one(scene, key, (Setting){.node = value}, error);
}

bool scene_set(Scene *scene, const char *key, const char *value, Error *error) {
    return set_one(scene, key, (Setting){.text = value}, error);
}

bool scene_set_number(Scene *scene, const char *key, double value, Error *error) {
    Key found;
    if (!find_key(scene, key, &found, error))
        return false;
    const Param *param = found.param;
    if (!param_is_of_units(param)) {
        const int method = scene->rules.solver.solver;
        if (!put_number(scene, found, value, error))
            return name_key(found, error);
        finish_edit(scene, method);
        return true;
    }
    if (!setting_check(&scene->terms, found, value, error))
        return false;
    return scene_set(scene, key,
                     param->type == PARAM_CHOICE
                         ? param_choice(param, (int)value)
                         : number_exact(param_shown(&scene->terms, param, value)).text,
                     error);
}

bool scene_set_points(Scene *scene, const char *key, Points points, Error *error) {
    Key found;
    return find_key(scene, key, &found, error) &&
           (put_points(scene, found, points, error) || name_key(found, error));
}

bool scene_append_point(Scene *scene, const char *key, Vec2 point, Error *error) {
    Key found;
    if (!find_key(scene, key, &found, error))
        return false;
    if (found.param->type != PARAM_POINTS)
        return refuse_kind(&scene->terms, found.param, tr("a point"), error) ||
               name_key(found, error);
    if (!check_points(scene, found.param, (Points){&point, 1}, 0, error))
        return name_key(found, error);
    make_room(scene, found);
    point = point_settled(scene, found.param, point);
    field_store_points(scene, found, points_append(field_points(scene, found), point));
    return true;
}

bool scene_add_enemy(Scene *scene, const Ship *ship, Error *error) {
    const int index = scene->rules.enemy_count;
    if (index == MAX_ENEMIES)
        return error_input(error, "enemies: the limit is {most} enemies",
                           AS_COUNT("most", MAX_ENEMIES));
    // The slot past the last enemy is no part of the scene, so the ship can be checked there.
    Ship *slot = &scene->rules.enemies[index];
    *slot = *ship;
    for (int row = 0; row < param_count(); row++) {
        const Key key = {param_at(row), index + 1};
        if (key.param->owner != OWNER_SHIP || param_is_polar(key.param) ||
            key.param->type == PARAM_TEXT)
            continue;
        if (key.param->type == PARAM_POINTS
                ? !check_points(scene, key.param, field_points(scene, key), 0, error)
                : !check_number(&scene->terms, key.param, field_number(scene, key), error))
            return name_key(key, error);
        if (key.param->type == PARAM_REAL)
            store_number(scene, key, field_number(scene, key));
    }
    slot->beat = scene->rules.beat;
    slot->script = NULL;
    field_store_text(scene, (Key){param_find("target.script"), index + 1},
                     script_text(ship->script, SCRIPT_PATH));
    slot->points = points_settled(scene, param_find("target.points"), slot->points);
    slot->input = points_settled(scene, param_find("target.input"), slot->input);
    scene->rules.enemy_count++;
    scene_follow_range(scene);
    return true;
}
