// What was released keeps its results. samples/released-results.json holds what version 1.0.0
// printed for each of its presets; today's output may add fields, but may not change or drop one.
// A long list is sampled there, as {"count": N, "every": K, "items": [...]}.
#include "scene/json/json.h"
#include "tests/support/check.h"
#include "tests/support/scratch.h"

#include <math.h>
#include <string.h>

static const cJSON *member(const cJSON *object, const char *name) {
    return cJSON_GetObjectItemCaseSensitive(object, name);
}

static void hold(const cJSON *now, const cJSON *then, const char *where);

static void hold_list(const cJSON *now, const cJSON *items, int count, int every,
                      const char *where) {
    if (!cJSON_IsArray(now) || cJSON_GetArraySize(now) != count)
        fail_msg("%s had %d items", where, count);
    int index = 0;
    for (const cJSON *item = items->child; item; item = item->next, index += every)
        hold(cJSON_GetArrayItem(now, index), item, label("%s[%d]", where, index).text);
}

static void hold(const cJSON *now, const cJSON *then, const char *where) {
    if (member(then, "every")) {
        hold_list(now, member(then, "items"), member(then, "count")->valueint,
                  member(then, "every")->valueint, where);
    } else if (cJSON_IsArray(then)) {
        hold_list(now, then, cJSON_GetArraySize(then), 1, where);
    } else if (cJSON_IsObject(then)) {
        for (const cJSON *item = then->child; item; item = item->next)
            hold(member(now, item->string), item, label("%s.%s", where, item->string).text);
    } else if (cJSON_IsNumber(then)) {
        // C libraries differ in the last digit of a sine.
        const double value = cJSON_GetNumberValue(now);
        if (!(fabs(value - then->valuedouble) <= 1e-9 * fmax(1, fabs(then->valuedouble))))
            fail_msg("%s was %.17g and is %.17g", where, then->valuedouble, value);
    } else if (!cJSON_Compare(now, then, true)) {
        fail_msg("%s has changed", where);
    }
}

static void hold_presets(const char *command, const char *options) {
    Text file = scratch_read(SOURCE_DIR "/src/tests/samples/released-results.json");
    cJSON *released = cJSON_Parse(text_string(&file));
    assert_int_equal(cJSON_GetArraySize(released), 65);
    for (const cJSON *preset = released->child; preset; preset = preset->next) {
        Text printed = scratch_run(sentence("'" PROGRAM "' %s --preset %s --format json %s",
                                            command, preset->string, options)
                                       .text);
        cJSON *now = cJSON_Parse(text_string(&printed));
        hold(now, member(preset, command), preset->string);
        cJSON_Delete(now);
        text_free(&printed);
    }
    cJSON_Delete(released);
    text_free(&file);
}

TEST(every_released_preset_solves_as_it_did) {
    hold_presets("solve", "");
}

TEST(every_released_preset_simulates_as_it_did) {
    hold_presets("simulate", "--frames 360");
}
