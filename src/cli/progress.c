#include "cli/progress.h"

#include "platform/process.h"

#include <stdio.h>

static void show_progress(const ExportJob *job, bool over) {
    if (!process_has_terminal())
        return;
    if (over)
        fprintf(stderr, "\r%12s\r", "");
    else
        fprintf(stderr, "\r%3.0f%% done", floor(100 * export_job_progress(job)));
    // On Windows standard error is buffered.
    fflush(stderr);
}

// Ctrl+C waits for the picture in hand, so that a series is never left half in place.
bool progress_run(ExportJob *job, Error *error) {
    bool ok = true;
    if (export_job_is_frames(job))
        process_catch_interrupts();
    while (ok && export_job_done(job) < export_job_total(job)) {
        ok = process_interrupted()
                 ? error_set(error, ERROR_SYSTEM, "%s: cancelled, and nothing was written",
                             export_job_path(job))
                 : export_job_advance(job, error);
        show_progress(job, false);
    }
    show_progress(job, true);
    return ok;
}
