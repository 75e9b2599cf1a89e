// The commands for programmers: `code` prints functions to take away, `cases` prints problems for
// their own code, and `check` says how its output fares.
#include "base/file.h"
#include "cli/commands.h"
#include "study/code/scripts.h"

bool cli_code(const Options *options, Error *error) {
    Text out = {0};
    takeaway_write(options->code_language, options->takeaway, &out);
    return cli_print(&out, error);
}

bool cli_cases(const Options *options, Error *error) {
    Text out = {0};
    cases_write((uint64_t)options->seed, &out);
    return cli_print(&out, error);
}

static bool check_answers(const Options *options, const Text *input, Text *out, Error *error) {
    Answers answers = {0};
    if (!answers_read(text_string(input), (size_t)input->length, &answers, error))
        return error_prefix(error, "%s", options->input);
    const Grade grade = answers_grade(&answers);
    if (options->format == REPORT_JSON) {
        text_add(out,
                 "{\"passed\": %d, \"failed\": %d, \"behaves_like\": %s, "
                 "\"near_enough\": %d, \"missing\": %d}\n",
                 grade.passed, grade.failed,
                 grade.behaves_like ? label("\"%s\"", grade.behaves_like->name).text : "null",
                 grade.near_enough, grade.missing);
    } else {
        for (int i = 0; i < answers.count; i++)
            if (answer_mistake(&answers.at[i]) != MISTAKE_NONE)
                text_add(out, "%s\n", answer_sentence(&answers.at[i]).text);
        text_add(out, "%s\n", grade.says.text);
    }
    answers_free(&answers);
    return true;
}

static bool check_log(const Options *options, const Text *input, Text *out, Error *error) {
    Scene scene;
    if (!cli_source(options, &scene, NULL, error))
        return false;
    ImportedLog log = {0};
    if (!imported_log_read(text_string(input), (size_t)input->length, &log, error)) {
        scene_release(&scene);
        return error_prefix(error, "%s", options->input);
    }
    Study *study = study_new();
    study_update(study, &scene);
    const Comparison comparison = imported_log_compare(&log, study);
    const KeyedScriptError found = study_script_error(study);
    if (options->format == REPORT_JSON)
        text_add(out, "{\"agrees\": %s, \"compared\": %d, \"first_difference\": %s}\n",
                 comparison.same ? "true" : "false", comparison.compared,
                 comparison.same ? "null" : label("%d", comparison.their_try).text);
    else
        text_add(out, "%s\n", comparison.says.text);
    study_free(study);
    imported_log_free(&log);
    scene_release(&scene);
    return keyed_script_error_check(&found, error);
}

bool cli_check(const Options *options, Error *error) {
    Text input = {0};
    Text out = {0};
    const bool ok = file_read(options->input, &input, error) &&
                    (answers_recognise(text_string(&input)) ? check_answers : check_log)(
                        options, &input, &out, error);
    text_free(&input);
    return ok && cli_print(&out, error);
}
