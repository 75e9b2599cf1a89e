// `leadshot render` draws a figure with no display, and `leadshot handout` prints a lesson as a
// PDF.
#include "cli/commands.h"

#include "base/utf8.h"
#include "platform/process.h"

#include <stdio.h>

// On a terminal, says how far the export has got.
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

// The job is NULL if it could not be made. Frees it and the painter.
static bool run_and_free(ExportJob *job, Painter *painter, Error *error) {
    const bool written = job && run(job, error);
    const Lacking *lacking = &painter_measure(painter)->lacking;
    if (written && lacking->count > 0)
        cli_warn(lacking_warning(lacking));
    export_job_free(job);
    painter_free(painter);
    return written;
}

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
    Scene scene;
    AppStart start;
    if (!check_fan(options, error) || !cli_window_start(options, &scene, &start, error))
        return NULL;
    Drawing *drawing = drawing_new((DrawingStart){.layout = layout_of(options, &scene),
                                                  .scene = &scene,
                                                  .measure = painter_measure(painter),
                                                  .source = start.source,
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
    return run_and_free(job, painter, error);
}

bool cli_handout(const Options *options, Error *error) {
    if (!options->file)
        return error_input(error,
                           "handout needs LESSON, a file or a built-in name (see: list lessons)");
    Lesson lesson;
    if (!open_lesson(options->file, &lesson, error))
        return false;
    cli_warn(lesson_words_warning(&lesson));
    Painter *painter = painter_new();
    ExportJob *job =
        export_job_new_handout(&lesson, options->answers, painter, options->output, error);
    lesson_release(&lesson);
    return run_and_free(job, painter, error);
}
