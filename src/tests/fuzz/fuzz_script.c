// Any text is a method and a path that ends in a result or a message, the same each time.
#include "study/code/scripts.h"
#include "study/words/explain.h"
#include "tests/fuzz/fuzz.h"

static bool same_number(double a, double b) {
    return a == b || (isnan(a) && isnan(b));
}

static void check_message(const Study *study, const char *text) {
    const KeyedScriptError found = study_script_error(study);
    Error error;
    if (!keyed_script_error_check(&found, &error)) {
        fuzz_check_refusal(&error);
        fuzz_require(found.error.line >= 1 && (size_t)found.error.line <= strlen(text) + 1);
    }
    fuzz_require(utf8_valid(explain_verdict(study).text));
    fuzz_require(utf8_valid(explain_step(study, study->trace.count).text));
}

static void check_again(const Study *study) {
    script_free_thread_caches();
    const Result *first = &study->result, second = result_of(&study->scene.rules, NULL);
    fuzz_require(
        result_fault(first) == SCRIPT_UNFINISHED || result_fault(&second) == SCRIPT_UNFINISHED ||
        (result_fault(first) == result_fault(&second) && first->verdict == second.verdict &&
         same_number(first->answer.time, second.answer.time) &&
         same_number(first->true_time, second.true_time)));
}

static void run_as(const char *text, const char *script_key, const char *switch_key) {
    static Study *study;
    study = study ? study : study_new();
    Scene scene = scene_default();
    scene.rules.solver.predict = PREDICT_PATH;
    Error error;
    if (scene_set(&scene, script_key, text, &error)) {
        fuzz_require(scene_set(&scene, switch_key, "script", &error));
        study_update(study, &scene);
        check_message(study, text);
        check_again(study);
    } else {
        fuzz_check_refusal(&error);
    }
    scene_release(&scene);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Text lua = fuzz_text(data, size);
    run_as(lua.bytes, "solver.script", "solver.name");
    run_as(lua.bytes, "target.script", "target.path");
    text_free(&lua);
    return 0;
}
