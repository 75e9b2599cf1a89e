// `leadshot handout`: a lesson as a PDF to print.
#include "cli/commands.h"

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
    return cli_export(job, painter, error);
}
