#include "study/shot/swept.h"

#include "base/words/typed.h"

static const Param *param_of(const Swept *swept) {
    return param_find(swept->key.text);
}

static bool read_end(const Scene *scene, const char *key, const char *text, double *value,
                     Error *error) {
    Scene tried = scene_copy(scene);
    const bool ok = scene_set(&tried, key, text, error);
    *value = ok ? scene_number(&tried, key) : 0;
    scene_release(&tried);
    return ok;
}

// A scene keeps 0° and 360° as one direction, so the way between them is taken from the text.
static bool read_turn(const Units *units, const char *from, const char *to, Range *ends,
                      Error *error) {
    Typed first, last;
    if (!typed_read(units, DIM_DIRECTION, from, &first, error) ||
        !typed_read(units, DIM_DIRECTION, to, &last, error))
        return false;
    const double sense =
        units_unshown(units, DIM_DIRECTION, 1) - units_unshown(units, DIM_DIRECTION, 0);
    ends->low = units_unshown(units, DIM_DIRECTION, first.shown);
    ends->high = ends->low + sense * (last.shown - first.shown);
    return true;
}

bool swept_read(const Scene *scene, const char *key, const char *from, const char *to, Swept *swept,
                Error *error) {
    Key found;
    if (!key_parse(key, &found, error))
        return false;
    *swept = (Swept){.key = label("%s", key_name(found).text)};
    if (found.param->type != PARAM_REAL && found.param->type != PARAM_WHOLE)
        return error_input(error, "{key} is not a number, so it cannot be swept",
                           AS_TEXT("key", swept->key.text));
    return read_end(scene, swept->key.text, from, &swept->ends.low, error) &&
           read_end(scene, swept->key.text, to, &swept->ends.high, error) &&
           (found.param->dimension != DIM_DIRECTION ||
            read_turn(&scene->terms.units, from, to, &swept->ends, error));
}

double swept_value(const Swept *swept, double share) {
    const double value =
        share < 1 ? mix(swept->ends.low, swept->ends.high, share) : swept->ends.high;
    return param_of(swept)->type == PARAM_WHOLE ? round(value) : value;
}

void swept_set(const Swept *swept, double value, Scene *scene) {
    // Both ends have been taken, and a key's limits have no holes.
    scene_set_number(scene, swept->key.text,
                     param_of(swept)->dimension == DIM_DIRECTION ? angle_wrap(value) : value, NULL);
}

static void study_at(const Swept *swept, const Scene *scene, double value, Study *study) {
    Scene changed = scene_copy(scene);
    swept_set(swept, value, &changed);
    study_sketch(study, &changed);
    scene_release(&changed);
}

static void trace_hits(Swept *swept, const Scene *scene) {
    Study *study = study_new();
    for (int i = 0; i < SWEPT_HITS; i++) {
        study_at(swept, scene, swept_value(swept, (double)i / (SWEPT_HITS - 1)), study);
        const Shot *shot = &study->result.shot;
        swept->hits[i] = study->result.solution.fires && shot->hit
                             ? study_ship(study, 0, shot->closest).position
                             : vec(NAN, NAN);
    }
    study_free(study);
}

void swept_study(Swept *swept, const Scene *scene, int count) {
    const bool closed = swept->fan && param_of(swept)->dimension == DIM_DIRECTION &&
                        fabs(fabs(swept->ends.high - swept->ends.low) - 360) < 1e-9;
    swept->count = count;
    for (int i = 0; i < count; i++) {
        swept->values[i] = swept_value(swept, (double)i / (closed ? count : count - 1));
        swept->studies[i] = study_new();
        study_at(swept, scene, swept->values[i], swept->studies[i]);
    }
    if (swept->fan)
        trace_hits(swept, scene);
}

void swept_release(Swept *swept) {
    for (int i = 0; i < swept->count; i++) {
        study_free(swept->studies[i]);
        text_free(&swept->words[i]);
    }
    swept->count = 0;
}

Label swept_label(const Swept *swept, const Terms *terms, double value, bool bare) {
    const Param *param = param_of(swept);
    const bool brief = param->logarithmic || swept->fan;
    return say_label(terms, bare && !units_attached(param->dimension) ? "{value:bare}" : "{value}",
                     AS(param->dimension, "value", value,
                        .rounding = brief ? ROUNDING_DIGITS : ROUNDING_PADDED,
                        .places = swept->fan                   ? 3 + !bare
                                  : param->type == PARAM_WHOLE ? 0
                                                               : 2));
}

int swept_hit_count(const Swept *swept) {
    int hits = 0;
    for (int i = 0; i < swept->count; i++)
        hits += swept->studies[i]->result.solution.fires && swept->studies[i]->result.shot.hit;
    return hits;
}
