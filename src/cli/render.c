// `leadshot render`: a figure, with no display.
#include "cli/commands.h"

#include "cli/progress.h"
#include "cli/window.h"

static Drawing *make_drawing(const Options *options, Painter *painter, Error *error) {
    // Only the window itself has a least size.
    Options source = *options;
    source.width = source.height = 0;
    Scene scene;
    WindowStart start;
    if (!cli_window_start(&source, &scene, &start, error))
        return NULL;
    start.app.measure = painter_measure(painter);
    const FigureLayout layout = {.panel = options->panel,
                                 .size = vec(options->width, options->height),
                                 .scale = options->scale,
                                 .theme = start.theme,
                                 .transparent = options->transparent,
                                 .strip = options->strip};
    Drawing *drawing = drawing_new((DrawingStart){.layout = layout, .app = start.app}, error);
    scene_release(&scene);
    if (drawing && !drawing_check_moment(drawing, options->step, options->frame, error)) {
        error_prefix(error, "%s", options->frame >= 0 && options->step < 0 ? "--frame" : "--step");
        drawing_free(drawing);
        return NULL;
    }
    return drawing;
}

bool cli_render(const Options *options, Error *error) {
    Painter *painter = painter_new();
    Drawing *drawing = make_drawing(options, painter, error);
    const bool whole = options->step < 0 && options->frame < 0;
    ExportJob *job =
        drawing ? export_job_new(drawing, painter, options->output, whole, error) : NULL;
    const bool written = job && progress_run(job, error);
    export_job_free(job);
    painter_free(painter);
    return written;
}
