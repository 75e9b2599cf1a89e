// leadshot simulate: the world, frame by frame.
#include "cli/commands.h"
#include "study/report/history.h"

bool cli_simulate(const Options *options, Error *error) {
    Scene scene;
    if (!cli_source(options, &scene, NULL, error))
        return false;
    History *history = history_new();
    const bool ok = history_update(history, &scene, options->frames, error) &&
                    report_history(history, options->format, cli_print, error);
    history_free(history);
    scene_release(&scene);
    return ok;
}
