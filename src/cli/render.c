// `leadshot render`: a figure, with no display.
#include "cli/commands.h"

#include "app/core/sitter.h"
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
    const FigureLayout layout = {.panel = options->panel,
                                 .size = vec(options->width, options->height),
                                 .scale = options->scale,
                                 .theme = start.theme,
                                 .transparent = options->transparent,
                                 .strip = options->strip};
    const Setting setting = {start.app.name, start.app.path, start.app.lesson, start.app.slide};
    Drawing *drawing = drawing_new((DrawingStart){.layout = layout,
                                                  .scene = &scene,
                                                  .measure = painter_measure(painter),
                                                  .setting = setting,
                                                  .portray = sitter_new},
                                   error);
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
    if (written)
        cli_warn_of_boxes(painter_measure(painter));
    export_job_free(job);
    painter_free(painter);
    return written;
}
