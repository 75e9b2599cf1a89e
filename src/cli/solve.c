// leadshot solve: one shot, step by step.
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
