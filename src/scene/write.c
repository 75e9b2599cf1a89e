// Writing a scene files each value under its key, a dot at a time.
#include "scene/follow.h"
#include "scene/keys/acts.h"
#include "scene/keys/field.h"
#include "scene/settings.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

static cJSON *points_json(const Units *units, Dimension dimension, Points points) {
    cJSON *list = cJSON_CreateArray();
    for (int i = 0; i < points.count; i++) {
        const double y = units->axes == AXES_SCREEN ? points.at[i].y : -points.at[i].y;
        const double pair[] = {units_written(units, dimension, points.at[i].x),
                               units_written(units, dimension, y)};
        cJSON_AddItemToArray(list, cJSON_CreateDoubleArray(pair, COUNT(pair)));
    }
    return list;
}

static cJSON *names_json(const Param *param, uint32_t bits) {
    cJSON *list = cJSON_CreateArray();
    for (int i = 0; param_choice(param, i); i++)
        if (bits >> i & 1U)
            cJSON_AddItemToArray(list, cJSON_CreateString(param_choice(param, i)));
    return list;
}

cJSON *scene_value_json(const Scene *scene, Key key) {
    const Param *param = key.param;
    switch (param->type) {
    case PARAM_TEXT:
        return cJSON_CreateString(field_text(scene, key));
    case PARAM_POINTS:
        return points_json(&scene->terms.units, param->dimension, field_points(scene, key));
    case PARAM_FLAG:
        return cJSON_CreateBool(field_number(scene, key) != 0);
    case PARAM_CHOICE:
        return cJSON_CreateString(param_choice(param, (int)field_number(scene, key)));
    case PARAM_CHOICES:
        return names_json(param, (uint32_t)field_number(scene, key));
    case PARAM_REAL:
    case PARAM_WHOLE:
        break;
    }
    // The window moves the view without the setter, and what is saved must always open again.
    const double value = clamp(field_number(scene, key), param->limits.low, param->limits.high);
    // A unit's size has no shorter form: all else is measured by its every digit.
    if (param->keeping == KEPT_AS_ONE)
        return cJSON_CreateNumber(units_shown(&scene->terms.units, param->dimension, value));
    return cJSON_CreateNumber(
        param_shown(&scene->terms, param, value_settled(&scene->terms, param, value)));
}

static void file_under(cJSON *group, const char *key, cJSON *value) {
    const char *dot = strchr(key, '.');
    if (!dot) {
        cJSON_AddItemToObject(group, key, value);
        return;
    }
    cJSON *inner = NULL;
    if (cJSON_IsArray(group)) {
        const int index = (int)strtol(key, NULL, 10);
        while (cJSON_GetArraySize(group) <= index)
            cJSON_AddItemToArray(group, cJSON_CreateObject());
        inner = cJSON_GetArrayItem(group, index);
    } else {
        const Label name = label("%.*s", (int)(dot - key), key);
        inner = cJSON_GetObjectItem(group, name.text);
        if (!inner)
            inner = isdigit((unsigned char)dot[1]) ? cJSON_AddArrayToObject(group, name.text)
                                                   : cJSON_AddObjectToObject(group, name.text);
    }
    file_under(inner, dot + 1, value);
}

static bool is_saved_alone(const Scene *scene, const Scene *defaults, Key key) {
    if (param_is_polar(key.param))
        return false;
    if (param_is_of_units(key.param))
        return !scene_is_plain(scene) ||
               (key.param->type == PARAM_CHOICE && field_number(scene, key) != 0);
    // At a range of 0 a default that follows it has its last value, which no reader could know.
    if (key_follows(defaults, key))
        return !key_follows(scene, key) || scene_range(scene) == 0;
    return key.param->always || !field_same(scene, defaults, key) ||
           (default_is_scaled(defaults, key) && !scene_is_plain(scene));
}

// A value and its switch are saved together, since the value alone would turn the switch on.
static bool is_saved(const Scene *scene, const Scene *defaults, Key key) {
    if (is_saved_alone(scene, defaults, key))
        return true;
    if (key.param->switch_key)
        return key_acts(scene, key);
    for (int row = 0; key.param->type == PARAM_FLAG && row < param_count(); row++) {
        const Key value = {param_at(row), key.item};
        if (value.param->switch_key && strcmp(value.param->switch_key, key.param->key) == 0 &&
            (is_saved_alone(scene, defaults, value) || key_acts(scene, value)))
            return true;
    }
    return false;
}

cJSON *scene_to_json(const Scene *scene) {
    const Scene defaults = scene_defaults_of(scene);
    cJSON *root = cJSON_CreateObject();
    cJSON_AddNumberToObject(root, "version", SCENE_VERSION);
    for (Key key = {0}; field_next(scene, &key);)
        if (is_saved(scene, &defaults, key))
            file_under(root, key_name(key).text, scene_value_json(scene, key));
    return root;
}

void scene_write(const Scene *scene, Text *json) {
    cJSON *root = scene_to_json(scene);
    json_print(root, 0, json);
    text_add(json, "\n");
    cJSON_Delete(root);
}
