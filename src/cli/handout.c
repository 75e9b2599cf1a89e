// `leadshot handout`: a lesson as a PDF to print.
#include "app/files/open.h"
#include "cli/commands.h"
#include "cli/progress.h"

bool cli_handout(const Options *options, Error *error) {
    if (!options->file)
        return error_set(error, ERROR_INPUT,
                         "handout needs LESSON, a file or a built-in name (see: list lessons)");
    Lesson lesson;
    if (!open_lesson(options->file, &lesson, error))
        return false;
    Painter *painter = painter_new();
    ExportJob *job =
        export_job_new_handout(&lesson, options->answers, painter, options->output, error);
    const bool written = job && progress_run(job, error);
    if (written)
        cli_warn_of_boxes(painter_measure(painter));
    export_job_free(job);
    painter_free(painter);
    lesson_release(&lesson);
    return written;
}
