// Making a scene from its settings, in the order that settings.h gives.
#include "scene/settings.h"

#include "scene/keys/field.h"

// The default scene's range, and its range ÷ the bullet's speed.
#define PLAIN_RANGE 300.0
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
    if (time == 0 && tick != 1)
        return error_set(scout->error, ERROR_INPUT, "units.tick: in a scene of frames it is 1");
    const Key key = {param_find("units.beat"), 0};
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

bool settings_build(const Setting *settings, int count, int enemies, Scene *scene, Error *error) {
    Scout scout = {settings, count, *terms_default(), true, error};
    double beat = 1;
    if (!find_scale(&scout, &beat))
        return false;
    Scene made = scene_default_in(scout.terms.units, beat, enemies);
    bool ok = true;
    for (Pass pass = PASS_PLAIN; pass < PASS_COUNT; pass++)
        for (int i = 0; ok && i < count; i++)
            ok = apply_pass(&made, settings[i], pass, error);
    if (!ok || !check_defaults(&made, error)) {
        scene_release(&made);
        return false;
    }
    for (int i = 0; i < count; i++) {
        const ptrdiff_t row = settings[i].key.param - param_at(0);
        made.given[settings[i].key.item][row / 8] |= (uint8_t)(1U << row % 8);
    }
    *scene = made;
    return true;
}
