// `leadshot render`: a figure, with no display.
#include "cli/commands.h"

#include "app/core/app.h"

// What the scene remembers, unless an option says otherwise.
static FigureLayout layout_of(const Options *options, const Scene *scene) {
    FigureLayout layout = layout_recall(&scene->view.figure);
    if (options->panel == PANEL_WINDOW && layout.panel != PANEL_WINDOW) {
        layout.size = vec(0, 0);
        layout.text = 0;
    }
    layout.panel = options->panel == PANEL_UNSET ? layout.panel : options->panel;
    if (options->width > 0 || options->paper.x > 0) {
        layout.unit = options->width > 0 ? SIZE_PIXELS : SIZE_MILLIMETRES;
        layout.size = options->width > 0 ? vec(options->width, options->height) : options->paper;
    }
    layout.scale = options->scale > 0 ? options->scale : layout.scale;
    layout.text = options->text > 0 ? options->text : layout.text;
    layout.theme = options->theme == CLI_THEME_UNSET ? layout.theme : (ThemeKind)options->theme;
    layout.transparent = options->transparent || (layout.transparent && !options->opaque);
    layout.strip = options->strip;
    layout.film = options->film;
    if (layout.film.sweep.key.text[0] && layout.film.shots == 0 &&
        export_job_kind(options->output) == JOB_STILL)
        layout.film.shots = FAN_USUAL_SHOTS;
    layout.film.end =
        (Cue){options->step >= 0 || options->frame >= 0, scene->view.step, scene->view.frame};
    return layout;
}

static bool check_fan(const Options *options, Error *error) {
    if (!options->film.sweep.key.text[0])
        return options->film.shots == 0 || error_input(error, "--count needs --sweep");
    return export_job_kind(options->output) != JOB_STILL ||
           (options->step < 0 && options->frame < 0) ||
           error_input(error, "a fan shows each shot to its end, so it takes no --step or --frame");
}

static Drawing *make_drawing(const Options *options, Painter *painter, Error *error) {
    // Only the window itself has a least size.
    Options source = *options;
    source.width = source.height = 0;
    Scene scene;
    AppStart start;
    if (!check_fan(options, error) || !cli_window_start(&source, &scene, &start, error))
        return NULL;
    const Setting setting = {start.name, start.path, start.lesson, start.slide};
    Drawing *drawing = drawing_new((DrawingStart){.layout = layout_of(options, &scene),
                                                  .scene = &scene,
                                                  .measure = painter_measure(painter),
                                                  .setting = setting,
                                                  .make_window = window_figure_new},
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
    ExportJob *job = drawing ? export_job_new(drawing, painter, options->output, error) : NULL;
    return cli_export(job, painter, error);
}
