// What was released keeps its results. samples/released-results.json holds what version 1.0.0
// printed for each of its presets; today's output may add fields, but may not change or drop one.
// A long list is sampled there, as {"count": N, "every": K, "items": [...]}.
// samples/saved-1 holds files that it saved, and in results.json what it printed for them.
#include "scene/document.h"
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
        // C libraries differ in the last digit of a sine. On a curved path, 1.0.0 had the direction
        // of a miss to only six digits; test_causes.c holds the exact value.
        const double value = cJSON_GetNumberValue(now),
                     share = strstr(where, ".causes.") ? 1e-5 : 1e-9;
        if (!(fabs(value - then->valuedouble) <= share * fmax(1, fabs(then->valuedouble))))
            fail_msg("%s was %.17g and is %.17g", where, then->valuedouble, value);
    } else if (!cJSON_Compare(now, then, true)) {
        fail_msg("%s has changed", where);
    }
}

static void hold_printed(const char *arguments, const cJSON *then, const char *where) {
    Text printed = scratch_run(sentence("'" PROGRAM "' %s --format json", arguments).text);
    cJSON *now = cJSON_Parse(text_string(&printed));
    hold(now, then, where);
    cJSON_Delete(now);
    text_free(&printed);
}

static cJSON *read_results(const char *path, int count) {
    Text file = scratch_read(path);
    cJSON *results = cJSON_Parse(text_string(&file));
    assert_int_equal(cJSON_GetArraySize(results), count);
    text_free(&file);
    return results;
}

// The changelog's step for a preset in real units: its hit radius was 1/30 of the range.
static const char *upgrade_step(const char *preset) {
    static const char *const steps[][2] = {{"boat", "--set target.radius=12/30"},
                                           {"pass", "--set target.radius=12/30"},
                                           {"monkey", "--set target.radius=15/30"}};
    for (int i = 0; i < COUNT(steps); i++)
        if (strcmp(preset, steps[i][0]) == 0)
            return steps[i][1];
    return "";
}

static void hold_presets(const char *command, const char *options) {
    cJSON *released = read_results(SOURCE_DIR "/src/tests/samples/released-results.json", 65);
    for (const cJSON *preset = released->child; preset; preset = preset->next)
        hold_printed(label("%s --preset %s %s %s", command, preset->string, options,
                           upgrade_step(preset->string))
                         .text,
                     member(preset, command), preset->string);
    cJSON_Delete(released);
}

TEST(every_released_preset_solves_as_it_did) {
    hold_presets("solve", "");
}

TEST(every_released_preset_simulates_as_it_did) {
    hold_presets("simulate", "--frames 360");
}

#define SAVED SOURCE_DIR "/src/tests/samples/saved-1/"

// As the changelog says, the point of a direct aim is now the target's start. In each such file the
// target rises at 3, so the point was 3 × time further up.
static void upgrade_direct_point(const cJSON *solved) {
    if (strcmp(member(solved, "solver")->valuestring, "direct") != 0)
        return;
    cJSON *y = cJSON_GetObjectItemCaseSensitive(member(solved, "point"), "y");
    cJSON_SetNumberHelper(y, cJSON_GetNumberValue(y) - 3 * member(solved, "time")->valuedouble);
}

TEST(every_file_that_was_saved_gives_the_results_that_it_did) {
    cJSON *released = read_results(SAVED "results.json", 18);
    for (const cJSON *file = released->child; file; file = file->next) {
        upgrade_direct_point(member(file, "solve"));
        hold_printed(sentence("solve '" SAVED "'%s", file->string).text, member(file, "solve"),
                     file->string);
        hold_printed(sentence("simulate --frames 120 '" SAVED "'%s", file->string).text,
                     member(file, "simulate"), file->string);
    }
    cJSON_Delete(released);
}

// Saved again, it has every value that it had, and opens as the same scene once more.
TEST(every_scene_that_was_saved_keeps_its_values_in_the_new_version) {
    cJSON *released = read_results(SAVED "results.json", 18);
    for (const cJSON *entry = released->child; entry; entry = entry->next) {
        if (!strstr(entry->string, ".json") || strstr(entry->string, "--slide"))
            continue;
        Text file = scratch_read(sentence(SAVED "%s", entry->string).text);
        cJSON *then = cJSON_Parse(file.bytes);
        Scene scene, again;
        Error error;
        assert_true(scene_from_json(then, 1, &scene, &error));
        cJSON *now = scene_to_json(&scene);
        assert_int_equal(member(now, "version")->valueint, 2);
        cJSON_DeleteItemFromObject(then, "version");
        hold(now, then, entry->string);
        assert_true(scene_from_json(now, 1, &again, &error));
        assert_true(scene_same(&scene, &again));
        scene_release(&scene);
        scene_release(&again);
        cJSON_Delete(now);
        cJSON_Delete(then);
        text_free(&file);
    }
    cJSON_Delete(released);
}
