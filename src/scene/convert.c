// Converting a scene changes only its terms: the rules' own numbers move by rounding at most, so
// that 20 km becomes 20000 m and not 20000.000000000004.
#include "base/memory.h"
#include "base/utf8.h"
#include "scene/follow.h"
#include "scene/keys/acts.h"
#include "scene/keys/field.h"
#include "scene/points.h"
#include "scene/settings.h"

#include <string.h>

static void tidy_points(Scene *scene, Key key) {
    const Units *units = &scene->terms.units;
    const Points old = field_points(scene, key);
    const Range limits = key.param->limits;
    Vec2 *at = NEW(Vec2, old.count);
    for (int i = 0; i < old.count; i++) {
        const Vec2 shown = units_shown_pair(units, key.param->dimension, old.at[i]);
        const Vec2 point =
            units_unshown_pair(units, key.param->dimension, vec(tidied(shown.x), tidied(shown.y)));
        at[i] =
            vec(clamp(point.x, limits.low, limits.high), clamp(point.y, limits.low, limits.high));
    }
    field_store_points(scene, key, points_new((Points){at, old.count}));
    points_release(old);
    free(at);
}

static void tidy(Scene *scene, Key key) {
    const Param *param = key.param;
    if (param->type == PARAM_POINTS)
        tidy_points(scene, key);
    // A script that is only kept will see the scene in the new units.
    if (param->script != SCRIPT_NONE)
        field_store_text(scene, key, field_text(scene, key));
    if (param->type != PARAM_REAL || param->keeping > KEPT_WITH_UNITS)
        return;
    field_store_number(scene, key, value_tidied(&scene->terms, param, field_number(scene, key)));
}

// A value that was fixed in pixels and frames must not start to follow the range with a jump.
static void keep_if_fixed(Scene *scene, Key key) {
    if (key_follows(scene, key) && scene_range(scene) > 0)
        field_set_given(scene, key,
                        fabs(follow_default(scene, key.param) / field_number(scene, key) - 1) >
                            1e-9);
}

static bool convert_units(Units *units, const Param *param, int choice, Error *error) {
    const int length = units_length_index(units), time = units_time_index(units);
    const Units old = *units;
    *units = units_make(param == param_find("units.length") ? choice : length,
                        param == param_find("units.time") ? choice : time,
                        param == param_find("units.axes") ? (AxesKind)choice : old.axes);
    const double from = units_length_at(length)->size;
    const double to = units_length_at(units_length_index(units))->size;
    if ((from == 0) != (to == 0))
        return error_input(error, "a pixel has no real size, so these numbers cannot be converted");
    units->pixel = from == to ? old.pixel : tidied(old.pixel * from / to);
    const int new_time = units_time_index(units);
    const double seconds = old.frame * units_time_at(time)->size;
    units->frame = new_time == time ? old.frame : tidied(seconds / units_time_at(new_time)->size);
    return setting_check(terms_default(), (Key){param_find("units.scale"), 0}, units->pixel,
                         error) &&
           setting_check(terms_default(), (Key){param_find("units.tick"), 0}, units->frame, error);
}

// Nothing tells which of a script's numbers are lengths or times. The default scripts have none.
static bool runs_own_code(const Scene *scene) {
    for (Key key = {0}; field_next(scene, &key);)
        if (key.param->script != SCRIPT_NONE && key_acts(scene, key) &&
            strcmp(field_text(scene, key), script_text(NULL, key.param->script)) != 0)
            return true;
    return false;
}

// The second picture's value is kept as it was typed, so it is written again in the new units.
static void convert_beside(Scene *scene, Units units) {
    Beside *beside = &scene->view.beside;
    const Param *param = param_find(beside->key);
    Scene second = scene_copy(scene);
    if (param && (param->type == PARAM_REAL || param->type == PARAM_WHOLE) &&
        scene_set(&second, beside->key, beside->value, NULL)) {
        second.terms.units = units;
        const double shown = param_shown(&second.terms, param, scene_number(&second, beside->key));
        utf8_copy(beside->value, sizeof beside->value, number_digits(shown, 10).text);
    }
    scene_release(&second);
}

bool scene_convert(Scene *scene, const char *key, const char *choice, Error *error) {
    Setting setting = {.text = choice};
    if (!key_parse(key, &setting.key, error))
        return false;
    const Param *param = setting.key.param;
    if (!param_is_of_units(param) || param->type != PARAM_CHOICE)
        return error_input(error, "{key}: this is neither a unit nor the axes",
                           AS_TEXT("key", param->key));
    if (runs_own_code(scene))
        return error_input(
            error, "the numbers in your code cannot be converted, so the units have not changed. "
                   "Choose a built-in method and path first, or turn off “Convert the numbers”");
    double index = 0;
    Units units = scene->terms.units;
    if (!setting_number(&scene->terms, setting, &index, error) ||
        !convert_units(&units, param, (int)index, error))
        return false;
    convert_beside(scene, units);
    scene->terms.units = units;
    for (Key each = {0}; field_next(scene, &each);)
        tidy(scene, each);
    for (Key each = {0}; field_next(scene, &each);)
        keep_if_fixed(scene, each);
    scene_follow_range(scene);
    return true;
}
