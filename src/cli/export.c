// Runs an export to its end, and on a terminal says how far it has got.
#include "base/utf8.h"
#include "cli/commands.h"
#include "platform/process.h"

#include <stdio.h>

static void show_progress(const ExportJob *job, bool over) {
    if (!process_has_terminal())
        return;
    const Label done = say_plain_label(
        "{share}% done", AS_COUNT("share", floor(100 * export_job_status(job).progress)));
    if (over)
        fprintf(stderr, "\r %*s\r", utf8_length(done.text), "");
    else
        fprintf(stderr, "\r %s", done.text);
    // On Windows standard error is buffered.
    fflush(stderr);
}

// Ctrl+C waits for the picture in hand, so that a series is never left half in place.
static bool run(ExportJob *job, Error *error) {
    bool ok = true;
    if (export_job_status(job).kind == JOB_FRAMES)
        process_catch_interrupts();
    while (ok && !export_job_status(job).finished) {
        ok = process_interrupted()
                 ? error_system(error, "{file}: cancelled, and nothing was written",
                                AS_TEXT("file", export_job_status(job).path))
                 : export_job_advance(job, error);
        show_progress(job, false);
    }
    show_progress(job, true);
    return ok;
}

bool cli_export(ExportJob *job, Painter *painter, Error *error) {
    const bool written = job && run(job, error);
    const Lacking *lacking = &painter_measure(painter)->lacking;
    if (written && lacking->count > 0)
        cli_warn(lacking_warning(lacking));
    export_job_free(job);
    painter_free(painter);
    return written;
}
