#include "scene/follow.h"

#include "scene/keys/field.h"
#include "scene/settings.h"

// It turns the default scene's hit radius, 1/30 of the range, into 1/1000.
#define FINE_SHARE 0.03

double scene_range(const Scene *scene) {
    return vec_distance(scene->rules.target.position, scene->rules.shooter.position);
}

bool scene_in_pixels_and_frames(const Scene *scene) {
    const Units *units = &scene->terms.units;
    return units_length_index(units) == 0 && units_time_index(units) == 0;
}

bool key_follows(const Scene *scene, Key key) {
    return key.param->follows != FOLLOWS_NOTHING && !scene_in_pixels_and_frames(scene) &&
           !field_is_given(scene, key);
}

// Pixels are as rough as a game's sprites, and so is the aim of a bot or a turret.
static bool is_fine(const Scene *scene, const Param *param) {
    return param->follows == FOLLOWS_RANGE_FINELY && units_length_index(&scene->terms.units) > 0 &&
           mode_type(scene->rules.mode)->plain_gun;
}

static double range_share(const Scene *scene) {
    const double range = scene_range(scene);
    return range > 0 ? tidied(range / PLAIN_RANGE) : 1;
}

Range follow_usual(const Scene *scene, const Param *param) {
    const double share = fmax(range_share(scene), 1e-12);
    return (Range){param->usual.low * share * (is_fine(scene, param) ? FINE_SHARE : 1),
                   param->usual.high * share};
}

static double in_proportion(const Scene *scene, const Scene *plain, const Param *param, bool fine) {
    const double value = field_number(plain, (Key){param, 0}) * range_share(scene);
    return fine ? value_tidied(&scene->terms, param, value * FINE_SHARE)
                : value_settled(&scene->terms, param, value);
}

double follow_default(const Scene *scene, const Param *param) {
    const Scene plain = scene_default();
    return in_proportion(scene, &plain, param, is_fine(scene, param));
}

static void store_following(Scene *scene, bool by_eye) {
    if (scene_in_pixels_and_frames(scene))
        return;
    const Scene plain = scene_default();
    for (int row = 0; row < param_count(); row++) {
        const Param *param = param_at(row);
        if (param->follows == FOLLOWS_NOTHING)
            continue;
        const double value = in_proportion(scene, &plain, param, !by_eye && is_fine(scene, param));
        for (Key key = {param, 0}; key.item < field_items(scene, param); key.item++)
            if (key_follows(scene, key)) {
                field_store_number(scene, key, value);
                field_set_given(scene, key, by_eye);
            }
    }
}

void follow_start(Scene *scene) {
    store_following(scene, false);
}

void scene_follow_range(Scene *scene) {
    if (scene_range(scene) > 0)
        store_following(scene, false);
}

void scene_fit_aiming_by_eye(Scene *scene) {
    store_following(scene, true);
}
