// Making a scene from its settings, in the order that settings.h gives.
#include "scene/settings.h"

#include "base/number.h"
#include "scene/follow.h"
#include "scene/keys/field.h"

#include <string.h>

// The default scene's range ÷ the bullet's speed.
#define PLAIN_FLIGHT 50.0

// Reads the few numbers that the scale depends on. After a refusal it reads no more.
typedef struct Scout {
    const Setting *settings;
    int count;
    Terms terms;
    bool ok;
    Error *error;
} Scout;

static double shown_or(Scout *scout, const char *key, double otherwise) {
    const Param *param = param_find(key);
    for (int i = 0; i < scout->count; i++)
        if (scout->ok && scout->settings[i].key.param == param && scout->settings[i].key.item == 0)
            scout->ok = setting_number(&scout->terms, scout->settings[i], &otherwise, scout->error);
    return otherwise;
}

// A unit's size that is not given is kept within its limits, and one that is must be.
static double size_or(Scout *scout, const char *key, double otherwise) {
    const Param *param = param_find(key);
    const double size =
        shown_or(scout, key, clamp(otherwise, param->limits.low, param->limits.high));
    scout->ok = scout->ok && setting_check(terms_default(), (Key){param, 0}, size, scout->error);
    return size;
}

static double starting_range(Scout *scout) {
    const Vec2 shooter = {shown_or(scout, "shooter.x", 0), shown_or(scout, "shooter.y", 0)};
    const Vec2 target = {shown_or(scout, "target.x", PLAIN_RANGE), shown_or(scout, "target.y", 0)};
    const double range = shown_or(scout, "target.range", vec_distance(target, shooter));
    return range > 0 ? range : PLAIN_RANGE;
}

// `beat` is in the scene's unit of time.
static double usual_tick(Scout *scout, double beat) {
    const UnitKind *time = units_time_at(units_time_index(&scout->terms.units));
    if (time == units_time_at(0))
        return 1;
    const double horizon =
        shown_or(scout, "solver.horizon", solver_settings_default().horizon * beat);
    if (time->size == 1 && horizon / SECONDS_A_FRAME <= MAX_FRAMES)
        return SECONDS_A_FRAME;
    return beat;
}

static bool find_scale(Scout *scout, double *beat) {
    Units *units = &scout->terms.units;
    const int length = (int)shown_or(scout, "units.length", 0);
    const int time = (int)shown_or(scout, "units.time", 0);
    *units = units_make(length, time, (AxesKind)shown_or(scout, "units.axes", AXES_SCREEN));
    // Until the tick is known, a frame in a typed value is the usual one.
    units->frame = SECONDS_A_FRAME / units_time_at(time)->size;

    double pixel = 1, flight = PLAIN_FLIGHT;
    if (length > 0 || time > 0) {
        const double range = starting_range(scout);
        const double speed = shown_or(scout, "bullet.speed", PLAIN_RANGE / PLAIN_FLIGHT);
        pixel = range / PLAIN_RANGE;
        flight = speed > 0 ? range / speed : PLAIN_FLIGHT;
    }
    const double shown_beat = shown_or(scout, "units.beat", flight / PLAIN_FLIGHT);
    const double tick = size_or(scout, "units.tick", usual_tick(scout, shown_beat));
    units->pixel = size_or(scout, "units.scale", pixel);
    units->frame = tick;
    if (!scout->ok)
        return false;
    const Key key = {param_find("units.beat"), 0};
    if (flight / PLAIN_FLIGHT > key.param->limits.high * param_find("units.tick")->limits.high &&
        isnan(shown_or(scout, "units.beat", NAN)))
        return error_set(scout->error, ERROR_INPUT,
                         "bullet.speed: %s is too slow to cover the range in any time that can be "
                         "counted",
                         number_exact(shown_or(scout, "bullet.speed", 0)).text);
    *beat = param_unshown(&scout->terms, key.param, shown_beat);
    if (isnan(shown_or(scout, "units.beat", NAN)))
        *beat = value_settled(&scout->terms, key.param,
                              clamp(*beat, key.param->limits.low, key.param->limits.high));
    return setting_check(&scout->terms, key, *beat, scout->error);
}

typedef enum Pass { PASS_PLAIN, PASS_SIZES, PASS_DIRECTIONS, PASS_COUNT } Pass;

static bool apply_pass(Scene *scene, Setting setting, Pass pass, Error *error) {
    const Param *param = setting.key.param;
    if (param_is_of_units(param))
        return true;
    const Pass own = !param_is_polar(param)              ? PASS_PLAIN
                     : param->dimension == DIM_DIRECTION ? PASS_DIRECTIONS
                                                         : PASS_SIZES;
    return own == pass ? setting_apply(scene, setting, error)
                       : setting_make_room(scene, setting.key, error);
}

// A place or a speed that kept its plain default may be far out of proportion.
static bool check_defaults(const Scene *scene, Error *error) {
    for (int row = 0; row < param_count(); row++) {
        const Param *param = param_at(row);
        for (Key key = {param, 0}; param->always && key.item < field_items(scene, param);
             key.item++)
            if (!setting_check(&scene->terms, key, field_number(scene, key), error))
                return false;
    }
    return true;
}

// Limits are in proportion to the range and the bullet's speed. When a well-formed number is
// refused, the mistake may well be in those.
static void name_scale(Scout *scout, const Scene *scene, Setting refused, Error *error) {
    Error ignored;
    double shown = 0;
    scout->error = &ignored;
    const Param *param = refused.key.param;
    const double speed = shown_or(scout, "bullet.speed", NAN);
    if (scene_in_pixels_and_frames(scene) || param->type != PARAM_REAL || !(speed > 0) ||
        units_powers(param->dimension).time == 0 || param == param_find("bullet.speed") ||
        !isnan(shown_or(scout, "units.beat", NAN)) ||
        !setting_number(&scene->terms, refused, &shown, &ignored) ||
        (shown <= 0 && param->limits.low >= 0))
        return;
    const Error cause = *error;
    error_set(error, ERROR_INPUT, "%s; these limits follow from bullet.speed, which is %s",
              cause.message, number_exact(speed).text);
}

bool settings_build(const Setting *settings, int count, int enemies, Scene *scene, Error *error) {
    Scout scout = {settings, count, *terms_default(), true, error};
    double beat = 1;
    if (!find_scale(&scout, &beat))
        return false;
    Scene made = scene_default_in(scout.terms.units, beat, enemies);
    bool ok = true;
    for (Pass pass = PASS_PLAIN; pass < PASS_COUNT; pass++)
        for (int i = 0; ok && i < count; i++) {
            ok = apply_pass(&made, settings[i], pass, error);
            if (!ok)
                name_scale(&scout, &made, settings[i], error);
        }
    if (!ok || !check_defaults(&made, error)) {
        scene_release(&made);
        return false;
    }
    for (int i = 0; i < count; i++)
        field_set_given(&made, settings[i].key, true);
    follow_start(&made);
    *scene = made;
    return true;
}

static bool is_among(const Setting *settings, int count, Key key) {
    for (int i = 0; i < count; i++)
        if (settings[i].key.param == key.param && settings[i].key.item == key.item)
            return true;
    return false;
}

static bool is_empty_list(Setting setting) {
    if (setting.key.param->type != PARAM_POINTS)
        return false;
    return setting.node ? cJSON_IsArray(setting.node) && !setting.node->child
                        : setting.text[strspn(setting.text, "[ ]")] == '\0';
}

int settings_add_switches(Setting *settings, int count) {
    int total = count;
    for (int i = 0; i < count; i++) {
        const Param *param = settings[i].key.param;
        if (!param->switch_key || is_empty_list(settings[i]))
            continue;
        const Key key = {param_find(param->switch_key), settings[i].key.item};
        if (!is_among(settings, total, key))
            settings[total++] = (Setting){key, NULL, param->switch_value};
    }
    return total;
}

bool settings_check_one_way(const Setting *settings, int count, Error *error) {
    for (int i = 0; i < count; i++) {
        const Key key = settings[i].key;
        for (int axis = 0; param_is_polar(key.param) && axis < 2; axis++) {
            const Key part = {param_component(key.param, axis), key.item};
            if (is_among(settings, count, part))
                return error_set(error, ERROR_INPUT,
                                 "%s and %s are two ways to give one thing; keep only one way",
                                 key_name(key).text, key_name(part).text);
        }
    }
    return true;
}
