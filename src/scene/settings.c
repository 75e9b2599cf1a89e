// Making a scene from its settings, in the order that settings.h gives.
#include "scene/settings.h"

#include "scene/follow.h"
#include "scene/keys/field.h"

#include <string.h>

// The default scene's range ÷ the bullet's speed.
#define PLAIN_FLIGHT 50.0

// Reads the few numbers that the scale depends on. After a refusal it reads no more.
typedef struct ScaleReader {
    const Setting *settings;
    int count;
    Terms terms;
    bool ok;
    Error *error;
} ScaleReader;

static double shown_or(ScaleReader *reader, const char *key, double otherwise) {
    const Param *param = param_find(key);
    for (int i = 0; i < reader->count; i++)
        if (reader->ok && reader->settings[i].key.param == param &&
            reader->settings[i].key.item == 0)
            reader->ok =
                setting_number(&reader->terms, reader->settings[i], &otherwise, reader->error);
    return otherwise;
}

// A unit's size that is not given is kept within its limits, and one that is must be.
static double size_or(ScaleReader *reader, const char *key, double otherwise) {
    const Param *param = param_find(key);
    const double size =
        shown_or(reader, key, clamp(otherwise, param->limits.low, param->limits.high));
    reader->ok = reader->ok && setting_check(terms_default(), (Key){param, 0}, size, reader->error);
    return size;
}

static double starting_range(ScaleReader *reader) {
    const Vec2 shooter = {shown_or(reader, "shooter.x", 0), shown_or(reader, "shooter.y", 0)};
    const Vec2 target = {shown_or(reader, "target.x", PLAIN_RANGE),
                         shown_or(reader, "target.y", 0)};
    const double range = shown_or(reader, "target.range", vec_distance(target, shooter));
    return range > 0 ? range : PLAIN_RANGE;
}

// `beat` is in the scene's unit of time.
static double usual_tick(ScaleReader *reader, double beat) {
    const UnitKind *time = units_time_at(units_time_index(&reader->terms.units));
    if (time == units_time_at(0))
        return 1;
    const double horizon =
        shown_or(reader, "solver.horizon", solver_settings_default().horizon * beat);
    if (time->size == 1 && horizon / SECONDS_A_FRAME <= MAX_FRAMES)
        return SECONDS_A_FRAME;
    return beat;
}

static bool find_scale(ScaleReader *reader, double *beat) {
    Units *units = &reader->terms.units;
    const int length = (int)shown_or(reader, "units.length", 0);
    const int time = (int)shown_or(reader, "units.time", 0);
    *units = units_make(length, time, (AxesKind)shown_or(reader, "units.axes", AXES_SCREEN));
    // Until the tick is known, a frame in a typed value is the usual one.
    units->frame = SECONDS_A_FRAME / units_time_at(time)->size;

    double pixel = 1, flight = PLAIN_FLIGHT;
    if (length > 0 || time > 0) {
        const double range = starting_range(reader);
        const double speed = shown_or(reader, "bullet.speed", PLAIN_RANGE / PLAIN_FLIGHT);
        pixel = range / PLAIN_RANGE;
        flight = speed > 0 ? range / speed : PLAIN_FLIGHT;
    }
    const double shown_beat = shown_or(reader, "units.beat", flight / PLAIN_FLIGHT);
    const double tick = size_or(reader, "units.tick", usual_tick(reader, shown_beat));
    units->pixel = size_or(reader, "units.scale", pixel);
    units->frame = tick;
    if (!reader->ok)
        return false;
    const Key key = {param_find("units.beat"), 0};
    if (flight / PLAIN_FLIGHT > key.param->limits.high * param_find("units.tick")->limits.high &&
        isnan(shown_or(reader, "units.beat", NAN)))
        return error_input(
            reader->error,
            "bullet.speed: {speed} is too slow to cover the range in any time that can be counted",
            AS_TEXT("speed", number_exact(shown_or(reader, "bullet.speed", 0)).text));
    *beat = param_unshown(&reader->terms, key.param, shown_beat);
    if (isnan(shown_or(reader, "units.beat", NAN)))
        *beat = value_settled(&reader->terms, key.param,
                              clamp(*beat, key.param->limits.low, key.param->limits.high));
    return setting_check(&reader->terms, key, *beat, reader->error);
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
    for (Key key = {0}; field_next(scene, &key);)
        if (key.param->always &&
            !setting_check(&scene->terms, key, field_number(scene, key), error))
            return false;
    return true;
}

// Limits are in proportion to the range and the bullet's speed. When a well-formed number is
// refused, the mistake may well be in those.
static void name_scale(ScaleReader reader, const Scene *scene, Setting refused, Error *error) {
    double shown = 0;
    reader.error = NULL;
    const Param *param = refused.key.param;
    const double speed = shown_or(&reader, "bullet.speed", NAN);
    if (!error || scene_in_pixels_and_frames(scene) || param->type != PARAM_REAL || !(speed > 0) ||
        units_powers(param->dimension).time == 0 || param == param_find("bullet.speed") ||
        !isnan(shown_or(&reader, "units.beat", NAN)) ||
        !setting_number(&scene->terms, refused, &shown, NULL) ||
        (shown <= 0 && param->limits.low >= 0))
        return;
    const Error cause = *error;
    error_input(error, "{cause}; these limits follow from bullet.speed, which is {speed}",
                AS_TEXT("cause", cause.message), AS_TEXT("speed", number_exact(speed).text));
}

bool settings_build(const Setting *settings, int count, int enemies, Scene *scene, Error *error) {
    ScaleReader reader = {settings, count, *terms_default(), true, error};
    double beat = 1;
    if (!find_scale(&reader, &beat))
        return false;
    Scene made = scene_default_in(reader.terms.units, beat, enemies);
    bool ok = true;
    for (Pass pass = PASS_PLAIN; pass < PASS_COUNT; pass++)
        for (int i = 0; ok && i < count; i++) {
            ok = apply_pass(&made, settings[i], pass, error);
            if (!ok)
                name_scale(reader, &made, settings[i], error);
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

bool settings_have(const Setting *settings, int count, Key key) {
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
        if (!settings_have(settings, total, key))
            settings[total++] = (Setting){key, NULL, param->switch_value};
    }
    return total;
}

bool settings_check_one_way(const Setting *settings, int count, Error *error) {
    for (int i = 0; i < count; i++) {
        const Key key = settings[i].key;
        for (int axis = 0; param_is_polar(key.param) && axis < 2; axis++) {
            const Key part = key_component(key, axis);
            if (settings_have(settings, count, part))
                return error_input(
                    error, "{key} and {other} are two ways to give one thing; keep only one way",
                    AS_TEXT("key", key_name(key).text), AS_TEXT("other", key_name(part).text));
        }
    }
    return true;
}
