// `leadshot render`: a figure, with no display.
#include "cli/commands.h"

#include "cli/progress.h"
#include "cli/window.h"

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
    const bool written = job && progress_run(job, error);
    job_free(job);
    painter_free(painter);
    return written;
}
