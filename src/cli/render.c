// `leadshot render`: a figure, with no display.
#include "cli/commands.h"

#include "app/job.h"
#include "cli/window.h"

#include <signal.h>
#include <stdio.h>
#include <unistd.h>

// A signal handler can reach nothing but a global.
static volatile sig_atomic_t stopped_by;

static void on_signal(int number) {
    stopped_by = number;
}

static void show_progress(const Job *job, bool over) {
    if (!isatty(STDERR_FILENO))
        return;
    if (over)
        fprintf(stderr, "\r%12s\r", "");
    else
        fprintf(stderr, "\r%3.0f%% done", floor(100 * job_progress(job)));
}

// Ctrl+C waits for the picture in hand, so that the frames made so far can be cleared away.
static bool run(Job *job, Error *error) {
    bool ok = true;
    if (job_is_frames(job)) {
        signal(SIGINT, on_signal);
        signal(SIGTERM, on_signal);
    }
    while (ok && job_done(job) < job_total(job)) {
        ok = stopped_by ? error_set(error, ERROR_SYSTEM, "%s: cancelled, and nothing was written",
                                    job_path(job))
                        : job_advance(job, error);
        show_progress(job, false);
    }
    show_progress(job, true);
    return ok;
}

static Sheet *make_sheet(const Options *options, Painter *painter, Error *error) {
    // Only the window itself has a least size.
    Options source = *options;
    source.width = source.height = 0;
    Scene scene;
    WindowStart start;
    if (!cli_window_start(&source, &scene, &start, error))
        return NULL;
    start.app.measure = painter_measure(painter);
    const Layout layout = {.panel = options->panel,
                           .size = vec(options->width, options->height),
                           .scale = options->scale,
                           .theme = start.theme,
                           .transparent = options->transparent,
                           .strip = options->strip};
    Sheet *sheet = sheet_new((SheetStart){.layout = layout, .app = start.app}, error);
    scene_release(&scene);
    if (sheet && !sheet_check_moment(sheet, options->step, options->frame, error)) {
        error_prefix(error, "%s", options->frame >= 0 && options->step < 0 ? "--frame" : "--step");
        sheet_free(sheet);
        return NULL;
    }
    return sheet;
}

bool cli_render(const Options *options, Error *error) {
    Painter *painter = painter_new();
    Sheet *sheet = make_sheet(options, painter, error);
    const bool whole = options->step < 0 && options->frame < 0;
    Job *job = sheet ? job_new(sheet, painter, options->output, whole, error) : NULL;
    const bool written = job && run(job, error);
    job_free(job);
    painter_free(painter);
    return written;
}
