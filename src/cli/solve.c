// leadshot solve prints one shot step by step, and leadshot simulate the world frame by frame.
#include "cli/commands.h"
#include "study/code/scripts.h"

bool cli_solve(const Options *options, Error *error) {
    Scene scene;
    if (!cli_source(options, &scene, NULL, error))
        return false;
    Study *study = study_new();
    study_update(study, &scene);
    const KeyedScriptError found = study_script_error(study);
    const bool ran = keyed_script_error_check(&found, error);
    Text out = {0};
    if (ran)
        report_study(study, options->format, &out);
    study_free(study);
    scene_release(&scene);
    return ran && cli_print(&out, error);
}

bool cli_simulate(const Options *options, Error *error) {
    Scene scene;
    if (!cli_source(options, &scene, NULL, error))
        return false;
    History *history = history_new();
    const bool whole = history_update(history, &scene, options->frames, error);
    const KeyedScriptError found = history_script_error(history, options->frames);
    const bool ok = keyed_script_error_check(&found, error) && whole &&
                    report_history(history, options->format, cli_print, error);
    history_free(history);
    scene_release(&scene);
    return ok;
}
