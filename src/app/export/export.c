#include "app/export/export.h"

// Long enough that redrawing the window between slices costs little, and short enough for Cancel
// to answer at once.
static const double SLICE_SECONDS = 0.05;

void exporter_free(Exporter *exporter) {
    export_job_free(exporter->job);
    preview_free(&exporter->preview);
    painter_free(exporter->painter);
}

static void end_job(Exporter *exporter) {
    export_job_free(exporter->job);
    exporter->job = NULL;
}

static void progress_dialog(Dialog *dialog, Dialogs *dialogs, Ui *ui) {
    Exporter *exporter = OWNER_OF(dialog, Exporter, progress);
    const ExportStatus job = export_job_status(exporter->job);
    // Unlike other dialogs it has no Close, and a stray click outside does not end it.
    const Rect screen = rect(0, 0, ui->list->size.x, ui->list->size.y);
    Rect box = rect_around(rect_centre(screen), fmin(480, screen.w - 12), 140);
    ui_cover(ui);
    draw_box(ui->list, screen, 0, colour_fade(ui->theme->backdrop, 0.7));
    ui_panel(ui, box);
    box = rect_inset(box, 22, 18);
    draw_text_in(ui->list, cut_top(&box, 30), ALIGN_LEFT, font_bold(18), ui->theme->ink,
                 say_plain("Exporting {file}", AS_TEXT("file", file_name(job.path))).text);
    const Rect bar = rect_inset(cut_top(&box, 32), 0, 12);
    draw_box(ui->list, bar, 4, ui->theme->track);
    draw_box(ui->list, rect(bar.x, bar.y, fmax(bar.h, bar.w * job.progress), bar.h), 4,
             ui->theme->ink);
    Rect row = cut_bottom(&box, 30);
    const bool cancelled =
        ui_button_right(ui, "export.cancel", &row, 0, tr("Cancel"), LOOK_PLAIN) ||
        ui_take_key(ui, KEY_ESCAPE);
    draw_text_in(
        ui->list, row, ALIGN_LEFT, font_regular(14), ui->theme->soft,
        say_plain_label("{share}% done", AS_COUNT("share", floor(100 * job.progress))).text);
    if (!cancelled)
        return;
    end_job(exporter);
    dialogs->shown = NULL;
    exporter->cancelled = job.kind != JOB_HANDOUT;
    if (exporter->cancelled)
        stage_command(dialogs->stage, "export");
    else
        notices_show(exporter->editor->notices, tr(EXPORT_CANCELLED));
}

// Returns false for a failure. The job is gone once it is over, either way.
static bool advance(Exporter *exporter, Error *error) {
    const bool ok = export_job_advance(exporter->job, error);
    const ExportStatus job = export_job_status(exporter->job);
    if (ok && !job.finished)
        return true;
    if (ok && job.kind == JOB_FRAMES && !pane_is_page())
        notices_say(
            exporter->editor->notices, "Exported {n} frames, {rate} for each second, as {file}",
            AS_COUNT("n", job.total), AS_COUNT("rate", FRAMES_RATE), AS_TEXT("file", job.path));
    else if (ok)
        notices_written(exporter->editor->notices, N_("Exported {file}"), job.path);
    end_job(exporter);
    if (exporter->files->dialogs->shown == &exporter->progress)
        exporter->files->dialogs->shown = NULL;
    return ok;
}

static Painter *painter_of(Exporter *exporter) {
    if (!exporter->painter)
        exporter->painter = painter_new();
    return exporter->painter;
}

static bool begin(Exporter *exporter, ExportJob *job, Error *error) {
    exporter->job = job;
    if (!job || !advance(exporter, error))
        return false;
    if (exporter->job) {
        dialogs_show(exporter->files->dialogs, &exporter->progress, progress_dialog);
        ui_focus(exporter->editor->ui, "export.cancel");
    }
    return true;
}

DrawingStart exporter_drawing(const Exporter *exporter, const Scene *scene, FigureLayout layout) {
    const Editor *editor = exporter->editor;
    return (DrawingStart){.layout = layout,
                          .scene = scene,
                          .measure = exporter->measure,
                          .source = {.name = editor->document.source->info.name.text},
                          .make_window = exporter->make_window,
                          .log = &editor->log,
                          .lent = editor->studies};
}

bool exporter_start(Exporter *exporter, FigureLayout layout, const char *path, Error *error) {
    const Scene scene = editor_snapshot(exporter->editor);
    DrawingStart start = exporter_drawing(exporter, &scene, layout);
    start.measure = painter_measure(painter_of(exporter));
    // An animation may outlast the scene; a single picture is drawn at once.
    if (export_job_kind(path) != JOB_STILL)
        start.lent = NULL;
    Drawing *drawing = drawing_new(start, error);
    return drawing &&
           begin(exporter, export_job_new(drawing, exporter->painter, path, error), error);
}

static bool start_handout(Recipient *recipient, const char *path, Error *error) {
    Exporter *exporter = OWNER_OF(recipient, Exporter, handout);
    if (exporter->job)
        return error_input(error, "{file} is still being exported",
                           AS_TEXT("file", file_name(export_job_status(exporter->job).path)));
    const Lesson *lesson = &exporter->files->room->file.now.lesson;
    return begin(
        exporter,
        export_job_new_handout(lesson, exporter->answers, painter_of(exporter), path, error),
        error);
}

void exporter_pick_handout(Exporter *exporter, bool answers) {
    const Label name =
        lesson_file_name(&exporter->files->room->file, answers ? "-key.pdf" : "-handout.pdf");
    exporter->answers = answers;
    exporter->handout = (Recipient){start_handout};
    picker_show(
        exporter->files->picker,
        (Pick){.title = answers ? tr("Save the handout with its answers") : tr("Save the handout"),
               .endings = ".pdf",
               .name = name.text,
               .recipient = &exporter->handout});
}

bool exporter_work(Exporter *exporter) {
    const Deadline deadline = deadline_in(SLICE_SECONDS);
    Error error;
    while (exporter->job && !deadline_passed(deadline))
        if (!advance(exporter, &error))
            notices_complain(exporter->editor->notices, &error);
    return exporter->job != NULL;
}
