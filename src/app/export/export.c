#include "app/export/export.h"

#include "app/commands/command.h"
#include "app/export/dialog.h"
#include "app/export/job.h"
#include "app/transfer/clipboard.h"
#include "base/memory.h"
#include "draw/paragraph.h"
#include "draw/shape.h"
#include "platform/clock.h"

// Long enough that redrawing the window between slices costs little, and short enough for Cancel
// to answer at once.
enum { SLICE_MILLISECONDS = 50 };

#define CANCELLED "Cancelled. Nothing was written."

struct Exporter {
    ImportedLog log;
    ExportDialog *dialog;
    Painter *painter; // made for the first export
    ExportJob *job;
};

Exporter *exporter_new(void) {
    Exporter *exporter = NEW(Exporter, 1);
    exporter->dialog = export_dialog_new();
    return exporter;
}

void exporter_free(Exporter *exporter) {
    export_job_free(exporter->job);
    export_dialog_free(exporter->dialog);
    if (exporter->painter)
        painter_free(exporter->painter);
    imported_log_free(&exporter->log);
    free(exporter);
}

ExportDialog *exporter_dialog(Exporter *exporter) {
    return exporter->dialog;
}

static void end_job(Exporter *exporter) {
    export_job_free(exporter->job);
    exporter->job = NULL;
}

static void progress_dialog(App *app, const Stage *stage) {
    (void)stage;
    Ui *ui = &app->ui;
    const ExportJob *job = app->exporter->job;
    const double share = export_job_progress(job);
    // Unlike other dialogs it has no Close, and a stray click outside does not end it.
    const Rect screen = rect(0, 0, ui->list->size.x, ui->list->size.y);
    Rect box = rect_around(rect_centre(screen), 480, 140);
    ui_cover(ui);
    draw_box(ui->list, screen, 0, colour_fade(ui->theme->backdrop, 0.7));
    ui_panel(ui, box);
    box = rect_inset(box, 22, 18);
    draw_text_in(ui->list, cut_top(&box, 30), ALIGN_LEFT, font_bold(18), ui->theme->ink,
                 sentence("Exporting %s", file_name(export_job_path(job))).text);
    const Rect bar = rect_inset(cut_top(&box, 32), 0, 12);
    draw_box(ui->list, bar, 4, ui->theme->track);
    draw_box(ui->list, rect(bar.x, bar.y, fmax(bar.h, bar.w * share), bar.h), 4, ui->theme->ink);
    Rect row = cut_bottom(&box, 30);
    const bool cancelled =
        ui_button(ui, "export.cancel", cut_right(&row, 90), "Cancel", LOOK_PLAIN) ||
        ui_take_key(ui, KEY_ESCAPE);
    draw_text_in(ui->list, row, ALIGN_LEFT, font_regular(14), ui->theme->soft,
                 label("%.0f%% done", floor(100 * share)).text);
    if (!cancelled)
        return;
    const bool handout = export_job_is_handout(job);
    end_job(app->exporter);
    if (handout) {
        app_show(app, NULL);
        app_notify(app, CANCELLED);
    } else {
        export_dialog_show(app, CANCELLED);
    }
}

// Returns false for a failure. The job is gone once it is over, either way.
static bool advance(App *app, Error *error) {
    Exporter *exporter = app->exporter;
    const ExportJob *job = exporter->job;
    const bool ok = export_job_advance(exporter->job, error);
    if (ok && export_job_done(job) < export_job_total(job))
        return true;
    if (ok && export_job_is_frames(job))
        app_notify(app, "Exported %d frames, %d to a second, as %s", export_job_total(job),
                   FRAMES_RATE, export_job_path(job));
    else if (ok)
        app_notify(app, "Exported %s", export_job_path(job));
    end_job(exporter);
    if (app->dialog == progress_dialog)
        app_show(app, NULL);
    return ok;
}

static Painter *painter_of(Exporter *exporter) {
    if (!exporter->painter)
        exporter->painter = painter_new();
    return exporter->painter;
}

static bool begin(App *app, ExportJob *job, Error *error) {
    app->exporter->job = job;
    if (!job || !advance(app, error))
        return false;
    if (app->exporter->job) {
        app_show(app, progress_dialog);
        ui_focus(&app->ui, "export.cancel");
    }
    return true;
}

bool exporter_start(App *app, FigureLayout layout, const char *path, Error *error) {
    Exporter *exporter = app->exporter;
    const Scene scene = app_snapshot(app);
    const AppStart start = {.scene = &scene,
                            .name = app->document.source->name.text,
                            .measure = painter_measure(painter_of(exporter))};
    // An animation may outlast the scene; a single picture is drawn at once.
    Studies *lent = export_job_is_animation(path) ? NULL : app->studies;
    Drawing *drawing =
        drawing_new((DrawingStart){layout, start, exporter_log(exporter), lent}, error);
    return drawing &&
           begin(app, export_job_new(drawing, exporter->painter, path, true, error), error);
}

bool exporter_start_handout(App *app, bool answers, const char *path, Error *error) {
    if (app->exporter->job)
        return error_set(error, ERROR_INPUT, "%s is still being exported",
                         file_name(export_job_path(app->exporter->job)));
    const Lesson *lesson = &app->classroom.file.now.lesson;
    return begin(app,
                 export_job_new_handout(lesson, answers, painter_of(app->exporter), path, error),
                 error);
}

bool exporter_work(App *app) {
    const double until = clock_seconds() + SLICE_MILLISECONDS / 1000.0;
    Error error;
    while (app->exporter->job && clock_seconds() < until)
        if (!advance(app, &error))
            app_complain(app, &error);
    return app->exporter->job != NULL;
}

const ImportedLog *exporter_log(const Exporter *exporter) {
    return exporter->log.count > 0 ? &exporter->log : NULL;
}

void exporter_set_log(Exporter *exporter, const ImportedLog *log) {
    imported_log_assign(&exporter->log, log);
}

// Dropping a file closes the progress dialog, and the export goes on without it.
static void show_export(App *app) {
    if (app->exporter->job)
        app_show(app, progress_dialog);
    else
        export_dialog_show(app, "");
}

static void copy_scene(App *app) {
    app_notify(app, "%s", clipboard_copy(app, CLIPPING_SCENE).text);
}

static void copy_code(App *app) {
    app_notify(app, "%s", clipboard_copy(app, CLIPPING_CODE).text);
}

static void clear_log(App *app) {
    exporter_set_log(app->exporter, NULL);
    app->stale = true;
}

static void unlock_axes(App *app) {
    app->document.scene.view.axes = (Axes){0};
    app_follow(app);
}

static const Command commands[] = {
    {.name = "export",
     .label = "Export",
     .help = "Export a figure, or copy the steps",
     .keys = {"Ctrl+E"},
     .run = show_export},
    {.name = "copy",
     .label = "Copy",
     .help = "Copy the scene as text",
     .keys = {"Ctrl+C"},
     .run = copy_scene},
    {.name = "paste",
     .label = "Paste",
     .help = "Paste a scene, or a log to check",
     .keys = {"Ctrl+V"},
     .run = clipboard_paste},
    {.name = "copy.code",
     .label = "Copy as C",
     .help = "Copy the solver as a C function that compiles by itself",
     .run = copy_code},
    {.name = "log.clear", .label = "Clear log", .help = "Stop checking your log", .run = clear_log},
    {.name = "axes.unlock",
     .label = "Unlock axes",
     .help = "Let the axes follow the search again",
     .run = unlock_axes},
};

const CommandGroup export_commands = {"Export", commands, COUNT(commands)};
