#include "cli/progress.h"

#include <signal.h>
#include <stdio.h>
#include <unistd.h>

// A signal handler can reach nothing but a global.
static volatile sig_atomic_t stopped_by;

static void on_signal(int number) {
    stopped_by = number;
}

static void show_progress(const ExportJob *job, bool over) {
    if (!isatty(STDERR_FILENO))
        return;
    if (over)
        fprintf(stderr, "\r%12s\r", "");
    else
        fprintf(stderr, "\r%3.0f%% done", floor(100 * export_job_progress(job)));
}

// Ctrl+C waits for the picture in hand, so that the frames made so far can be cleared away.
bool progress_run(ExportJob *job, Error *error) {
    bool ok = true;
    if (export_job_is_frames(job)) {
        signal(SIGINT, on_signal);
        signal(SIGTERM, on_signal);
    }
    while (ok && export_job_done(job) < export_job_total(job)) {
        ok = stopped_by ? error_set(error, ERROR_SYSTEM, "%s: cancelled, and nothing was written",
                                    export_job_path(job))
                        : export_job_advance(job, error);
        show_progress(job, false);
    }
    show_progress(job, true);
    return ok;
}
