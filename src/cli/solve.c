// leadshot solve: one shot, step by step.
#include "cli/commands.h"

bool cli_solve(const Options *options, Error *error) {
    Scene scene;
    if (!cli_source(options, &scene, NULL, error))
        return false;
    Study *study = study_new();
    study_update(study, &scene);
    Text out = {0};
    report_study(study, options->format, &out);
    study_free(study);
    scene_release(&scene);
    return cli_print(&out, error);
}
