// The defaults of a scene in any units. The rules' pixel is itself in proportion to the scene, so
// lengths keep their numbers; whatever has a time in it is paced by the beat.
#include "scene/follow.h"
#include "scene/keys/field.h"
#include "scene/settings.h"

static bool is_number(const Param *param) {
    return param->keeping == KEPT_PLAINLY &&
           (param->type == PARAM_REAL || param->type == PARAM_WHOLE);
}

static double paced(const Param *param, double value, double beat) {
    if (value == 0 || beat == 1 || (param->unsettable && value == -1))
        return value;
    value *= pow(beat, units_powers(param->dimension).time);
    return clamp(param->type == PARAM_WHOLE ? round(value) : value, param->limits.low,
                 param->limits.high);
}

double value_settled(const Terms *terms, const Param *param, double value) {
    if (param->type != PARAM_REAL || (param->unsettable && value < 0))
        return param->unsettable ? -1 : value;
    const double shown = units_shown(&terms->units, param->dimension, value);
    return clamp(param_unshown(terms, param, shown), param->limits.low, param->limits.high);
}

double tidied(double value) {
    const double brief = number_significant(value, 12);
    return fabs(brief - value) <= 8 * DBL_EPSILON * fabs(value) ? brief : value;
}

double value_tidied(const Terms *terms, const Param *param, double value) {
    const double shown = tidied(param_shown(terms, param, value));
    return value_settled(terms, param, param_unshown(terms, param, shown));
}

static double default_of(const Scene *scene, const Param *param, double plain) {
    // Places and the bullet's speed keep the numbers that are shown.
    if (param->always)
        return param_unshown(&scene->terms, param, plain);
    const bool mirrored =
        param->dimension == DIM_TURN_RATE && scene->terms.units.axes == AXES_MATHS;
    return value_settled(&scene->terms, param,
                         paced(param, mirrored ? -plain : plain, scene->rules.beat));
}

Scene scene_default_in(Units units, double beat, int enemies) {
    Scene scene = scene_default();
    scene.terms.units = units;
    scene.rules.beat = scene.rules.target.beat = beat;
    if (!scene_in_pixels_and_frames(&scene))
        scene.rules.target.velocity = vec(0, 0);
    for (Key key = {0}; field_next(&scene, &key);)
        if (is_number(key.param))
            field_store_number(&scene, key,
                               default_of(&scene, key.param, field_number(&scene, key)));
    while (scene.rules.enemy_count < enemies)
        scene.rules.enemies[scene.rules.enemy_count++] = scene.rules.target;
    return scene;
}

Scene scene_defaults_of(const Scene *scene) {
    Scene defaults =
        scene_default_in(scene->terms.units, scene->rules.beat, scene->rules.enemy_count);
    for (int row = 0; row < param_count(); row++) {
        Key key = {param_at(row), 0};
        if (!key_follows(&defaults, key))
            continue;
        const double value = follow_default(scene, key.param);
        for (; key.item < field_items(&defaults, key.param); key.item++)
            field_store_number(&defaults, key, value);
    }
    return defaults;
}

bool scene_is_plain(const Scene *scene) {
    const Units *units = &scene->terms.units;
    return scene_in_pixels_and_frames(scene) && units->pixel == 1 && units->frame == 1 &&
           scene->rules.beat == 1;
}

bool default_is_scaled(const Scene *defaults, Key key) {
    const Powers powers = units_powers(key.param->dimension);
    return is_number(key.param) && !key.param->unsettable && (powers.length || powers.time) &&
           field_number(defaults, key) != 0;
}

Range param_usual(const Scene *scene, const Param *param) {
    if (!is_number(param) && !param_is_polar(param))
        return param->usual;
    if (param->follows != FOLLOWS_NOTHING && !scene_in_pixels_and_frames(scene))
        return follow_usual(scene, param);
    const double low = paced(param, param->usual.low, scene->rules.beat);
    const double high = paced(param, param->usual.high, scene->rules.beat);
    return low < high ? (Range){low, high} : param->usual;
}
