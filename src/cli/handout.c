// `leadshot handout`: a lesson as a PDF to print.
#include "app/lesson_print.h"
#include "app/open.h"
#include "cli/commands.h"

bool cli_handout(const Options *options, Error *error) {
    if (!options->file)
        return error_set(error, ERROR_INPUT,
                         "handout needs LESSON, a file or a built-in name (see: list lessons)");
    Lesson lesson;
    if (!open_lesson(options->file, &lesson, error))
        return false;
    const bool written = lesson_print(&lesson, options->answers, options->output, error);
    lesson_release(&lesson);
    return written;
}
