// Changes that may move a scene's scale take it apart into settings again, and add their own.
#include "base/memory.h"
#include "scene/follow.h"
#include "scene/keys/acts.h"
#include "scene/keys/field.h"
#include "scene/settings.h"

#include <string.h>

typedef struct Remaking {
    const Scene *scene;
    const Setting *added;
    int added_count;
    bool as_file; // the scene stands for the file that it came from, so its scale may move
} Remaking;

static bool was_given(const Remaking *remaking, Key key) {
    return remaking->as_file && field_is_given(remaking->scene, key);
}

// The unit that the scene is about to have, counted as its key's choices are.
static double new_unit(const Remaking *remaking, const char *name) {
    const Key key = {param_find(name), 0};
    double index = field_number(remaking->scene, key);
    for (int i = 0; i < remaking->added_count; i++)
        if (remaking->added[i].key.param == key.param)
            setting_number(terms_default(), remaking->added[i], &index, NULL);
    return index;
}

static bool keeps_scale(const Remaking *remaking, Key key) {
    const bool in_frames = new_unit(remaking, "units.time") == 0;
    const bool was_in_frames = units_time_index(&remaking->scene->terms.units) == 0;
    if (key.param == param_find("units.tick") && in_frames != was_in_frames)
        return false;
    if (remaking->as_file)
        return was_given(remaking, key);
    const bool becomes_plain = in_frames && new_unit(remaking, "units.length") == 0;
    return !scene_is_plain(remaking->scene) && !becomes_plain;
}

static bool is_kept(const Remaking *remaking, const Scene *defaults, Key key) {
    const Param *param = key.param;
    if (settings_have(remaking->added, remaking->added_count, key))
        return false;
    if (param_is_of_units(param))
        return param->type == PARAM_CHOICE || keeps_scale(remaking, key);
    if (param_is_polar(param))
        return was_given(remaking, key) &&
               !settings_have(remaking->added, remaking->added_count, key_component(key, 0)) &&
               !settings_have(remaking->added, remaking->added_count, key_component(key, 1));
    if (key_follows(defaults, key))
        return !key_follows(remaking->scene, key);
    // In the window, the numbers on show stay, even those whose default is another in other units.
    if (param->always && !remaking->as_file)
        return true;
    return was_given(remaking, key) || !field_same(remaking->scene, defaults, key);
}

static cJSON *kept_value(const Scene *scene, Key key) {
    if (!param_is_polar(key.param))
        return scene_value_json(scene, key);
    const bool still = key.param == param_find("target.course") && key.item == 0 &&
                       vec_length(scene->rules.target.velocity) == 0;
    // It has been through x and y, and has lost its last digits.
    const double shown = param_shown(&scene->terms, key.param,
                                     still ? scene->given_course : field_number(scene, key));
    return cJSON_CreateNumber(number_significant(shown, 13));
}

static bool check_added_act(const Scene *made, const Remaking *remaking, Error *error) {
    for (int i = 0; i < remaking->added_count; i++) {
        const Idleness idleness = key_idleness(made, remaking->added[i].key);
        if (idleness.refused)
            return error_set(error, ERROR_INPUT, "%s", idleness.says.text);
    }
    return true;
}

static bool remake(Scene *scene, const Remaking *remaking, Error *error) {
    const Scene defaults = scene_defaults_of(scene);
    Setting *settings = NEW(Setting, param_count() * COUNT(scene->given) + remaking->added_count);
    cJSON *values = cJSON_CreateArray();
    int count = 0;
    for (Key key = {0}; field_next(scene, &key);)
        if (is_kept(remaking, &defaults, key)) {
            cJSON *value = kept_value(scene, key);
            cJSON_AddItemToArray(values, value);
            settings[count++] = (Setting){key, value, NULL};
        }
    for (int i = 0; i < remaking->added_count; i++)
        settings[count++] = remaking->added[i];
    Scene made;
    const bool ok = settings_build(settings, count, scene->rules.enemy_count, &made, error);
    cJSON_Delete(values);
    free(settings);
    if (!ok)
        return false;
    const bool acts = check_added_act(&made, remaking, error);
    if (acts)
        scene_assign(scene, &made);
    scene_release(&made);
    return acts;
}

bool settings_change_units(Scene *scene, Setting setting, Error *error) {
    return remake(scene, &(Remaking){scene, &setting, 1, false}, error);
}

static bool read_assignment(const char *assignment, Setting *setting, Error *error) {
    const char *key = assignment + strspn(assignment, " "), *equals = strchr(key, '=');
    if (!equals)
        return error_input(error, "\"{typed}\" is not KEY=VALUE", AS_EXCERPT("typed", key));
    setting->text = equals + 1;
    return key_parse(text_trimmed(key, (size_t)(equals - key)).text, &setting->key, error);
}

bool scene_set_all(Scene *scene, const char *const *assignments, int count, Error *error) {
    if (count == 0)
        return true;
    Setting *added = NEW(Setting, 2 * count);
    bool ok = true;
    for (int i = 0; ok && i < count; i++)
        ok = read_assignment(assignments[i], &added[i], error);
    ok = ok && settings_check_one_way(added, count, error) &&
         remake(scene, &(Remaking){scene, added, settings_add_switches(added, count), true}, error);
    free(added);
    return ok;
}

Sentence assignment_warning(const Scene *scene, const char *assignment) {
    Setting setting = {0};
    return read_assignment(assignment, &setting, NULL) ? key_idleness(scene, setting.key).says
                                                       : (Sentence){0};
}
