// Any bytes are refused, or are a log of finite numbers that can be compared with our own search.
#include "scene/preset.h"
#include "study/check/log.h"
#include "tests/fuzz/fuzz.h"

static const Study *halving_study(void) {
    static Study *study;
    if (!study) {
        Scene scene;
        Error error;
        fuzz_require(preset_load("log-halving", &scene, &error));
        study = study_new();
        study_update(study, &scene);
        scene_release(&scene);
    }
    return study;
}

static void check_log(const ImportedLog *log) {
    fuzz_require(log->count >= 1 && log->count <= IMPORTED_MAX_ROWS);
    for (int i = 0; i < log->count; i++) {
        const ImportedRow *row = &log->rows[i];
        fuzz_require(isfinite(row->t) && isfinite(row->bdif));
        fuzz_require(row->t_slack >= 0 && row->bdif_slack >= 0);
    }
    const Comparison comparison = imported_log_compare(log, halving_study());
    fuzz_require(comparison.row < log->count && comparison.step <= halving_study()->trace.count);
    fuzz_require(comparison.says.text[0] && utf8_valid(comparison.says.text));
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Text file = fuzz_text(data, size);
    ImportedLog log = {0};
    Error error = {0};
    if (imported_log_read(file.bytes, size, &log, &error))
        check_log(&log);
    else
        fuzz_check_refusal(&error);
    imported_log_free(&log);
    text_free(&file);
    return 0;
}
