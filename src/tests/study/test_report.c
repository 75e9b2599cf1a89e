#include "study/report/report.h"
#include "tests/support/check.h"
#include "tests/support/scenes.h"

#include <cJSON.h>
#include <string.h>

static Text report_of(const Scene *scene, ReportFormat format) {
    Study *study = study_new();
    study_update(study, scene);
    Text text = {0};
    report_study(study, format, &text);
    study_free(study);
    return text;
}

static cJSON *json_of(const Scene *scene) {
    Text text = report_of(scene, REPORT_JSON);
    cJSON *json = cJSON_Parse(text.bytes);
    if (!json)
        fail_msg("not JSON: %s", text.bytes);
    text_free(&text);
    return json;
}

static const cJSON *field(const cJSON *json, const char *key) {
    const cJSON *item = cJSON_GetObjectItemCaseSensitive(json, key);
    assert_non_null(item);
    return item;
}

TEST(json_holds_the_answer_and_the_truth) {
    const Scene scene = scenes_line("halving", vec(400, 0), vec(0, 3), 5);
    cJSON *json = json_of(&scene);
    assert_string_equal(field(json, "solver")->valuestring, "halving");
    assert_string_equal(field(json, "outcome")->valuestring, "solved");
    assert_near(field(json, "time")->valuedouble, 100, 0);
    assert_near(field(json, "true_time")->valuedouble, 100, 1e-9);
    assert_near(field(field(json, "velocity"), "x")->valuedouble, 4, 1e-12);
    assert_int_equal(field(json, "evaluations")->valueint, 5);
    assert_int_equal(cJSON_GetArraySize(field(json, "steps")), 5);
    assert_near(field(field(json, "steps")->child, "bdif")->valuedouble,
                sqrt(400 * 400 + 60 * 60) - 100, 0);
    assert_true(cJSON_IsTrue(field(field(json, "shot"), "hit")));
    assert_near(field(field(field(field(json, "shot"), "causes"), "delay"), "x")->valuedouble, 0,
                0);
    assert_int_equal(cJSON_GetArraySize(field(json, "intercepts")), 1);
    assert_string_equal(field(json, "verdict")->valuestring, "hit");
    assert_true(cJSON_IsNull(field(json, "fault")));
    cJSON_Delete(json);
}

TEST(what_is_missing_is_null) {
    const Scene scene = scenes_line("quadratic", vec(100, 0), vec(8, 0), 6);
    cJSON *json = json_of(&scene);
    const char *const keys[] = {"time", "true_time", "velocity", "shot"};
    for (int i = 0; i < COUNT(keys); i++)
        assert_true(cJSON_IsNull(field(json, keys[i])));
    assert_string_equal(field(json, "outcome")->valuestring, "unreachable");
    cJSON_Delete(json);
}

TEST(the_log_and_the_table_hold_only_steps) {
    // The gap is 240 − 6·t.
    Scene scene = scenes_line("halving", vec(240, 0), vec(0, 0), 6);
    scenes_edit(&scene, "caption==1+1");
    Text log = report_of(&scene, REPORT_LOG), csv = report_of(&scene, REPORT_CSV);
    assert_string_equal(
        log.bytes,
        "frame:20.000000 bdif:120.000000\nframe:40.000000 bdif:0.000000\nnumber of tries:2\n");
    assert_string_equal(csv.bytes, "step,t,bdif\n1,20,120\n2,40,0\n");
    text_free(&log);
    text_free(&csv);
}

TEST(a_caption_stays_text) {
    Scene scene = scenes_with("");
    const char caption[] = "# <b>%s%n \"é\" \\ [a](b)\n| x |";
    Error error;
    assert_true(scene_set(&scene, "caption", caption, &error));
    cJSON *json = json_of(&scene);
    assert_string_equal(field(json, "caption")->valuestring, caption);
    cJSON_Delete(json);
    Text text = report_of(&scene, REPORT_TEXT), markdown = report_of(&scene, REPORT_MARKDOWN);
    assert_contains(text.bytes, "# <b>%s%n \"é\" \\ [a](b) | x |\n");
    assert_contains(markdown.bytes,
                    "\\# \\<b\\>\\%s\\%n \\\"é\\\" \\\\ \\[a\\]\\(b\\) \\| x \\|\n");
    text_free(&text);
    text_free(&markdown);
}

TEST(no_scene_writes_a_nan) {
    Random random = random_start(7, 0);
    for (int i = 0; i < 150; i++) {
        const Scene scene = scenes_random(&random, VARIETY_EXTREME);
        cJSON_Delete(json_of(&scene));
        for (int format = 0; format < REPORT_FORMAT_COUNT; format++) {
            Text text = report_of(&scene, (ReportFormat)format);
            assert_null(strstr(text.bytes, "nan"));
            assert_null(strstr(text.bytes, "inf"));
            assert_int_equal(text.bytes[text.length - 1], '\n');
            text_free(&text);
        }
    }
}

TEST(the_point_of_a_direct_aim_is_the_targets_start) {
    const Scene scene = scenes_line("direct", vec(400, 0), vec(0, 3), 5);
    cJSON *json = json_of(&scene);
    assert_near(field(field(json, "point"), "x")->valuedouble, 400, 0);
    assert_near(field(field(json, "point"), "y")->valuedouble, 0, 0);
    cJSON_Delete(json);
}
